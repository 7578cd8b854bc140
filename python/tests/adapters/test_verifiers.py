"""verifiers runs whole episodes against a scripted model, which is served on this machine."""

import asyncio
import json
import subprocess
import sys
from pathlib import Path

import pytest
import verifiers.v1 as vf
from aiohttp import web
from aiohttp.test_utils import TestServer as Server
from verifiers.v1.utils.loaders import load_environment, resolve_env_config

from tower_of_hanoi import generate

PUZZLES = {"disks": 3, "count": 2, "distance": 4}
BEST = [row["answer"].split()[1:-1] for row in generate(**PUZZLES)]


def traces(scripts, agent=None, **settings):
    """Each task gets the replies of its script, in turn."""
    taskset = {"id": "tower-of-hanoi-verifiers", **PUZZLES, **settings}
    env = load_environment(resolve_env_config({"taskset": taskset, "agent": agent or {}}))
    assert isinstance(env.config.agent.runtime, vf.SubprocessConfig)
    tasks = list(env.taskset)
    by_prompt = {task.data.prompt: script for task, script in zip(tasks, scripts, strict=True)}

    async def complete(request):
        body = await request.json()
        assert "tools" not in body
        reply = by_prompt[body["messages"][0]["content"]][len(body["messages"]) // 2]
        choice = {"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": reply}}
        usage = {"prompt_tokens": 1, "completion_tokens": 1, "total_tokens": 2}
        heading = {"id": "1", "object": "chat.completion", "created": 0, "model": "script"}
        return web.json_response(heading | {"choices": [choice], "usage": usage})

    async def run():
        app = web.Application()
        app.router.add_post("/v1/chat/completions", complete)
        async with Server(app) as server, env.serving():
            client = vf.EvalClientConfig(base_url=str(server.make_url("/v1")), api_key_var="NO_KEY")
            return [await env.run_episode(task, vf.ModelContext("script", client)) for task in tasks]

    episodes = asyncio.run(run())
    assert [(episode.ok, episode.errors, episode.traces[0].errors) for episode in episodes] == [(True, [], [])] * 2
    return [episode.traces[0] for episode in episodes]


def scores(trace):
    return [trace.rewards[name].score for name in ("well_formed", "legal", "progress", "solved")]


def test_in_one_turn():
    right, half = traces([[f"<answer>{' '.join(moves)}</answer>"] for moves in (BEST[0], [*BEST[1][:2], "A->A"])])
    assert right.reward == pytest.approx(1)
    assert scores(half) == pytest.approx([1, 2 / 3, 0.5, 0])


def test_one_move_a_turn():
    won, lost = traces([["Hm.", *BEST[0]], [*BEST[1][:2], "A->A", "B->B"]], multi_turn=True, retries=1)
    assert (scores(won), won.num_turns) == ([1, 0.8, 1, 1], 5)
    assert (scores(lost), lost.num_turns) == ([1, 0.5, 0.5, 0], 4)
    assert won.branches[-1].messages[2].content.startswith("Refused")


def test_an_episode_that_a_limit_cuts_short_is_scored():
    assert [scores(trace) for trace in traces(BEST, {"max_turns": 1}, multi_turn=True)] == [[1, 1, 0.25, 0]] * 2


def test_the_manuals_command_is_understood(tmp_path, manual):
    arguments = manual.split("uv run vf-eval ")[1].split("```")[0].replace("\\", "").split()
    subprocess.run(
        [Path(sys.executable).with_name("vf-eval"), *arguments, "--dry-run"], cwd=tmp_path, check=True, timeout=120
    )
    [saved] = tmp_path.rglob("eval.json")
    env = json.loads(saved.read_text(encoding="utf-8"))["env"]
    assert (env["taskset"]["disks"], env["taskset"]["distance"], env["taskset"]["multi_turn"]) == (5, "1..20", True)
    assert env["agent"]["runtime"]["type"] == "subprocess"


def test_a_sweep_of_towers():
    taskset = {"id": "tower-of-hanoi-verifiers", "disks": "3..5", "tower": True}
    tasks = load_environment(resolve_env_config({"taskset": taskset})).taskset
    assert [task.data.row["shortest"] for task in tasks] == ["7", "15", "31"]
