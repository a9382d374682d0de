"""Sits down at somebody's table."""

from contextlib import closing

from lappen_api.models import Joined, TableReply
from lappen_cli.network import tickets
from lappen_cli.network.client import Client, Refused
from lappen_cli.network.links import Link
from lappen_cli.tables.remote import RemoteTable
from lappen_cli.terminal.start import Terminal


def visit(link: Link, name: str | None, terminal: Terminal) -> None:
    language, display = terminal.language, terminal.display
    with closing(Client(link, language, display.notify)) as client:
        client.call(TableReply, "GET", f"/{link.table}")  # Keep no ticket for a wrong link.
        ticket = tickets.ticket_for(link, name)
        tokens = {_seat(client, link, ticket): ticket.token} if ticket else {}
        if not tokens:
            display.say(language.gettext("The link has no invite, so you are watching."))
        with closing(RemoteTable(client, link.table, tokens, language, terminal.pace)) as table:
            is_over = terminal.play(table)
    if tokens and not is_over:
        display.say(language.gettext("Your seat is kept. Run the same command to come back."))


def _seat(client: Client, link: Link, ticket: tickets.Ticket) -> int:
    try:
        seat = client.call(TableReply, "GET", f"/{link.table}", ticket.token).seat
    except Refused as refusal:
        if refusal.status != 401:
            raise
        seat = None
    if seat is not None:
        return seat
    try:
        body = {"invite": link.invite, **ticket.model_dump()}
        return client.call(Joined, "POST", f"/{link.table}/join", body=body).seat
    except Refused as refusal:
        if refusal.status < 500:
            tickets.discard(link, ticket)
        raise
