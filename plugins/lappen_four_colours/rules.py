"""The rules, in the order of `rules.md`. What the action cards do is in `cards.py`."""

from pathlib import Path

from pydantic import BaseModel, Field

from lappen import Call, Card, GamePlugin, Move, Sight, Table, Text, _
from lappen.bots import search
from lappen.toolkits import matching, powers
from lappen_four_colours.cards import COLOURS, DECK, DRAW_FOUR, NUMBERS, POWERS

DRAW = Move(word="draw")
PENALTY = 2
"""The cards that it costs to be caught, or to challenge in vain."""


class Options(BaseModel):
    limit: int = Field(
        500, ge=1, le=5000, title=_("Limit"), description=_("The total that wins the match.")
    )
    hand_size: int = Field(
        7, ge=2, le=15, title=_("Hand size"), description=_("The cards dealt to each player.")
    )


plugin = GamePlugin(
    "four-colours",
    title=_("Four colours"),
    summary=_("Match colour or face, and slow the others down with skips and draw cards."),
    text=Path(__file__).with_name("rules.md"),
    locale=Path(__file__).with_name("locale"),
    aliases=["four-colors", "fyra-färger", "fire-farger"],
    goal=_("The first total to reach {limit} wins."),
    players=(2, 10),
    options=Options,
    uses=[matching.rules(draws=1)],
    cards=POWERS,
    powers=[powers.plain],
    lifts=["must-play", "draw"],
    calls=[Call("last", cards=1, required=False, aliases=["sista", "siste"])],
    bots=[search.tuned(horizon=24)],
    facts={"colour": None},
    secrets={"drawn": (), "bluffed": False},
    sentences={
        "accept": "",
        "challenge": _("{player} challenged {other:to_player}."),
        "bluff": _("It was a bluff."),
        "honest": _("The draw-four was honest."),
    },
)


# The deal


@plugin.hook
def deck() -> list[Card]:
    return list(DECK)


@plugin.hook
def card_order(card: Card) -> int:
    return [*COLOURS, card.suit].index(card.suit)


def is_number(card: Card) -> bool:
    return card.rank in NUMBERS


@plugin.hook
def deal_problem(players: int, options: Options, deck: tuple[Card, ...]) -> Text | None:
    return matching.too_few_cards(players, options.hand_size, deck, is_number)


@plugin.deal
def deal(table: Table) -> None:
    table.deal(table.options.hand_size)
    matching.turn_starter(table, is_number)


# A turn


@plugin.hook
def fits(cards: tuple[Card, ...]) -> bool | None:
    """Even if a household has tamed it, a card without a colour must go somewhere."""
    return cards[0].suit is None or None


@plugin.action("draw", _("Draw"), aliases=["dra", "plocka", "trekk"], pile="stock")
def draw(table: Table, move: Move) -> None:
    table.set_secret("drawn", matching.draw(table, move))


def has_drawn(table: Table) -> bool:
    return table.this_turn[-1:] == (DRAW,)


@plugin.restriction("only-the-drawn-card", _("After a draw, play that card or pass."))
def is_another_card(table: Table, move: Move) -> bool:
    return has_drawn(table) and move.cards != table.secret("drawn")


@plugin.own_note
def say_what_was_drawn(table: Table, seat: int) -> Text | None:
    drawn = table.secret("drawn", seat)
    if seat == table.turn and has_drawn(table) and drawn and table.fits(*drawn):
        return Text("You may play {cards:cards}, or pass.", cards=drawn)
    return None


@plugin.effect(on=powers.reverses)
def reverse_skips(table: Table, move: Move) -> None:
    if len(table.active) == 2:
        table.skip()


# The challenge


@plugin.effect(on=DRAW_FOUR)
def offer_a_challenge(table: Table, move: Move) -> None:
    if table.hand and table.power("next_draws", *move.cards):
        # It is judged now, since a catch may add to the hand before the victim answers.
        colours = [card.suit for card in table.hand]
        table.set_secret("bluffed", table.facts["colour"] in colours)
        table.ask([table.next_seat()], "challenge")


@plugin.start
def remember_the_colour(table: Table) -> None:
    table.facts["colour"] = table.target.suit


@plugin.effect()
def remember_the_new_colour(table: Table, move: Move) -> None:
    remember_the_colour(table)


@plugin.action("accept", _("Accept"), phase="challenge", aliases=["godta", "ok"], pile="stock")
def accept(table: Table, move: Move) -> None:
    """The card has its effect once the ask is over."""


@plugin.action("challenge", _("Challenge"), phase="challenge", aliases=["utmana", "utfordre"])
def challenge(table: Table, move: Move) -> None:
    accused = table.last_player
    assert accused is not None
    table.tell("challenge", other=accused)
    table.show(accused, table.hands[accused], to=table.turn)
    if table.secret("bluffed", accused):
        table.tell("bluff")
        matching.send_back(table)
    else:
        table.tell("honest")
        table.draw(table.turn, PENALTY, "forced-draw")


@plugin.note
def say_who_may_challenge(table: Table) -> Text | None:
    if table.phase != "challenge":
        return None
    return Text("{seat:player} may accept the draw-four, or challenge it.", seat=table.turn)


@plugin.advice(on="challenge")
def doubt_a_large_hand(sight: Sight, move: Move) -> float:
    """The more cards a player holds, the less likely it is that they lack a colour."""
    accused = sight.view.details["accused"]
    return 1 if sight.hand_sizes[accused] > 7 else -1


@plugin.details
def accused(table: Table) -> dict[str, int | None]:
    return {"accused": table.last_player if table.phase == "challenge" else None}


# The last card

matching.add_catch(plugin, cards=lambda table: PENALTY)


# Scoring


@plugin.scoring
def winner_scores(table: Table, seat: int, points: int) -> int:
    return matching.winnings(table, seat)


@plugin.hook
def highest_wins() -> bool:
    return True


@plugin.hook
def match_over(scores: tuple[int, ...], options: Options) -> bool:
    return max(scores) >= options.limit
