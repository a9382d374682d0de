"""Rules that several games share: `matching`, `climbing` and `ranking`, and two tests of cards."""

from collections.abc import Sequence

from lappen import Card

__all__ = ["four_in_a_row", "one_rank"]


def one_rank(cards: Sequence[Card]) -> bool:
    return all(card.rank is cards[0].rank for card in cards)


def four_in_a_row(pile: Sequence[Card]) -> bool:
    """Whether the top four cards have one rank."""
    return len(pile) >= 4 and pile[-1].rank is pile[-4].rank and one_rank(pile[-4:])
