import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import lappen
from tests.playing import laid_out


def vandatta():
    hand = "7H 10H 8H QH 3C red-joker"
    return laid_out("vandatta", hand, "2C", pile="3H", stock="9S", variants=["jokers", "free-draw"])


def viggo(hand="5C 5D 5H 6S 7H 8D 9C 3C 3H"):
    return laid_out("viggo", hand, "4C")


SPELLINGS = {
    "7H": [
        "7h", " 7 H ", "h7", "7♥", "♥️7", "7H.", "\uff17\uff28", "seven of hearts",
        "the 7 of Hearts",
        "hjärter sju", "HJARTER 7", "hjärtersjuan", "hjerter syv", "hja\u0308rter\u00a0sju", "7",
    ],
    "10H": ["TH", "10♥", "t h", "hjärter tio", "\ufeff10h\r\n"],
    "QH": ["hjärter dam", "hjerter dame", "queen hearts"],
    "3C": ["kløver 3", "klöver tre", "♣3"],
    "8H=S": ["8h=s", "8H = S", "8h spades", "8♥ ♠", "hjärter 8 spader", "8h, spar", "8h>s", "8=s"],
    "red-joker": ["Red Joker", "röd joker", "rød joker", "joker", "redjoker", "red\u2013joker"],
    "draw": ["DRAW", " draw! ", "dra", "trekk"],
}  # fmt: skip


@pytest.mark.parametrize(
    ("typed", "clean"), [(typed, clean) for clean, forms in SPELLINGS.items() for typed in forms]
)
def test_what_people_type_reads_as_the_clean_form(typed, clean):
    assert str(vandatta().read_move(typed)) == clean


@pytest.mark.parametrize("typed", ["7h lappen!", "LAPPEN 7h", "7H, Lappen", '7 "lappen"'])
def test_a_call_may_stand_anywhere(typed):
    assert str(laid_out("vandatta", "7H KD", "2C", pile="4H").read_move(typed)) == "7H lappen"


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("5 5", "5C 5D"),
        ("5-5", "5C 5D"),
        ("5-5-5", "5C 5D 5H"),
        ("5, hjerter 5", "5C 5H"),
        ("5h,5c", "5C 5H"),
        ("5c5d5h", "5C 5D 5H"),
        ("5 5h", "5C 5H"),
        ("5-9", "5C 6S 7H 8D 9C"),
        ("5 \u2013 9", "5C 6S 7H 8D 9C"),
        ("5-6-7-8-9", "5C 6S 7H 8D 9C"),
        ("9 8 7 6 5", "5C 6S 7H 8D 9C"),
        ("9C 8D 7H 6S 5H", "5H 6S 7H 8D 9C"),
        ("3H 3C", "3C 3H"),
    ],
)
def test_short_forms_that_leave_no_real_choice(typed, clean):
    assert str(viggo().read_move(typed)) == clean


@pytest.mark.parametrize("typed", ["fives", "5 hearts 5"])
def test_text_that_could_be_misread_is_refused(typed):
    with pytest.raises(lappen.UnreadableMove):
        viggo("5C 5H 5S").play(typed)


def test_a_short_form_keeps_the_order_that_was_typed():
    game = laid_out("vandatta", "7C 7H 7S KD", "2C", pile="4H", variants=["same-rank"])
    assert str(game.read_move("7h 7 7s")) == "7H 7C 7S"
    with pytest.raises(lappen.IllegalMove, match="must follow hearts"):
        game.play("7s 7")


def test_refused_orders_are_not_remembered():
    game = laid_out("viggo", "3C 4D", "5C 6C 7C 8C 9C", moves=["3C"])
    remembered = game._table._rules.position(game._table.target).misfit
    size = len(remembered)
    with pytest.raises(lappen.IllegalMove):
        game.play("9C 5C 8C 6C 7C")
    assert len(remembered) == size


def test_a_run_follows_the_order_of_the_game():
    assert str(viggo("QC KC AC 2C 3D").read_move("q-3")) == "QC KC AC 2C 3D"


def test_what_is_ambiguous_is_refused_with_the_candidates():
    with pytest.raises(lappen.UnreadableMove, match="3C, 3H") as refused:
        viggo().play("3")
    assert (refused.value.code, refused.value.candidates) == ("ambiguous-move", ["3C", "3H"])


def test_candidates_do_not_give_a_call_away():
    with pytest.raises(lappen.UnreadableMove) as refused:
        laid_out("vandatta", "7H 7S", "2C", pile="7D").play("7")
    assert refused.value.candidates == ["7H", "7S"]


def test_a_short_form_of_an_illegal_move_still_names_the_rule():
    game = laid_out("viggo", "9C 9D 4C", "5C 5D", moves=["9 9"])
    with pytest.raises(lappen.IllegalMove) as refused:
        game.play("5 5")
    assert refused.value.code == "too-low"


def test_the_cards_of_a_word_move_may_be_short_or_in_any_order():
    piles = {"face_up": ["KD QD JD", "KS QS JS"], "face_down": ["5C 6C 7C", "5D 6D 7D"]}
    game = laid_out("idiot", "4C 9C AC", "3H 9H AH", **piles)
    assert {str(game.read_move(t)) for t in ("exchange kd 4c", "byt 4 k")} == {"exchange 4C KD"}


@pytest.mark.parametrize(
    "typed", ["", "  ", "hello", "1H", "11H", "7X", "lappen", "=", "7H " * 200]
)
def test_text_that_is_no_move(typed):
    with pytest.raises(lappen.UnreadableMove):
        vandatta().play(typed)


def test_a_refusal_repeats_no_control_codes():
    with pytest.raises(lappen.UnreadableMove) as refused:
        vandatta().play("\x1b[2J{boom}\n")
    assert str(refused.value).isprintable()


WORDS = st.sampled_from(
    ["7", "h", "8H", "=", "-", "joker", "red", "draw", "pass", "lappen", "²", "10"]
)


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.text(max_size=12) | st.lists(WORDS, max_size=5).map(" ".join))
def test_any_text_is_a_legal_move_or_is_refused(text):
    game = vandatta()
    try:
        move = game.read_move(text)
    except lappen.IllegalMove:
        return
    assert move in game.legal_moves()
