"""The rules, in the order of `rules.md`."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from lappen import (
    Card,
    GamePlugin,
    Move,
    Pile,
    PileSpec,
    Powers,
    Rank,
    Refusal,
    Suit,
    Table,
    Text,
    _,
)
from lappen.bots import search
from lappen.toolkits import ranking, sets
from lappen.toolkits.powers import may_go_out, plain
from lappen_idiot.powers import clears, next_lower, see_through
from lappen_idiot.smart import smart

HEIGHT = {rank: height for height, rank in enumerate(Rank)}  # Two is low, and ace is high.
HAND_SIZE = EXCHANGES = 3
DEALT_TO = ("face_down", "face_up", "hand")
GO_ON_ANYTHING = (Rank.TWO, Rank.TEN)

plugin = GamePlugin(
    "idiot",
    summary=_("Play equal or higher, or take the pile. Your last three cards are played blind."),
    text=Path(__file__).with_name("rules.md"),
    locale=Path(__file__).with_name("locale"),
    aliases=["vändtia", "vänd-tia", "shithead"],
    goal=_("Rounds to play: {rounds}. The lowest total wins."),
    players=(2, 5),
    uses=[sets.rules(), ranking.rules(rounds=1)],
    powers=[clears, see_through, next_lower, plain],
    cards={"10": {"clears": True}},
    bots=[smart, search.tuned(horizon=40)],
    facts={"idiot.stuck": ()},
    sentences={
        "exchange": _("{player} took {cards:cards} into the hand."),
        "lay-up": _("{player} laid {cards:cards} face up instead."),
        "ready": _("{player} finished exchanging."),
        "opens": _("{player} had the lowest card, which starts."),
        "burn": _("{player} burned the pile."),
        "pickup": _("{player} picked up the pile: {count:cards}."),
        "gamble": _("{player} gambled on the stock, and turned up {cards:cards}."),
        "flip": _("{player} turned up a face-down card: {cards:cards}."),
    },
)


@plugin.hook
def piles() -> list[PileSpec]:
    return [
        PileSpec("face_up", _("Face up"), seen_by="all", per_seat=True, held=True),
        PileSpec("face_down", _("Face down"), per_seat=True, held=True),
        PileSpec("burned", _("Burned")),
    ]


def face_up(table: Table) -> Pile:
    return table.pile_named("face_up", table.turn)


def face_down(table: Table) -> Pile:
    return table.pile_named("face_down", table.turn)


# The deal and the exchange


@plugin.hook
def deal_problem(players: int, deck: tuple[Card, ...]) -> Text | None:
    needed = players * len(DEALT_TO) * HAND_SIZE
    if len(deck) >= needed:
        return None
    return Text(
        "{players} players need at least {needed} cards, and this deck has {cards}.",
        players=players,
        needed=needed,
        cards=len(deck),
    )


@plugin.deal
def deal(table: Table) -> None:
    for name in DEALT_TO:
        table.deal(HAND_SIZE, to=name)


@plugin.start
def begin(table: Table) -> None:
    sizes = {len(table.pile_named(name, seat)) for name in DEALT_TO for seat in table.active}
    if sizes == {HAND_SIZE} and not table.pile:
        table.ask([table.turn, *table.others()], "exchange")
    table.target = table.pile[-1].rank if table.pile else None


def exchanges(table: Table) -> Iterable[tuple[Card, Card]]:
    return product(table.hand, face_up(table))


@plugin.action(
    "exchange", _("Exchange"), phase="exchange", choices=exchanges, aliases=["byt", "bytt"]
)
def exchange(table: Table, move: Move) -> None:
    from_hand, from_table = move.cards
    table.move_cards([from_table], face_up(table), table.hand, "exchange")
    table.move_cards([from_hand], table.hand, face_up(table), "lay-up")
    table.keep_turn()


@plugin.restriction("exchange-limit", _("You may exchange three times at most."), on="exchange")
def exchange_limit(table: Table, move: Move) -> bool:
    return len(table.this_turn) >= EXCHANGES


@plugin.action("ready", _("Ready"), phase="exchange", aliases=["klar", "redo"])
def ready(table: Table, move: Move) -> None:
    table.tell("ready")
    # A house rule may have begun the phase itself, without an ask.
    is_last = len(table.asked) == 1 if table.asked else table.next_seat() == table.first_hand
    if is_last:
        opener = min(table.active, key=lambda seat: min(map(from_three_up, table.hands[seat])))
        table.phase = "play"
        table.first_hand = table.next_turn = opener
        table.tell("opens", seat=opener)


def from_three_up(card: Card) -> tuple[bool, int, Suit | None]:
    return card.rank is Rank.TWO, HEIGHT[card.rank], card.suit


# A turn


@dataclass(frozen=True)
class Bound:
    """The target after a card for which a household has said which way the play goes on."""

    rank: Rank
    is_highest: bool


def rank_of(target: Rank | Bound) -> Rank:
    return target.rank if isinstance(target, Bound) else target


def goes_on_anything(card: Card, powers: Powers) -> bool:
    is_special = card.rank in GO_ON_ANYTHING and not powers[card].get("plain")
    return is_special or see_through.is_held_by(card, powers)


@plugin.hook
def card_kind(card: Card) -> Rank:
    return card.rank


@plugin.hook
def fits(cards: tuple[Card, ...], target: Rank | Bound, powers: Powers) -> bool | Refusal:
    if all(goes_on_anything(card, powers) for card in cards):
        return True
    rank = rank_of(target)
    rise = HEIGHT[cards[0].rank] - HEIGHT[rank]
    if target == Bound(rank, is_highest=True):
        return rise <= 0 or Refusal("too-high", "You must play {rank:rank} or lower.", rank=rank)
    return rise >= 0 or Refusal("too-low", "You must play {rank:rank} or higher.", rank=rank)


@plugin.hook
def next_target(move: Move, target: Rank | Bound | None, powers: Powers) -> Rank | Bound | bool:
    rank, rows = move.cards[0].rank, [powers[card] for card in move.cards]
    if all(row.get("see_through") for row in rows):
        return target or False
    if any(row.get("next_lower") for row in rows):
        return Bound(rank, is_highest=True)
    if all(row.get("plain") or "next_lower" in row for row in rows):
        return Bound(rank, is_highest=False)
    return rank


@plugin.effect()
def burn(table: Table, move: Move) -> None:
    if table.power("clears", *move.cards) or sets.four_in_a_row(table.pile):
        table.move_cards(table.pile, table.pile, table.pile_named("burned"))
        table.tell("burn")
        table.target = None
        table.next_turn = table.turn
        table.skip(-table.power("skips", *move.cards))  # That would cost the player their own turn.


@plugin.effect()
def refill(table: Table, move: Move) -> None:
    table.draw(table.turn, HAND_SIZE - len(table.hand))


# When nothing fits


@plugin.action("pickup", _("Pick up"), aliases=["plocka", "plukk"], pile="pile")
def pickup(table: Table, move: Move) -> None:
    # The pile is empty only for a player whose one card is not one to go out on.
    table.facts["idiot.stuck"] = () if table.pile else (*table.facts["idiot.stuck"], table.turn)
    if set(table.facts["idiot.stuck"]).issuperset(table.active):
        table.end_round()
    table.move_cards(table.pile, table.pile, table.hand, "pickup")
    table.target = None


@plugin.action("gamble", _("Gamble"), aliases=["chansa", "sjanse"], pile="stock")
def gamble(table: Table, move: Move) -> None:
    try_blind(table, table.stock[-1], table.stock, move)


def try_blind(table: Table, card: Card, source: Pile, move: Move) -> None:
    is_last = source is not table.stock and len(source) == 1
    if table.fits(card) and not (is_last and table.has(may_go_out, card)):
        table.lay(Move([card]), source, event=move.word or "")
    else:
        table.move_cards([card], source, table.pile, move.word)
        pickup(table, move)


@plugin.restriction("must-flip", _("Turn up a face-down card first."), on=("pickup", "gamble"))
def must_flip(table: Table, move: Move) -> bool:
    return is_blind(table)


@plugin.restriction(
    "must-play", _("You have a card to play, so you must."), on=("pickup", "gamble")
)
def must_play(table: Table, move: Move) -> bool:
    return table.can_play


@plugin.restriction("nothing-to-draw", _("There is no card left to draw."), on="gamble")
def nothing_to_draw(table: Table, move: Move) -> bool:
    return not table.stock


# The face-down cards


def is_blind(table: Table) -> bool:
    return not (table.hand or face_up(table))


def positions(table: Table) -> range:
    return range(1, len(face_down(table)) + 1)


@plugin.action("flip", _("Flip"), choices=positions, aliases=["vänd", "snu"], pile="face_down")
def flip(table: Table, move: Move) -> None:
    pile, others = face_down(table), list(face_down(table))
    card = others.pop((move.number or 1) - 1)
    # With two decks the card may have a twin here, and of twins it is the top one that is taken.
    table.move_cards([*others, card], pile, pile)
    try_blind(table, card, pile, move)


@plugin.restriction("face-down-last", _("The face-down cards are played last."), on="flip")
def face_down_last(table: Table, move: Move) -> bool:
    return not is_blind(table)


@plugin.details
def rank_to_meet(table: Table) -> dict[str, Rank | None]:
    return {"rank": table.target and rank_of(table.target)}


@plugin.note
def say_what_fits(table: Table) -> Text:
    if table.phase == "exchange":
        return Text("Exchange up to three hand cards for face-up ones, and then say ready.")
    if table.target in (None, Rank.TWO, Bound(Rank.TWO, is_highest=False)):
        return Text("Any card may be played.")
    if higher_cards_are_barred(table):
        return Text("Play {rank:rank} or lower.", rank=rank_of(table.target))
    return Text("Play {rank:rank} or higher.", rank=rank_of(table.target))


def higher_cards_are_barred(table: Table) -> bool:
    """The note follows the `fits` hook, so it stays true whichever house rule answers that."""
    if isinstance(table.target, Bound):
        return table.target.is_highest
    suited = (card for card in table.deck if card.suit and not table.has(see_through, card))
    ordinary = [card for card in suited if card.rank not in GO_ON_ANYTHING]
    higher = [card for card in ordinary if HEIGHT[card.rank] > HEIGHT[table.target]]
    return bool(higher) and not any(map(table.fits, higher))
