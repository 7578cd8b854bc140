import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import tower_of_hanoi.gymnasium
from tower_of_hanoi import reward

ID = "tower_of_hanoi.gymnasium:Hanoi-v0"

SETTINGS = [
    {},
    {"disks": 4, "pegs": 4, "random_start": True},
    {"disks": 4, "rules": "cyclic", "to": "4,1/3/2", "distance": range(3, 9)},
    {"rules": "AB,BC", "random_start": True},
]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("settings", SETTINGS)
def test_it_passes_check_env(settings):
    check_env(gymnasium.make(ID, **settings).unwrapped)


@pytest.mark.parametrize("settings", SETTINGS)
def test_best_moves_end_the_episode_in_the_stated_distance(settings):
    env = gymnasium.make(ID, **settings)
    _, info = env.reset(seed=1)
    assert info["distance"] > 0
    for left in reversed(range(info["distance"])):
        best = env.unwrapped.puzzle.best_moves()[0]
        action = env.unwrapped.actions.index((best.source, best.target))
        assert info["action_mask"][action]
        observation, earned, terminated, truncated, info = env.step(action)
        assert observation[best.disk - 1] == env.unwrapped.puzzle.names.index(best.target)
        assert (earned, terminated, truncated, info["distance"]) == (-1, left == 0, False, left)


def test_exactly_the_masked_actions_change_nothing():
    env = gymnasium.make(ID, disks=4, pegs=4, rules="star", random_start=True)
    before, info = env.reset(seed=2)
    for action in np.random.default_rng(0).integers(env.action_space.n, size=300):
        is_legal = info["action_mask"][action]
        after, *_, info = env.step(action)
        assert (before != after).sum() == is_legal
        before = after


def test_random_starts_are_all_the_unsolved_positions():
    env = gymnasium.make(ID, disks=3, random_start=True)
    starts = {tuple(env.reset(seed=seed)[0]) for seed in range(400)}
    assert len(starts) == 26
    assert (2, 2, 2) not in starts


def test_it_pickles_in_mid_episode():
    env = gymnasium.make(ID, random_start=True).unwrapped
    env.step(env.action_space.sample(env.reset(seed=3)[1]["action_mask"]))
    twin = pickle.loads(pickle.dumps(env))
    assert twin.puzzle == env.puzzle
    assert twin.reset()[0].tolist() == env.reset()[0].tolist()


def test_it_runs_in_worker_processes():
    envs = gymnasium.make_vec(ID, num_envs=2, vectorization_mode="async", disks=3)
    envs.reset(seed=0)
    assert envs.step(np.array([0, 1]))[4]["distance"].tolist() == [7, 6]
    envs.close()


def test_the_picture_follows_the_game_and_keeps_the_goal():
    env = gymnasium.make(ID, render_mode="rgb_array")
    env.reset()
    before, before_goal = np.hsplit(env.render(), 2)
    env.step(0)
    after, after_goal = np.hsplit(env.render(), 2)
    assert (before != after).any()
    assert (before_goal == after_goal).all()


@pytest.mark.parametrize("settings", [{"disks": 0}, {"pegs": 1}, {"to": "A"}, {"rules": "none"}])
def test_it_refuses_what_cannot_be_played(settings):
    with pytest.raises(ValueError):
        gymnasium.make(ID, **settings)


def test_numpys_values_state_puzzles():
    columns = {"disks": np.array([1, 1]), "names": np.array([["x", "y", "z"]] * 2), "pegs": np.array([3, np.nan])}
    assert reward(np.array(["<answer>x->z</answer>", ""]), **columns) == [1, 0]


def test_examples(run_examples, manual):
    run_examples(tower_of_hanoi.gymnasium.__doc__)
    run_examples(manual.split("\n## Gymnasium\n")[1].split("\n## ")[0])
