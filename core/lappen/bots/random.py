"""The `random` bot."""

from lappen import BotPlugin, Move, Sight, _


def choose(sight: Sight) -> Move:
    return sight.rng.choice(sight.sensible_moves)


plugin = BotPlugin("random", choose, summary=_("Plays any legal move, and makes its calls."))
