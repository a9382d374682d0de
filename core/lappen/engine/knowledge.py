"""What one seat knows about where the cards are, from what it saw and nothing else."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain
from random import Random

from lappen.cards import Card
from lappen.engine.log import (
    EMPTY_LOG,
    FROM_TOP,
    NEW_ROUND,
    SHUFFLED,
    STAY,
    UNDER,
    Entry,
    Log,
    entries_after,
)
from lappen.engine.table import Table


class _Lot:
    """Cards that the seat cannot tell apart, such as those shuffled into a new stock."""

    def __init__(self, cards: Iterable[Card]) -> None:
        self.cards = list(cards)
        self.at_first = tuple(self.cards)


# A position in a pile holds a card that the seat knows, or some card of a lot.
_Slot = Card | _Lot


class Knowledge:
    """Follows the log as one seat saw it, and deals tables that agree with that."""

    def __init__(self, seat: int | None) -> None:
        self._seat = seat
        self._read_to: Log = EMPTY_LOG
        self._seen_log: Log = EMPTY_LOG
        self._piles: list[list[_Slot]] = []

    def imagine(self, table: Table, rng: Random) -> Table:
        """A copy of the table in which nothing is left of the true hidden cards or seed."""
        if table._log is not self._read_to:
            self._catch_up(table)
        twin = table._copy()
        twin._seed = str(rng.getrandbits(128))
        twin._log = self._seen_log
        sort_key = table._rules.sort_key
        lots: dict[_Lot, list[Card]] = {}

        def deal(lot: _Lot) -> Card:
            if lot not in lots:
                lots[lot] = sorted(lot.cards, key=sort_key)
                rng.shuffle(lots[lot])
            return lots[lot].pop()

        for pile, slots in zip(twin._piles, self._piles, strict=True):
            if slots and not pile.place.is_open_to(self._seat):
                pile[:] = [deal(slot) if isinstance(slot, _Lot) else slot for slot in slots]
                if pile.place.is_sorted:
                    pile.sort(key=sort_key)
        return twin

    def _catch_up(self, table: Table) -> None:
        for entry in entries_after(table._log, known=self._read_to):
            seen = entry.cards_seen_by(self._seat)
            cards = seen or (None,) * len(entry.cards)
            self._seen_log = tuple(entry._replace(previous=self._seen_log, cards=cards))
            self._follow(table, entry, seen)
        self._read_to = table._log
        # A sample's log is as another seat saw it, so it may lack this seat's own cards.
        for pile, slots in zip(table._piles, self._piles, strict=True):
            if len(pile) != len(slots):
                raise RuntimeError(
                    f"the {pile.place.spec.name} changed without the table's methods"
                )
            if pile.place.is_open_to(self._seat):
                slots[:] = [self._pull(card, slots) for card in pile]

    def _follow(self, table: Table, entry: Entry, seen: Sequence[Card] | None) -> None:
        if entry.how & NEW_ROUND:
            deck = table._rules.deck
            self._piles = [[] for _ in table._piles]
            self._piles[table.stock.place.index] = [_Lot(deck)] * len(deck)
        if entry.source is None or entry.target is None or (entry.how & STAY and not seen):
            return
        source, target = self._piles[entry.source.index], self._piles[entry.target.index]
        count = len(entry.cards)
        moved: list[_Slot]
        if seen:
            moved = [self._pull(card, source, entry.how & FROM_TOP) for card in seen]
        else:
            if entry.how & SHUFFLED or not (entry.how & FROM_TOP or count == len(source)):
                self._confuse(source)
            moved = [source.pop() for _ in range(count)]
        position = 0 if entry.how & UNDER else len(target)
        target[position:position] = moved

    def _pull(self, card: Card, slots: list[_Slot], from_top: int = 0) -> Card:
        """Take out the slot that turns out to be `card`."""
        first = len(slots) - 1 if from_top else 0
        if card in slots[first:]:
            del slots[slots.index(card, first)]
            return card
        for index in range(first, len(slots)):
            slot = slots[index]
            if isinstance(slot, _Lot) and card in slot.cards:
                slot.cards.remove(card)
                del slots[index]
                return card
        # With two decks, an earlier card may have been put down to its twin's lot.
        lots = _lots_in(chain.from_iterable(self._piles))
        for lot in (lot for lot in lots if card in lot.cards):
            if donor := _refill(lot, _lots_in(slots[first:]), [x for x in lots if x is not lot]):
                lot.cards.remove(card)
                del slots[slots.index(donor, first)]
                return card
        self._confuse(*self._piles)
        return self._pull(card, slots, from_top)

    def _confuse(self, *piles: list[_Slot]) -> None:
        """Make one lot of all that may be in these piles."""
        slots = list(chain.from_iterable(piles))
        lots = _lots_in(slots)
        known = [slot for slot in slots if isinstance(slot, Card)]
        merged = _Lot(chain(known, *(lot.cards for lot in lots)))
        for pile in piles:
            pile[:] = [merged] * len(pile)
        for pile in self._piles:
            pile[:] = [merged if slot in lots else slot for slot in pile]


def _lots_in(slots: Iterable[_Slot]) -> list[_Lot]:
    return [slot for slot in dict.fromkeys(slots) if isinstance(slot, _Lot)]


def _refill(lot: _Lot, donors: Sequence[_Lot], others: Sequence[_Lot]) -> _Lot | None:
    """Give a lot back a card that it once had, by a chain of lots. Returns the donor at its end."""
    lacking = Counter(lot.at_first) - Counter(lot.cards)
    for other in others:
        card = next((card for card in other.cards if lacking[card]), None)
        rest = [each for each in others if each is not other]
        if card and (donor := other if other in donors else _refill(other, donors, rest)):
            other.cards.remove(card)
            lot.cards.append(card)
            return donor
    return None
