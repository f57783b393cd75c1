#!/usr/bin/env python3
"""Keeps Adjutant's French catalogues, translations/fr/AREA.ts, in step with the code and the resources."""
import argparse
import hashlib
import re
import sys
import xml.etree.ElementTree as ElementTree
from collections import Counter
from pathlib import Path
from xml.sax.saxutils import escape

from sources import Message, scan

GUIDE = """\
To translate an area:
  translations/catalogue.py areas                    the areas, and how much each lacks
  translations/catalogue.py missing AREA...          one string a line: KEY English
  translations/catalogue.py merge AREA... < FILE     one string a line: KEY French

A plural is written "singular | plural", and French uses the singular for 0 and 1. Write \\n for a new line. Keep every
%1 and %n, in any order. "Hold##order" tells two meanings apart: translate only what comes before ##. A string that
several areas use is translated once, in any of their files. Repeat a proper name as it is.

Typography: type plain spaces and apostrophes; merge makes them no-break and curly. Put a space before : ; ! ? and
inside « ». Decimal commas. A capital for the first word only, with its accent (État). Say "vous". Buttons and actions
are infinitives (Lancer, Passer). Keep labels short. A name in %1 has no known gender or number, so write
"%1 : en déroute" or use a verb in the present, never an adjective that must agree with it. Distances keep their ".

Glossary:
  battle bataille; game partie; turn tour; side camp; army armée; command (troops) corps; commander commandant;
  general général; character personnage; unit unité; troop type type de troupe; model figurine; stand, base socle;
  tag repère; strength effectif (Plassey: force); strength point point de force; loss perte; status état;
  gauge jauge; rule set jeu de règles; optional rule règle optionnelle; house rule règle maison; ruling arbitrage;
  working détail du calcul; overrule passer outre; skip passer; park mettre de côté; due à faire; reminder rappel;
  log journal; entry entrée; undo annuler; redo rétablir; cancel annuler; next suivant; quick entry saisie rapide;
  set a value fixer une valeur; library bibliothèque; roster liste d'armée; chart (rules) table; chart (picture)
  graphique; review revue; report compte rendu; odds probabilités; backup sauvegarde; umpire arbitre; hidden caché;
  die dé; a roll un jet; to roll lancer; average die dé moyen; modifier modificateur; hit touche; wound blessure;
  save sauvegarde; morale moral; leadership commandement (Cd); steady ferme; shaken ébranlé; disordered en désordre;
  rout déroute; flee fuir; rally rallier; pursue poursuivre; evade esquiver; break point seuil de démoralisation;
  melee mêlée; engagement engagement; round round; shooting tir; range portée; cover couvert; flank flanc;
  rear arrière; support soutien; rank rang; foot infanterie; horse cavalerie; skirmishers tirailleurs;
  mahout cornac; stampede emballement (s'emballer); rocket fusée; redoubt redoute; command point point de commandement
"""
RETIRED = "retired"
PLURAL_MARK = " | "
NO_BREAK = "\u00a0"

Forms = tuple[str, ...]
Catalogues = dict[str, dict[str, Forms]]


def folder(root: Path) -> Path:
    return root / "translations" / "fr"


def load(root: Path) -> Catalogues:
    """In the order in which the build reads them, where the first translation of a string wins."""
    catalogues: Catalogues = {}
    for path in sorted(folder(root).glob("*.ts"), key=lambda path: path.name):
        catalogues[path.stem] = {}
        for message in ElementTree.parse(path).iter("message"):
            translation = message.find("translation")
            if translation is not None and translation.get("type") is None:
                forms = tuple(form.text or "" for form in list(translation) or [translation])
                catalogues[path.stem][message.findtext("source", "")] = forms
    return catalogues


def save(root: Path, area: str, translations: dict[str, Forms]) -> None:
    path = folder(root) / f"{area}.ts"
    if not translations:
        path.unlink(missing_ok=True)
        return
    lines = ['<?xml version="1.0" encoding="utf-8"?>', "<!DOCTYPE TS>", "<!-- Machine-made. -->",
             '<TS version="2.1" language="fr" sourcelanguage="en">', "<context>", "<name>adjutant</name>"]
    for source, forms in sorted(translations.items()):
        counted = len(forms) > 1
        body = "".join(f"<numerusform>{escape(form)}</numerusform>" if counted else escape(form) for form in forms)
        opening = '<message numerus="yes">' if counted else "<message>"
        lines += [f"{opening}<source>{escape(source)}</source>", f"    <translation>{body}</translation></message>"]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n".join([*lines, "</context>", "</TS>", ""]), encoding="utf-8")


def in_force(catalogues: Catalogues) -> dict[str, Forms]:
    return {source: forms for area in reversed(catalogues) for source, forms in catalogues[area].items()}


def keyed(messages: dict[str, Message]) -> dict[str, Message]:
    """A key comes from the wording alone, so that a listing stays good while the code changes."""
    digests = {source: hashlib.sha256(source.encode()).hexdigest() for source in messages}
    uses = Counter(digest[:6] for digest in digests.values())
    return {digest[:6 if uses[digest[:6]] == 1 else 12]: messages[source] for source, digest in digests.items()}


def one_line(forms: Forms) -> str:
    return PLURAL_MARK.join(forms).replace("\n", "\\n")


def typeset(french: str, english: str) -> str:
    french = french.strip().replace("\\n", "\n")
    french = re.sub(r"(?<=[^\W\d])'(?=[\w%«“])", "’", french)
    french = re.sub(r"[«“]\s*", "«" + NO_BREAK, french)
    french = re.sub(r"\s*[»”]", NO_BREAK + "»", french)
    french = re.sub(r" (?=[:;!?](\s|$))", NO_BREAK, french)
    return english[:len(english) - len(english.lstrip())] + french + english[len(english.rstrip()):]


