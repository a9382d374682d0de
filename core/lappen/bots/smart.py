"""The `smart` bot, for games that bring none of their own."""

from lappen import BotPlugin, Move, Sight, _


def choose(sight: Sight) -> Move:
    """Shed the most cards, then the dearest, then the lowest. Name the suit that is held most."""
    plays = [move for move in sight.sensible_moves if move.word is None]
    if not plays:
        return sight.rng.choice(sight.legal_moves)
    points, hand = sight.card_points, sight.hand

    def worth(move: Move) -> tuple[bool, int, int, int]:
        named = sum(card.suit is move.suit for card in hand if card not in move.cards)
        return not move.suit, len(move.cards), sum(points[card] for card in move.cards), named

    return max(plays, key=worth)


plugin = BotPlugin("smart", choose, summary=_("Plays by rules of thumb."))
