"""The `search` bot: Monte Carlo playouts of sampled games."""

from lappen import BotPlugin, Game, Move, Sight, _

PLAYOUTS = 200


def choose(sight: Sight) -> Move:
    moves = sight.sensible_moves
    if len(moves) == 1:
        return moves[0]
    regret = dict.fromkeys(moves, 0.0)
    for _deal in range(max(1, PLAYOUTS // len(moves))):
        sample = sight.sample()
        for move in moves:
            regret[move] += _playout(sample.clone(), move, sight)
    return min(moves, key=regret.__getitem__)


def _playout(game: Game, move: Move, sight: Sight) -> float:
    """How many more points than the average the seat has when the round is over."""
    this_round = game.round
    game.play(move)
    while not game.is_over and game.round == this_round:
        game.play(game.bot_move("smart", sight.rng))
    return game.scores[sight.seat] - sum(game.scores) / game.players


plugin = BotPlugin("search", choose, summary=_("Plays each move out against many possible hands."))
