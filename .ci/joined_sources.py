#!/usr/bin/env python3
"""Usage: joined_sources.py BUILD SOURCE...   Prints the files to check so that every source is read, longest first.

A source that the build joins with its neighbours is read through the joined file, and any other by itself.
"""
import json
import re
import sys
from collections import Counter
from pathlib import Path


def joined_files(build: Path) -> dict[Path, Path]:
    """For each source, the joined file that includes it."""
    commands = json.loads((build / "compile_commands.json").read_text(encoding="utf-8"))
    compiled = (Path(command["file"]) for command in commands)
    return {Path(source).resolve(): file for file in compiled if file.parent.name == "Unity"
            for source in re.findall(r'^#include "(.*)"$', file.read_text(encoding="utf-8"), re.MULTILINE)}


def main() -> None:
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    joined = joined_files(Path(sys.argv[1]))
    sizes: Counter[Path] = Counter()
    for source in (Path(name).resolve() for name in sys.argv[2:]):
        sizes[joined.get(source, source)] += source.stat().st_size
    for file, _ in sizes.most_common():
        print(file)


if __name__ == "__main__":
    main()
