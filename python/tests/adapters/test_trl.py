"""TRL's own code calls the rewards. Importing TRL takes PyTorch, so the one method is lifted out of its source."""

import ast
import importlib.metadata
import inspect
import re
from unittest.mock import MagicMock

import jinja2
import pytest

from tower_of_hanoi import generate, grade, reward, rewards


def trl_definition(path, name):
    source = importlib.metadata.distribution("trl").locate_file(f"trl/trainer/{path}").read_text(encoding="utf-8")
    return next(node for node in ast.walk(ast.parse(source)) if getattr(node, "name", None) == name)


@pytest.mark.parametrize("as_completion", [str, lambda text: [{"role": "assistant", "content": text}]])
@pytest.mark.parametrize("reward", [reward, *(getattr(rewards, name) for name in rewards.__all__)])
def test_the_trainer_gets_a_score_for_each_completion(as_completion, reward):
    torch, trainer = MagicMock(), MagicMock(reward_funcs=[reward], reward_func_names=[reward.__name__])
    trainer.reward_processing_classes = [None]
    torch.isnan().all().any.return_value = False
    scope = {
        "torch": torch,
        "nn": MagicMock(Module=MagicMock),
        "is_async_callable": inspect.iscoroutinefunction,
        "profiling_decorator": lambda method: method,
        "profiling_context": MagicMock(),
        "gather": MagicMock(),
    }
    exec(ast.unparse(trl_definition("grpo_trainer.py", "_calculate_rewards")), scope)

    rows = generate(4, count=2)
    completions = [as_completion(rows[0]["answer"]), as_completion("I give up.")]
    scope["_calculate_rewards"](trainer, rows, [row["prompt"] for row in rows], completions, [[1, 2], [3]])
    assert torch.tensor.call_args.args == ([1, 0],)


def test_the_manuals_example_uses_the_trainers_own_keywords(manual):
    example = ast.parse(manual.split("\n## TRL\n")[1].split("```python")[1].split("```")[0])
    [call] = [
        node for node in ast.walk(example) if isinstance(node, ast.Call) and ast.unparse(node.func) == "GRPOTrainer"
    ]
    [init] = [
        node
        for node in trl_definition("grpo_trainer.py", "GRPOTrainer").body
        if getattr(node, "name", "") == "__init__"
    ]
    assert call.keywords
    assert {keyword.arg for keyword in call.keywords} <= {argument.arg for argument in init.args.args}


@pytest.mark.parametrize("model", ["inkling", "muse_glimmer", "muse_spark", "qwen3_5_think", "glm5"])
def test_a_draft_earns_nothing_in_the_trainers_own_templates(model):
    path = importlib.metadata.distribution("trl").locate_file(f"trl/chat_templates/{model}.jinja")
    environment = jinja2.Environment(trim_blocks=True, lstrip_blocks=True, extensions=["jinja2.ext.loopcontrols"])
    # The tags with which transformers marks the assistant's part print nothing.
    source = re.sub(r"{%-? (end)?generation -?%}", "", path.read_text(encoding="utf-8"))
    template = environment.from_string(source, {"strftime_now": str, "bos_token": ""})
    question = {"role": "user", "content": "One disk."}
    reply = {"role": "assistant", "reasoning_content": "<answer>A->C</answer> but wait", "content": "A->B"}
    prompt = template.render(messages=[question], add_generation_prompt=True)
    whole = template.render(messages=[question, reply])
    assert whole.startswith(prompt)
    completion = whole.removeprefix(prompt)
    assert rewards.solved([completion[: completion.index("wait")], completion], disks=[1, 1]) == [0, 0]
    report = grade([{"response": completion}], disks=1)[0]["report"]
    assert report["position"] == [[], [1], []]
