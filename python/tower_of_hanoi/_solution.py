import base64
import itertools
import math
import operator
import sys
from collections.abc import Iterator
from typing import Any, Protocol, SupportsIndex, overload

from ._move import Move
from ._native import Puzzle as NativePuzzle
from ._options import budget

# Each batch seeks its first move anew, and Ctrl-C waits for the batch at hand.
_BATCH_MOVES = 4096

# A list of so many takes 2 GB.
_MOST_SLICED_MOVES = 2**28

# Python may refuse to print an int of 640 digits.
_MOST_PRINTED_COUNT = 10**100


class _Solvable(Protocol):
    """What a solution needs of the `Puzzle` that makes it."""

    _native: NativePuzzle


class Solution:
    """The moves of a best solution, from `Puzzle.solve`. It takes memory for the disks, and none for the moves.

    Iterate over it, or index it like a list. A slice is a list.

    >>> from tower_of_hanoi import Puzzle
    >>> solution = Puzzle(64).solve()
    >>> solution.length
    18446744073709551615
    >>> solution[-2:]
    [Move(disk=2, source='A', target='C'), Move(disk=1, source='B', target='C')]
    """

    __slots__ = ("_length", "_native", "_puzzle")

    def __init__(self, puzzle: _Solvable, *, threads: int | None = None, memory: int | str | None = None) -> None:
        self._puzzle = puzzle
        self._native = puzzle._native.solve(budget(threads, memory))
        self._length = self._native.length()

    @property
    def length(self) -> int:
        """The number of moves. Unlike `len`, it may be of any size."""
        return self._length

    def state(self, moves: int) -> list[list[int]]:
        """The stacks after so many moves, each from bottom to top. Raises ValueError beyond either end.

        >>> from tower_of_hanoi import Puzzle
        >>> Puzzle(3).solve().state(4)
        [[], [2, 1], [3]]
        """
        moves = operator.index(moves)
        stacks = self._native.state(moves) if moves >= 0 else None
        if stacks is None:
            raise ValueError(f"there is no step {_figure(moves)}. Use 0 to {_figure(self._length)}.")
        return stacks

    def __len__(self) -> int:
        if self._length > sys.maxsize:
            raise OverflowError(f"{_figure(self._length)} moves are too many for len() or a list. Use .length.")
        return self._length

    def __bool__(self) -> bool:
        return self._length > 0

    def __iter__(self) -> Iterator[Move]:
        return self._moves_at(range(self._length))

    def __reversed__(self) -> Iterator[Move]:
        return self._moves_at(range(self._length)[::-1])

    @overload
    def __getitem__(self, index: SupportsIndex) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> list[Move]: ...
    def __getitem__(self, index: SupportsIndex | slice) -> Move | list[Move]:
        if isinstance(index, slice):
            indices = range(self._length)[index]
            if indices[_MOST_SLICED_MOVES:]:
                raise ValueError(f"a slice holds at most {_MOST_SLICED_MOVES} moves. Take a shorter one, or iterate.")
            return list(self._moves_at(indices))
        place = operator.index(index)
        if not -self._length <= place < self._length:
            raise IndexError(f"there is no index {_figure(place)} among {_figure(self._length)} moves.")
        return self._native.moves(Move, place % self._length, 0, 1)[0]

    def _moves_at(self, indices: range) -> Iterator[Move]:
        return itertools.chain.from_iterable(self._batches(indices))

    def _batches(self, indices: range) -> Iterator[list[Move]]:
        while batch := indices[:_BATCH_MOVES]:
            moves = self._native.moves(Move, min(batch[0], batch[-1]), abs(batch.step) - 1, len(batch))
            yield moves if batch.step > 0 else moves[::-1]
            indices = indices[_BATCH_MOVES:]

    def __reduce__(self) -> tuple[Any, ...]:
        return Solution, (self._puzzle,)

    def __repr__(self) -> str:
        return f"<Solution of {self._puzzle!r}: {_figure(self._length)} move{'' if self._length == 1 else 's'}>"

    def _repr_svg_(self) -> str | None:
        return self._native.svg()

    # Notebooks prefer this. Written straight into one page, two animations would take each other's styles.
    def _repr_html_(self) -> str | None:
        svg = self._repr_svg_()
        if svg is None:
            return None
        source = base64.b64encode(svg.encode()).decode()
        return f'<img alt="The moves of the solution" src="data:image/svg+xml;base64,{source}">'


def _figure(count: int) -> str:
    if abs(count) < _MOST_PRINTED_COUNT:
        return str(count)
    return f"about {'-' if count < 0 else ''}10^{math.log10(abs(count)):.0f}"
