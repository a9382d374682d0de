"""Piles of cards, and who may see them."""

from __future__ import annotations

from dataclasses import KW_ONLY, dataclass
from typing import Literal

from lappen.cards import Card


@dataclass(frozen=True)
class PileSpec:
    """A kind of pile, as the `piles` hook returns it."""

    name: str
    label: str
    _: KW_ONLY
    seen_by: Literal["all", "owner", "nobody"] = "nobody"
    per_seat: bool = False
    held: bool = False
    """Its owner must get rid of it too, and plays from it when the piles before it are empty."""


@dataclass(frozen=True, slots=True, eq=False)
class Place:
    """Where one pile lies. Every table of a rule set has the same places."""

    index: int
    spec: PileSpec
    owner: int | None

    def is_open_to(self, viewer: int | None) -> bool:
        if self.spec.seen_by == "owner":
            return viewer is not None and viewer == self.owner
        return self.spec.seen_by == "all"


class Pile(list[Card]):
    """Cards, the top one last. Read it as a list, but change it only through the table."""

    __slots__ = ("place",)
    place: Place


def pile_at(place: Place) -> Pile:
    pile = Pile()
    pile.place = place
    return pile


HAND, STOCK, PILE = "hand", "stock", "pile"
# The cards that a layout leaves out. No view or layout lists this pile.
ASIDE = "aside"
