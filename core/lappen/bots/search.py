"""The `search` bot: tries each move in sampled games, which `smart` then plays on.

It keeps `smart`'s move unless another does better on the same samples. The playouts are spent
in stages, and each stage drops the worse half of the other moves (sequential halving).
"""

from collections.abc import Sequence
from math import inf, sqrt
from statistics import fmean

from lappen import BotPlugin, Game, Move, Sight, View, _

__all__ = ["choose", "plugin"]

PLAYOUTS = 300
HORIZON = 60
"""The most moves in a playout. It bounds the time, and later moves add little but noise."""
PLAYOUTS_FOR_A_RIVAL = 12
"""With less than this for each, only some of the moves are tried."""

# How far a move is ahead of `smart`'s, in standard errors.
CONVINCING = 0.7
HOPELESS = -2.0
FEWEST_TO_JUDGE = 16


def choose(sight: Sight, playouts: int = PLAYOUTS) -> Move:
    moves = sight.distinct_moves
    if len(moves) == 1:
        return moves[0]
    usual = sight.bot_move("smart")
    rivals = [move for move in moves if move is not usual]
    if len(rivals) > (most := max(1, playouts // PLAYOUTS_FOR_A_RIVAL)):
        rivals = sight.rng.sample(rivals, most)
    gains: dict[Move, list[float]] = {move: [] for move in rivals}
    start = sight.view
    for stages_left in range(len(rivals).bit_length() + 1, 0, -1):
        samples = playouts // stages_left // (len(rivals) + 1)
        playouts -= samples * (len(rivals) + 1)
        for _sample in range(samples):
            game = sight.sample()
            # In some games a hidden card decides what is legal, which the seat then knows.
            if game.legal_moves() == sight.legal_moves:
                baseline = _play_out(game.clone(), usual, sight.seat, start)
                for move in rivals:
                    gains[move].append(_play_out(game.clone(), move, sight.seat, start) - baseline)
        rivals = _better_half(rivals, gains)
        if not rivals:
            return usual
    return rivals[0] if _lead(gains[rivals[0]]) > CONVINCING else usual


def _better_half(moves: Sequence[Move], gains: dict[Move, list[float]]) -> list[Move]:
    best = sorted(moves, key=lambda move: sum(gains[move]), reverse=True)[: (len(moves) + 1) // 2]
    return [m for m in best if len(gains[m]) < FEWEST_TO_JUDGE or _lead(gains[m]) > HOPELESS]


def _lead(gains: Sequence[float]) -> float:
    """The mean in standard errors. A move that never made a difference has no hope."""
    if not any(gains):
        return -inf
    mean = fmean(gains)
    error = sqrt(fmean([(gain - mean) ** 2 for gain in gains]) / len(gains))
    return mean / error if error else mean * inf


def _play_out(game: Game, move: Move, seat: int, start: View) -> float:
    """The seat's share of the match's win, less its share of the round's penalties."""
    for _move in range(HORIZON):
        game.play(move)
        if game.is_over or game.round != start.round:
            penalties = [now - then for now, then in zip(game.scores, start.scores, strict=True)]
            break
        moves = game.legal_moves()
        move = moves[0] if len(moves) == 1 else game.bot_move("smart")
    else:
        penalties = _cards_held(game.view(None))
    winners = game.winners or start.active
    total = sum(abs(penalties[each]) for each in start.active) or 1
    return (seat in winners) / len(winners) - penalties[seat] / total


def _cards_held(view: View) -> list[int]:
    held = view.hand_sizes
    for pile in view.piles:
        if pile.owner is not None:
            held[pile.owner] += pile.size
    return held


plugin = BotPlugin("search", choose, summary=_("Plays each move out against many possible hands."))
