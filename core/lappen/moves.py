"""A move, and its notation."""

from __future__ import annotations

from collections.abc import Iterable
from threading import Lock
from typing import Any, NoReturn
from weakref import WeakValueDictionary

from lappen.cards import Card, Suit


class Move:
    """A play of cards, or a move that begins with a word. `str(move)` is its notation.

    Equal moves are one object, so finding one among the legal moves costs next to nothing.
    """

    __slots__ = ("__weakref__", "_notation", "calls", "cards", "number", "suit", "word")
    _notation: str
    cards: tuple[Card, ...]
    suit: Suit | None
    """The suit that the play names."""
    calls: tuple[str, ...]
    word: str | None
    """`None` for a play of cards."""
    number: int | None
    """What follows the word in a move such as `flip 2`."""

    def __new__(
        cls,
        cards: Iterable[Card] = (),
        suit: Suit | None = None,
        calls: Iterable[str] = (),
        word: str | None = None,
        number: int | None = None,
    ) -> Move:
        fields = (tuple(cards), suit, tuple(calls), word, number)
        with _LOCK:
            move = _MOVES.get(fields)
            if move is None:
                fields = _checked(*fields)
                move = _MOVES[fields] = object.__new__(cls)
                for name, value in zip(_FIELDS, fields, strict=True):
                    object.__setattr__(move, name, value)
        return move

    def _write(self) -> str:
        cards = " ".join(map(str, self.cards)) + (f"={self.suit}" if self.suit else "")
        number = "" if self.number is None else str(self.number)
        return " ".join(filter(None, (self.word, cards, number, *self.calls)))

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a move cannot be changed")

    def __reduce__(self) -> tuple[type[Move], tuple[object, ...]]:
        return Move, tuple(getattr(self, name) for name in _FIELDS)

    def __str__(self) -> str:
        try:
            return self._notation
        except AttributeError:  # Most moves of a playout are never written down.
            object.__setattr__(self, "_notation", self._write())
            return self._notation

    def __repr__(self) -> str:
        return f"<Move {self}>"


def _checked(cards: tuple[Card, ...], suit: Suit | None, *rest: Any) -> Any:
    """Every game shares the one object, so it must not keep an "S" that equals `Suit.SPADES`."""
    for card in cards:
        if type(card) is not Card:
            raise TypeError(f"a Move is made of Card objects, not {card!r}; play() takes text")
    return cards, suit and Suit(suit), *rest


_FIELDS = ("cards", "suit", "calls", "word", "number")
_LOCK = Lock()
# Weak, so that the moves that clients make up do not pile up in a server.
_MOVES: WeakValueDictionary[tuple[object, ...], Move] = WeakValueDictionary()

PASS = Move(word="pass")
