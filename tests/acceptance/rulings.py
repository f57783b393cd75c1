#!/usr/bin/env python3
"""Puts a file of single rulings or odds to `adjutant-cli batch`. A line is a `request`, and the results to `expect`."""
import argparse
import json
import math
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Json = dict[str, Any]


def agrees(expected: Any, got: Any) -> bool:
    if isinstance(expected, dict) and isinstance(got, dict):
        # Odds leave out the values that have no chance.
        return all(math.isclose(expected.get(value, 0), got.get(value, 0), rel_tol=0, abs_tol=1e-9)
                   for value in expected.keys() | got.keys())
    return bool(expected == got) and isinstance(expected, bool) == isinstance(got, bool)


def faults(case: Json, reply: Json) -> Iterator[str]:
    if not case["expect"]:
        yield "the case expects nothing"
    if reply["status"] != "done":
        yield f"the reply is {json.dumps(reply)}"
        return
    results = reply["odds"] if "odds" in case["request"] else reply["result"]
    for key, expected in case["expect"].items():
        if not agrees(expected, results.get(key)):
            yield f"{key} should be {json.dumps(expected)}, and is {json.dumps(results.get(key))}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the path of adjutant-cli")
    parser.add_argument("cases", type=Path)
    arguments = parser.parse_args()
    cases = [json.loads(line) for line in arguments.cases.read_text(encoding="utf-8").splitlines()]
    if not cases:
        sys.exit(f"{arguments.cases} holds no case")
    batch = subprocess.run([arguments.program, "batch"], input="\n".join(json.dumps(case["request"]) for case in cases),
                           stdout=subprocess.PIPE, encoding="utf-8", check=True)
    failed = 0
    for number, (case, reply) in enumerate(zip(cases, batch.stdout.splitlines(), strict=True), start=1):
        if found := list(faults(case, json.loads(reply))):
            print(f"{arguments.cases}:{number}: {json.dumps(case['request'])}", *found, sep="\n    ")
            failed += 1
    print(f"{len(cases) - failed} of {len(cases)} cases pass")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
