"""The engine's findings, entered into their rows as they arrive."""

import contextlib
import gc
from collections.abc import Iterator, Mapping
from typing import Any

from . import _native

# More at once would mean fewer collections of garbage, and a longer wait for the last after the engine has finished.
_RUNS_AT_ONCE = 16


class Ledger:
    """Copies of some rows, which become the graded rows."""

    def __init__(self, rows: list[Mapping[str, Any]], response: str) -> None:
        with _collector_paused():
            self.rows = list(map(_copy_of_row, rows))
        self._response = response
        self._waiting: list[_native.Findings] = []

    def take(self, findings: _native.Findings) -> None:
        self._waiting.append(findings)
        if len(self._waiting) == _RUNS_AT_ONCE:
            self.enter_waiting()

    def enter_waiting(self) -> None:
        with _collector_paused():
            for findings in self._waiting:
                findings.enter(self.rows, self._response)
        self._waiting.clear()


def _copy_of_row(row: Mapping[str, Any]) -> dict[str, Any]:
    if not hasattr(row, "items"):
        raise TypeError(f'a row must be a dict, not {type(row).__name__}. From pandas, pass frame.to_dict("records").')
    return dict(row)


@contextlib.contextmanager
def _collector_paused() -> Iterator[None]:
    """Reports hold no cycles, yet their many lists set off passes over the whole heap, which outlast the grading."""
    if not gc.isenabled():
        yield
        return
    try:
        gc.disable()
        yield
    finally:
        gc.enable()
