"""Games of tricks, in which each play must beat the last and the last to play leads anew."""

from dataclasses import dataclass
from typing import Any

from lappen import Card, Move, PileSpec, Refusal, SetupError, Strength, Table, Text, Toolkit, _

__all__ = ["ToBeat", "end_trick", "end_trick_if_won", "lock_out", "rules"]


@dataclass(frozen=True)
class ToBeat:
    """The target of a climbing game: how many cards, and the strength of the strongest."""

    size: int
    strength: int


def rules(*, equal_beats: bool = False) -> Toolkit:
    """A play is answered with as many cards, and is as strong as its strongest card."""
    kit = Toolkit("climbing", sentences={"trick": _("{player} took the trick.")})

    @kit.hook
    def piles() -> list[PileSpec]:
        return [PileSpec("discard", _("Put away"))]

    @kit.hook
    def card_kind(card: Card, strength: Strength) -> int:
        return strength(card)

    @kit.hook
    def fits(cards: tuple[Card, ...], target: ToBeat, strength: Strength) -> bool | Refusal:
        if len(cards) != target.size:
            return Refusal("wrong-type", "You must answer with {size:cards}.", size=target.size)
        if max(map(strength, cards)) < target.strength:
            return Refusal("too-low", "That is lower than the last play.")
        if max(map(strength, cards)) == target.strength and not equal_beats:
            return Refusal("too-low", "An equal play does not beat the last one.")
        return True

    @kit.hook
    def next_target(move: Move, strength: Strength) -> ToBeat:
        return ToBeat(len(move.cards), max(map(strength, move.cards)))

    kit.action("pass", _("Pass"), aliases=["passa", "pas"])(end_trick_if_won)

    @kit.restriction("leader-must-play", _("The leader may not pass."), on="pass")
    def leader_must_play(table: Table, move: Move) -> bool:
        return table.target is None

    kit.start(_no_pile_at_first)
    kit.details(_what_to_beat)
    kit.note(_say_what_to_beat)
    kit.note(_say_who_is_locked_out)
    return kit


def end_trick_if_won(table: Table, move: Move) -> None:
    """An effect: end the trick if all but the last to play have passed."""
    done = table.passed + table.locked_out
    if len(done) >= len(table.active) - 1 and {*done, table.last_player}.issuperset(table.active):
        end_trick(table)


def end_trick(table: Table) -> None:
    """Put the cards away. The last to play leads, or the next seat if that player is out."""
    table.tell("trick", seat=table.last_player)
    table.move_cards(table.pile, table.pile, table.pile_named("discard"))
    table.target = None
    table.passed = table.locked_out = ()
    table.next_turn = table.last_player


def lock_out(table: Table, move: Move) -> None:
    """An effect for `pass`: the player sits out the rest of the trick."""
    if table.target is not None:
        table.locked_out += (table.turn,)


def _no_pile_at_first(table: Table) -> None:
    if table.pile:
        raise SetupError("Bad layout. This game starts with no pile.", "bad-layout")


def _cards_to_beat(table: Table) -> list[Card]:
    return table.pile[-table.target.size :] if table.target else []


def _what_to_beat(table: Table) -> dict[str, Any]:
    return {
        "to_beat": _cards_to_beat(table),
        "played_by": table.last_player if table.target else None,
        "locked_out": table.locked_out,
    }


def _say_what_to_beat(table: Table) -> Text | None:
    if table.phase != "play":
        return None
    if table.target is None:
        return Text("A new trick: any combination may be led.")
    return Text(
        "To beat: {cards:cards}, from {seat:to_player}.",
        cards=_cards_to_beat(table),
        seat=table.last_player,
    )


def _say_who_is_locked_out(table: Table) -> Text | None:
    if table.locked_out:
        return Text("Out of this trick: {seats:player}.", seats=table.locked_out)
    return None
