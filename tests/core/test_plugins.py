"""How plugins combine, conflict and fail."""

import os
import subprocess
import sys

import pytest
from pydantic import BaseModel

import lappen
from lappen import Card, Rank
from tests.playing import laid_out, legal


def variant(name, of="vandatta", **declared):
    return lappen.VariantPlugin(name, of=of, summary="For a test.", **declared)


def pricing(name, rank, points):
    plugin = variant(name)

    @plugin.hook
    def card_points(card):
        return points if card.rank is rank else None

    return plugin


def start(*plugins, variants=(), **setup):
    names = [*variants, *(plugin.name for plugin in plugins)]
    return lappen.new_game("vandatta", 3, variants=names, plugins=plugins, seed=1, **setup)


def test_variants_that_score_different_cards_do_not_conflict():
    plugins = [pricing("jokers-50", Rank.JOKER, 50), pricing("twos-20", Rank.TWO, 20)]
    layout = {"hands": ["5H 6H", "7H red-joker 2C", "9H KC"], "pile": "4H"}
    game = start(*plugins, variants=["jokers"], layout=layout)
    for move in ("5H lappen", "7H", "9H", "6H"):
        game.play(move)
    assert game.scores == [0, 70, 10]


class Bonus(BaseModel):
    bonus: int = 1


def with_word(name):
    plugin = variant(name)
    plugin.action("knock")(lambda table, move: None)
    return plugin


@pytest.mark.parametrize(
    ("one", "other", "reason"),
    [
        (pricing("one", Rank.TWO, 20), pricing("other", Rank.TWO, 30), "score 2C differently"),
        (variant("one", conflicts=["other"]), variant("other"), "one says so"),
        (variant("one", options=Bonus), variant("other", options=Bonus), "option bonus"),
        (variant("one", defaults={"limit": 5}), variant("other", defaults={"limit": 6}), "limit"),
        (with_word("one"), with_word("other"), "word knock"),
    ],
)
def test_a_real_conflict_names_both_sides(one, other, reason):
    with pytest.raises(lappen.SetupError, match=f"one and other cannot .*{reason}") as refused:
        start(other, one)
    assert refused.value.code == "conflict"


def test_an_option_is_not_overruled_in_silence():
    with pytest.raises(lappen.SetupError, match="jokers and jokers-50"):
        start(
            pricing("jokers-50", Rank.JOKER, 50), variants=["jokers"], options={"joker_points": 9}
        )


def test_choosing_a_value_settles_rival_defaults():
    rivals = variant("one", defaults={"limit": 5}), variant("other", defaults={"limit": 6})
    assert start(*rivals, options={"limit": 7}).options["limit"] == 7


def test_a_missing_need_names_both_sides_and_a_met_one_comes_first():
    plugin = variant("dear-jokers", needs="jokers")
    with pytest.raises(lappen.SetupError, match="dear-jokers needs the variant jokers"):
        start(plugin)
    assert start(plugin, variants=["jokers"]).variants == ["jokers", "dear-jokers"]


def test_a_rule_is_replaced_by_lifting_its_name():
    plugin = variant("two-draws", lifts=["draw"])

    @plugin.action("draw")
    def draw_two(table, move):
        table.draw(table.turn, 2)

    game = start(plugin, layout={"hands": ["KD", "2C", "3C"], "pile": "4H", "stock": "9C 9D 9S"})
    game.play("draw")
    assert (game.view(None).hand_sizes, game.turn) == ([3, 1, 1], 1)


def test_a_misspelt_rule_or_word_is_refused():
    with pytest.raises(lappen.SetupError, match="Did you mean 'must-play'"):
        start(variant("typo", lifts=["must-pay"]))
    plugin = variant("typo")
    plugin.effect(on="7")(lambda table, move: None)
    with pytest.raises(lappen.SetupError, match="give a Rank or a Card"):
        start(plugin)


def test_a_variant_may_tell_apart_cards_that_its_game_treats_alike():
    plugin = variant("no-spades", of="viggo")

    @plugin.hook
    def fits(cards):
        return False if any(card.suit == "S" for card in cards) else None

    hands = "4C 5C 6C 7C 8C 4D", "5D 6D 7D 8D 9D 9S"
    game = laid_out("viggo", *hands, variants=["no-spades"], plugins=[plugin], moves=["4-8"])
    assert legal(game) == ["5D 6D 7D 8D 9D", "pass"]


def test_a_variant_may_bar_a_combination_that_its_game_lists():
    plugin = variant("flushes-only", of="viggo")

    @plugin.hook
    def combines(cards):
        return False if len(cards) == 5 and len({card.suit for card in cards}) > 1 else None

    game = laid_out("viggo", "4C 5C 6C 7C 8C 9D", "KD", variants=["flushes-only"], plugins=[plugin])
    assert [move for move in legal(game) if " " in move] == ["4C 5C 6C 7C 8C"]


