"""An environment for Gymnasium. Importing this module registers it as `Hanoi-v0`.

>>> import gymnasium
>>> env = gymnasium.make("tower_of_hanoi.gymnasium:Hanoi-v0", disks=3)
>>> observation, info = env.reset(seed=1)
>>> observation.tolist(), info["action_mask"].tolist(), info["distance"]
([0, 0, 0], [1, 1, 0, 0, 0, 0], 7)
"""

import itertools
from typing import Any, TypeAlias

import gymnasium
import numpy as np
from numpy.typing import NDArray

from . import Move, Puzzle, generate
from ._options import Stacks

__all__ = ["HanoiEnv"]

_Observation: TypeAlias = NDArray[np.int64]


class HanoiEnv(gymnasium.Env[_Observation, int | np.int64]):
    """The puzzle, one move at a time.

    An observation is the peg of each disk, smallest first. An action is an index into `actions`, the ordered pairs of
    pegs; an illegal one changes nothing. Every step earns -1, and the episode ends at the goal. `info` has
    "action_mask", with 1 for each legal action, and "distance", which is -1 where the goal is out of reach.

    Args:
        disks: The number of disks.
        pegs, rules, to: As for `Puzzle`.
        random_start: Begin each episode at a random position that can be solved, and not at the tower.
        distance: Begin at a random position so many moves from the goal, as for `generate`.
        render_mode: "ansi" for text, or "rgb_array" for a picture.
    """

    metadata = {"render_modes": ["ansi", "rgb_array"], "render_fps": 2}  # noqa: RUF012 - as Env declares it

    def __init__(
        self,
        disks: int = 3,
        *,
        pegs: int | None = None,
        rules: str | None = None,
        to: str | int | Stacks | None = None,
        random_start: bool = False,
        distance: int | range | str | None = None,
        render_mode: str | None = None,
    ) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f'{render_mode!r} is not a render mode. Use "ansi" or "rgb_array".')
        self.render_mode = render_mode
        self.puzzle = self._tower = Puzzle(disks, pegs=pegs, rules=rules, to=to)
        names = self._tower.names
        if self._tower.disks == 0 or len(names) == 1:
            raise ValueError("an environment needs at least one disk and two pegs.")
        self._terms: dict[str, Any] = {"pegs": len(names), "rules": rules, "to": names[-1] if to is None else to}
        self._is_random = random_start or distance is not None
        self._distance = distance
        if self._tower.is_solved and not self._is_random:
            raise ValueError("the tower is already at this goal. Choose another, or set random_start=True.")
        self.actions = list(itertools.permutations(names, 2))
        self.action_space = gymnasium.spaces.Discrete(len(self.actions))
        self.observation_space = gymnasium.spaces.MultiDiscrete([len(names)] * self._tower.disks)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[_Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self.puzzle = self._random_puzzle() if self._is_random else self._tower
        return self._observation(), self._info()

    def step(self, action: int | np.int64) -> tuple[_Observation, float, bool, bool, dict[str, Any]]:
        if not 0 <= action < len(self.actions):
            raise ValueError(f"there is no action {action}. Use 0 to {len(self.actions) - 1}.")
        if move := self._legal_moves().get(self.actions[action]):
            self.puzzle = self.puzzle.after(move)
        return self._observation(), -1.0, self.puzzle.is_solved, False, self._info()

    def render(self) -> Any:
        if self.render_mode == "ansi":
            return self.puzzle._native.board()
        if self.render_mode == "rgb_array":
            width, pixels = self.puzzle._native.rgba()
            return np.frombuffer(pixels, dtype=np.uint8).reshape(-1, width, 4)[:, :, :3].copy()
        return None

    def _random_puzzle(self) -> Puzzle:
        seed = int(self.np_random.integers(2**63))
        [row] = generate(self._tower.disks, count=1, seed=seed, distance=self._distance, **self._terms)
        return Puzzle(row["start"], **self._terms)

    def _legal_moves(self) -> dict[tuple[str, ...], Move]:
        return {(move.source, move.target): move for move in self.puzzle.legal_moves()}

    def _observation(self) -> _Observation:
        places = {disk: peg for peg, stack in enumerate(self.puzzle.stacks) for disk in stack}
        return np.array([places[disk] for disk in sorted(places)], dtype=np.int64)

    def _info(self) -> dict[str, Any]:
        legal, distance = self._legal_moves(), self.puzzle.count()
        return {
            "action_mask": np.array([action in legal for action in self.actions], dtype=np.int8),
            "distance": -1 if distance is None else distance,
        }


gymnasium.register("Hanoi-v0", entry_point=f"{__name__}:HanoiEnv")
