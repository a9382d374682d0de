"""On a seven, play low."""

from lappen import Card, Rank, Refusal, VariantPlugin, _

LOW = set(map(Rank, "234567"))

plugin = VariantPlugin(
    "low-sevens",
    of="idiot",
    title=_("Low sevens"),
    summary=_("On a seven, play a seven or lower."),
    text=_("""
        From the descriptions. On a seven you must play a seven or lower.

        **Ruling.** A ten still goes on anything.
    """),
)


@plugin.hook
def fits(cards: tuple[Card, ...], target: Rank) -> bool | Refusal | None:
    if target is not Rank.SEVEN or cards[0].rank is Rank.TEN:
        return None
    return cards[0].rank in LOW or Refusal("too-high", "On a seven, play a seven or lower.")
