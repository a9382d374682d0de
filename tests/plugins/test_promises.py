"""The bundled games pass the same kit as an outsider's."""

import pytest

import lappen
from lappen.testing import check
from tests.playing import BUNDLED, subsets_of_variants, variants_of

SHORT = {
    "idiot": {},
    "president": {"rounds": 2},
    "vandatta": {"limit": 1, "hand_size": 4},
    "viggo": {"limit": 3},
    "vri-atter": {},
}
SETUPS = [(name, variants) for name in BUNDLED for variants in subsets_of_variants(name)]


@pytest.mark.parametrize(
    ("name", "variants"),
    SETUPS,
    ids=lambda each: "+".join(each) if isinstance(each, list) else each,
)
def test_every_set_of_variants_with_every_number_of_players(name, variants):
    seed = "+".join([name, *variants])
    check(name, variants=variants, options=SHORT[name], seeds=[seed], other_process=False)


@pytest.mark.parametrize("name", BUNDLED)
def test_whole_matches_with_all_variants_replay_in_another_process(name):
    info = lappen.game_info(name)
    players = [info.min_players, info.max_players]
    check(name, variants=variants_of(name), players=players, seeds=[1])


@pytest.mark.parametrize("name", BUNDLED)
def test_the_order_of_variants_changes_nothing(name):
    names = variants_of(name)
    one, other = (lappen.new_game(name, 3, variants=v, seed=1) for v in (names, names[::-1]))
    assert one.record() == other.record()
    assert one._table._rules is other._table._rules
