"""The tokens that let a guest or a host come back to a table."""

import getpass
import secrets
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from lappen.language.spelling import fold
from lappen_cli.errors import Mistake
from lappen_cli.files import file_for, newest_first, read_file, write_file
from lappen_cli.network.links import Link

Model = TypeVar("Model", bound=BaseModel)
_GUEST, _HOST = "joined", "hosted"


class Ticket(BaseModel):
    name: str
    token: str


class _Tickets(BaseModel):
    tickets: list[Ticket] = []


class Hosted(BaseModel):
    host: str
    port: int
    first_table: str
    """The one in the link, which stays the same from match to match."""
    table: str
    invite: str
    host_token: str
    tokens: dict[int, str]

    def keep(self) -> None:
        write_file(file_for(self.first_table, _HOST), self.model_dump_json().encode())

    def forget(self) -> None:
        file_for(self.first_table, _HOST).unlink(missing_ok=True)


def last_hosted() -> Hosted:
    if paths := newest_first(_HOST):
        return _read(Hosted, paths[0])
    raise Mistake("You have hosted no table that is unfinished.")


def own_name() -> str:
    try:
        return getpass.getuser().capitalize()
    except (OSError, KeyError):
        return "Guest"


def ticket_for(link: Link, name: str | None) -> Ticket | None:
    """The one that is kept for this name, or for any if none is given. With an invite, a new one.

    A new one is kept before it is used, so that a lost reply cannot lose the seat.
    """
    path = file_for(str(link._replace(invite="")), _GUEST)
    kept = _read(_Tickets, path) if path.exists() else _Tickets()
    for ticket in reversed(kept.tickets):
        if name is None or fold(name).split() == fold(ticket.name).split():
            return ticket
    if not link.invite:
        return None
    kept.tickets.append(Ticket(name=name or own_name(), token=secrets.token_urlsafe(32)))
    write_file(path, kept.model_dump_json().encode())
    return kept.tickets[-1]


def discard(link: Link, ticket: Ticket) -> None:
    """For one that got no seat."""
    path = file_for(str(link._replace(invite="")), _GUEST)
    others = [each for each in _read(_Tickets, path).tickets if each != ticket]
    write_file(path, _Tickets(tickets=others).model_dump_json().encode())


def _read(model: type[Model], path: Path) -> Model:
    try:
        return model.model_validate_json(read_file(path))
    except ValidationError:
        raise Mistake(f"{path} is damaged. Remove it, and try again.") from None
