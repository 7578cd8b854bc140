import re
import subprocess
import sys

import inspect_ai
import pytest
from inspect_ai.model import ModelOutput, ModelUsage, get_model

from tower_of_hanoi import generate
from tower_of_hanoi.inspect_ai import hanoi, hanoi_episodes


def test_each_reply_gets_its_score(tmp_path):
    rows = generate(4, count=4, distance=6)
    replies = [
        rows[0]["answer"],
        "\n".join([*rows[1]["answer"].split()[:4], "</answer>"]),
        "<answer>foo -> bar\nfoo -> baz\nbar -> baz</answer>",
        "I give up.",
    ]
    by_prompt = {row["prompt"]: reply for row, reply in zip(rows, replies, strict=True)}

    def answer(messages, *_):
        output = ModelOutput.from_content("mockllm", by_prompt[messages[-1].text])
        # Or the mock would fetch a tokenizer to count them.
        output.usage = ModelUsage(input_tokens=1, output_tokens=1, total_tokens=2)
        return output

    model = get_model("mockllm/model", custom_outputs=answer)
    [log] = inspect_ai.eval(hanoi(4, count=4, distance=6), model=model, log_dir=str(tmp_path), display="none")
    scores = {sample.id: sample.scores["hanoi_scorer"] for sample in log.samples}
    assert [scores[row["id"]].value for row in rows] == [1, 0.25, 0, 0]
    assert scores[rows[1]["id"]].metadata["distance_left"] == "3"
    assert log.results.scores[0].metrics["mean"].value == 1.25 / 4


@pytest.mark.parametrize("uses_tools", [True, False])
def test_an_episode_is_played_turn_by_turn(tmp_path, uses_tools):
    rows = generate(3, count=2, distance=4)
    best = [[tuple(arrow.split("->")) for arrow in row["answer"].split()[1:-1]] for row in rows]
    scripts = [[("A", "A"), *best[0]], [*best[1][:2], ("A", "A"), ("B", "B")]]
    task = hanoi_episodes(3, count=2, distance=4, retries=1, tools=uses_tools)
    by_prompt = {sample.input: script for sample, script in zip(task.dataset, scripts, strict=True)}

    def answer(messages, tools, *_):
        assert [tool.name for tool in tools] == ["move"] * uses_tools
        source, target = by_prompt[messages[0].text][len(messages) // 2]
        output = ModelOutput.from_content("mockllm", f"<answer>{source}->{target}</answer>")
        if uses_tools:
            output = ModelOutput.for_tool_call("mockllm", "move", {"source": source, "target": target})
        output.usage = ModelUsage(input_tokens=1, output_tokens=1, total_tokens=2)
        return output

    def run(**limits):
        model = get_model("mockllm/model", custom_outputs=answer, memoize=False)
        [log] = inspect_ai.eval(task, model=model, log_dir=str(tmp_path), display="none", **limits)
        return [next(sample for sample in log.samples if sample.id == row["id"]) for row in rows]

    won, lost = run()
    assert [sample.scores["hanoi_episode_scorer"].value for sample in (won, lost)] == [1, 0.25]
    assert (won.messages[2].role, won.messages[2].text[:7]) == ("tool" if uses_tools else "user", "Refused")
    assert won.messages[-1].text.endswith("The puzzle is solved.")
    cut_short, _ = run(message_limit=5)
    assert cut_short.scores["hanoi_episode_scorer"].metadata["legal_moves"] == 1


@pytest.mark.parametrize("name", ["hanoi", "hanoi_episodes"])
def test_the_manuals_command_finds_the_task_by_name(tmp_path, manual, name):
    [command] = [line for line in manual.splitlines() if line.startswith(f"inspect eval tower_of_hanoi/{name} ")]
    # A fresh process has not imported the task, so it takes the entry point.
    program = """
import sys
from inspect_ai._util.config import parse_cli_args
from inspect_ai.util import registry_create
task = registry_create("task", sys.argv[1], **parse_cli_args(sys.argv[2:]))
print(*(sample.id for sample in task.dataset))
"""
    arguments = [command.split()[2], *re.findall(r"-T (\S+)", command)]
    printed = subprocess.check_output([sys.executable, "-c", program, *arguments], cwd=tmp_path, timeout=120)
    given = {key: int(text) if text.isdigit() else text for key, text in re.findall(r"-T (\w+)=(\S+)", command)}
    given.pop("retries", None)
    assert printed.decode().split() == [row["id"] for row in generate(**given)]


def test_a_sweep_of_towers_tells_which_replies_were_cut_off(tmp_path):
    def answer(*_):
        output = ModelOutput.from_content("mockllm", "<answer>A->C</answer>", stop_reason="max_tokens")
        output.usage = ModelUsage(input_tokens=1, output_tokens=5, total_tokens=6)
        return output

    model = get_model("mockllm/model", custom_outputs=answer)
    [log] = inspect_ai.eval(hanoi("1..3", tower=True), model=model, log_dir=str(tmp_path), display="none")
    reports = [sample.scores["hanoi_scorer"].metadata for sample in log.samples]
    found = sorted((report["shortest"], report["stop_reason"], report["output_tokens"]) for report in reports)
    assert found == [(shortest, "max_tokens", 5) for shortest in "137"]
    assert [sample.metadata["disks"] for sample in hanoi_episodes(range(2, 4), tower=True).dataset] == [2, 3]
