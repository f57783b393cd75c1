"""What a program written against the release may rely on in a reply, and how two replies are compared."""
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Json = dict[str, Any]

WORDING = frozenset({"text", "hint", "message", "summary", "verdict"})
MELEES = frozenset({"plassey.melee", "wab.combat", "adlg.melee", "bfe.melee"})
PUBLIC_FIELDS = frozenset(Path(__file__).with_name("public-fields.txt").read_text(encoding="utf-8").split())


def unworded(value: Any, wording: frozenset[str] = WORDING) -> Any:
    """With its wording blanked, and a list of things that have ids made a map, so that the list may grow."""
    if isinstance(value, dict):
        return {key: "" if key in wording and isinstance(item, str) else unworded(item, wording)
                for key, item in value.items()}
    for name in ("id", "key"):
        if isinstance(value, list) and value and all(isinstance(item, dict) and name in item for item in value):
            return {item[name]: unworded(without(item, name), wording) for item in value}
    return value


def without(thing: Json, *keys: str) -> Json:
    return {key: value for key, value in thing.items() if key not in keys}


def kept_of_dues(dues: list[Json]) -> list[str]:
    return [f"{due['procedure']} {'melee' if due['procedure'] in MELEES and due['unit'] else due['unit'] or '-'}"
            for due in dues]


def kept_of_reply(reply: Json) -> Json:
    kept: Json = unworded(without(reply, "result", "reasons"))
    kept["due"] = kept_of_dues(reply["due"])
    if "result" in reply:
        kept["result"] = reply["result"]
    if "reasons" in reply:
        kept["reasons"] = sorted({" ".join(str(reason[key]) for key in ("rule", "origin", "amount") if key in reason)
                                  for reason in reply["reasons"] if "text" in reason})
    return kept


def kept_of_state(state: Json) -> Json:
    """Each record has a key of its own, such as "units/k1", so that a recording need hold only those that change."""
    kept: Json = unworded(without(state, "sides", "commands", "units", "engagements"))
    kept["due"] = kept_of_dues(state["due"])
    kept["engagements"] = sorted(sorted(melee["units"]) for melee in state["engagements"])
    for kind in ("sides", "commands", "units"):
        kept[kind] = " ".join(record["id"] for record in state[kind])
        for record in state[kind]:
            fields = {key: value for key, value in record["fields"].items() if key in PUBLIC_FIELDS}
            kept[f"{kind}/{record['id']}"] = without(record, "id") | {"fields": fields}
    return kept


def kept_of_rules(listing: Json) -> Json:
    """For each rule set, its parts: each procedure by its id, and all else as "about"."""
    kept = {}
    for name, rules in unworded(listing["rule-sets"], WORDING | {"name", "title", "source", "reading"}).items():
        kept[name] = {"about": without(rules, "procedures", "table-actions")}
        for kind in ("procedures", "table-actions"):
            kept[name] |= rules[kind] or {}
    return kept


def differences(recorded: Any, got: Any, place: str = "") -> Iterator[str]:
    """Every recorded key must be there with the same value. Keys may be added, and so may reasons and rules cited."""
    if isinstance(recorded, dict) and isinstance(got, dict):
        for key, value in recorded.items():
            if key in got:
                yield from differences(value, got[key], f"{place}.{key}")
            else:
                yield f"{place}.{key}: recorded {json.dumps(value)}, now missing"
        return
    if place in (".reasons", ".rules") and isinstance(recorded, list) and isinstance(got, list):
        same = all(item in got for item in recorded)
    else:
        same = recorded == got and isinstance(recorded, bool) == isinstance(got, bool)
    if not same:
        yield f"{place}: recorded {json.dumps(recorded)}, now {json.dumps(got)}"
