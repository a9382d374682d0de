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
        table = _latest(client, link.table)
        ticket = tickets.ticket_for(link, name)
        if ticket is None:
            display.say(language.gettext("The link has no invite, so you are watching."))
            _play(client, table, {}, terminal)
            return
        tokens = {_seat(client, table, link, ticket): ticket.token}
        while _play(client, table, tokens, terminal):
            if not terminal.wants_another():
                return
            table = client.rematch(table, ticket.token)
    display.say(language.gettext("Your seat is kept. Run the same command to come back."))


def _play(client: Client, table: str, tokens: dict[int, str], terminal: Terminal) -> bool:
    with closing(RemoteTable(client, table, tokens, terminal.language, terminal.pace)) as remote:
        return terminal.play(remote)


def _latest(client: Client, table: str) -> str:
    """A link leads on to its table's rematches."""
    seen = {table}
    while (later := client.call(TableReply, "GET", f"/{table}").next_table) and later not in seen:
        seen.add(table := later)
    return table


def _seat(client: Client, table: str, link: Link, ticket: tickets.Ticket) -> int:
    try:
        seat = client.call(TableReply, "GET", f"/{table}", ticket.token).seat
    except Refused as refusal:
        if refusal.status != 401:
            raise
        seat = None
    if seat is not None:
        return seat
    try:
        body = {"invite": link.invite, **ticket.model_dump()}
        return client.call(Joined, "POST", f"/{table}/join", body=body).seat
    except Refused as refusal:
        if refusal.status < 500:
            tickets.discard(link, ticket)
        raise
