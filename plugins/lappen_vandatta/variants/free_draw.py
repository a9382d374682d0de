"""Drawing by choice."""

from lappen import VariantPlugin, _

plugin = VariantPlugin(
    "free-draw",
    of="vandatta",
    title=_("Free draw"),
    summary=_("You may draw even when you could play."),
    text=_("""
        Lappen's own. You may draw although you could play, up to three cards, and pass after
        the third or when there is nothing to draw. A follow-up is still owed at once, and a
        missed "varning" still has its penalty.
    """),
    lifts=["must-play"],
)
