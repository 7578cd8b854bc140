"""A task and a scorer for Inspect, which finds them by itself: `inspect eval tower_of_hanoi/hanoi -T disks=8`."""

from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.scorer import Score, Scorer, Target, mean, scorer, stderr
from inspect_ai.solver import TaskState

from . import generate, grade

__all__ = ["hanoi", "hanoi_scorer"]


@task
def hanoi(
    disks: int = 6,
    count: int = 100,
    seed: int = 0,
    distance: int | str | None = None,
    split: str | None = None,
    pegs: int | None = None,
    names: str | list[str] | None = None,
    to: str | None = None,
    rules: str | list[str] | None = None,
    lang: str = "en",
) -> Task:
    """A sample for each row that `generate` gives for these arguments, with the row's puzzle as its metadata."""
    rows = generate(
        disks,
        count=count,
        seed=seed,
        distance=distance,
        split=split,
        pegs=pegs,
        names=names,
        to=to,
        rules=rules,
        lang=lang,
    )
    samples = [
        Sample(input=row.pop("prompt"), target=row.pop("answer"), id=row.pop("id"), metadata=row) for row in rows
    ]
    return Task(dataset=samples, scorer=hanoi_scorer())


@scorer(metrics=[mean(), stderr()])
def hanoi_scorer() -> Scorer:
    """Scores the last <answer> block from 0 to 1, for the puzzle in the sample's metadata, and keeps the report."""

    async def score(state: TaskState, target: Target) -> Score:
        answers = [{**state.metadata, "response": response} for response in (state.output.completion, None)]
        graded, unanswered = grade(answers, answer_only=True)
        # A sample that fails even with no answer is no fault of the model's.
        if "grade_error" in unanswered:
            raise ValueError(f"the metadata of sample {state.sample_id} is no puzzle: {unanswered['grade_error']}")
        if "grade_error" in graded:
            return Score(value=0.0, explanation=graded["grade_error"])
        return Score(
            value=graded["report"]["score"], explanation=graded["report"]["verdict"], metadata=graded["report"]
        )

    return score
