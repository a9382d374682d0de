"""Four-player random playouts, against OpenSpiel and RLCard in the same process.

Needs the `bench` extra. The engines take turns in short slices, and each slice is timed in CPU
time, so that a change in the machine's speed hits them all alike.
"""

import argparse
import random
import statistics
import time
import timeit
from collections.abc import Callable
from functools import partial
from itertools import count

import pyspiel
from rlcard.games.uno.game import UnoGame

import lappen

PLAYERS = 4
rng = random.Random(1)
seeds = count()
Playout = Callable[[], int]
"""Plays a whole game, deals included, and returns how many decisions the players made."""


def lappen_playout(name: str, *variants: str) -> int:
    game = lappen.new_game(name, PLAYERS, variants=variants, seed=next(seeds))
    choice, decisions = rng.choice, 0
    while not game.is_over:
        game.play(choice(game.legal_moves()))
        decisions += 1
    return decisions


def open_spiel_playout(game: pyspiel.Game) -> int:
    state = game.new_initial_state()
    choice, decisions = rng.choice, 0
    while not state.is_terminal():
        # Its chance is uniform, so legal_actions serves, and is faster than chance_outcomes.
        decisions += not state.is_chance_node()
        state.apply_action(choice(state.legal_actions()))
    return decisions


def rlcard_playout(game: UnoGame) -> int:
    game.init_game()
    choice, decisions = rng.choice, 0
    while not game.is_over():
        game.step(choice(game.get_legal_actions()))
        decisions += 1
    return decisions


def rate(playout: Playout, seconds: float) -> float:
    start, decisions = time.process_time(), 0
    while (spent := time.process_time() - start) < seconds:
        decisions += playout()
    return decisions / spent


def clone_microseconds(moves: int) -> float:
    game = lappen.new_game("vandatta", PLAYERS, options={"limit": 1000}, seed=1)
    while game.version < moves:
        game.play(rng.choice(game.legal_moves()))
    return min(timeit.repeat(game.clone, timer=time.process_time, number=10_000)) * 100


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slices", type=int, default=40)
    parser.add_argument("--seconds", type=float, default=0.25, help="of each slice")
    arguments = parser.parse_args()
    crazy_eights = pyspiel.load_game("crazy_eights", {"players": PLAYERS})
    playouts: dict[str, Playout] = {
        "OpenSpiel crazy_eights": partial(open_spiel_playout, crazy_eights),
        "RLCard UNO": partial(rlcard_playout, UnoGame(num_players=PLAYERS)),
        "viggo": partial(lappen_playout, "viggo"),
        "vandatta": partial(lappen_playout, "vandatta"),
        "vandatta, warnings, jokers": partial(lappen_playout, "vandatta", "warnings", "jokers"),
    }
    rates: dict[str, list[float]] = {name: [] for name in playouts}
    for _ in range(arguments.slices):
        for name, playout in playouts.items():
            rates[name].append(rate(playout, arguments.seconds))
    open_spiel, rlcard, *_ = rates.values()
    print(f"{'Medians of the slices':28}{'decisions/s':>12}{'x OpenSpiel':>13}{'x RLCard':>10}")
    for name, own in rates.items():
        ratios = [
            statistics.median(mine / theirs for mine, theirs in zip(own, other, strict=True))
            for other in (open_spiel, rlcard)
        ]
        print(f"{name:28}{statistics.median(own):12,.0f}{ratios[0]:13.2f}{ratios[1]:10.2f}")
    for moves in (10, 3000):
        print(f"clone() after {moves} moves: {clone_microseconds(moves):.1f} microseconds")


if __name__ == "__main__":
    main()
