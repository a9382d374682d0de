"""Several cards of one rank as one move."""

from lappen import Card, Move, Refusal, Table, VariantPlugin, _
from lappen.toolkits.sets import one_rank
from lappen_vandatta import is_ordinary

plugin = VariantPlugin(
    "same-rank",
    of="vandatta",
    title=_("Same rank"),
    summary=_("Several ordinary cards of one rank may be played at once."),
    text=_("""
        Lappen's own, though most other descriptions of the game allow it. You may play two or
        more cards of one rank as one move, also as a follow-up, but not eights, aces or jokers.
        The first must be playable, and the last sets the suit. You may not go out that way.
    """),
)


@plugin.hook
def combines(cards: tuple[Card, ...]) -> bool | Refusal:
    return (one_rank(cards) and is_ordinary(cards[0])) or Refusal(
        "not-a-combination", "Only ordinary cards of one rank can be played together."
    )


@plugin.restriction(
    "last-card-alone",
    _("Your last card must be played alone."),
    on=lambda move: len(move.cards) > 1,
)
def empties_the_hand(table: Table, move: Move) -> bool:
    return len(move.cards) == len(table.hand)
