"""An equal set does not beat."""

from lappen import Card, Refusal, VariantPlugin, _
from lappen.toolkits.climbing import ToBeat
from lappen_president import strength

plugin = VariantPlugin(
    "strictly-higher",
    of="president",
    title=_("Strictly higher"),
    summary=_("An equal set does not beat."),
    text=_("From the descriptions. You must answer with a higher set. An equal one is not enough."),
)


@plugin.hook
def fits(cards: tuple[Card, ...], target: ToBeat) -> Refusal | None:
    if ToBeat(len(cards), strength(cards[0])) == target:
        return Refusal("too-low", "An equal play does not beat the last one.")
    return None