def test_a_skip_waits_for_the_end_of_the_turn():
    plugin = variant("aces-skip")
    plugin.effect(on=Rank.ACE)(lambda table, move: table.skip())
    game = start(plugin, layout={"hands": ["AH 5H KD", "2C", "3C"], "pile": "4H"})
    game.play("AH")
    game.play("5H")
    assert (game.turn, game.events(None)[-1].type, game.events(None)[-1].seat) == (2, "skipped", 1)


@pytest.mark.parametrize("moment", ["effect", "restriction"])
def test_a_plugin_that_raises_is_named_and_leaves_the_game_as_it_was(moment):
    plugin = variant("brittle")
    if moment == "effect":
        plugin.effect(on=Card("7H"))(lambda table, move: 1 / 0)
    else:  # It is asked only after 7H has been played, about the next player's card.
        plugin.restriction("never", "Never.", on=Card("7S"))(lambda table, move: 1 / 0)
    game = start(plugin, layout={"hands": ["5H 7H 9H", "6H 7S 2C", "2H 3C 3D"], "pile": "4H"})
    for move in ("5H", "6H", "2H"):
        game.play(move)
    before = game.view(0), game.events(0), game.record()
    with pytest.raises(lappen.PluginError, match="brittle failed: ZeroDivisionError"):
        game.play("7H")
    assert (game.view(0), game.events(0), game.record()) == before
    game.play("9H")
    assert game.version == 4


GOOD = "import lappen\nplugin = lappen.VariantPlugin('{}', of='viggo', summary='Fine.')\n"
MISSPELT = GOOD.format("typo") + "@plugin.hook\ndef card_pionts(card): return 1\n"
WRONG_ARGUMENT = GOOD.format("odd") + "@plugin.hook\ndef card_points(crad): return 1\n"


def test_each_broken_installed_plugin_costs_one_warning_and_the_rest_work(tmp_path):
    modules = {
        "crashes": "raise RuntimeError('no luck')",
        "exits": "raise SystemExit(1)",
        "misspelt": MISSPELT,
        "wrong_argument": WRONG_ARGUMENT,
        "repeats": GOOD.format("bombs"),
        "empty": "",
        "works": GOOD.format("works"),
    }
    info = tmp_path / "a_pack-1.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: a-pack\nVersion: 1\n")
    points = "".join(f"viggo.{name} = {name}\n" for name in modules)
    (info / "entry_points.txt").write_text(f"[lappen]\n{points}")
    for name, source in modules.items():
        (tmp_path / f"{name}.py").write_text(source)
    code = (
        "import lappen\n"
        "lappen.games()\n"
        "game = lappen.new_game('viggo', 3, variants=['works', 'bombs'])\n"
        "print(game.variants, lappen.game_info('viggo').variants[0].summary)"
    )
    environment = os.environ | {"PYTHONPATH": str(tmp_path)}
    run = subprocess.run(
        [sys.executable, "-c", code], env=environment, capture_output=True, text=True
    )
    assert run.stdout == "['bombs', 'works'] Four of a kind beats any other type.\n"
    warnings = [line for line in run.stderr.splitlines() if "PluginWarning:" in line]
    assert len(warnings) == 6
    for name, reason in {
        "crashes": "no luck",
        "exits": "SystemExit",
        "misspelt": "Did you mean 'card_points'",
        "wrong_argument": "crad",
        "repeats": "already is a plugin called viggo.bombs",
        "empty": "declares no",
    }.items():
        assert any(f"viggo.{name} " in line and reason in line for line in warnings), name


def test_a_file_is_a_plugin_even_if_saved_on_windows(tmp_path):
    path = tmp_path / "my rule.py"
    path.write_bytes(GOOD.format("Vår regel").replace("\n", "\r\n").encode("utf-8-sig"))
    game = lappen.new_game("viggo", 3, variants=["vår-regel"], plugins=[path])
    assert game.variants == ["var-regel"]
    with pytest.raises(lappen.RecordError, match="not installed"):
        lappen.replay(game.record())


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        (None, "No such file"),
        ("def (", "SyntaxError"),
        (MISSPELT, "card_pionts"),
        (GOOD.format("bombs"), "already"),
    ],
)
def test_a_file_that_was_asked_for_must_work(tmp_path, source, reason):
    path = tmp_path / "rule.py"
    if source:
        path.write_text(source)
    with pytest.raises(lappen.SetupError, match=reason):
        lappen.new_game("viggo", 3, plugins=[path])
