"""A game, its variants and its options, joined into the engine's look-up tables."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations
from types import SimpleNamespace
from typing import Any

from lappen.cards import ALL_CARDS, Card
from lappen.engine.memo import Memo
from lappen.engine.piles import PileSpec, Place
from lappen.engine.plays import Cards, PlayIndex
from lappen.engine.rounds import whole_points
from lappen.errors import SetupError
from lappen.language.text import Text
from lappen.plugin.declarations import GamePlugin, Toolkit, VariantPlugin
from lappen.plugin.manager import manager_of
from lappen.plugin.options import conflict
from lappen.plugin.parts import NO_COMBINATION, Refusal
from lappen.plugin.rulebook import Rulebook
from lappen.plugin.stacking import stack


def _last_to_answer(plugins: Sequence[Toolkit], *hooks: str) -> int:
    answers = [any(hasattr(plugin._hooks, hook) for hook in hooks) for plugin in plugins]
    return max(index for index, answer in enumerate(answers) if answer)


def _disagreement(hook: str, card: Card) -> Text:
    if hook == "card_points":
        return Text("they score {card} differently", card=card)
    return Text("they treat {card} differently", card=card)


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
        self.options = SimpleNamespace(**options)
        self._always: dict[str, Any] = {"players": players, "options": self.options}
        self.deal_problems: list[Text | str] = self.ask("deal_problem")
        self._settle_facts()
        self.sentences = merged(plugin.sentences for plugin in self.plugins)
        self._settle_cards()
        self._settle_piles()
        self.book = Rulebook([*zip(self.plugins, reversed(self._hooks.table_rules()), strict=True)])
        self.position = PlayIndex(self).position
        self.has_lost: Memo[int, bool] = Memo(lambda score: bool(self.ask("has_lost", score=score)))

    def ask(self, hook: str, **arguments: Any) -> Any:
        return getattr(self._hooks, hook)(**self._always, **arguments)

    def _settle_facts(self) -> None:
        """Variants may set a fact of their game alike, but not share one of their own by chance."""
        of_game = merged(plugin.facts for plugin in stack(self.game, ()))
        for one, other in combinations(self.variants, 2):
            for name in sorted(one.facts.keys() & other.facts.keys()):
                if name not in of_game or one.facts[name] != other.facts[name]:
                    raise conflict(one, other, Text("both set the fact {name}", name=name))
        self.facts = merged(plugin.facts for plugin in self.plugins)

    def _settle_cards(self) -> None:
        extra = [card for cards in reversed(self.ask("extra_cards")) for card in cards]
        self.deck: Cards = (*self.ask("deck"), *extra) * self.ask("deck_count")
        faces = [card for card in ALL_CARDS if card in self.deck]
        pricer = self.plugins[_last_to_answer(self.plugins, "card_points")].name
        points = self._by_card("card_points", faces)
        self.card_points = {card: whole_points(pricer, each) for card, each in points.items()}
        self.strength = self._always["strength"] = self._by_card("card_strength", faces).__getitem__
        self.names_suit = self._by_card("names_suit", faces)
        self.card_kind = self._by_card("card_kind", faces)
        # Cards of one kind are known to fit alike only if the game says so, and has the last word.
        kinds_from = _last_to_answer(stack(self.game, ()), "card_kind")
        trusted = kinds_from >= _last_to_answer(self.plugins, "fits", "next_target")
        self.fit_kind = self.card_kind if trusted else {card: card for card in faces}
        faces.sort(key=self._by_card("card_order", faces).__getitem__)
        self.sort_key = {card: index for index, card in enumerate(faces)}.__getitem__
        self.ranks = list(dict.fromkeys(card.rank for card in faces))

    def _by_card(self, hook: str, cards: Sequence[Card]) -> dict[Card, Any]:
        """Each card's answer. Two variants conflict only where they answer differently."""
        rivals = [variant for variant in self.variants if hasattr(variant._hooks, hook)]
        for one, other in combinations(rivals, 2):
            callers = [getattr(manager_of([each]).hook, hook) for each in (one, other)]
            for card in cards:
                arguments = {"card": card, **self._always}
                wrapped = any(i.wrapper for caller in callers for i in caller.get_hookimpls())
                if not wrapped and len({caller(**arguments) for caller in callers} - {None}) > 1:
                    raise conflict(one, other, _disagreement(hook, card))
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
        self.only_hands = len(self.held[0]) == 1
        self.reshuffles = bool(self.ask("reshuffles"))
        self.plays_on = bool(self.ask("plays_on"))

    def miscombination(self, cards: Cards) -> Refusal | None:
        """Why the cards are not one play, if they are not."""
        answer = len(cards) == 1 or self.ask("combines", cards=cards)
        if isinstance(answer, Refusal):
            return answer
        return None if answer else NO_COMBINATION


def merged(mappings: Iterable[Mapping[str, Any]]) -> dict[str, Any]:
    return {key: value for mapping in mappings for key, value in mapping.items()}
