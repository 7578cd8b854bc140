import re
import subprocess
import sys

import inspect_ai
from inspect_ai.model import ModelOutput, ModelUsage, get_model

from tower_of_hanoi import generate
from tower_of_hanoi.inspect_ai import hanoi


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


def test_the_manuals_command_finds_the_task_by_name(tmp_path, manual):
    [command] = [line for line in manual.splitlines() if line.startswith("inspect eval ")]
    # A fresh process has not imported the task, so it takes the entry point.
    program = """
import sys
from inspect_ai._util.config import parse_cli_args
from inspect_ai.util import registry_create
task = registry_create("task", sys.argv[1], **parse_cli_args(sys.argv[2:]))
print(*sorted(int(sample.metadata["shortest"]) for sample in task.dataset))
"""
    arguments = [command.split()[2], *re.findall(r"-T (\S+)", command)]
    printed = subprocess.check_output([sys.executable, "-c", program, *arguments], cwd=tmp_path, timeout=120)
    assert list(map(int, printed.split())) == list(range(1, 21))
