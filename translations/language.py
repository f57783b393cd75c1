"""One language's folder: its settings, its Qt catalogues, and the record of what has been released."""
import hashlib
import re
import tomllib
import xml.etree.ElementTree as ElementTree
from collections.abc import Iterable
from pathlib import Path
from xml.sax.saxutils import escape, quoteattr

from sources import Message

RETIRED = "retired"
RELEASED_HEADING = "# A digest of each message that has been released, which an old log may hold. Only ever added to."

Forms = tuple[str, ...]
Catalogues = dict[str, dict[str, Forms]]


def digest(source: str) -> str:
    return hashlib.sha256(source.encode()).hexdigest()[:12]


class Language:
    def __init__(self, folder: Path) -> None:
        settings = tomllib.loads((folder / "language.toml").read_text(encoding="utf-8"))
        self.folder = folder
        self.code = folder.name
        self.plural_forms: int = settings["plural_forms"]
        self.typography: list[list[str]] = settings.get("typography", [])
        self.guide: str = settings.get("guide", "")
        # Each message's <location>, kept as it was read, so that a merge changes only the lines that it must.
        self.places: dict[str, dict[str, str]] = {}
        self.counted: set[str] = set()

    def typeset(self, wording: str, english: str) -> str:
        wording = wording.strip().replace("\\n", "\n")
        for pattern, replacement in self.typography:
            wording = re.sub(pattern, replacement, wording)
        return english[:len(english) - len(english.lstrip())] + wording + english[len(english.rstrip()):]

    def note(self, message: Message) -> None:
        """Takes its present place in the code, for the next save."""
        path, _, line = message.place.partition(":")
        self.places[message.source] = {"filename": f"../../{path}"} | ({"line": line} if line else {})
        if message.counted:
            self.counted.add(message.source)

    def load(self) -> Catalogues:
        """In the order in which the build reads them, where the first translation of a string wins."""
        catalogues: Catalogues = {}
        for path in sorted(self.folder.glob("*.ts"), key=lambda path: path.name):
            catalogues[path.stem] = {}
            for message in ElementTree.parse(path).iter("message"):
                source, translation = message.findtext("source", ""), message.find("translation")
                if translation is None or translation.get("type") is not None:
                    continue
                catalogues[path.stem][source] = tuple(form.text or "" for form in list(translation) or [translation])
                if (location := message.find("location")) is not None:
                    self.places[source] = location.attrib
                if message.get("numerus") == "yes":
                    self.counted.add(source)
        return catalogues

    def save(self, area: str, translations: dict[str, Forms]) -> None:
        path = self.folder / f"{area}.ts"
        if not translations:
            path.unlink(missing_ok=True)
            return
        lines = ['<?xml version="1.0" encoding="utf-8"?>', "<!DOCTYPE TS>", "<!-- Machine-made. -->",
                 f'<TS version="2.1" language="{self.code}" sourcelanguage="en">', "<context>", "<name>adjutant</name>"]
        for source, forms in sorted(translations.items()):
            counted = source in self.counted
            body = "".join(f"<numerusform>{escape(form)}</numerusform>" if counted else escape(form) for form in forms)
            opening = '<message numerus="yes">' if counted else "<message>"
            if place := self.places.get(source):
                opening += f"<location {' '.join(f'{name}={quoteattr(value)}' for name, value in place.items())}/>"
            lines += [f"{opening}<source>{escape(source)}</source>", f"    <translation>{body}</translation></message>"]
        path.write_text("\n".join([*lines, "</context>", "</TS>", ""]), encoding="utf-8")

    def released(self) -> set[str]:
        path = self.folder / "released.txt"
        lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
        return {key for line in lines if not line.startswith("#") for key in line.split()}

    def add_released(self, sources: Iterable[str]) -> None:
        keys = sorted(self.released() | {digest(source) for source in sources})
        rows = [" ".join(keys[first:first + 9]) for first in range(0, len(keys), 9)]
        (self.folder / "released.txt").write_text("\n".join([RELEASED_HEADING, *rows, ""]), encoding="utf-8")


def languages(root: Path) -> list[Language]:
    return [Language(settings.parent) for settings in sorted(root.glob("translations/*/language.toml"))]
