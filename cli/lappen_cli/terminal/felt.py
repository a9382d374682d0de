"""The part of the table that everyone shares: the seats, the piles and what must be followed."""

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text as Styled

from lappen import PileView
from lappen.language.text import Language
from lappen_cli.tables.protocol import Scene
from lappen_cli.terminal import cards
from lappen_cli.terminal.story import Story

_LONGEST_NAME = 14
_BACKS_SHOWN = 13
_PILE_CARDS_SHOWN = 5
_SEATS_BESIDE_PILES = 7
_GAP = 3


def felt(scene: Scene, story: Story, language: Language) -> RenderableType:
    piles, said = _piles(scene, story), notes(scene)
    sides = Table.grid(padding=(0, _GAP), expand=True)
    sides.add_column()
    sides.add_column(ratio=1)
    if is_crowded(scene):
        sides.add_row(seat_list(scene, language), Group(piles, "", said))
        return Padding(sides, (0, 1), style="felt")
    sides.add_row(seat_list(scene, language), piles)
    return Padding(Group(sides, said), (0, 1), style="felt")


def is_crowded(scene: Scene) -> bool:
    """Whether the seats reach so far down that the notes fit beside them."""
    return len(scene.seats) > _SEATS_BESIDE_PILES


def notes(scene: Scene) -> Styled:
    return cards.with_colours(" ".join(scene.captions.notes), "felt.gold")


def seat_list(scene: Scene, language: Language) -> Table:
    view = scene.view
    own_piles = list(dict.fromkeys(pile.name for pile in view.piles if pile.owner is not None))
    # The backs are decoration, and give way to the piles that each seat has.
    backs = 0 if len(own_piles) > 1 else _BACKS_SHOWN
    table = Table(box=None, padding=(0, 1, 0, 0), pad_edge=False, header_style="felt.faint")
    table.add_column("↓" if view.direction > 0 else "↑", no_wrap=True)
    table.add_column("", no_wrap=True, min_width=8, max_width=_LONGEST_NAME)
    table.add_column(language.gettext("Cards"), no_wrap=True, min_width=backs + 3)
    for name in own_piles:
        table.add_column(scene.captions.piles.get(name, name), no_wrap=True, min_width=11)
    table.add_column(language.gettext("Score"), no_wrap=True, justify="right")
    for seat, score in enumerate(view.scores):
        piles = {pile.name: pile for pile in view.piles if pile.owner == seat}
        is_moving = seat == view.turn
        table.add_row(
            "▶" if is_moving else "",
            Styled(name_of(scene, seat, language)),
            _holding(scene, seat, backs, language),
            *(_in_line(piles[name]) if name in piles else "" for name in own_piles),
            str(score),
            style="felt.gold" if is_moving else "" if seat in view.active else "felt.faint",
        )
    return table


def name_of(scene: Scene, seat: int, language: Language) -> str:
    return language.gettext("You") if seat == scene.view.seat else scene.names[seat]


def _holding(scene: Scene, seat: int, backs: int, language: Language) -> Styled:
    """How many cards a seat has, and its standing calls."""
    view = scene.view
    if seat not in view.active:
        return Styled(language.gettext("out"))
    size = view.hand_sizes[seat]
    if calls := view.details["calls"][seat] if "calls" in view.details else ():
        return Styled.assemble(f"{size:>2} ", (" ".join(calls) + "!", "felt.gold"))
    return Styled.assemble(f"{size:>2} ", ("▮" * min(size, backs), "felt.faint"))


def _in_line(pile: PileView) -> Styled:
    if pile.size > _PILE_CARDS_SHOWN:
        return Styled(f"{pile.size} ") + cards.in_line(pile.cards[-2:])
    return cards.in_columns(pile.cards) if pile.cards else Styled("▮" * pile.size, "felt.faint")


def shared_piles(scene: Scene) -> list[PileView]:
    """An empty pile is left out, but for the one that is played on."""
    return [p for p in scene.view.piles if p.owner is None and (p.size or p.name == "pile")]


def pile_in_line(pile: PileView, scene: Scene) -> Styled:
    label = Styled(f"{scene.captions.piles.get(pile.name, pile.name)} {pile.size}")
    return label + ": " + cards.in_line(pile.cards[-_PILE_CARDS_SHOWN:]) if pile.cards else label


def _piles(scene: Scene, story: Story) -> Table:
    grid, piles = Table.grid(padding=(0, 2)), shared_piles(scene)
    grid.add_row(*(Styled(scene.captions.piles.get(p.name, p.name), "felt.faint") for p in piles))
    grid.add_row(*(_pile(pile, story) for pile in piles))
    grid.add_row(*(Styled(f"{pile.size or '':^{cards.WIDTH}}", "felt.faint") for pile in piles))
    return grid


def _pile(pile: PileView, story: Story) -> Styled:
    if not pile.cards:
        return cards.fan([cards.back() if pile.size else cards.EMPTY_PLACE])
    on_top = story.top_play(pile.cards)
    shown = pile.cards[-min(on_top + 2, _PILE_CARDS_SHOWN) :]
    covered = len(shown) - on_top
    return cards.fan([cards.face(card, is_shaded=i < covered) for i, card in enumerate(shown)])
