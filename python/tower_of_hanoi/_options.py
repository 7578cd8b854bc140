"""Python's values as the text of the command's options, so that both are read by the same code."""

import operator
from collections.abc import Iterable, Sequence
from typing import TypeAlias, TypeGuard

Stacks: TypeAlias = Sequence[Sequence[int]]
Options: TypeAlias = dict[str, str | list[str] | bool | None]
Budget: TypeAlias = tuple[str | None, str | None]


def as_typed(value: object) -> str:
    if not _is_collection(value):
        return str(value)
    items = list(value)
    joined = ",".join(map(as_typed, items))
    return joined if items and all(isinstance(item, str) for item in items) else f"[{joined}]"


def if_given(value: object) -> str | None:
    return None if value is None else as_typed(value)


def at_least(least: int, name: str, number: int) -> int:
    if operator.index(number) < least:
        raise ValueError(f"{name} must be at least {least}, not {number}.")
    return min(operator.index(number), 2**64 - 1)


def budget(threads: int | None, memory: int | str | None) -> Budget:
    return if_given(threads), if_given(memory)


def options(
    *,
    pegs: object,
    names: str | Sequence[str] | None,
    to: object,
    rules: object,
    from_: object = None,
    costs: object = None,
    copies: object = None,
    keep_order: bool = False,
) -> Options:
    return {
        "pegs": if_given(pegs),
        # Joined, a name with a comma in it would pass for two.
        "names": list(map(str, names)) if _is_collection(names) else if_given(names),
        "from_": if_given(from_),
        "to": if_given(to),
        "rules": if_given(rules),
        "costs": if_given(costs),
        "copies": if_given(copies),
        "keep_order": bool(keep_order),
    }


def _is_collection(value: object) -> TypeGuard[Iterable[object]]:
    return isinstance(value, Iterable) and not isinstance(value, str | bytes)


def reading(
    *, answer_only: bool, one_move: bool, all_lists: bool, largest_first: bool, disks_from: int | None
) -> dict[str, object]:
    return {
        "answer_only": bool(answer_only),
        "one_move": bool(one_move),
        "all_lists": bool(all_lists),
        "largest_first": bool(largest_first),
        "disks_from": if_given(disks_from),
    }
