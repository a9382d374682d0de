"""What a scenario cannot show: the deal."""

import lappen


def test_six_cards_each_and_no_eight_as_starter():
    games = [lappen.new_game("Vri åtter", 6, seed=seed) for seed in range(60)]
    assert {tuple(game.view(None).hand_sizes) for game in games} == {(6,) * 6}
    assert not any(game.layout()["pile"][0].startswith("8") for game in games)
    assert any(event.type == "no-starter" for game in games for event in game.events(None))
