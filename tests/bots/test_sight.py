"""What a `Sight` works out for a bot."""

from collections import Counter
from itertools import islice
from random import Random

import pytest

import lappen
from lappen.bots.smart import heed
from tests.bots.helpers import play_round
from tests.playing import laid_out


def known(game, viewer, owner):
    return sorted(map(str, lappen.Sight(game, seat=viewer).known_in("hand", owner)))


def test_cards_that_were_picked_up_are_known_until_they_are_played():
    hands = "KH 4C 5C", "3D 6D", "5S 7S"
    game = laid_out("idiot", *hands, pile="9H", stock="", moves=["KH", "pickup"])
    assert known(game, 0, 1) == ["9H", "KH"]
    assert known(game, 1, 1) == ["3D", "6D", "9H", "KH"]
    for move in ("5S", "5C", "9H"):
        game.play(move)
    assert known(game, 0, 1) == ["KH"]


def test_a_drawn_card_is_not_known():
    game = laid_out("vandatta", "2C 3C", "4D 6D", pile="9H", stock="JS QS", moves=["draw"])
    assert known(game, 1, 0) == []


@pytest.mark.parametrize("name", ["idiot", "durak", "cheat", "four-colours", "viggo"])
def test_what_is_known_is_true_and_owes_nothing_to_hidden_cards(name):
    cards_known = 0
    for game in islice(play_round(lappen.new_game(name, 3, seed=4), "random"), 0, 120, 4):
        seat = game.turn
        twin = game.sample(seat, Random(1))
        for other in set(range(3)) - {seat}:
            cards = known(game, seat, other)
            assert Counter(cards) <= Counter(game.layout()["hands"][other])
            assert cards == known(twin, seat, other)
            cards_known += len(cards)
    assert cards_known or name not in ("idiot", "durak")


def test_the_others_are_those_that_the_turn_will_come_to():
    hands = "4C 9C KC", "5D 6D", "7H 8H", "7S 8S"
    game = laid_out("viggo", *hands, variants=["pass-locks-out"], moves=["4C"])
    assert lappen.Sight(game).others == [2, 3, 0]
    game.play("pass")
    assert lappen.Sight(game).others == [3, 0]


@pytest.mark.parametrize(("variants", "fitting"), [([], "KD"), (["low-sevens"], "4D")])
def test_what_fits_after_a_move_follows_the_house_rules(variants, fitting):
    sight = lappen.Sight(laid_out("idiot", "7C", "4D KD", pile="3H", variants=variants))
    cards = map(lappen.Card, ["4D", "KD"])
    assert [str(c) for c in cards if sight.fits_after(sight.legal_moves[0], c)] == [fitting]


@pytest.mark.parametrize(
    ("pile", "cause"),
    [
        (["hand"], "needs an owner from 0 to 2, not None"),
        (["hand", 9], "needs an owner from 0 to 2, not 9"),
        (["stock", 1], "has no owner"),
        (["hnad", 1], "there is no pile 'hnad', only .*hand"),
    ],
)
def test_a_pile_that_is_not_there_is_an_error_that_says_why(pile, cause):
    with pytest.raises(KeyError, match=cause):
        lappen.Sight(lappen.new_game("viggo", 3, seed=1)).known_in(*pile)


@pytest.mark.parametrize(
    ("choose", "cause"),
    [
        (lambda sight: sight.power("clears", "10S"), "as a Card.*not '10S'"),
        (lambda sight: sight.power("clears", tuple(sight.hand)), r"as in `\*move.cards`"),
        (lambda sight: sight.fits_after(lappen.Move(word="draw")), "needs a play.*not draw"),
        (lambda sight: heed(sight, "4C"), "not the text '4C'"),
        (lambda sight: sight.bot_move("mine"), "^The bot mine failed: RecursionError"),
    ],
)
def test_a_newcomers_mistake_is_named(choose, cause):
    mine = lappen.BotPlugin("mine", choose)
    layout = {"hands": ["4C 5C 6C", "9D"], "pile": "7C"}
    game = lappen.new_game("vandatta", 2, layout=layout, plugins=[mine], seed=1)
    with pytest.raises(lappen.PluginError, match=cause):
        game.bot_move("mine")
