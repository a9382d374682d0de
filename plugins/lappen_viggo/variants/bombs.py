"""Four of a kind beats everything else."""

from lappen import Card, VariantPlugin, _
from lappen.toolkits.climbing import ToBeat

BOMB = 4

plugin = VariantPlugin(
    "bombs",
    of="viggo",
    title=_("Bombs"),
    summary=_("Four of a kind beats any other type."),
    text=_("""
        Lappen's own. Four of a kind beats every other type, and is beaten only by a higher
        four of a kind.
    """),
)


@plugin.hook
def fits(cards: tuple[Card, ...], target: ToBeat) -> bool | None:
    return True if len(cards) == BOMB and target.size != BOMB else None
