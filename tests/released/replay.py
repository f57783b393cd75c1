#!/usr/bin/env python3
"""Replays what the release was asked, and checks that a program still replies the same. See README.md."""
import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing
from functools import cache
from pathlib import Path
from typing import Any

from replies import Json, differences, kept_of_reply, kept_of_rules, kept_of_state

FIXTURES = Path(__file__).resolve().parents[1] / "fixtures/released"
MELEE_OF = "melee of "
STANDING = ("turn", "phase", "side", "over", "winner", "due")


@cache
def rule_sets(program: str, *words: str) -> Json:
    return kept_of_rules(json.loads(run(program, "rules", *words, "--json")))


def run(*command: str) -> str:
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120)
    if done.returncode != 0:
        raise RuntimeError(f"{' '.join(command)} exits with {done.returncode}: {done.stderr.strip()}")
    return done.stdout


class Battle:
    """A battle's file, with `battle play` running on it."""

    def __init__(self, program: str, path: Path, start: Json) -> None:
        self.program, self.path = program, str(path)
        if "open" in start:
            shutil.copyfile(FIXTURES / start["open"], path)
        else:
            run(program, "battle", "new", self.path, *start["new"])
        self.player = subprocess.Popen([program, "battle", "play", self.path], encoding="utf-8",
                                       stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def close(self) -> None:
        self.player.communicate(timeout=120)
        if self.player.returncode != 0:
            raise RuntimeError(f"battle play exits with {self.player.returncode}")

    def show(self, *flags: str) -> Json:
        state: Json = json.loads(run(self.program, "battle", "show", self.path, "--json", *flags))
        return state

    def play(self, action: Json) -> Json:
        if (subject := action.get("subject", "")).startswith(MELEE_OF):
            unit = subject.removeprefix(MELEE_OF).lower()
            melees = (melee["id"] for melee in self.show()["engagements"] if unit in melee["units"])
            action = {**action, "subject": next(melees, subject)}
        assert self.player.stdin and self.player.stdout
        print(json.dumps(action), file=self.player.stdin, flush=True)
        if not (line := self.player.stdout.readline()):
            raise RuntimeError(f"battle play gives no reply to {json.dumps(action)}")
        reply: Json = json.loads(line)
        return reply


def replies(program: str, lines: list[Json]) -> Iterator[Json]:
    """For each line, what the promise covers of the program's reply."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        for line in lines:
            if "new" in line or "open" in line:
                battle = stack.enter_context(closing(Battle(program, folder / "battle.adjutant", line)))
                yield {}
            elif "play" in line:
                yield kept_of_reply(battle.play(line["play"]))
            elif "show" in line:
                yield kept_of_state(battle.show(*line["show"]))
            else:
                listed, alone = (rule_sets(program, *words).get(line["rules"], {}) for words in ([], [line["rules"]]))
                if listed != alone:
                    raise RuntimeError(f"`rules --json` and `rules {line['rules']} --json` disagree")
                yield listed.get(line["part"], {})


class Carried:
    """What a line may leave out, because it is as in the last line of its kind."""

    def __init__(self) -> None:
        self.last: dict[str, Json] = {"play": {}, "show": {}}

    def whole(self, line: Json) -> Json:
        reply: Json = line.get("reply", {})
        if "show" in line:
            # What has gone, such as the verdict of a battle that is resumed, is written as null.
            reply = {key: value for key, value in {**self.last["show"], **reply}.items()
                     if value is not None or key in STANDING}
            self.last["show"] = reply
        elif "play" in line:
            reply = {**self.last["play"], **reply}
            self.last["play"] = {key: reply[key] for key in STANDING if key in reply}
        return reply

    def shortened(self, line: Json, reply: Json) -> Json:
        last: Json = next((self.last[kind] for kind in self.last if kind in line), {})
        changed = {key: value for key, value in reply.items() if key not in last or last[key] != value}
        changed |= {key: None for key in last if key not in reply}
        line = asked(line) | ({"reply": changed} if changed else {})
        self.whole(line)
        return line


def asked(line: Json) -> Json:
    return {key: value for key, value in line.items() if key != "reply"}


def compact(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def read(recording: Path) -> list[Json]:
    return [json.loads(line) for line in recording.read_text(encoding="utf-8").splitlines()]


def rewrite(program: str, recording: Path) -> None:
    lines, carried = read(recording), Carried()
    got = list(replies(program, lines))
    recording.write_text("".join(compact(carried.shortened(line, reply)) + "\n" for line, reply in zip(lines, got)),
                         encoding="utf-8")


def faults(program: str, recording: Path) -> list[str]:
    lines, carried = read(recording), Carried()
    if not any("reply" in line for line in lines):
        return [f"{recording}: it holds no reply"]
    found = []
    for number, (reply, line) in enumerate(zip(replies(program, lines), lines), start=1):
        if wrong := list(differences(carried.whole(line), reply)):
            found.append("\n    ".join([f"{recording}:{number}: {compact(asked(line))}", *wrong]))
    return found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the path of adjutant-cli")
    parser.add_argument("recording", type=Path)
    parser.add_argument("--rewrite", action="store_true", help="record this program's replies in place of the old")
    arguments = parser.parse_args()
    os.environ |= {"LC_ALL": "C.UTF-8", "LANGUAGE": "en"}  # the examples' units are named in the user's language
    if arguments.rewrite:
        rewrite(arguments.program, arguments.recording)
        return 0
    found = faults(arguments.program, arguments.recording)
    # One difference often brings many after it, so the first are those to read.
    print(*found[:5], f"{arguments.recording.name}: {len(found)} lines differ", sep="\n")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
