"""What may be played on what, asked of the hooks once and remembered.

A sorted hand is walked card by card. Each card joins the group of its rank, and each group
knows the plays that its newest card makes possible. So a game of single cards and a game of
sets both cost two look-ups a card.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import TYPE_CHECKING, Any, NamedTuple

from lappen.cards import Card, Suit
from lappen.engine.memo import Memo
from lappen.moves import Move
from lappen.plugin.parts import Act, Refusal

if TYPE_CHECKING:
    from lappen.plugin.ruleset import RuleSet

Cards = tuple[Card, ...]
_NO_FIT = Refusal("does-not-fit", "That does not go on the pile.")


class RankGroup:
    """The cards of one rank met so far in a hand."""

    __slots__ = ("_cards", "_groups", "joined_by", "new_sets")

    def __init__(self, cards: Cards = (), groups: dict[Cards, RankGroup] | None = None) -> None:
        self._cards = cards
        self._groups = {} if groups is None else groups
        self.joined_by: dict[Card, RankGroup] = {}
        earlier = set(_subsets(cards[:-1]))
        self.new_sets = [each for each in dict.fromkeys(_subsets(cards)) if each not in earlier]

    def join(self, card: Card) -> RankGroup:
        same_rank = self._cards and self._cards[0].rank is card.rank
        cards = (*self._cards, card) if same_rank else (card,)
        group = self._groups.get(cards) or RankGroup(cards, self._groups)
        return self.joined_by.setdefault(card, self._groups.setdefault(cards, group))


def _subsets(cards: Cards) -> Iterator[Cards]:
    for size in range(1, len(cards) + 1):
        yield from combinations(cards, size)


class Result(NamedTuple):
    """What follows from a play."""

    target: Any
    effects: tuple[Act, ...]
    event_data: dict[str, Any] | None


class Position:
    """The answers for one target."""

    __slots__ = ("_no_cards", "_plays", "_rules", "_target", "misfit", "plays_of", "results")

    def __init__(self, rules: RuleSet, target: Any) -> None:
        self._rules = rules
        self._target = target
        self.misfit = Memo(self._misfit)
        self.results = Memo(self._result)
        self.plays_of = Memo(self._plays_of_combination)
        self._no_cards = rules.no_cards
        self._plays: dict[RankGroup, tuple[Move, ...]] = {}

    def plays_in(self, hand: Sequence[Card]) -> list[Move]:
        """The plays of one rank that fit. Plain dicts make this walk twice as fast as memos."""
        found: list[Move] = []
        group, known = self._no_cards, self._plays
        try:
            for card in hand:
                group = group.joined_by[card]
                if plays := known[group]:
                    found += plays
            return found
        except KeyError:
            pass
        self._learn(hand)
        return self.plays_in(hand)

    def _learn(self, hand: Sequence[Card]) -> None:
        group = self._no_cards
        for card in hand:
            group = group.joined_by.get(card) or group.join(card)
            if group not in self._plays:
                self._plays[group] = self._plays_of_group(group)

    def _misfit(self, cards: Cards) -> Refusal | None:
        if self._target is None:
            return None
        answer = self._rules.ask("fits", cards=cards, target=self._target)
        if isinstance(answer, Refusal):
            return answer
        return None if answer else _NO_FIT

    def _result(self, move: Move) -> Result:
        said = {"suit": move.suit, "calls": move.calls}
        target = self._rules.ask("leaves", move=move, target=self._target)
        return Result(
            self._rules.positions[target]._target,  # One object for equal targets is found faster.
            self._rules.book.effects_of[move],
            {key: value for key, value in said.items() if value} or None,
        )

    def _plays_of_group(self, group: RankGroup) -> tuple[Move, ...]:
        sets = [cards for cards in group.new_sets if not self._rules.miscombination[cards]]
        return tuple([move for cards in sets for move in self._plays_of_set(cards)])

    def _plays_of_set(self, cards: Cards) -> Iterable[Move]:
        """Of the orders that fit and leave the same target, only the first is listed."""
        if len({self._rules.card_kind[card] for card in cards}) == 1:
            return self._plays_of_combination(cards)
        plays: dict[tuple[Suit | None, Any], Move] = {}
        for order in _orders(cards):
            for move in self._plays_of_combination(order):
                plays.setdefault((move.suit, self.results[move].target), move)
        return plays.values()

    def _plays_of_combination(self, cards: Cards) -> tuple[Move, ...]:
        if self._misfit(cards):
            return ()
        if self._rules.names_suit[cards[-1]]:
            return tuple(Move(cards, suit) for suit in Suit)
        return (Move(cards),)


def _orders(cards: Cards) -> list[Cards]:
    """Each choice of first and last card, the sorted order first."""
    orders = [cards]
    for first, card in enumerate(cards):
        rest = cards[:first] + cards[first + 1 :]
        for last in reversed(range(len(rest))):
            orders.append((card, *rest[:last], *rest[last + 1 :], rest[last]))
    return list(dict.fromkeys(orders))
