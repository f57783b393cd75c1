#!/usr/bin/env python3
"""Keeps Adjutant's catalogues, translations/LANGUAGE/AREA.ts, in step with the code and the resources."""
import argparse
import re
import sys
from collections import Counter
from pathlib import Path

from language import RETIRED, Catalogues, Forms, Language, digest, languages
from sources import Message, scan

GUIDE = """\
To translate an area:
  translations/catalogue.py areas                    the areas, and how much each lacks
  translations/catalogue.py missing AREA...          one string a line: KEY English
  translations/catalogue.py merge AREA... < FILE     one string a line: KEY translation

A plural has all its forms, as in "singular | plural". Write \\n for a new line. Keep every %1 and %n, in any order.
"Hold##order" tells two meanings apart: translate only what comes before ##. A string that several areas use is
translated once, in any of their files. Repeat a proper name as it is.
"""
PLURAL_MARK = " | "
ROOT = Path(__file__).resolve().parent.parent


def in_force(catalogues: Catalogues) -> dict[str, Forms]:
    return {source: forms for area in reversed(catalogues) for source, forms in catalogues[area].items()}


def keyed(messages: dict[str, Message]) -> dict[str, Message]:
    """A key comes from the wording alone, so that a listing stays good while the code changes."""
    digests = {source: digest(source) for source in messages}
    uses = Counter(key[:6] for key in digests.values())
    return {key[:6] if uses[key[:6]] == 1 else key: messages[source] for source, key in digests.items()}


def one_line(forms: Forms) -> str:
    return PLURAL_MARK.join(forms).replace("\n", "\\n")


def placeholders(wording: str) -> set[str]:
    return set(re.findall(r"%[1-9n]", wording))


def fault(message: Message, forms: Forms, plural_forms: int) -> str:
    if not forms or not all(form.strip() for form in forms):
        return "untranslated"
    if len(forms) != (plural_forms if message.counted else 1):
        return f"needs {plural_forms} plural forms" if message.counted else "is not a plural"
    for index, form in enumerate(forms):
        english = message.forms[0] if index < len(forms) - 1 else message.source
        if placeholders(form) not in (placeholders(english), placeholders(message.source)):
            return f"placeholders differ in “{form}”"
        if "##" in form:
            return "the meaning after ## is not to be translated"
    return ""


