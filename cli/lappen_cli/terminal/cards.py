"""Draws cards: as faces, or in a line of text."""

import re
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from rich.text import Text as Styled

from lappen import Card, Suit

WIDTH, HEIGHT = 5, 4
TIGHTEST_STEP = 3
"""The columns that show of a covered card: its edge and its rank."""

_PIPS = dict(zip(Suit, "♣♦♥♠", strict=True))
_RANK = r"\b(?:10|[2-9JQKA])"


class Face(NamedTuple):
    upper: str
    lower: str
    ink: str
    edge: str = "card.edge"
    is_raised: bool = False


def face(notation: str, *, is_raised: bool = False, is_shaded: bool = False) -> Face:
    card, paper = Card(notation), "shaded" if is_shaded else "card"
    # A joker's colour is spelt out, for a terminal that has none.
    upper, lower = (
        (card.rank, f" {_PIPS[card.suit]}") if card.suit else ("JK", card.colour[0] + "★")
    )
    return Face(upper, lower, f"{paper}.{card.colour}", f"{paper}.edge", is_raised)


def back(number: int | None = None) -> Face:
    """A card that is face down. One that can be chosen by its number is raised."""
    lower = "░░░" if number is None else f"{number:^3}"
    return Face("░░░", lower, "card.back", is_raised=number is not None)


EMPTY_PLACE = Face("", "", "felt.faint", "felt.faint")


def fan_width(count: int, step: int) -> int:
    return max(count - 1, 0) * step + WIDTH


def fan(faces: Sequence[Face], step: int = TIGHTEST_STEP, *, headroom: int = 0) -> Styled:
    """Cards from left to right, each over the one before. Raised ones go into the headroom."""
    cells = [[(" ", "")] * fan_width(len(faces), step) for _row in range(HEIGHT + headroom)]
    for index, each in enumerate(faces):
        top, left = 0 if each.is_raised else headroom, index * step
        for row, line in enumerate(_cells(each), top):
            cells[row][left : left + WIDTH] = line
    return Styled("\n", no_wrap=True, overflow="crop").join(Styled.assemble(*row) for row in cells)


def _cells(card: Face) -> list[list[tuple[str, str]]]:
    def between_edges(marks: str) -> list[tuple[str, str]]:
        return [("│", card.edge), *((each, card.ink) for each in marks.ljust(3)), ("│", card.edge)]

    top, bottom = ([(each, card.edge) for each in line] for line in ("╭───╮", "╰───╯"))
    return [top, between_edges(card.upper), between_edges(card.lower), bottom]


def in_line(cards: Iterable[str], marked: Collection[str] = ()) -> Styled:
    """Small cards, with the marked ones in brackets."""
    return Styled(" ").join(_small(card, card in marked) for card in cards)


def in_columns(cards: Iterable[str]) -> Styled:
    """Small cards, each as wide as a ten."""
    return Styled(" ").join(_small(card, is_marked=False, width=3) for card in cards)


def _small(notation: str, is_marked: bool, width: int = 0) -> Styled:
    card = Card(notation)
    label = card.rank + _PIPS[card.suit] if card.suit else notation
    return Styled(f"[{label}]" if is_marked else label.rjust(width), f"card.{card.colour}")


def with_colours(sentence: str, style: str = "") -> Styled:
    """A sentence in which the cards that are written with pips look like cards."""
    text = Styled(sentence, style)
    text.highlight_regex(_RANK + "[♦♥]", "card.red")
    text.highlight_regex(_RANK + "[♣♠]", "card.black")
    return text


def in_notation(text: str) -> str:
    """`7H` for `7♥`, as it is typed."""
    letters = {pip: str(suit) for suit, pip in _PIPS.items()}
    return re.sub(rf"({_RANK})([♣♦♥♠])", lambda match: match[1] + letters[match[2]], text)
