"""Who sits where: reading seats and names, joining, and handing a seat over."""

import unicodedata
from collections.abc import Sequence

from lappen import Text
from lappen.language.spelling import fold_name, unknown
from lappen_api.problems import Problem, match_over
from lappen_api.service.table import Table
from lappen_api.service.tokens import hashed
from lappen_api.store.rows import HUMAN, OPEN, Seat

CHANGES = ("seat-taken", "seat-to-bot", "seat-opened")
"""The notices of a seat that changed hands."""
# Emoji and some scripts need the joiners. Other invisible marks can reorder or hide text.
_JOINERS = "\u200c\u200d"
_DROPPED = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u00ad"))


def read_name(text: str, longest: int) -> str:
    """A name is one line of visible text, which is safe in a log or a terminal."""
    name = " ".join(unicodedata.normalize("NFC", text).translate(_DROPPED).split())
    if not name.strip(_JOINERS + " ") or len(name) > longest:
        raise Problem(422, "bad-name", Text("A name has 1 to {most} characters.", most=longest))
    if any(unicodedata.category(c) in ("Cc", "Cf") and c not in _JOINERS for c in name):
        raise Problem(422, "bad-name", Text("A name cannot hold control characters."))
    return name


def read_choice(what: str, text: str, choices: Sequence[str]) -> str:
    if (choice := fold_name(text)) in choices:
        return choice
    raise Problem(422, f"unknown-{fold_name(what)}", unknown(what, text, choices))


def read_seat(text: str, bots: Sequence[str], longest_name: int) -> Seat:
    kind, colon, name = text.partition(":")
    if colon and fold_name(kind) == HUMAN:
        return Seat(HUMAN, read_name(name, longest_name))
    return Seat(read_choice("seat kind", text, [HUMAN, OPEN, *bots]))


def join(table: Table, invite: str, name: str, token: str, longest_name: int) -> Table:
    if hashed(invite.strip()) != table.stored.charter.invite_hash:
        raise Problem(401, "bad-invite", Text("This invite does not belong to the table."))
    if table.seat_holding(token) is not None:
        return table
    if table.status == "over":
        raise match_over(table.game.version)
    number = next((n for n, seat in enumerate(table.seats) if seat.kind == OPEN), None)
    if number is None:
        raise Problem(409, "table-full", Text("Every seat at this table is taken."))
    if token == invite.strip() or table.is_host(token):
        message = "A seat needs a token of its own, not the invite or the host's token."
        raise Problem(422, "bad-request", message)
    seat = Seat(HUMAN, read_name(name, longest_name), hashed(token))
    return table.after_seating(number, seat, "seat-taken")


def hand_over(
    table: Table, token: str | None, number: int, kind: str, bots: Sequence[str]
) -> Table:
    """The seat's token dies with the change, since the next holder's cards are not its to see."""
    if not 0 <= number < len(table.seats):
        raise Problem(404, "no-such-seat", f"The seats are 0 to {len(table.seats) - 1}.")
    if table.viewer(token) != number and not table.is_host(token):
        text = Text("Only the host or the seat's own player can change a seat.")
        raise Problem(401, "token-needed", text)
    if table.status == "over":
        raise match_over(table.game.version)
    seat = Seat(read_choice("seat kind", kind, [OPEN, *bots]))
    if seat == table.seats[number]:
        return table
    return table.after_seating(number, seat, "seat-to-bot" if seat.is_bot else "seat-opened")
