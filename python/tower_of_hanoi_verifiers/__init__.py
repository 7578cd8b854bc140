"""A taskset for verifiers' v1 API, in one turn or one move a turn: `vf-eval tower-of-hanoi-verifiers`.

It lies beside `tower_of_hanoi`, since verifiers loads a taskset only by the name of a top-level package.
"""

from collections.abc import Callable, Iterator
from typing import Any

import verifiers.v1 as vf
from pydantic import Field

from tower_of_hanoi import Episode, rewards
from tower_of_hanoi._episode import episode_of
from tower_of_hanoi._generating import generate_benchmark

from ._harness import ChatHarness

__all__ = ["ChatHarness", "HanoiEnv", "HanoiTaskset"]


class HanoiConfig(vf.TasksetConfig):
    """The arguments of `generate`, and with `multi_turn` those of `Episode`."""

    disks: int | str = Field(6, union_mode="left_to_right")
    tower: bool = False
    count: int | None = None
    """By default 100, unless they are towers."""
    seed: int = 0
    distance: int | str | None = None
    split: str | None = None
    split_by: str = "puzzle"
    pegs: int | None = None
    names: str | list[str] | None = None
    to: str | None = None
    rules: str | None = None
    lang: str = "en"
    multi_turn: bool = False
    retries: int = 2
    max_moves: int | None = None
    """By default twice the moves of a shortest solution."""


class HanoiData(vf.TaskData):
    row: dict[str, Any]
    episode: dict[str, Any] | None = None
    """The keywords of the episode, if the puzzle is played one move a turn."""

    def begin(self) -> Episode:
        return episode_of(self.row, **self.episode or {})


class HanoiTask(vf.Task[HanoiData, vf.State, vf.TaskConfig]):
    """The rewards follow from the trace alone, so a saved one can be scored again."""

    @vf.reward(weight=0.05)
    async def well_formed(self, trace: vf.Trace[Any]) -> float:
        return self._earned(rewards.well_formed, trace)

    @vf.reward(weight=0.1)
    async def legal(self, trace: vf.Trace[Any]) -> float:
        if self.data.episode is None:
            return self._earned(rewards.legal, trace)
        return len(self._replayed(trace).moves) / max(len(trace.assistant_messages), 1)

    @vf.reward(weight=0.35)
    async def progress(self, trace: vf.Trace[Any]) -> float:
        return self._earned(rewards.progress, trace)

    @vf.reward(weight=0.5)
    async def solved(self, trace: vf.Trace[Any]) -> float:
        return self._earned(rewards.solved, trace)

    def _replayed(self, trace: vf.Trace[Any]) -> Episode:
        episode = self.data.begin()
        for message in trace.assistant_messages:
            episode.step(message.content or "")
        return episode

    def _earned(self, reward: Callable[..., list[float]], trace: vf.Trace[Any]) -> float:
        answer = trace.last_reply
        if self.data.episode is not None:
            moves = " ".join(f"{move.source}->{move.target}" for move in self._replayed(trace).moves)
            answer = f"<answer>{moves}</answer>"
        return reward([answer], **{field: [value] for field, value in self.data.row.items()})[0]


class HanoiTaskset(vf.Taskset[HanoiTask, HanoiConfig]):
    def load(self) -> Iterator[HanoiTask]:
        config = self.config
        own = HanoiConfig.model_fields.keys() - vf.TasksetConfig.model_fields.keys()
        arguments = config.model_dump(include=own - {"multi_turn", "retries", "max_moves"})
        terms = config.model_dump(include={"retries", "max_moves", "lang"}) if config.multi_turn else None
        for index, row in enumerate(generate_benchmark(**arguments)):
            prompt = row.pop("prompt") if terms is None else episode_of(row, **terms).prompt()
            fields = {"idx": index, "name": row["id"], "prompt": prompt, "row": row, "episode": terms}
            yield HanoiTask(HanoiData.model_validate(fields), config.task)


class HanoiEnvConfig(vf.EnvConfig):
    # No code of the model's runs, so it needs no sandbox.
    agent: vf.AgentConfig = vf.AgentConfig(runtime=vf.SubprocessConfig())


class HanoiEnv(vf.Env[HanoiEnvConfig]):
    async def run(self, task: vf.Task[Any], agents: vf.Agents) -> None:
        if task.data.episode is None:
            await agents.agent.run(task)
            return
        episode = task.data.begin()
        async with agents.agent.interaction(task) as interaction:
            segment = await interaction.turn()
            while not segment.terminated and not (step := episode.step(segment.last_reply)).done:
                segment = await interaction.turn(step.message)