def placeholders(wording: str) -> set[str]:
    return set(re.findall(r"%[1-9n]", wording))


def fault(message: Message, forms: Forms) -> str:
    if not forms or not all(form.strip() for form in forms):
        return "untranslated"
    if len(forms) != len(message.forms):
        return "needs a singular and a plural" if len(message.forms) > 1 else "is not a plural"
    for english, french in zip(message.forms, forms):
        if placeholders(french) not in (placeholders(english), placeholders(message.forms[-1])):
            return f"placeholders differ in “{french}”"
        if "##" in french:
            return "the meaning after ## is not to be translated"
    return ""


class Project:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.messages, self.unreadable = scan(root)
        self.catalogues = load(root)
        self.translated = in_force(self.catalogues)
        self.areas = sorted({area for message in self.messages.values() for area in message.areas})

    def lacks(self, message: Message) -> str:
        return fault(message, self.translated.get(message.source, ()))

    def used_in(self, areas: list[str]) -> list[Message]:
        return [message for message in self.messages.values() if set(areas) & set(message.areas)]

    def list_areas(self) -> None:
        for area in self.areas:
            used = self.used_in([area])
            print(f"{area}: {sum(1 for message in used if self.lacks(message))} missing of {len(used)}")

    def list_strings(self, areas: list[str], translated: bool) -> None:
        for key, message in keyed(self.messages).items():
            if set(areas) & set(message.areas) and translated != bool(self.lacks(message)):
                french = " → " + one_line(self.translated[message.source]) if translated else ""
                print(f"{key} {one_line(message.forms)}{french}")

    def merge(self, areas: list[str], lines: list[str], replace: bool) -> list[str]:
        """Writes only the files of the areas named, unless told to replace, so that translators never collide."""
        messages = keyed(self.messages)
        faults: list[str] = []
        changed: set[str] = set()
        for line in filter(str.strip, lines):
            key, _, french = line.strip().partition(" ")
            message = messages.get(key)
            if message is None:
                faults.append(f"{key}: no string has this key")
                continue
            parts = french.split(PLURAL_MARK) if len(message.forms) > 1 else [french]
            forms = tuple(typeset(part, message.source) for part in parts)
            if problem := fault(message, forms):
                faults.append(f"{key} {one_line(message.forms)}: {problem}")
                continue
            holders = [area for area, held in self.catalogues.items() if message.source in held]
            home = next((area for area in areas if area in message.areas), areas[0])
            for area in holders or [home]:
                if replace or area in areas or self.lacks(message):
                    self.catalogues.setdefault(area, {})[message.source] = forms
                    changed.add(area)
        for area in changed:
            save(self.root, area, self.catalogues[area])
        self.translated = in_force(self.catalogues)
        print(f"{sum(1 for message in self.used_in(areas) if self.lacks(message))} still missing")
        return faults

    def prune(self, retire: bool) -> None:
        kept: Catalogues = {area: {} for area in self.catalogues}
        for source, forms in self.translated.items():
            if message := self.messages.get(source):
                holders = [area for area in message.areas if source in self.catalogues.get(area, {})]
                kept.setdefault((holders or message.areas)[0], {})[source] = forms
            elif retire or source in self.catalogues.get(RETIRED, {}):
                kept.setdefault(RETIRED, {})[source] = forms
        for area, translations in kept.items():
            save(self.root, area, translations)

    def check(self) -> list[str]:
        faults = [f"{message.place}: {problem}: {one_line(message.forms)}"
                  for message in self.messages.values() if (problem := self.lacks(message))]
        print(f"{len(self.messages) - len(faults)} of {len(self.messages)} strings are translated")
        return faults + [f"{place}: the message id is not a literal" for place in self.unreadable]


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(description=__doc__, epilog=GUIDE, formatter_class=argparse.RawTextHelpFormatter)
    top.add_argument("--root", type=Path, default=Path(__file__).resolve().parent.parent, help="the project's folder")
    commands = top.add_subparsers(dest="command", required=True, metavar="COMMAND")
    commands.add_parser("areas", help="list the areas")
    commands.add_parser("missing", help="list untranslated strings").add_argument("areas", nargs="+")
    commands.add_parser("show", help="list translated strings, to reread them").add_argument("areas", nargs="+")
    merge = commands.add_parser("merge", help="take translations from standard input")
    merge.add_argument("areas", nargs="+")
    merge.add_argument("--replace", action="store_true", help="also change what another area has translated")
    prune = commands.add_parser("prune", help="drop obsolete and repeated translations, in every area")
    prune.add_argument("--retire", action="store_true", help="keep obsolete ones in retired.ts, for old logs")
    commands.add_parser("check", help="fail on an untranslated string, or on placeholders that differ")
    return top


def main() -> int:
    arguments = parser().parse_args()
    project = Project(arguments.root)
    faults = [f"unknown area “{area}” (known: {', '.join(project.areas)})"
              for area in getattr(arguments, "areas", []) if area not in project.areas]
    if not faults:
        match arguments.command:
            case "areas":
                project.list_areas()
            case "missing" | "show":
                project.list_strings(arguments.areas, translated=arguments.command == "show")
            case "merge":
                faults = project.merge(arguments.areas, sys.stdin.read().split("\n"), arguments.replace)
            case "prune":
                project.prune(arguments.retire)
            case "check":
                faults = project.check()
    for line in faults:
        print(line, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
