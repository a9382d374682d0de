"""What is stored of a table."""

from typing import NamedTuple, Self

from pydantic import BaseModel

from lappen import Record

HUMAN, OPEN = "human", "open"


class Charter(BaseModel, hide_input_in_errors=True):
    """What is settled when a table is made."""

    record: Record
    """With the seed and who sat where at first, and no moves."""
    turn_seconds: float | None
    fixed_shuffle: bool
    maker_seats: list[int]
    host_hash: str
    invite_hash: str


class Seat(NamedTuple):
    kind: str
    name: str | None = None
    token_hash: str | None = None

    @property
    def is_bot(self) -> bool:
        return self.kind not in (HUMAN, OPEN)

    @property
    def recorded(self) -> str:
        """As `--seats` writes it."""
        return f"{self.kind}:{self.name}" if self.name else self.kind

    @classmethod
    def from_record(cls, text: str) -> Self:
        kind, _colon, name = text.partition(":")
        return cls(kind, name or None)


class State(NamedTuple):
    """What changes. Times are seconds since the epoch."""

    revision: int
    """Goes up by one with every change, so two writers cannot both build on the same state."""
    seats: tuple[Seat, ...]
    started: bool
    deadline: float | None
    due_at: float | None
    """When any worker may step in for a bot or an absent player."""
    changed_at: float
    next_table: str | None = None


class Played(NamedTuple):
    version: int
    seat: int
    move: str


class Notice(NamedTuple):
    """An event of the table's own, which comes after the game's event number `follows`."""

    ordinal: int
    follows: int
    type: str
    seat: int
    kind: str
    name: str | None


class Stored(NamedTuple):
    charter: Charter
    state: State
    moves: tuple[Played, ...]
    notices: tuple[Notice, ...]
