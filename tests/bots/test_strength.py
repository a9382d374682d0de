"""Notices if a bot becomes much weaker. The seeds are fixed, so none of this can flake.

Each bar lies well under what the bot gets, and over what it would get as one of its opponents.
"""

from functools import partial

import pytest

import lappen
from lappen.bots import search, smart

GAMES = {game.name: game for game in lappen.games()}
GENERAL = lappen.BotPlugin("general", smart.choose, interject=smart.interject)
HASTY = lappen.BotPlugin("hasty", partial(search.choose, playouts=60))


def wins(name, seats, matches):
    known = GAMES[name].options["properties"]
    options = {option: 1 for option in ("limit", "rounds") if option in known}
    plugins = [GENERAL, HASTY]
    result = lappen.simulate(name, seats, matches, options=options, seed=1, plugins=plugins)
    return result.players[0].win_rate


@pytest.mark.parametrize(
    ("name", "players", "matches", "bar"),
    [
        ("viggo", 3, 24, 0.6),
        ("vandatta", 2, 60, 0.58),
        ("president", 3, 24, 0.6),
        ("idiot", 2, 12, 0.7),
        ("vri-atter", 2, 16, 0.7),
        ("durak", 2, 12, 0.8),
        ("sjuan", 3, 36, 0.45),
        ("cheat", 3, 6, 0.8),
        ("four-colours", 2, 12, 0.7),
        ("crazy-eights", 2, 80, 0.55),
    ],
)
def test_smart_beats_random(name, players, matches, bar):
    assert wins(name, ["smart", *["random"] * (players - 1)], matches) > bar


@pytest.mark.parametrize(
    ("name", "bot", "against", "matches", "bar"),
    [
        ("president", "smart", "general", 200, 0.35),
        ("viggo", "smart", "general", 200, 0.3),
        ("idiot", "smart", "general", 60, 0.35),
        ("vri-atter", "smart", "general", 200, 0.27),
        ("sjuan", "general", "random", 400, 0.3),
        ("durak", "general", "random", 60, 0.3),
        ("viggo", "hasty", "smart", 24, 0.3),
        pytest.param("viggo", "search", "smart", 24, 0.3, marks=pytest.mark.soak),
        pytest.param("cheat", "search", "smart", 200, 0.28, marks=pytest.mark.soak),
    ],
)
def test_a_bot_beats_three_of_the_next_best(name, bot, against, matches, bar):
    assert wins(name, [bot, *[against] * 3], matches) > bar


@pytest.mark.soak
@pytest.mark.parametrize(
    ("name", "players", "matches", "bar"),
    [
        ("vandatta", 2, 40, 0.62),
        ("president", 3, 16, 0.7),
        ("idiot", 2, 12, 0.85),
        ("vri-atter", 2, 16, 0.7),
        ("durak", 2, 12, 0.8),
        ("sjuan", 3, 24, 0.55),
        ("four-colours", 2, 12, 0.7),
        ("crazy-eights", 3, 24, 0.55),
    ],
)
def test_search_beats_random(name, players, matches, bar):
    """In these games it takes hundreds of matches to tell `search` from `smart`."""
    assert wins(name, ["hasty", *["random"] * (players - 1)], matches) > bar
