"""Finds the strings to translate. lupdate reads neither msg(), plural() and words(), nor JSON."""
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

CODE_FOLDERS = ("model", "phone", "widgets", "app")
CORE_FOLDERS = ("base", "dice", "procedure", "army", "battle", "rules")
DEFINITIONS = "model/base/text.h"
# Where each function's message ids stand among its arguments.
ID_ARGUMENTS = {"msg": slice(0, 1), "words": slice(0, 1), "plural": slice(1, 3)}
TOKEN = re.compile(r"""
    //[^\n]* | /\*.*?\*/                                  # comments
    | R"(\w*)\(.*?\)\1" | "(?:\\.|[^"\\])*"               # strings
    | \d[\w'.]* | '(?:\\.|[^'\\])+' | \w+ | -> | :: | \S  # numbers, characters, names and punctuation
    """, re.DOTALL | re.VERBOSE)
ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|.)")
RESOURCE_KEY = re.compile(r'json::message\([^;"]*"([\w-]+)"\)')


@dataclass
class Message:
    forms: tuple[str, ...]  # the English wording, or its singular and its plural
    place: str
    areas: list[str] = field(default_factory=list)

    @property
    def source(self) -> str:
        return self.forms[-1]

    @property
    def counted(self) -> bool:
        return len(self.forms) > 1


def unescaped(match: re.Match[str]) -> str:
    code = match[1]
    return chr(int(code[1:], 16)) if len(code) > 1 else {"n": "\n", "t": "\t"}.get(code, code)


def literal(tokens: list[str]) -> str | None:
    """The value of one string literal, or of several side by side."""
    if not tokens or not all(token.startswith(('"', 'R"')) for token in tokens):
        return None
    return "".join(token[token.index("(") + 1:token.rindex(")")] if token[0] == "R"
                   else ESCAPE.sub(unescaped, token[1:-1]) for token in tokens)


def arguments_from(tokens: list[str], first: int) -> list[list[str]]:
    arguments: list[list[str]] = [[]]
    depth = 0
    for index in range(first, len(tokens)):
        token = tokens[index]
        depth += (token in ("(", "[", "{")) - (token in (")", "]", "}"))
        if depth < 0:
            break
        if token == "," and depth == 0:
            arguments.append([])
        else:
            arguments[-1].append(token)
    return arguments


def calls(code: str) -> Iterator[tuple[int, tuple[str, ...]]]:
    """Each call's line and ids; no ids where they are not literals."""
    matches = [match for match in TOKEN.finditer(code) if not match[0].startswith(("//", "/*"))]
    tokens = [match[0] for match in matches]
    for index, token in enumerate(tokens[:-2]):
        if token not in ID_ARGUMENTS or tokens[index + 1] != "(" or tokens[index + 2] == ")":
            continue
        before = tokens[index - 1] if index else ""
        if before in (".", "->") or (before.isidentifier() and before not in ("return", "else")):
            continue  # a member or a declaration of the same name
        ids = [literal(argument) for argument in arguments_from(tokens, index + 2)[ID_ARGUMENTS[token]]]
        yield code.count("\n", 0, matches[index].start()) + 1, () if None in ids else tuple(map(str, ids))


def resource_strings(value: object, keys: set[str]) -> Iterator[str]:
    if isinstance(value, list):
        for item in value:
            yield from resource_strings(item, keys)
    elif isinstance(value, dict):
        for key, item in value.items():
            if isinstance(item, str) and key in keys:
                yield item
            elif key != "fields":
                yield from resource_strings(item, keys)


def code_area(path: Path) -> str:
    match path.parts:
        case ("model", "rules", folder, _, *_):
            return folder
        case ("model", folder, _, *_):
            return "core" if folder in CORE_FOLDERS else folder
        case ("widgets", folder, _, *_):
            return f"widgets-{folder}"
    return path.parts[0]


def resource_area(path: Path, content: object) -> str:
    """An example names its rule set; any other resource is named after it."""
    rules = content.get("rules") if isinstance(content, dict) else None
    return rules if isinstance(rules, str) else path.stem.split("-")[0]


def scan(root: Path) -> tuple[dict[str, Message], list[str]]:
    """The messages by id, in the order of the code, and the places of calls that cannot be read."""
    messages: dict[str, Message] = {}
    unreadable: list[str] = []

    def add(forms: tuple[str, ...], place: str, area: str) -> None:
        if forms[-1].strip():
            areas = messages.setdefault(forms[-1], Message(forms, place)).areas
            if area not in areas:
                areas.append(area)

    keys: set[str] = set()
    for file in (file for folder in CODE_FOLDERS for file in sorted((root / folder).rglob("*"))):
        path = file.relative_to(root)
        if file.suffix not in (".cpp", ".h") or path.as_posix() == DEFINITIONS:
            continue
        code = file.read_text(encoding="utf-8")
        keys.update(RESOURCE_KEY.findall(code))
        for line, forms in calls(code):
            if forms:
                add(forms, f"{path}:{line}", code_area(path))
            else:
                unreadable.append(f"{path}:{line}")
    for file in sorted((root / "resources").rglob("*.json")):
        content = json.loads(file.read_text(encoding="utf-8"))
        for wording in resource_strings(content, keys):
            add((wording,), str(file.relative_to(root)), resource_area(file, content))
    return messages, unreadable
