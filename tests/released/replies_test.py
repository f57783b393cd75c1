#!/usr/bin/env python3
"""The comparison must see what breaks a program written against the release, and nothing else."""
import unittest

from replay import Carried
from replies import Json, differences, kept_of_reply

REASON = {"rule": "P17", "origin": "base", "text": "Shaken", "amount": -2}
REPLY: Json = {"status": "done", "result": {"passed": True, "needs": 7}, "reasons": [REASON], "winner": None,
               "due": [{"procedure": "plassey.melee", "unit": "melee-1"}], "message": "Words"}


def against(reply: Json) -> list[str]:
    return list(differences(kept_of_reply(REPLY), kept_of_reply(reply)))


class Comparison(unittest.TestCase):
    def test_additions_wording_and_melee_ids_are_free(self) -> None:
        self.assertEqual(against(REPLY | {"more": 1, "message": "Other words",
                                          "reasons": [REASON | {"rule": "P2"}, REASON | {"text": "Unsteady"}],
                                          "due": [{"procedure": "plassey.melee", "unit": "x", "why": ""}]}), [])

    def test_a_change_is_named(self) -> None:
        self.assertEqual(against(REPLY | {"result": {"passed": 1}}),
                         [".result.passed: recorded true, now 1", ".result.needs: recorded 7, now missing"])

    def test_each_break_is_seen(self) -> None:
        changes: list[Json] = [{"due": []}, {"due": REPLY["due"] * 2}, {"reasons": [REASON | {"amount": -1}]},
                               {"winner": "eic"}, {"message": None}]
        for change in changes:
            with self.subTest(change):
                self.assertEqual(len(against(REPLY | change)), 1)

    def test_what_a_line_leaves_out_is_still_compared(self) -> None:
        states: list[Json] = [{"turn": 1, "units/a": {"strength": 4}, "units/b": {}},
                              {"turn": 2, "units/a": {"strength": 4}}]
        writer, reader = Carried(), Carried()
        lines = [writer.shortened({"show": []}, state) for state in states]
        self.assertEqual(lines[1]["reply"], {"turn": 2, "units/b": None})
        self.assertEqual([reader.whole(line) for line in lines], states)


if __name__ == "__main__":
    unittest.main()
