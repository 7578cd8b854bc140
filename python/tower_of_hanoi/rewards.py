"""Four strict rewards from 0 to 1, for training. Each is called as `reward` is.

They accept only what the prompt asks for: an <answer> block that ends the reply, outside the thinking, and holds moves
such as A->C, parted by white space, and nothing else. Any other text gets 0 from all four.

>>> completions = ["<answer>A->B A->C B->C</answer>", "<answer>A->B A->C A->C A->C</answer>", "<answer>A->B/C</answer>"]
>>> rewards.legal(completions, disks=[2, 2, 2]), rewards.solved(completions, disks=[2, 2, 2])
([1.0, 0.5, 0.0], [1.0, 0.0, 0.0])
"""

from collections.abc import Collection
from typing import Any

from ._rows import earned

__all__ = ["legal", "progress", "solved", "well_formed"]


def well_formed(completions: Collection[Any], **columns: Any) -> list[float]:
    """1 for an answer in the form that the prompt asks for."""
    return earned("well_formed", completions, columns)


def legal(completions: Collection[Any], **columns: Any) -> list[float]:
    """The share of the moves that come before the first illegal one."""
    return earned("legal", completions, columns)


def progress(completions: Collection[Any], **columns: Any) -> list[float]:
    """1 - (the least distance that the legal moves reach) / (the distance at the start). No further move lowers it."""
    return earned("progress", completions, columns)


def solved(completions: Collection[Any], **columns: Any) -> list[float]:
    """Least / spent, if every move is legal and the last reaches the goal; else 0."""
    return earned("solved", completions, columns)
