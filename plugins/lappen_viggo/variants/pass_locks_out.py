"""No coming back into a trick."""

from lappen import VariantPlugin, _
from lappen.toolkits import climbing

plugin = VariantPlugin(
    "pass-locks-out",
    of="viggo",
    title=_("Pass locks out"),
    summary=_("A player who passes is skipped for the rest of the trick."),
    text=_("""
        Lappen's own. If you pass, you are skipped for the rest of the trick. It ends when
        everyone but the last to play has passed.
    """),
)

plugin.effect(on="pass")(climbing.lock_out)