class Project:
    def __init__(self, language: Language, messages: dict[str, Message]) -> None:
        self.language = language
        self.messages = messages
        self.catalogues = language.load()
        self.translated = in_force(self.catalogues)
        self.areas = sorted({area for message in self.messages.values() for area in message.areas})

    def lacks(self, message: Message) -> str:
        return fault(message, self.translated.get(message.source, ()), self.language.plural_forms)

    def used_in(self, areas: list[str]) -> list[Message]:
        return [message for message in self.messages.values() if set(areas) & set(message.areas)]

    def list_areas(self) -> None:
        for area in self.areas:
            used = self.used_in([area])
            print(f"{area}: {sum(1 for message in used if self.lacks(message))} missing of {len(used)}")

    def list_strings(self, areas: list[str], translated: bool) -> None:
        for key, message in keyed(self.messages).items():
            if set(areas) & set(message.areas) and translated != bool(self.lacks(message)):
                wording = " → " + one_line(self.translated[message.source]) if translated else ""
                print(f"{key} {one_line(message.forms)}{wording}")

    def merge(self, areas: list[str], lines: list[str], replace: bool) -> list[str]:
        """Writes only the files of the areas named, unless told to replace, so that translators never collide."""
        messages = keyed(self.messages)
        faults: list[str] = []
        changed: set[str] = set()
        for line in filter(str.strip, lines):
            key, _, wording = line.strip().partition(" ")
            message = messages.get(key)
            if message is None:
                faults.append(f"{key}: no string has this key")
                continue
            parts = wording.split(PLURAL_MARK) if message.counted else [wording]
            forms = tuple(self.language.typeset(part, message.source) for part in parts)
            if problem := fault(message, forms, self.language.plural_forms):
                faults.append(f"{key} {one_line(message.forms)}: {problem}")
                continue
            holders = [area for area, held in self.catalogues.items() if message.source in held]
            home = next((area for area in areas if area in message.areas), areas[0])
            for area in holders or [home]:
                if replace or area in areas or self.lacks(message):
                    self.catalogues.setdefault(area, {})[message.source] = forms
                    self.language.note(message)
                    changed.add(area)
        for area in changed:
            self.language.save(area, self.catalogues[area])
        self.translated = in_force(self.catalogues)
        print(f"{sum(1 for message in self.used_in(areas) if self.lacks(message))} still missing")
        return faults

    def prune(self) -> None:
        released = self.language.released()
        self.language.places.clear()
        kept: Catalogues = {area: {} for area in self.catalogues}
        for source, forms in self.translated.items():
            if message := self.messages.get(source):
                self.language.note(message)
                holders = [area for area in message.areas if source in self.catalogues.get(area, {})]
                kept.setdefault((holders or message.areas)[0], {})[source] = forms
            elif digest(source) in released or source in self.catalogues.get(RETIRED, {}):
                kept.setdefault(RETIRED, {})[source] = forms
        for area, translations in kept.items():
            self.language.save(area, translations)

    def release(self) -> None:
        self.language.add_released(source for source in self.translated if source in self.messages)
        self.prune()

    def check(self) -> list[str]:
        faults = [f"{message.place}: {problem}: {one_line(message.forms)}"
                  for message in self.messages.values() if (problem := self.lacks(message))]
        code = self.language.code
        print(f"{code}: {len(self.messages) - len(faults)} of {len(self.messages)} strings are translated")
        lost = self.language.released() - {digest(source) for source in self.translated}
        return faults + [f"{code}: the released message {key} has lost its translation, so old logs would "
                         f"show it in English; put it back from version control, into {RETIRED}.ts"
                         for key in sorted(lost)]

    def run(self, arguments: argparse.Namespace) -> list[str]:
        if unknown := [area for area in getattr(arguments, "areas", []) if area not in self.areas]:
            return [f"unknown area “{area}” (known: {', '.join(self.areas)})" for area in unknown]
        match arguments.command:
            case "areas":
                self.list_areas()
            case "missing" | "show":
                self.list_strings(arguments.areas, translated=arguments.command == "show")
            case "merge":
                return self.merge(arguments.areas, sys.stdin.read().split("\n"), arguments.replace)
            case "prune":
                self.prune()
            case "release":
                self.release()
            case "check":
                return self.check()
        return []


def parser() -> argparse.ArgumentParser:
    guides = "".join(f"\n{language.code}: {language.guide}" for language in languages(ROOT))
    top = argparse.ArgumentParser(description=__doc__, epilog=GUIDE + guides,
                                  formatter_class=argparse.RawTextHelpFormatter)
    top.add_argument("--root", type=Path, default=ROOT, help="the project's folder")
    top.add_argument("--language", metavar="CODE", help="needed to translate, once there are several")
    commands = top.add_subparsers(dest="command", required=True, metavar="COMMAND")
    commands.add_parser("areas", help="list the areas")
    commands.add_parser("missing", help="list untranslated strings").add_argument("areas", nargs="+")
    commands.add_parser("show", help="list translated strings, to reread them").add_argument("areas", nargs="+")
    merge = commands.add_parser("merge", help="take translations from standard input")
    merge.add_argument("areas", nargs="+")
    merge.add_argument("--replace", action="store_true", help="also change what another area has translated")
    commands.add_parser("prune", help="renew source locations, and drop what neither the code nor a release has used")
    commands.add_parser("release", help="record today's messages as released, for old logs' sake, and prune")
    commands.add_parser("check", help="fail on an untranslated string, placeholders that differ, or a lost message")
    return top


def main() -> int:
    arguments = parser().parse_args()
    chosen = [language for language in languages(arguments.root) if arguments.language in (None, language.code)]
    messages, unreadable = scan(arguments.root)
    if not chosen:
        faults = [f"there is no translations/{arguments.language or 'CODE'}/language.toml"]
    elif len(chosen) > 1 and arguments.command not in ("prune", "release", "check"):
        faults = [f"choose with --language: {', '.join(language.code for language in chosen)}"]
    else:
        faults = [line for language in chosen for line in Project(language, messages).run(arguments)]
    if arguments.command == "check":
        faults += [f"{place}: the message id is not a literal" for place in unreadable]
    for line in faults:
        print(line, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
