"""What the release publishes as the pages of PyPI and crates.io."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
REPOSITORY = "https://example.org/owner/hanoi"


@pytest.fixture
def published(tmp_path):
    (tmp_path / "docs").mkdir()
    for path in ("README.md", "docs/python.md", "Cargo.toml", "pyproject.toml"):
        shutil.copy(ROOT / path, tmp_path / path)
    subprocess.run([sys.executable, ROOT / ".ci/registry_pages.py", REPOSITORY, "v9"], cwd=tmp_path, check=True)
    return lambda path: (tmp_path / path).read_text(encoding="utf-8")


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_every_link_leads_to_a_file_of_the_tag(published, page):
    targets = re.findall(r"\]\(([^)\s]+)\)", published(page))
    assert [target for target in targets if not target.startswith("https://")] == []
    own = [re.fullmatch(f"{REPOSITORY}/(blob|raw)/v9/([^#]+).*", target) for target in targets if REPOSITORY in target]
    assert len(own) > 5
    for link in own:
        assert (ROOT / link[2]).is_file()
        assert (link[1] == "raw") == link[2].endswith((".png", ".svg"))


def test_both_manifests_name_the_repository(published):
    tomllib = pytest.importorskip("tomllib")
    assert tomllib.loads(published("Cargo.toml"))["package"]["repository"] == REPOSITORY
    assert tomllib.loads(published("pyproject.toml"))["project"]["urls"]["Repository"] == REPOSITORY
