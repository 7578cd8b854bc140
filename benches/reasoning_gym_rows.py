"""Writes Reasoning Gym's own answers as rows for `hanoi grade`, and times its scorer on them.

For each line on standard input, it scores all the rows once and prints the seconds.

With "named", each row also has the names of its pegs.

Usage: reasoning_gym_rows.py FILE plain|named ROWS [LEAST_DISKS MOST_DISKS PEGS]
"""

import json
import sys
import time
from pathlib import Path

import reasoning_gym


def main(file: str, manner: str, rows: str, *sizes: str) -> None:
    options: dict[str, int] = {}
    if sizes:
        least, most, pegs = map(int, sizes)
        options = {"min_disks": least, "max_disks": most, "min_pegs": pegs, "max_pegs": pegs}
    data = reasoning_gym.create_dataset("tower_of_hanoi", size=int(rows), seed=1, **options)
    items = list(data)
    with Path(file).open("w", encoding="utf-8") as out:
        for item in items:
            puzzle = item["metadata"]
            row = {"disks": puzzle["num_disks"], "pegs": puzzle["num_pegs"], "response": item["answer"]}
            if manner == "named":
                row["names"] = [str(peg + 1) for peg in range(puzzle["num_pegs"])]
            print(json.dumps(row | {"from": puzzle["start_peg"], "to": puzzle["target_peg"]}), file=out)

    def score_all() -> float:
        started = time.perf_counter()
        if sum(data.score_answer(item["answer"], item) for item in items) != len(items):
            sys.exit("the scorer does not accept its own answers")
        return time.perf_counter() - started

    for _ in sys.stdin:
        print(score_all(), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
