import doctest
import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest

import tower_of_hanoi


@pytest.fixture(scope="session")
def script():
    """The command that pip installed beside this interpreter."""
    return shutil.which("hanoi", path=sysconfig.get_path("scripts"))


@pytest.fixture
def hanoi(script, tmp_path):
    def run(*arguments, stdin=""):
        line = [script, "--lang", "en", *map(str, arguments)]
        return subprocess.run(line, input=stdin, capture_output=True, encoding="utf-8", cwd=tmp_path, timeout=60)

    return run


@pytest.fixture(scope="session")
def manual():
    return (Path(__file__).parents[2] / "docs/python.md").read_text(encoding="utf-8")


@pytest.fixture
def run_examples():
    """Runs the `>>>` examples of a docstring or a page, which must have some."""

    def run(text):
        names = {name: getattr(tower_of_hanoi, name) for name in tower_of_hanoi.__all__}
        examples = doctest.DocTestParser().get_doctest(text.replace("```", ""), names, "examples", None, 0)
        outcome = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
        assert outcome.attempted > 0
        assert outcome.failed == 0

    return run
