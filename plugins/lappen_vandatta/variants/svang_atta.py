"""Sväng-åtta."""

from lappen import VariantPlugin, _

plugin = VariantPlugin(
    "svang-atta",
    of="vandatta",
    title="Sväng-åtta",
    summary=_("Six cards each, and several of one rank may be played at once."),
    text=_("""
        As much of Sväng-åtta as a reader describes: `same-rank`, with six cards each unless
        you choose another hand size.
    """),
    includes=["same-rank"],
    defaults={"hand_size": 6},
)
