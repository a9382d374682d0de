"""How much faster `lappen simulate` is with two jobs than with one. It needs an idle machine.

The whole command is timed by the clock, start-up included, and the runs take turns. Two
separate commands that play half the matches each show how much the machine itself allows.
"""

import argparse
import statistics
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor


def run(jobs: int, matches: int) -> tuple[float, bytes]:
    command = [sys.executable, "-m", "lappen_cli", "simulate", "vandatta", "--json"]
    flags = ["--seed", "1", "--matches", str(matches), "--jobs", str(jobs)]
    start = time.perf_counter()
    printed = subprocess.run([*command, *flags], check=True, capture_output=True).stdout
    return time.perf_counter() - start, printed


def run_two_halves(matches: int) -> float:
    with ThreadPoolExecutor(2) as threads:
        return max(seconds for seconds, _ in threads.map(run, [1, 1], [matches // 2] * 2))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=3000)
    parser.add_argument("--repeats", type=int, default=3)
    flags = parser.parse_args()
    ratios, ceilings = [], []
    for _ in range(flags.repeats):
        (one, expected), (two, found) = run(1, flags.matches), run(2, flags.matches)
        if found != expected:
            sys.exit("Two jobs gave another result than one.")
        ratios.append(one / two)
        ceilings.append(one / run_two_halves(flags.matches))
        print(f"one job {one:.1f} s, two jobs {two:.1f} s: {one / two:.2f} times", flush=True)
    print(f"median {statistics.median(ratios):.2f} times, over {flags.matches} Vändåtta matches")
    print(f"two separate commands: median {statistics.median(ceilings):.2f} times")


if __name__ == "__main__":
    main()
