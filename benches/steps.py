"""Times the installed package's environments and episodes, each beside a baseline in the same process.

It prints a line for each, with tabs between: the work, its seconds and the ratio. Of several pairs of runs,
it is that whose ratio is the median.

Usage: steps.py PAIRS
"""

import sys
import time
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np

from tower_of_hanoi import Episode, Puzzle

ID = "tower_of_hanoi.gymnasium:Hanoi-v0"
ENVS, STEPS = 256, 200


def seconds_in_step(mode: str, **settings: Any) -> float:
    envs = gymnasium.make_vec(ID, ENVS, mode, max_episode_steps=100, **settings)
    all_actions = np.random.default_rng(0).integers(len(envs.reset(seed=0)[1]["action_mask"][0]), size=(STEPS, ENVS))
    started = time.perf_counter()
    for actions in all_actions:
        envs.step(actions)
    return time.perf_counter() - started


def seconds_of_episodes(length: int) -> float:
    """About 2**20 steps, in episodes that each make so many of the best moves of 20 disks."""
    puzzle = Puzzle(20)
    replies = [f"<answer>{source}->{target}</answer>" for _, source, target in puzzle.solve()[:length]]
    started = time.perf_counter()
    for _ in range(2**20 // length):
        episode = Episode(puzzle)
        if not all(episode.step(reply).legal for reply in replies):
            sys.exit("a best move was refused")
    return time.perf_counter() - started


def median(pairs: int, ours: Callable[[], float], baseline: Callable[[], float]) -> tuple[float, float]:
    return sorted(((ours(), baseline()) for _ in range(pairs)), key=lambda pair: pair[0] / pair[1])[pairs // 2]


def vector(pairs: int, name: str, **settings: Any) -> None:
    ours, plain = median(
        pairs, lambda: seconds_in_step("vector_entry_point", **settings), lambda: seconds_in_step("sync", **settings)
    )
    print(f"`VectorEnv`, {ENVS} of {name}, {STEPS} steps\t{ours}\t{plain / ours:.0f}× plain ones in step")


def main(pairs: int) -> None:
    vector(pairs, "8 disks", disks=8)
    vector(pairs, "8 disks on 4 pegs", disks=8, pegs=4)
    long, short = median(1, lambda: seconds_of_episodes(2**20 - 1), lambda: seconds_of_episodes(1024))
    print(f"`Episode`, all the moves of 20 disks\t{long}\t{long / short:.2f}× as many in episodes of 1,024")


if __name__ == "__main__":
    main(int(sys.argv[1]))
