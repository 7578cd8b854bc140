import json
import operator
from collections.abc import Sequence
from typing import Any

from . import _native
from ._options import Budget, Options, Stacks, as_typed, budget, if_given, options


def generate(
    disks: int | range | str,
    *,
    tower: bool = False,
    count: int | None = None,
    seed: int = 0,
    distance: int | range | str | None = None,
    split: str | None = None,
    split_by: str = "puzzle",
    pegs: int | None = None,
    names: str | Sequence[str] | None = None,
    to: str | int | Stacks | None = None,
    rules: str | Sequence[str] | None = None,
    lang: str = "en",
    threads: int | None = None,
    memory: int | str | None = None,
) -> list[dict[str, Any]]:
    """The rows of `hanoi generate`: different random puzzles, each with a prompt and a shortest answer.

    The same arguments give the same puzzles and prompts on every machine and in every later version.

    Args:
        disks: The number of disks. With `tower` it may be several, as range(3, 6) or "3..5".
        tower: A row for the tower of each size, in place of random puzzles. It takes none of the next five.
        count: The number of rows, by default 10. A larger one only adds rows at the end.
        seed: From 0 to 2**64 - 1.
        distance: The moves in a shortest solution: 15, or for an even spread range(1, 41) or "1..40".
        split: "train" or "test". No puzzle is in both, whatever the seeds.
        split_by: With "solution", on three pegs, no solution is in both either, even with its pegs renamed.
        pegs, names, rules: As for `Puzzle`.
        to: The goal of every puzzle; by default each has a random one, and a tower the last peg.
        lang: The language of the prompts, "en" or "zh".
        threads, memory: What a search may use. They can decide whether it succeeds, but never what it gives.

    Raises:
        ValueError: If an argument is wrong, or there are too few such puzzles.

    >>> [row["shortest"] for row in generate(8, count=3, distance=15)]
    ['15', '15', '15']
    >>> [row["shortest"] for row in generate(range(3, 6), tower=True)]
    ['7', '15', '31']
    """
    terms = options(pegs=pegs, names=names, to=to, rules=rules)
    sizes = _range_as_typed(disks, "sizes") if isinstance(disks, range) else as_typed(disks)
    if tower:
        if (count, seed, distance, split, split_by) != (None, 0, None, None, "puzzle"):
            raise ValueError("there is one tower of each size, so tower takes no count, seed, distance or split.")
        return list(map(json.loads, _native.generate_towers(sizes, as_typed(lang), terms, budget(threads, memory))))
    if ".." in sizes:
        raise ValueError("several sizes are only for towers. Pass tower=True, or one number of disks.")
    asked = {"seed": seed, "distance": distance, "split": split, "split_by": split_by, "lang": lang}
    return _draw(
        sizes, asked | {"count": 10 if count is None else count}, terms, budget(threads, memory), takes_fewer=False
    )


def generate_benchmark(disks: int | range | str, *, count: int | None, **keywords: Any) -> list[dict[str, Any]]:
    """`generate` for an adapter, whose random sets have 100 rows by default."""
    return generate(disks, count=100 if count is None and not keywords.get("tower") else count, **keywords)


def generate_up_to(disks: int, **arguments: Any) -> list[dict[str, Any]]:
    """`generate` with all its keywords but the budget, except that fewer rows will do if there are no more."""
    terms = options(**{option: arguments.pop(option) for option in ("pegs", "names", "to", "rules")})
    return _draw(as_typed(disks), arguments, terms, budget(None, None), takes_fewer=True)


def _draw(disks: str, asked: dict[str, Any], terms: Options, limits: Budget, takes_fewer: bool) -> list[dict[str, Any]]:
    if not 0 <= operator.index(asked["seed"]) < 2**64:
        raise ValueError("the seed must be from 0 to 2**64 - 1.")
    distance = asked["distance"]
    request = {
        "disks": disks,
        "count": as_typed(asked["count"]),
        "seed": asked["seed"],
        "distance": _range_as_typed(distance, "distances") if isinstance(distance, range) else if_given(distance),
        "split": if_given(asked["split"]),
        "split_by": as_typed(asked["split_by"]),
        "lang": as_typed(asked["lang"]),
        "takes_fewer": takes_fewer,
    }
    return [json.loads(line) for line in _native.generate(request, terms, limits)]


def _range_as_typed(numbers: range, what: str) -> str:
    if numbers.step != 1 or not numbers:
        raise ValueError(f"{numbers} is not a run of {what}. Write it like range(1, 11), with no step.")
    return f"{numbers[0]}..{numbers[-1]}"
