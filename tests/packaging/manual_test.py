#!/usr/bin/env python3
"""Follows every link in the manual as it is installed. Takes a build folder, or a folder that holds a manual."""
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.parse import unquote


def prose_of(page: Path) -> str:
    return re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL | re.MULTILINE)


def links_in(page: Path) -> list[str]:
    pattern = r'(?:href|src)="([^"]+)"' if page.suffix == ".html" else r"\]\(([^) ]+)\)"
    return [link for link in re.findall(pattern, re.sub("`[^`\n]*`", "", prose_of(page))) if ":" not in link]


def anchors_in(page: Path) -> list[str]:
    if page.suffix == ".html":
        return re.findall(r' id="([^"]+)"', prose_of(page))
    headings = re.findall(r"^#+ (.*)", prose_of(page), flags=re.MULTILINE)
    return [re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings]


def check(folder: Path) -> int:
    links = [(page, link) for page in sorted(folder.rglob("*")) if page.suffix in (".md", ".html")
             for link in links_in(page)]
    broken = 0
    for page, link in links:
        path, _, anchor = unquote(link).partition("#")
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors_in(target)):
            print(f"{page.relative_to(folder)}: {link} leads nowhere")
            broken += 1
    print(f"{len(links) - broken} of {len(links)} links work")
    return 1 if broken or not links else 0


def main() -> int:
    given = Path(sys.argv[1])
    if not (given / "cmake_install.cmake").exists():
        return check(given)
    with tempfile.TemporaryDirectory() as prefix:
        subprocess.run(["cmake", "--install", str(given), "--component", "manual", "--prefix", prefix],
                       check=True, stdout=subprocess.DEVNULL)
        return check(Path(prefix))


if __name__ == "__main__":
    sys.exit(main())
