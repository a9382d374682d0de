"""A game, its variants and its options, joined into the engine's look-up tables."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import combinations
from types import SimpleNamespace
from typing import Any, TypeVar

from lappen.cards import ALL_CARDS, Card
from lappen.engine.memo import Memo
from lappen.engine.piles import PileSpec, Place
from lappen.engine.plays import Cards, Position, empty_group
from lappen.engine.table import Table
from lappen.errors import SetupError
from lappen.language.spelling import fold, fold_name, unknown
from lappen.language.text import Text
from lappen.moves import Move
from lappen.plugin.declarations import GamePlugin, Toolkit, VariantPlugin
from lappen.plugin.defaults import core
from lappen.plugin.manager import manager_of
from lappen.plugin.options import conflict, resolve_options
from lappen.plugin.parts import (
    Act,
    Action,
    Call,
    Check,
    Effect,
    Moment,
    Part,
    Refusal,
    Restriction,
    Step,
    concerns,
    going_out_needs,
)

Kind = TypeVar("Kind", bound=Part)
_Offer = tuple[Move, tuple[Check, ...]]
_Screen = tuple[tuple[Check, ...], tuple[Move, ...]]


def stack(game: GamePlugin, variants: Sequence[VariantPlugin]) -> list[Toolkit]:
    """The plugins from the most general to the most specific."""
    return [core, *game.uses, game, *variants]


class RuleSet:
    """Built once and shared by every match that is played the same way."""

    def __init__(
        self,
        game: GamePlugin,
        variants: Sequence[VariantPlugin],
        players: int,
        options: Mapping[str, Any],
    ) -> None:
        self.game = game
        self.variants = tuple(variants)
        self.players = players
        self.plugins = stack(game, variants)
        self._hooks = manager_of(self.plugins).hook
        computed = _merged(reversed(self._hooks.option_defaults(players=players)))
        self.options = SimpleNamespace(**resolve_options(self.plugins, computed, options))
        self.deal_problems: list[Text | str] = self.ask("deal_problem")
        self.facts = _merged(plugin.facts for plugin in self.plugins)
        self.sentences = _merged(plugin.sentences for plugin in self.plugins)
        self._settle_cards()
        self._settle_piles()
        self._settle_parts()
        self._settle_memos()

    def ask(self, hook: str, **arguments: Any) -> Any:
        return getattr(self._hooks, hook)(players=self.players, options=self.options, **arguments)

    def _settle_cards(self) -> None:
        extra = [card for cards in reversed(self.ask("extra_cards")) for card in cards]
        self.deck: Cards = (*self.ask("deck"), *extra) * self.ask("deck_count")
        faces = [card for card in ALL_CARDS if card in self.deck]
        self.card_points: dict[Card, int] = self._by_card("card_points", faces, "score")
        self.names_suit = self._by_card("names_suit", faces, "treat")
        self.card_kind = self._by_card("card_kind", faces, "treat")
        faces.sort(key=self._by_card("card_order", faces, "sort").__getitem__)
        self.sort_key = {card: index for index, card in enumerate(faces)}.__getitem__
        self.ranks = list(dict.fromkeys(card.rank for card in faces))

    def _by_card(self, hook: str, cards: Sequence[Card], verb: str) -> dict[Card, Any]:
        """Each card's answer. Two variants conflict only where they answer differently."""
        rivals = [variant for variant in self.variants if hasattr(variant._hooks, hook)]
        for one, other in combinations(rivals, 2):
            callers = [getattr(manager_of([each]).hook, hook) for each in (one, other)]
            for card in cards:
                arguments = {"card": card, "players": self.players, "options": self.options}
                wrapped = any(i.wrapper for caller in callers for i in caller.get_hookimpls())
                if not wrapped and len({caller(**arguments) for caller in callers} - {None}) > 1:
                    raise conflict(one, other, f"they {verb} {card} differently")
        return {card: self.ask(hook, card=card) for card in cards}

    def _settle_piles(self) -> None:
        specs: list[PileSpec] = [spec for each in reversed(self.ask("piles")) for spec in each]
        self.places: dict[tuple[str, int | None], Place] = {}
        for spec in specs:
            if sum(other.name == spec.name for other in specs) > 1:
                raise SetupError(f"Two plugins have a pile called {spec.name}.", "conflict")
            for owner in range(self.players) if spec.per_seat else [None]:
                self.places[spec.name, owner] = Place(len(self.places), spec, owner)
        self.held = [
            [
                place.index
                for place in self.places.values()
                if place.spec.held and place.owner == seat
            ]
            for seat in range(self.players)
        ]
        self.reshuffles = bool(self.ask("reshuffles"))
        self.plays_on = bool(self.ask("plays_on"))

    def _settle_parts(self) -> None:
        self._parts = self._unlifted_parts()
        self.actions = self._by_word(Action)
        by_moment = sorted(self._by_word(Call).items(), key=lambda each: -each[1].cards)
        self.calls = dict(by_moment)
        self.spellings_of_calls = {fold(word): word for word in self.calls}
        self.spellings_of_words = {
            fold(spelling): word
            for word, action in self.actions.items()
            for spelling in (*action.aliases, word)
        }
        self.deal_steps = self._steps("deal")
        self.start_steps = self._steps("start")
        self.more_plays = self._steps("plays")
        self.scoring_steps = self._steps("scoring")
        self.detail_steps = self._steps("details")
        self.note_steps = self._steps("note")
        for plugin, part in self._parts:
            words = _words_in(part.on) if isinstance(part, Restriction | Effect) else []
            for word in (word for word in words if word not in self.actions):
                raise SetupError(f"In {plugin.name}: {unknown('move word', word, self.actions)}")

    def _unlifted_parts(self) -> list[tuple[Toolkit, Part]]:
        answers = zip(self.plugins, reversed(self._hooks.table_rules()), strict=True)
        parts = [(plugin, part) for plugin, each in answers for part in each]
        known = [part.name for _, part in parts]
        for plugin in self.plugins:
            for name in plugin.lifts:
                if fold_name(name) not in known:
                    raise SetupError(f"In {plugin.name}: {unknown('rule to lift', name, known)}")
        lifted = {fold_name(name) for plugin in self.plugins for name in plugin.lifts}
        # A plugin keeps its own rule of a name that it lifts: that is how one is replaced.
        return [
            (owner, part)
            for owner, part in parts
            if part.name not in lifted or part.name in map(fold_name, owner.lifts)
        ]

    def _by_word(self, kind: type[Kind]) -> dict[str, Kind]:
        found: dict[str, tuple[Toolkit, Kind]] = {}
        for plugin, part in self._parts:
            if isinstance(part, kind):
                if part.name in found:
                    raise conflict(found[part.name][0], plugin, f"both use the word {part.name}")
                found[part.name] = plugin, part
        return {word: part for word, (_, part) in found.items()}

    def _steps(self, moment: Moment) -> list[Callable[..., Any]]:
        return [p.run for _, p in self._parts if isinstance(p, Step) and p.moment == moment]

    def _settle_memos(self) -> None:
        specific_first = sorted(self._parts, key=lambda each: -self.plugins.index(each[0]))
        self._restrictions = [part for _, part in specific_first if isinstance(part, Restriction)]
        self.screens = bool(self.calls) or any(
            not _only_words(restriction.on) for restriction in self._restrictions
        )
        self.no_cards = empty_group()
        self.positions: Memo[Any, Position] = Memo(lambda target: Position(self, target))
        self.miscombination = Memo(self.combine)
        self.effects_of = Memo(self._effects)
        self.actions_in = Memo(self._actions_in)
        self.screens_at: Memo[int, Memo[Move, _Screen]] = Memo(
            lambda held: Memo(lambda move: self._screen(move, held))
        )
        self.has_lost: Memo[int, bool] = Memo(lambda score: bool(self.ask("has_lost", score=score)))

    def combine(self, cards: Cards) -> Refusal | None:
        answer = len(cards) == 1 or self.ask("combines", cards=cards)
        if isinstance(answer, Refusal):
            return answer
        return (
            None
            if answer
            else Refusal("not-a-combination", "Those cards cannot be played together.")
        )

    def restrictions_on(self, move: Move, held: int) -> list[Restriction]:
        """Those that concern a move by a player with `held` cards, the most specific first."""
        restrictions = [each for each in self._restrictions if concerns(each.on, move)]
        if move.word is None and len(move.cards) == held:
            restrictions += [going_out_needs(call) for call in self.calls.values() if call.required]
        return restrictions

    def calls_due(self, held: int, played: int) -> list[str]:
        return [word for word, call in self.calls.items() if held > call.cards >= held - played > 0]

    def still_standing(self, calls: Iterable[str], hand: Sequence[Card]) -> tuple[str, ...]:
        return tuple([word for word in calls if len(hand) <= self.calls[word].cards])

    def _checks(self, move: Move, held: int = 0) -> tuple[Check, ...]:
        # The general rules refuse the most, so asking them first saves asking the rest.
        by_generality = sorted(self.restrictions_on(move, held), key=self._generality)
        return tuple(restriction.forbids for restriction in by_generality)

    def _generality(self, restriction: Restriction) -> int:
        return next(
            (index for index, (_, part) in enumerate(self._parts) if part is restriction), -1
        )

    def _screen(self, move: Move, held: int) -> _Screen:
        due = self.calls_due(held, len(move.cards))
        choices = (said for size in range(len(due), -1, -1) for said in combinations(due, size))
        return self._checks(move, held), tuple(
            Move(move.cards, move.suit, said) for said in choices
        )

    def _effects(self, move: Move) -> tuple[Act, ...]:
        effects = [p.act for _, p in self._parts if isinstance(p, Effect) and concerns(p.on, move)]
        return (self.actions[move.word].act, *effects) if move.word else tuple(effects)

    def _actions_in(
        self, phase: str
    ) -> list[tuple[list[_Offer], Callable[[Table], list[_Offer]] | None]]:
        """For each action its one move with its checks, or else a way to list its moves."""
        offers: Memo[Move, _Offer] = Memo(lambda move: (move, self._checks(move)))

        def lister(action: Action) -> Callable[[Table], list[_Offer]]:
            return lambda table: [offers[move] for move in action.moves(table)]

        return [
            ([], lister(action)) if action.choices else ([offers[Move(word=word)]], None)
            for word, action in self.actions.items()
            if action.phase == phase
        ]


def _merged(mappings: Iterable[Mapping[str, Any]]) -> dict[str, Any]:
    return {key: value for mapping in mappings for key, value in mapping.items()}


def _words_in(on: object) -> list[str]:
    return [each for each in (on if isinstance(on, tuple) else [on]) if type(each) is str]


def _only_words(on: object) -> bool:
    return len(_words_in(on)) == (len(on) if isinstance(on, tuple) else 1)
