#!/usr/bin/env python3
"""Plays the cases of battles.json. Each starts an `example`, takes `actions`, and says what then `holds`, in Python.

The actions are those of `battle play`. One may be repeated with "times", or name a subject such as "melee of D6".
A question that the case leaves open is given the answer that does least.
"""
import argparse
import json
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent / "released"))

from replay import Battle  # noqa: E402
from replies import Json, without  # noqa: E402

MOST_QUESTIONS = 20


def least_answer(question: Json) -> Any:
    match question["kind"]:
        case "choice" | "pick":
            return question["choices"][0]["id"]
        case "yes-no":
            return False
        case "picks":
            return []
        case "text":
            return ""
    return max(question.get("minimum", 0), 0)


def answered(battle: Battle, action: Json) -> Json:
    """The reply to the action, once it has the facts that it asks for."""
    facts = dict(action.get("facts", {}))
    reply = battle.play(action)
    for _ in range(MOST_QUESTIONS):
        if reply["status"] != "needs" or reply["question"]["kind"] in ("dice", "due"):
            break
        facts[reply["question"]["key"]] = least_answer(reply["question"])
        reply = battle.play(action | {"facts": facts})
    return reply


def holds(claim: str, state: Json) -> bool:
    records = {record["id"]: record for record in state["sides"] + state["commands"] + state["units"]}
    fighting = {unit for melee in state["engagements"] for unit in melee["units"]}
    owed = {due["procedure"] for due in state["due"]}
    return bool(eval(claim, {"state": state, "engaged": fighting.__contains__, "due": owed.__contains__,
                             "strength": lambda name: records[name]["strength"],
                             "has": lambda name, status: status in records[name]["statuses"],
                             "field": lambda name, key: records[name]["fields"].get(key)}))


def fault(program: str, case: Json) -> str | None:
    flags = ["--example", case["example"]] + [f"--option={option}" for option in case.get("options", [])]
    with (tempfile.TemporaryDirectory() as folder,
          closing(Battle(program, Path(folder, "case.adjutant"), {"new": flags})) as battle):
        for action in case["actions"]:
            for _ in range(action.get("times", 1)):
                if (reply := answered(battle, without(action, "times")))["status"] != "done":
                    return f"{json.dumps(action)} gets the reply {json.dumps(reply)}"
        return None if holds(case["holds"], battle.show()) else f"it should hold that {case['expected']}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("program", help="the path of adjutant-cli")
    parser.add_argument("word", nargs="?", default="", help="play only the cases whose names hold this")
    arguments = parser.parse_args()
    cases = [case for case in json.loads((HERE / "battles.json").read_bytes()) if arguments.word in case["name"]]
    if not cases:
        sys.exit("battles.json holds no such case")
    faults = {case["name"]: fault(arguments.program, case) for case in cases}
    failed = [f"FAILED {name}: {why}" for name, why in faults.items() if why]
    print(*failed, f"{len(cases)} cases played, {len(failed)} failed", sep="\n")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
