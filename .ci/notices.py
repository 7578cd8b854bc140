"""Writes the licence notices of every crate and script that goes into a package, from the files that they ship.

Usage: notices.py PACKAGE TARGET FILE
"""

import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

NOTICE = re.compile(r"(un)?licen[cs]e|copying|copyright|notice", re.IGNORECASE)
APACHE = "Under the Apache License 2.0, whose text is in LICENSE-APACHE."
# These crates leave out the MIT licence that their repositories and npm packages have.
COPYRIGHTS = {
    "tree-sitter-cpp": "2014 Max Brunsfeld",
    "tree-sitter-java": "2017 Ayman Nadeem",
    "tree-sitter-python": "2016 Max Brunsfeld",
}
RULE = "=" * 79


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], encoding="utf-8")


def linked_crates(package: str, target: str) -> list[dict[str, Any]]:
    tree = cargo("tree", "--package", package, "--target", target, "--edges=normal,no-proc-macro", "--prefix=none")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    crates = json.loads(cargo("metadata", "--format-version=1", "--filter-platform", target))["packages"]
    return [crate for crate in crates if crate["source"] and (crate["name"], f"v{crate['version']}") in linked]


def notices_of(crate: dict[str, Any]) -> set[str]:
    folder = Path(crate["manifest_path"]).parent
    # Below the top, too: the fonts in a crate have a licence of their own.
    files = [path for path in folder.rglob("*") if NOTICE.match(path.name) and path.is_file()]
    shipped = [path for path in files if "tests" not in path.relative_to(folder).parts]
    if shipped:
        return {path.read_text(encoding="utf-8").strip() for path in shipped}
    if crate["name"] in COPYRIGHTS:
        mit = (Path(__file__).parent.parent / "LICENSE-MIT").read_text(encoding="utf-8").strip()
        return {re.sub(r"(?<=Copyright \(c\) ).*", COPYRIGHTS[crate["name"]], mit)}
    if "Apache-2.0" in re.split(" OR |/", crate["license"] or ""):
        return {APACHE}
    sys.exit(f"{crate['name']} ships no text of its licence, {crate['license']}. Add it to {__file__}.")


def bundled_scripts() -> list[tuple[str, str]]:
    """The name and the notice of each npm package in the page. web/build has installed them."""
    web = Path(__file__).parent.parent / "web"
    packages = json.loads((web / "package-lock.json").read_text(encoding="utf-8"))["packages"]
    return [
        (
            f"{path.removeprefix('node_modules/')} {package['version']} ({package['license']})",
            next((web / path).glob("LICEN[CS]E*")).read_text(encoding="utf-8").strip(),
        )
        for path, package in packages.items()
        if path and not package.get("dev")
    ]


def main(package: str, target: str, file: str) -> None:
    holders = defaultdict(list, {APACHE: ["Rust's standard library (MIT OR Apache-2.0)"]})
    for crate in linked_crates(package, target):
        for notice in sorted(notices_of(crate)):
            holders[notice].append(f"{crate['name']} {crate['version']} ({crate['license']})")
    for script, notice in bundled_scripts() if package == "hanoi-web" else []:
        holders[notice].append(script)
    sections = ["\n".join([RULE, *crates, RULE, "", notice, ""]) for notice, crates in holders.items()]
    Path(file).write_text("\n".join(["This program contains the following software.\n", *sections]), encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
