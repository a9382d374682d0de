from itertools import islice

import pytest

import lappen
from lappen.engine.hunches import _unlikely_cards
from tests.bots.helpers import play_round
from tests.playing import laid_out


def hands_imagined(game, seat):
    samples = islice(lappen.Sight(game).likely_samples(), 60)
    return {card for sample in samples for card in sample.layout()["hands"][seat]}


def after(*moves, variants=()):
    hands = ["2H 5H 5S KH AH", "4C 7C QD"]
    game = laid_out("vandatta", *hands, variants=variants, pile="4H", stock="9C JS 6D 7H 9H 2S 10H")
    for move in moves:
        game.play(move)
    return game


def test_who_had_to_draw_is_given_no_card_that_fitted():
    cards = hands_imagined(after("2H", "draw", "draw", "draw", "pass"), 1)
    assert not cards & {"7H", "9H", "10H", "2S"}
    assert cards > {"4C", "7C", "QD", "9C", "JS", "6D"}


def test_a_draw_by_choice_tells_nothing():
    game = after("2H", "draw", "draw", "draw", "pass", variants=["free-draw"])
    assert hands_imagined(game, 1) >= {"7H", "9H", "10H", "2S"}


def test_a_draw_for_an_ace_tells_nothing():
    assert _unlikely_cards(after("AH")._table, 0) == {1: [set()] * 4}


@pytest.mark.parametrize(
    ("players", "variants"), [(4, []), (2, ["jokers", "same-rank"]), (8, ["special-finish"])]
)
def test_hunches_are_true_and_likely_samples_keep_what_was_seen(players, variants):
    excluded_cards = 0
    positions = play_round(lappen.new_game("vandatta", players, variants=variants, seed=6))
    for game in islice(positions, 0, 150, 3):
        seat, true = game.turn, game._table
        for other, unlikely in _unlikely_cards(true, seat).items():
            assert len(unlikely) == len(true.hands[other])
            for excluded in unlikely:  # Older cards are ruled out of all that newer ones are.
                as_sure = sum(each >= excluded for each in unlikely)
                assert sum(card not in excluded for card in true.hands[other]) >= as_sure
                excluded_cards += len(excluded)
        sample = next(lappen.Sight(game).likely_samples())
        assert sample.view(seat) == game.view(seat)
        assert all_cards(sample) == all_cards(game)
    assert excluded_cards


def all_cards(game):
    return sorted(str(card) for pile in game._table._piles for card in pile)
