import warnings
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

from . import _native
from ._options import Stacks, at_least, budget, if_given, options, reading
from ._rows import batches, earned, encode, with_nested_field


def grade(
    rows: Iterable[Mapping[str, Any]],
    *,
    response: str = "response",
    answer_only: bool = False,
    one_move: bool = False,
    all_lists: bool = False,
    all_turns: bool = False,
    retries: int | None = None,
    largest_first: bool = False,
    disks_from: int | None = None,
    disks: int | None = None,
    pegs: int | None = None,
    names: str | Sequence[str] | None = None,
    from_: str | int | None = None,
    to: str | int | Stacks | None = None,
    rules: str | Sequence[str] | None = None,
    costs: str | Sequence[Sequence[int]] | None = None,
    copies: int | str | Sequence[int] | None = None,
    keep_order: bool = False,
    threads: int | None = None,
    memory: int | str | None = None,
) -> list[dict[str, Any]]:
    """The rows of `hanoi grade`: each without its answer, and with a "report" or else a "grade_error".

    Args:
        rows: Each has an answer, and states its puzzle as the rows of `generate` do.
        response: The field with the answer: prose, None, a list of moves, chat messages, or an API's response.
            If a row has no field of that name, it is a path such as "out.body.text".
        answer_only: Only the last <answer> block counts.
        all_turns: Of a chat, the moves of all the assistant's messages count, in order.
        retries: With `all_turns`, a turn with an illegal move is refused whole, and so many are forgiven. With
            `one_move` too, each turn is judged as an `Episode` judges it.
        one_move, all_lists, largest_first, disks_from: As for `Puzzle.check`.
        disks, pegs, names, from_, to, rules, costs: As for `Puzzle`, where a row does not say.
        copies, keep_order: As for `Puzzle`, in every row.
        threads: How many grade side by side; by default one for each core.
        memory: What their searches may take together, in bytes or as "4G"; by default half of what is available.

    >>> [row] = grade([{"model": "a", "disks": 2, "response": "First A->B, then A->C."}])
    >>> row["model"], row["report"]["verdict"], row["report"]["distance_left"]
    ('a', 'unfinished', '1')
    """
    if retries is not None and not all_turns:
        raise ValueError("retries are counted through a conversation, so pass all_turns=True as well.")
    marking = {
        "disks": if_given(disks),
        "response": response,
        "all_turns": bool(all_turns),
        "retries": None if retries is None else at_least(0, "retries", retries),
        "reading": reading(
            answer_only=answer_only,
            one_move=one_move,
            all_lists=all_lists,
            largest_first=largest_first,
            disks_from=disks_from,
        ),
    }
    defaults = options(
        pegs=pegs, names=names, from_=from_, to=to, rules=rules, costs=costs, copies=copies, keep_order=keep_order
    )
    graded, replaced = [], 0
    for batch in batches(iter(rows)):
        copies_of_rows = [with_nested_field(_copy_of_row(row), response) for row in batch]
        replaced += sum(row.get("report") is not None for row in copies_of_rows if response != "report")
        _native.grade(copies_of_rows, encode, marking, defaults, budget(threads, memory))
        graded += copies_of_rows
    if replaced:
        warnings.warn(f'the field "report" was replaced in {replaced} of the rows. Rename it to keep it.', stacklevel=2)
    return graded


def reward(completions: Collection[Any], **columns: Any) -> list[float]:
    """A score from 0 to 1 for the last <answer> block of each completion, and 0 for one that cannot be read.

    Args:
        completions: Each a string, chat messages or an API's response, as dicts or as the SDK's objects. Only the
            text of the assistant's last message counts.
        columns: The fields of `generate`'s rows, each a list with an item for each completion. Those that do not
            state the puzzle are ignored, as is any other keyword but `threads` and `memory`, which are
            those of `grade`.

    Raises:
        ValueError: If the columns state no puzzles, or a completion has no known shape. Never for its words.

    >>> reward(["<answer>A->B A->C B->C</answer>", "A->B A->C B->C"], disks=[2, 2], prompts=["...", "..."])
    [1.0, 0.0]
    """
    return earned("score", completions, columns)


def _copy_of_row(row: Mapping[str, Any]) -> dict[str, Any]:
    if not hasattr(row, "items"):
        raise TypeError(f'a row must be a dict, not {type(row).__name__}. From pandas, pass frame.to_dict("records").')
    return dict(row)
