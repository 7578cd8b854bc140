import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from . import _native
from ._move import Move, parts
from ._options import as_typed, at_least, budget
from ._puzzle import Puzzle, read_report
from ._rows import encode


class Step(NamedTuple):
    """What came of one reply.

    Attributes:
        legal: Whether it gave one legal move, which was made.
        distance: What `count` gives from the position as it now stands. None if the goal is out of reach, or on four or
            more pegs with over 2**24 positions.
        done: Whether the puzzle is solved, or the moves or the retries have run out.
        message: What to send back: what happened, and the position. It tells nothing of the distance.
    """

    legal: bool
    distance: int | None
    done: bool
    message: str


class Episode:
    """A puzzle that a model plays one move a turn. A step costs the same however many came before it.

    Args:
        puzzle: Any but one with equal disks.
        retries: The refused replies that are forgiven in all. One more ends the episode.
        max_moves: It also ends after so many legal moves.
        lang: The language of the prompt, the tool and the messages, "en" or "zh".
        threads, memory: As for `Puzzle`.

    >>> episode = Episode(Puzzle(2), retries=1)
    >>> [episode.step(reply)[:3] for reply in ("I will play A->B.", ("A", "B"), "<answer>A->C</answer>")]
    [(True, 2, False), (False, 2, False), (True, 1, False)]
    >>> episode.report()["verdict"]
    'unfinished'
    """

    __slots__ = ("_arguments", "_native", "_start")

    def __init__(
        self,
        puzzle: Puzzle,
        *,
        retries: int = 0,
        max_moves: int | None = None,
        lang: str = "en",
        threads: int | None = None,
        memory: int | str | None = None,
    ) -> None:
        if not isinstance(puzzle, Puzzle):
            raise TypeError(f"an episode takes a Puzzle, such as Puzzle(3), not {type(puzzle).__name__}.")
        most = None if max_moves is None else at_least(1, "max_moves", max_moves)
        self._start = puzzle
        self._arguments = (at_least(0, "retries", retries), most, as_typed(lang), budget(threads, memory))
        self._native = _native.Episode(puzzle._native, *self._arguments)

    @property
    def tools(self) -> list[dict[str, Any]]:
        """The JSON Schema of move(source, target), as the list that OpenAI's chat API and chat templates take."""
        tools: list[dict[str, Any]] = json.loads(self._native.tools())
        return tools

    @property
    def done(self) -> bool:
        """Whether it has ended. A puzzle that begins at its goal has."""
        return self._native.is_done()

    @property
    def puzzle(self) -> Puzzle:
        """The puzzle that is left."""
        return self._start._at(self._native.stacks())

    @property
    def moves(self) -> list[Move]:
        """The moves that were made."""
        return self._native.moves(Move)

    def prompt(self) -> str:
        """The rules, the position as it stands, and how to give one move."""
        return self._native.prompt()

    def step(self, reply: Any) -> Step:
        """Makes the move in a text, a chat message with or without tool calls, an API's response, a Move or a pair.

        Of prose, the last move counts. A reply is refused if it has no move or an illegal one, or if its <answer>
        block, its bare list or its tool calls hold several.

        Raises:
            ValueError: If the episode is over, or the reply has no known shape. Never for what a model says.
        """
        if isinstance(reply, str):
            return Step(*self._native.step_text(reply))
        if _is_move(reply):
            return Step(*self._native.step_pegs(*parts(reply)))
        return Step(*self._native.step_json(encode(reply)))

    def report(self) -> dict[str, Any]:
        """The report of `Puzzle.check` on the moves that were made. A refused reply made none, and counts in "refused"."""
        return read_report(self._native.report())

    def __getstate__(self) -> tuple[Any, ...]:
        return self._start, self._arguments, self._native.history()

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self._start, self._arguments, history = state
        self._native = _native.Episode(self._start._native, *self._arguments)
        self._native.resume(history)


def episode_of(row: Mapping[str, Any], *, retries: int, max_moves: int | None, lang: str) -> Episode:
    """The episode of one of `generate`'s rows, for an adapter. By default it may take twice the moves that it needs."""
    puzzle = Puzzle(row["start"], names=row["names"], to=row["to"], rules=row["rules"])
    most = 2 * int(row["shortest"]) if max_moves is None else max_moves
    return Episode(puzzle, retries=retries, max_moves=most, lang=lang)


def _is_move(reply: object) -> bool:
    """A list is left to the reader, since it may as well hold whole moves or messages."""
    return isinstance(reply, tuple) and len(reply) in (2, 3) and isinstance(reply[-1], int | str)
