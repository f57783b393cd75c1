#!/usr/bin/env python3
"""Checks that includes go only downwards, and that a rule set's folder is its own."""
import argparse
import posixpath
import re
import sys
from collections.abc import Iterator
from pathlib import Path

# Lowest first. A folder may include itself and those before it.
MODEL = "base dice procedure army battle lists odds rules house table storage print roster report reference"
WIDGETS = "common ruling board reference house table review armies home phones window"
ORDER = [*(f"model/{name}" for name in MODEL.split()), "phone", *(f"widgets/{name}" for name in WIDGETS.split()), "app"]

ROOTS = ("model", "phone", "widgets", "app")
INCLUDE = re.compile(r'\s*#\s*include\s*["<]([^">]+)[">]')


def folder_of(path: str) -> str | None:
    return next((folder for folder in ORDER if path.startswith(folder + "/")), None)


def rule_set_of(path: str) -> str | None:
    match = re.match("model/rules/([^/]+)/", path)
    return match[1] if match else None


def objection(source: str, folder: str, header: str) -> str | None:
    if header.startswith("tests/"):
        return "it belongs to the tests"
    if header.split("/")[0] not in ROOTS:
        return None
    if not (target := folder_of(header)):
        return "its folder is not in the order"
    if ORDER.index(target) > ORDER.index(folder):
        return f"{target} is above {folder}"
    if (owner := rule_set_of(header)) and (folder != "model/rules" or rule_set_of(source) not in (None, owner)):
        return f"it belongs to the rule set {owner}"
    return None


def includes(top: Path, source: str) -> Iterator[tuple[int, str]]:
    """Each with its line's number, as a path from the top, even if it is written as one from the file."""
    for number, line in enumerate((top / source).read_text(encoding="utf-8").splitlines(), start=1):
        if match := INCLUDE.match(line):
            beside = posixpath.normpath(posixpath.join(posixpath.dirname(source), match[1]))
            yield number, beside if (top / beside).is_file() else posixpath.normpath(match[1])


def faults(top: Path) -> Iterator[str]:
    sources = sorted(path.relative_to(top).as_posix()
                     for root in ROOTS for path in (top / root).rglob("*") if path.suffix in (".h", ".cpp"))
    if not sources:
        yield f"{top}: there is no source here"
    for source in sources:
        if not (folder := folder_of(source)):
            yield f"{source}: its folder is not in the order in .ci/check_includes.py"
            continue
        for number, header in includes(top, source):
            if why := objection(source, folder, header):
                yield f"{source}:{number}: may not include {header}: {why}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("top", nargs="?", type=Path, default=Path(__file__).resolve().parents[1], help="the checkout")
    found = list(faults(parser.parse_args().top))
    for fault in found:
        print(fault)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
