"""A call of "varning" on three cards, and a penalty for missing it."""

from lappen import Call, Move, Table, VariantPlugin, _

plugin = VariantPlugin(
    "warnings",
    of="vandatta",
    title=_("Warnings"),
    summary=_('To go out you must also have called "varning" on three cards.'),
    text=_("""
        From the rule text. To go out you also need a standing call of "varning", made on
        three cards.

        **Ruling.** Make it with the play that takes you from four cards or more to three or
        fewer: `7H varning`. It lapses when your hand grows past three. If your turn begins on
        one card without it, you can only `draw`, which takes three cards and ends the turn,
        or `pass` when there is nothing to draw.
    """),
    calls=[Call("varning", cards=3, required=True)],
    sentences={"missed-warning": _('{player} had not called "varning", which costs three cards.')},
)


@plugin.effect(on="draw")
def penalty(table: Table, move: Move) -> None:
    began_on_one_card = not table.this_turn and len(table.hand) == 2
    if began_on_one_card and "varning" not in table.calls[table.turn]:
        table.tell("missed-warning")
        table.draw(table.turn, 2)  # The first of the three is drawn already.
        table.end_turn()
