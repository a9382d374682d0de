import copy
import pickle

import pytest

import lappen
from tests.playing import BUNDLED, laid_out, legal, play_on


def test_a_view_shows_one_hand_and_the_public_facts():
    game = laid_out("vandatta", "7H AS", "2C 9D", pile="4H", stock="KH 3S", moves=["7H lappen"])
    view = game.view(1)
    assert (view.hand, view.hand_sizes, view.legal_moves) == (["2C", "9D"], [1, 2], ["draw"])
    assert [(pile.name, pile.size, pile.cards) for pile in view.piles] == [
        ("stock", 2, []),
        ("pile", 2, ["4H", "7H"]),
    ]
    assert (view.details["suit"], view.details["calls"]) == ("H", [["lappen"], []])
    assert (game.view(0).legal_moves, game.view(None).hand, view.version) == ([], [], 1)


@pytest.mark.parametrize("seat", [-1, 2, "1", 1.0])
def test_there_is_no_view_from_a_seat_that_does_not_exist(seat):
    game = lappen.new_game("viggo", 2)
    for look in (game.view, game.events):
        with pytest.raises(ValueError, match="no seat"):
            look(seat)


@pytest.mark.parametrize("name", BUNDLED)
def test_every_viewer_gets_the_same_event_numbers_and_types(name):
    game = play_on(lappen.new_game(name, 3, seed=2), 200)
    shapes = [[(e.number, e.type, e.seat) for e in game.events(seat)] for seat in (0, 1, None)]
    assert shapes[0] == shapes[1] == shapes[2]
    assert [number for number, *_ in shapes[0]] == list(range(1, game.last_event + 1))


def test_events_are_paged():
    game = play_on(lappen.new_game("vandatta", 3, seed=2), 300)
    events = game.events(0)
    for after in (0, 1, 57, len(events) - 1, len(events), len(events) + 9):
        assert game.events(0, after, limit=20) == events[after : after + 20]


def test_the_end_of_a_match():
    game = laid_out("viggo", "5C", "KC QC", "6D", scores=[20, 51, 21], moves=["5C"])
    view = game.view(0)
    assert (game.is_over, game.turn, game.winners, game.losers) == (True, None, [0], [1])
    assert (legal(game), view.legal_moves, view.turn, game.view(None).legal_moves) == (
        [],
        [],
        None,
        [],
    )
    assert view.last_round.hands == [[], ["QC", "KC"], ["6D"]]
    with pytest.raises(lappen.IllegalMove) as refused:
        game.play("pass")
    assert refused.value.code == "match-over"


def test_a_round_is_blocked_at_5000_moves_and_first_hand_moves_on():
    endless = lappen.VariantPlugin("endless", of="viggo", summary="Wait as long as you like.")
    endless.action("wait")(lambda table, move: None)
    game = laid_out("viggo", "5C", "KC QC", "6D", variants=["endless"], plugins=[endless])
    for _ in range(4999):
        game.play("wait")
    assert game.round == 1
    game.play("wait")
    assert (game.view(None).last_round.ending, game.scores, game.turn) == ("blocked", [1, 2, 1], 1)


@pytest.mark.parametrize("duplicate", [lappen.Game.clone, copy.copy, copy.deepcopy])
def test_a_clone_and_its_original_each_keep_their_own_record(duplicate):
    game = play_on(lappen.new_game("vandatta", 3, seed=1), 20)
    clone = duplicate(game)
    play_on(game, 30)
    assert clone.version == len(clone.record().moves) == 20
    clone = duplicate(play_on(clone, 30, bot="smart"))
    for each in (game, clone):
        assert lappen.replay(each.record()).events(0) == each.events(0)


def test_changing_what_a_game_hands_out_does_not_change_the_game():
    game = laid_out("vandatta", "7H AS", "2C 9D", pile="4H")
    before = game.view(0), game.record(), game.events(0)
    game.legal_moves().clear()
    game.view(0).details["calls"][0].append("lappen")
    game.record().layout["hands"][0].clear()
    game.events(0)[0].data.clear()
    game.scores.append(9)
    assert (game.view(0), game.record(), game.events(0)) == before


def test_cards_moves_and_errors_survive_pickling():
    move = lappen.Move([lappen.Card("8H")], lappen.Suit.SPADES, ["lappen"])
    assert str(move) == "8H=S lappen"
    assert pickle.loads(pickle.dumps(move)) is move
    with pytest.raises(lappen.IllegalMove) as refused:
        laid_out("viggo", "5C", "6C", moves=["pass"])
    error = pickle.loads(pickle.dumps(refused.value))
    assert (error.code, str(error)) == ("leader-must-play", "The leader may not pass.")
