"""Python's rows, columns and replies, as the engine takes them."""

import itertools
import json
from collections import UserString
from collections.abc import Collection, Iterator, Mapping, Sequence
from collections.abc import Set as AbstractSet
from numbers import Number
from typing import Any, TypeVar

from . import _native
from ._options import budget

# Rows go to the engine so many at a time, which bounds the memory of their copies.
_BATCH_ROWS = 4096

_COLUMNS = _native.puzzle_fields()

_Row = TypeVar("_Row")


def earned(name: str, completions: Collection[Any], columns: dict[str, Any]) -> list[float]:
    """The engine's reward of this name for each completion."""
    # A data set may have columns of its own by these names.
    limits = budget(*(None if _is_column(given) else given for given in map(columns.get, ("threads", "memory"))))
    stated = _puzzle_columns(completions, columns)
    texts, all_earned = _as_list(completions), []
    for start in range(0, len(texts), _BATCH_ROWS):
        batch = slice(start, start + _BATCH_ROWS)
        puzzles = {field: column[batch] for field, column in stated.items()}
        all_earned += _native.rewards(name, texts[batch], puzzles, encode, limits)
    return all_earned


def _puzzle_columns(completions: Collection[Any], columns: dict[str, Any]) -> dict[str, list[Any]]:
    """Those columns that state each completion's puzzle."""
    if not _is_column(completions):
        raise ValueError("completions must be a list, even of one.")
    columns.setdefault("from", columns.get("from_"))
    stated = {field: columns[field] for field in _COLUMNS if columns.get(field) is not None}
    for field, column in stated.items():
        if not _is_column(column) or len(column) != len(completions):
            raise ValueError(f"{field} must be a list with an item for each of the {len(completions)} completions.")
    if not stated.keys() & {"disks", "start"}:
        raise ValueError("reward needs the puzzles: pass the columns of generate's rows, or at least disks or start.")
    return {field: _as_list(column) for field, column in stated.items()}


def _as_list(column: Collection[Any]) -> list[Any]:
    return column if type(column) is list else list(column)


def _is_column(value: object) -> bool:
    return isinstance(value, Collection) and not isinstance(value, str | bytes | Mapping)


def batches(rows: Iterator[_Row]) -> Iterator[list[_Row]]:
    while batch := list(itertools.islice(rows, _BATCH_ROWS)):
        yield batch


def encode(value: object) -> str:
    try:
        return _ENCODER.encode(value)
    except (TypeError, ValueError, RecursionError):
        # It holds itself, or a number too long to print. No field takes this, so the row gets its own error.
        return "-1"


def _as_plain_data(value: Any) -> object:
    """Reads NumPy's numbers and arrays, and the pydantic models of the vendors' SDKs, as plain Python."""
    for method in ("tolist", "model_dump"):
        if hasattr(value, method):
            return getattr(value, method)()
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, Number | UserString):
        return str(value)
    is_listing = isinstance(value, Iterator | Collection) and not isinstance(value, bytes | range | AbstractSet)
    # As a text, the repr of any other object would pass for a reply with no moves.
    return list(value) if is_listing else {"class": type(value).__name__}


def with_nested_field(row: dict[str, Any], path: str) -> dict[str, Any]:
    """The row with the value at a path such as "out.body.text" moved to a field of that name, if it has none."""
    if "." not in path or path in row:
        return row
    try:
        found, rest = _take(row, path.split("."))
    except (LookupError, TypeError, ValueError):
        return row
    return {**rest, path: found}


def _take(whole: Any, steps: Sequence[str]) -> tuple[Any, Any]:
    """The value at a path, and a copy of the whole without it. In a list, None takes its place."""
    plain: Any = whole if isinstance(whole, Mapping | list | str) else _as_plain_data(whole)
    rest: Any = list(plain) if isinstance(plain, list) else {**plain}
    key = int(steps[0]) if isinstance(rest, list) and steps[0].isdigit() else steps[0]
    found, rest[key] = _take(rest[key], steps[1:]) if steps[1:] else (rest[key], None)
    if not steps[1:] and isinstance(rest, dict):
        del rest[key]
    return found, rest


_ENCODER = json.JSONEncoder(default=_as_plain_data, skipkeys=True)
