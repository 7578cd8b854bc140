"""Gives the checkout the repository's address, which the pages on PyPI and crates.io need for their links.

Usage: python3 .ci/registry_pages.py https://github.com/OWNER/REPOSITORY TAG
It rewrites files below the current folder, so run it in a checkout that is only there to be published.
"""

import json
import posixpath
import re
import sys
from pathlib import Path

# The `readme` of Cargo.toml, and that of pyproject.toml.
PAGES = ("README.md", "docs/python.md")

# Code comes first, so that what only looks like a link in it is left alone.
CODE_OR_RELATIVE_LINK = re.compile(
    r"```.*?```|`[^`\n]*`|(?P<words>!?\[[^\[\]]*\])\((?!\w+:)(?P<path>[^)#\s]*)(?P<anchor>#[^)\s]*)?\)", re.DOTALL
)


def with_absolute_links(page: str, repository: str, tag: str) -> str:
    def absolute(link: re.Match[str]) -> str:
        if link["words"] is None:
            return link[0]
        path = posixpath.normpath(posixpath.join(posixpath.dirname(page), link["path"])) if link["path"] else page
        view = "raw" if link["words"].startswith("!") else "blob"
        return f"{link['words']}({repository}/{view}/{tag}/{path}{link['anchor'] or ''})"

    return CODE_OR_RELATIVE_LINK.sub(absolute, Path(page).read_text(encoding="utf-8"))


def with_line(manifest: str, table: str, line: str) -> str:
    before, after = Path(manifest).read_text(encoding="utf-8").split(f"[{table}]\n")
    return f"{before}[{table}]\n{line}\n{after}"


def main(repository: str, tag: str) -> None:
    urls = {"Repository": repository, "Changelog": f"{repository}/blob/{tag}/CHANGELOG.md"}
    listed = ", ".join(f"{name} = {json.dumps(url)}" for name, url in urls.items())
    texts = {page: with_absolute_links(page, repository, tag) for page in PAGES}
    texts["Cargo.toml"] = with_line("Cargo.toml", "package", f"repository = {json.dumps(repository)}")
    texts["pyproject.toml"] = with_line("pyproject.toml", "project", f"urls = {{ {listed} }}")
    for path, text in texts.items():
        Path(path).write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
