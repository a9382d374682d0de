"""The `smart` bot: play aces, save eights, and steer toward the suit that it holds most of."""

from lappen import BotPlugin, Move, Rank, Sight, _

EIGHT, ACE = Rank.EIGHT, Rank.ACE
PATIENCE = 300
"""A round this long may be going in circles, which a random play breaks."""


def choose(sight: Sight) -> Move:
    plays = [move for move in sight.legal_moves if move.word is None]
    if not plays:
        return sight.legal_moves[0]
    if sight.round_moves > PATIENCE:
        return sight.rng.choice([move for move in sight.sensible_moves if move.word is None])
    hand, points = sight.hand, sight.card_points
    suits = [card.suit for card in hand if card.rank is not EIGHT]
    # An eight cannot be the last card, so it must go while there is another card to end on.
    eights_are_due = len(suits) <= 1

    def worth(move: Move) -> tuple[bool, bool, int, int, int]:
        last = move.cards[-1]
        in_time = (last.rank is EIGHT) == eights_are_due
        following = suits.count(move.suit or last.suit) - (last.rank is not EIGHT)
        return in_time, last.rank is ACE, len(move.cards), following, points[last]

    return max(plays, key=worth)  # Of equals it takes the first, which is the one with its calls.


smart = BotPlugin("smart", choose, summary=_("Plays by rules of thumb."))
