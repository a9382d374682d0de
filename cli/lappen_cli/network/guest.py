"""Sits down at somebody's table."""

from contextlib import closing

from rich.text import Text as Styled

from lappen import Text
from lappen_api.models import Joined, TableReply
from lappen_cli.network import tickets
from lappen_cli.network.client import Client, Refused
from lappen_cli.network.links import Link
from lappen_cli.printing import clean
from lappen_cli.tables.remote import RemoteTable
from lappen_cli.terminal.start import Terminal


def visit(link: Link, name: str | None, terminal: Terminal) -> None:
    language, display = terminal.language, terminal.display
    with closing(Client(link, language, display.notify)) as client:
        table = _latest(client, link.table)
        own = _own_seat(client, table, link, name, terminal)
        if own is None:
            display.say(language.gettext("The link has no invite, so you are watching."))
            _play(client, table, {}, terminal)
            return
        seat, token = own
        while _play(client, table, {seat: token}, terminal):
            if not terminal.wants_another():
                return
            table = client.rematch(table, token)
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


def _own_seat(
    client: Client, table: str, link: Link, name: str | None, terminal: Terminal
) -> tuple[int, str] | None:
    """A seat and its token: the one from last time or, with an invite, a new one."""
    if ticket := tickets.kept_ticket(link, name):
        if (seat := _seat_of(client, table, ticket)) is not None:
            back = Text(
                "You are back as {name}. Another --name takes a new seat.", name=ticket.name
            )
            terminal.display.say(Styled(clean(terminal.language.say(back))))
            return seat, ticket.token
        # Joining with it would bring a token back to life that the host meant to end.
        tickets.discard(link, ticket)
        name = ticket.name
    if not link.invite:
        return None
    ticket = tickets.new_ticket(link, name)
    try:
        body = {"invite": link.invite, **ticket.model_dump()}
        return client.call(Joined, "POST", f"/{table}/join", body=body).seat, ticket.token
    except Refused as refusal:
        if refusal.status < 500:
            tickets.discard(link, ticket)
        raise


def _seat_of(client: Client, table: str, ticket: tickets.Ticket) -> int | None:
    try:
        return client.call(TableReply, "GET", f"/{table}", ticket.token).seat
    except Refused as refusal:
        if refusal.status != 401:
            raise
        return None
