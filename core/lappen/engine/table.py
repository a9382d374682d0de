"""The table, as a plugin sees and changes it."""

from __future__ import annotations

from bisect import bisect
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import TYPE_CHECKING, Any, Literal

from lappen.cards import Card
from lappen.engine import chance
from lappen.engine.log import EMPTY_LOG, FROM_TOP, SHOWN, SHUFFLED, STAY, UNDER, Log
from lappen.engine.piles import Pile, take_out
from lappen.moves import Move

if TYPE_CHECKING:
    from lappen.engine.plays import Position
    from lappen.plugin.ruleset import RuleSet

Ending = Literal["out", "blocked"]
PLAY = "play"
"""The phase in which cards are played."""


@dataclass(frozen=True)
class Outcome:
    """A round that has been scored."""

    round: int
    ending: Ending
    first_hand: int
    finished: tuple[int, ...]
    """The seats that went out, in that order."""
    hands: tuple[tuple[Card, ...], ...]
    points: tuple[int, ...]
    scores: tuple[int, ...]
    moves: int


@dataclass(slots=True, eq=False, repr=False)
class Table:
    """One round of a match. The next round gets a new table, so nothing carries over by accident.

    Only piles may hold secrets. All else here is public, and every value in it is immutable.
    """

    _rules: RuleSet
    _seed: str
    _piles: list[Pile]
    _position: Position
    """The answers for `target`, unless a plugin has changed that since."""
    options: Any
    players: int
    round: int
    scores: tuple[int, ...]
    last_round: Outcome | None
    first_hand: int
    turn: int
    active: tuple[int, ...]
    """The seats that are still playing this round."""
    calls: list[tuple[str, ...]]
    """The standing calls, by seat."""
    facts: dict[str, Any]
    """The plugins' own state for this round."""
    _log: Log = EMPTY_LOG
    phase: str = PLAY
    direction: int = 1
    target: Any = None
    """What the next play must fit, as the `next_target` hook gave it. On `None`, anything goes."""
    finished: tuple[int, ...] = ()
    this_turn: tuple[Move, ...] = ()
    """The earlier moves of this turn."""
    passed: tuple[int, ...] = ()
    """The seats in a row whose whole turn was `pass`."""
    locked_out: tuple[int, ...] = ()
    """Seats that the turn passes by."""
    last_player: int | None = None
    """The seat that played cards last."""
    can_play: bool = False
    """Whether the seat to move has a legal play of cards."""
    next_turn: int | None = None
    """Set it to give a seat the next turn, out of the usual order."""
    _emptied: bool = False
    _keeps_turn: bool = False
    _skips: int = 0
    _ending: Ending | None = None
    _moves: int = 0
    _shuffles: int = 0
    hands: list[Pile] = field(init=False)
    stock: Pile = field(init=False)
    pile: Pile = field(init=False)

    def __post_init__(self) -> None:
        self.hands = self._piles[: self.players]
        self.stock = self._piles[self.players]
        self.pile = self._piles[self.players + 1]

    def _copy(self) -> Table:
        piles = list(map(Pile, self._piles))
        for index, pile in enumerate(self._piles):
            piles[index].place = pile.place
        twin = Table(self._rules, self._seed, piles, *_copied_fields(self))
        twin.calls = self.calls.copy()
        twin.facts = self.facts.copy()
        return twin

    # Piles

    @property
    def hand(self) -> Pile:
        """The hand of the seat to move. Hands are always sorted in the game's order."""
        return self.hands[self.turn]

    def pile_named(self, name: str, owner: int | None = None) -> Pile:
        return self._piles[self._rules.places[name, owner].index]

    def held(self, seat: int) -> list[Card]:
        """All the cards that a seat has yet to get rid of."""
        cards: list[Card] = []
        for index in self._rules.held[seat]:
            cards += self._piles[index]
        return cards

    def playing_from(self, seat: int) -> Pile:
        """The hand or, if that is empty, the seat's first held pile with cards in it."""
        piles = (self._piles[index] for index in self._rules.held[seat])
        return next(filter(None, piles), self.hands[seat])

    @property
    def can_draw(self) -> bool:
        return bool(self.stock) or (self._rules.reshuffles and len(self.pile) > 1)

    def fits(self, *cards: Card) -> bool:
        """Whether the cards go on the pile, as far as the `fits` hook is concerned."""
        return self._rules.position(self.target).misfit[cards] is None

    def card_points(self, card: Card) -> int:
        return self._rules.card_points[card]

    def card_strength(self, card: Card) -> int:
        strength: int = self._rules.strength(card)
        return strength

    # Moving cards. An `event` shows the cards only to those who see where they were or went.

    def deal(self, count: int, to: str = "hand") -> None:
        """Give each active seat `count` cards from the stock, first hand first."""
        for seat in (self.first_hand, *self.others(self.first_hand)):
            self.move_top(count, self.stock, self.pile_named(to, seat), "deal", seat=seat)

    def draw(self, seat: int, count: int = 1, event: str = "draw") -> tuple[Card, ...]:
        """Draw as many of `count` cards as there are, from a new stock if the game reshuffles."""
        if count == 1 and self.stock:  # Nearly every draw, so it is worth a short cut.
            drawn: tuple[Card, ...] = (self.stock.pop(),)
            self._put(drawn, self.stock, self.hands[seat], event, seat, FROM_TOP)
            return drawn
        drawn = self.move_top(count, self.stock, self.hands[seat], event, seat=seat)
        if len(drawn) < count and self.can_draw:
            self.move_cards(self.pile[:-1], self.pile, self.stock)
            self.shuffle(self.stock)
            self.tell("reshuffle", seat=None)
            drawn += self.move_top(
                count - len(drawn), self.stock, self.hands[seat], event, seat=seat
            )
        return drawn

    def move_top(
        self,
        count: int,
        source: Pile,
        to: Pile,
        event: str | None = None,
        *,
        seat: int | None = None,
        under: bool = False,
    ) -> tuple[Card, ...]:
        """Move up to `count` cards, one by one, from the top of `source`, and return them."""
        cards = tuple(source[: -count - 1 : -1]) if count > 0 else ()
        if cards:
            del source[-count:]
            # An onlooker cannot tell which of a sorted pile's cards lay on top.
            how = (0 if source.place.is_sorted else FROM_TOP) | (UNDER if under else 0)
            self._put(cards, source, to, event, seat, how)
        return cards

    def move_cards(
        self,
        cards: Iterable[Card],
        source: Pile,
        to: Pile,
        event: str | None = None,
        *,
        seat: int | None = None,
        shown: bool = False,
    ) -> None:
        """Move these cards. With `shown`, everyone sees them on the way."""
        if cards := tuple(cards):
            take_out(source, cards)
            self._put(cards, source, to, event, seat, SHOWN if shown else 0)

    def move_random(
        self,
        count: int,
        source: Pile,
        to: Pile,
        event: str | None = None,
        *,
        seat: int | None = None,
    ) -> tuple[Card, ...]:
        """Move up to `count` cards that chance picks, and return them."""
        cards = tuple(self._shuffled(source)[: max(count, 0)])
        self.move_cards(cards, source, to, event, seat=seat)
        return cards

    def _put(
        self,
        cards: tuple[Card, ...],
        source: Pile,
        to: Pile,
        event: str | None,
        seat: int | None,
        how: int,
    ) -> None:
        place = to.place
        owner = place.owner
        if not place.is_sorted:
            if how & UNDER:
                to[:0] = cards
            else:
                to += cards
        elif len(cards) == 1:
            key = self._rules.sort_key
            to.insert(bisect(to, key(cards[0]), key=key), cards[0])  # Quicker than insort.
        else:
            to += cards
            to.sort(key=self._rules.sort_key)
        if owner is not None and (calls := self.calls[owner]):
            held = self.hands[owner] if self._rules.only_hands else self.held(owner)
            self.calls[owner] = self._rules.book.still_standing(calls, held)
        if not source and source.place.spec.held:
            self._emptied = True
        log = self._log
        number = log[1] + 1 if event else log[1]
        seat = self.turn if seat is None else seat
        self._log = (log, number, event, seat, None, cards, source.place, place, how)

    def lay(self, move: Move, source: Pile, event: str = "play") -> None:
        """Put a play on the pile, with all its effects. It is not checked against the rules."""
        seat, cards, pile = self.turn, move.cards, self.pile
        if source is self.stock:
            take_out(source, cards)
        else:  # Nearly every play, so it is worth a short cut.
            for card in cards:
                source.remove(card)
        pile += cards
        if self._position.target is not self.target:
            self._position = self._rules.position(self.target)
        result = self._position.results[move]
        self.target, self._position = result.target, result.position
        log, data = self._log, result.event_data
        self._log = (log, log[1] + 1, event, seat, data, cards, source.place, pile.place, 0)
        self.last_player = seat
        if move.calls:
            self.calls[seat] += move.calls
        for effect in result.effects:
            effect(self, move)

    def show(
        self, seat: int, cards: Iterable[Card], to: int | None = None, event: str | None = "show"
    ) -> None:
        """Show cards that stay in a seat's hand, to one seat or else to everyone."""
        cards, hand, log = tuple(cards), self.hands[seat], self._log
        if Counter(cards) - Counter(hand):
            raise ValueError(f"seat {seat} cannot show cards that it does not hold")
        how, data = (STAY | SHOWN, None) if to is None else (STAY, {"to": to})
        self._log = (
            log,
            log[1] + bool(event),
            event,
            seat,
            data,
            cards,
            hand.place,
            hand.place,
            how,
        )

    def shuffle(self, pile: Pile) -> None:
        """This and `move_random` are a plugin's only sources of chance. They follow the seed."""
        if pile.place.is_sorted:
            raise ValueError(f"a {pile.place.spec.name} stays sorted, so pick with move_random")
        pile[:] = self._shuffled(pile)
        log = self._log
        self._log = (log, log[1], None, None, None, (), pile.place, pile.place, SHUFFLED)

    def _shuffled(self, pile: Pile) -> list[Card]:
        self._shuffles += 1
        return chance.shuffled(pile, self._seed, self.round, self._shuffles - 1)

    def tell(self, event: str, /, seat: int | Literal["turn"] | None = "turn", **data: Any) -> None:
        """Add an event that everyone sees whole. By default it is about the seat to move."""
        log = self._log
        about = self.turn if seat == "turn" else seat
        self._log = (log, log[1] + 1, event, about, data, (), None, None, 0)

    # Turns

    def next_seat(self, seat: int | None = None) -> int:
        """Who plays after `seat`, or after the seat to move."""
        seat = self.turn if seat is None else seat
        for _ in range(self.players):
            seat = (seat + self.direction) % self.players
            if seat in self.active and seat not in self.locked_out:
                break
        return seat

    def others(self, seat: int | None = None) -> list[int]:
        """The other active seats, in the order of play."""
        seat = self.turn if seat is None else seat
        seats = [(seat + step * self.direction) % self.players for step in range(1, self.players)]
        return [other for other in seats if other in self.active]

    def keep_turn(self) -> None:
        """The same player moves again, as part of this turn."""
        self._keeps_turn = True

    def end_turn(self) -> None:
        """Undo `keep_turn`."""
        self._keeps_turn = False

    def skip(self, count: int = 1) -> None:
        """When this turn ends, the next `count` players lose theirs."""
        self._skips += count

    def reverse(self) -> None:
        self.direction = -self.direction
        self.tell("reverse")

    def end_round(self) -> None:
        """Score the round as it stands after this move."""
        self._ending = "blocked"


_copied_fields = attrgetter(*[each.name for each in fields(Table) if each.init][3:])
