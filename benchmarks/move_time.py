"""The CPU time of `search` for a move that is not forced, in four-player rounds of each game."""

import argparse
import statistics
import time
from collections.abc import Iterator
from itertools import count, islice

import lappen


def move_times(name: str) -> Iterator[float]:
    """Seat 0 searches and the others are `smart`, over the first round of seed after seed."""
    for seed in count():
        game = lappen.new_game(name, 4, seed=seed)
        while not game.is_over and game.round == 1:
            searches = game.turn == 0 and len(lappen.Sight(game).distinct_moves) > 1
            start = time.process_time()
            move = game.bot_move("search" if searches else "smart")
            if searches:
                yield time.process_time() - start
            game.play(move)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=50, help="for each game")
    flags = parser.parse_args()
    print("| game | mean | slowest |\n|---|--:|--:|")
    for game in lappen.games():
        times = list(islice(move_times(game.name), flags.moves))
        print(f"| {game.title} | {statistics.mean(times):.2f} s | {max(times):.2f} s |", flush=True)


if __name__ == "__main__":
    main()
