"""What a scenario cannot show: deals and the draft."""

import pytest

import lappen
from tests.playing import laid_out, legal, play_on, play_round

DECK = [str(card) for card in lappen.STANDARD_DECK]


def drafting(*moves):
    return laid_out("viggo", "", "", stock=DECK, moves=moves)


def looking_at(game, seat):
    return [card for pile in game.view(seat).piles for card in pile.cards]


def test_three_players_leave_thirteen_cards_unseen():
    game = lappen.new_game("viggo", 3, seed=1)
    assert game.view(0).hand_sizes == [13, 13, 13]
    assert len(game.layout()["stock"]) == 13
    assert looking_at(game, 0) == []


def test_keep_takes_the_top_card_and_swap_the_next():
    assert drafting("take 2D", "keep").view(1).hand == ["2H"]
    assert drafting("take 2D", "swap").view(1).hand == ["2S"]


def test_only_the_drafter_sees_the_card():
    game = drafting("take 2D")
    assert [looking_at(game, seat) for seat in (0, 1, None)] == [[], ["2H"], []]
    assert legal(game) == ["keep", "swap"]


def test_the_opponent_sees_keep_or_swap_but_no_card():
    game = drafting("take 2D", "swap")
    seen = [(e.type, e.data) for e in game.events(0) if e.seat == 1]
    assert seen == [("look", {"count": 1}), ("swap", {"count": 1})]


def test_a_kept_card_leaves_the_other_unseen():
    assert "2S" not in str(drafting("take 2D", "keep").events(1))


def test_every_round_has_a_draft_of_26_turns_and_then_first_hand_leads():
    game = lappen.new_game("viggo", 2, seed=5)
    for _ in range(2):
        first_hand = game.turn
        assert play_on(game, 25).view(None).phase == "draft"
        view = play_on(game, 1).view(None)
        assert (view.phase, view.turn, view.hand_sizes) == ("play", first_hand, [13, 13])
        play_round(game)


def test_there_are_nine_sequences():
    clubs = " ".join(card for card in DECK if card.endswith("C"))
    runs = [move for move in legal(laid_out("viggo", clubs, "4D")) if " " in move]
    assert (len(runs), runs[0], runs[-1]) == (9, "4C 5C 6C 7C 8C", "QC KC AC 2C 3C")


@pytest.mark.parametrize(
    ("layout", "reason"),
    [
        ({"hands": ["4C", "5C"], "pile": "6C"}, "no pile"),
        ({"hands": ["", ""], "stock": DECK[:50]}, "all 52"),
        ({"hands": ["4C", ""]}, "Seat 1 has no cards"),
    ],
)
def test_a_layout_that_viggo_cannot_go_on_from(layout, reason):
    with pytest.raises(lappen.SetupError, match=reason):
        lappen.new_game("viggo", 2, layout=layout)
