import json
import subprocess
from pathlib import Path

import datasets
import pytest

from tower_of_hanoi import grade


def test_the_manuals_recipe_loads_a_file_whose_first_errors_come_late(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(datasets.config, "HF_HUB_OFFLINE", True)
    monkeypatch.setattr(datasets.config, "HF_DATASETS_CACHE", tmp_path)
    right, illegal, ungraded = grade({"disks": 1, "response": response} for response in ("A->C", "B->C", 7))
    rows = [right] * 40_000 + [illegal, ungraded]
    Path("graded.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
    with pytest.raises(datasets.exceptions.DatasetGenerationError):
        datasets.load_dataset("json", data_files="graded.jsonl")

    page = (Path(__file__).parents[3] / "docs/grading.md").read_text(encoding="utf-8")
    [recipe] = [block.split("```")[0] for block in page.split("```python") if "load_dataset(" in block]
    exec(recipe, scope := {})
    assert scope["graded"][-2]["report"] == illegal["report"]
    assert scope["graded"][-1]["grade_error"] == ungraded["grade_error"]


def test_the_manuals_study_gives_its_tables(tmp_path, monkeypatch, script):
    monkeypatch.chdir(tmp_path)
    page = (Path(__file__).parents[3] / "docs/grading.md").read_text(encoding="utf-8")
    commands = [line[2:] for line in page.split("```console")[1].split("```")[0].splitlines() if line.startswith("$ ")]
    subprocess.run(["bash", "-ec", "\n".join([f'hanoi() {{ "{script}" "$@"; }}', *commands])], check=True)
    exec(page.split("```python")[1].split("```")[0], scope := {})
    assert scope["by_size"].fillna(0).values.tolist() == [[1, 0, 80, 0], [0, 0.5, 265, 3]]
    assert scope["attempts"]["verdict"].tolist() == ["illegal", "optimal", "unfinished"]
