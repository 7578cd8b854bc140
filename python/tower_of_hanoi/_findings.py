"""The engine's findings, entered into their rows as they arrive."""

import contextlib
import gc
import json
import math
from collections.abc import Iterator
from typing import Any

# More at once would mean fewer collections of garbage, and a longer wait for the last after the engine has finished.
_RUNS_AT_ONCE = 16


class Findings:
    def __init__(self, rows: list[dict[str, Any]], response: str) -> None:
        self._rows = rows
        self._dropped_fields = (response, "report", "grade_error")
        self._waiting: list[tuple[int, str]] = []

    def take(self, first: int, findings: str) -> None:
        self._waiting.append((first, findings))
        if len(self._waiting) == _RUNS_AT_ONCE:
            self.enter_waiting()

    def enter_waiting(self) -> None:
        with _collector_paused():
            for first, findings in self._waiting:
                for index, finding in enumerate(json.loads(findings), first):
                    self._enter(self._rows[index], finding)
        self._waiting.clear()

    def _enter(self, row: dict[str, Any], finding: object) -> None:
        for field in self._dropped_fields:
            row.pop(field, None)
        for field, value in row.items():
            if isinstance(value, float) and not math.isfinite(value):
                row[field] = None
        row["grade_error" if isinstance(finding, str) else "report"] = finding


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
