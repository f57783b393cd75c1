"""Turns the Markdown pages under a folder into web pages, since Windows has nothing that opens Markdown."""
import importlib
import re
import sys
from pathlib import Path

markdown = importlib.import_module("markdown")  # so that mypy passes with its stubs and without

STYLE = """body { max-width: 56em; margin: 2em auto; padding: 0 1em; font: 16px/1.5 "Segoe UI", sans-serif }
img { max-width: 100% } table { border-collapse: collapse } th, td { border: 1px solid #ccc; padding: .3em .6em }
pre { background: #f3f2ec; padding: .8em; overflow: auto }"""


def anchor(heading: str, separator: str) -> str:
    """As GitHub makes it, which is what the pages link to."""
    return re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", separator)


def main() -> None:
    for page in list(Path(sys.argv[1]).rglob("*.md")):
        body = markdown.markdown(page.read_text(encoding="utf-8"), extensions=["tables", "fenced_code", "toc"],
                                 extension_configs={"toc": {"slugify": anchor}})
        body = re.sub(r'(href="[^":]*)\.md(?=["#])', r"\1.html", body)
        page.with_suffix(".html").write_text(
            f'<!DOCTYPE html>\n<meta charset="utf-8"><title>Adjutant</title><style>{STYLE}</style>\n{body}\n',
            encoding="utf-8")
        page.unlink()


if __name__ == "__main__":
    main()
