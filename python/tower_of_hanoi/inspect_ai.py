"""Tasks and scorers for Inspect, which finds them by itself: `inspect eval tower_of_hanoi/hanoi -T disks=8`."""

from typing import Any

from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessageTool, ChatMessageUser, get_model
from inspect_ai.scorer import Score, Scorer, Target, mean, scorer, stderr
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.tool import ToolInfo

from . import Episode, grade
from ._episode import episode_of
from ._generating import generate_benchmark

__all__ = ["hanoi", "hanoi_episodes", "hanoi_scorer"]

# Where the solver leaves the report for the scorer.
_REPORT = "tower_of_hanoi:report"


@task
def hanoi(
    disks: int | range | str = 6,
    count: int | None = None,
    seed: int = 0,
    distance: int | str | None = None,
    split: str | None = None,
    pegs: int | None = None,
    names: str | list[str] | None = None,
    to: str | None = None,
    rules: str | list[str] | None = None,
    lang: str = "en",
    split_by: str = "puzzle",
    tower: bool = False,
) -> Task:
    """A sample for each row that `generate` gives for these arguments, with the row's puzzle as its metadata."""
    rows = generate_benchmark(
        disks,
        tower=tower,
        count=count,
        seed=seed,
        distance=distance,
        split=split,
        split_by=split_by,
        pegs=pegs,
        names=names,
        to=to,
        rules=rules,
        lang=lang,
    )
    return Task(dataset=[_sample(row.pop("prompt"), row) for row in rows], scorer=hanoi_scorer())


@task
def hanoi_episodes(
    disks: int | range | str = 4,
    count: int | None = None,
    retries: int = 2,
    max_moves: int | None = None,
    tools: bool = True,
    lang: str = "en",
    **keywords: Any,
) -> Task:
    """The same puzzles, played one move a turn. The score is that of the moves that were made.

    Args:
        retries, max_moves: As for `Episode`; by default twice the moves of a shortest solution.
        tools: Whether the model is offered the tool `move`. It may always answer in text.
        disks, count, lang, keywords: As for `generate`.
    """
    terms: dict[str, Any] = {"retries": retries, "max_moves": max_moves, "lang": lang}
    rows = generate_benchmark(disks, count=count, lang=lang, **keywords)
    samples = [_sample(episode_of(row, **terms).prompt(), row) for row in rows]
    return Task(dataset=samples, solver=hanoi_player(tools, **terms), scorer=hanoi_episode_scorer())


def _sample(prompt: str, row: dict[str, Any]) -> Sample:
    puzzle = {field: value for field, value in row.items() if field not in ("id", "prompt", "answer")}
    return Sample(input=prompt, target=row["answer"], id=row["id"], metadata=puzzle)


@solver
def hanoi_player(tools: bool, retries: int, max_moves: int | None, lang: str) -> Solver:
    async def solve(state: TaskState, generate: Generate) -> TaskState:
        episode = episode_of(state.metadata, retries=retries, max_moves=max_moves, lang=lang)
        try:
            while not episode.done:
                await _take_turn(state, episode, tools)
        finally:
            # One of Inspect's own limits ends a sample by raising, and it is still scored.
            state.store.set(_REPORT, episode.report())
        return state

    return solve


async def _take_turn(state: TaskState, episode: Episode, tools: bool) -> None:
    offered = [ToolInfo.model_validate(tool["function"]) for tool in episode.tools if tools]
    state.output = await get_model().generate(state.messages, tools=offered)
    reply = state.output.message
    state.messages.append(reply)
    message = episode.step(reply).message
    # The APIs want an answer to each call.
    for call in reply.tool_calls or []:
        state.messages.append(ChatMessageTool(content=message, tool_call_id=call.id, function=call.function))
    if not reply.tool_calls:
        state.messages.append(ChatMessageUser(content=message))


@scorer(metrics=[mean(), stderr()])
def hanoi_episode_scorer() -> Scorer:
    async def score(state: TaskState, target: Target) -> Score:
        return _score(state.store.get(_REPORT))

    return score


def _score(report: dict[str, Any]) -> Score:
    return Score(value=report["score"], explanation=report["verdict"], metadata=report)


@scorer(metrics=[mean(), stderr()])
def hanoi_scorer() -> Scorer:
    """Scores the last <answer> block from 0 to 1, for the puzzle in the sample's metadata, and keeps the report."""

    async def score(state: TaskState, target: Target) -> Score:
        output = state.output
        # Only its text is the answer, but the report tells how it ended.
        reply = {"role": "assistant", "content": output.completion, "usage": output.usage}
        reply["stop_reason"] = output.stop_reason if output.choices else None
        answers = [{**state.metadata, "response": response} for response in (reply, None)]
        graded, unanswered = grade(answers, answer_only=True)
        # A sample that fails even with no answer is no fault of the model's.
        if "grade_error" in unanswered:
            raise ValueError(f"the metadata of sample {state.sample_id} is no puzzle: {unanswered['grade_error']}")
        if "grade_error" in graded:
            return Score(value=0.0, explanation=graded["grade_error"])
        return _score(graded["report"])

    return score
