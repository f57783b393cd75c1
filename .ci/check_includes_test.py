#!/usr/bin/env python3
"""Tries check_includes.py on small trees."""
import tempfile
import unittest
from pathlib import Path

from check_includes import faults


def faults_in(files: dict[str, str]) -> list[str]:
    with tempfile.TemporaryDirectory() as top:
        for name, text in files.items():
            Path(top, name).parent.mkdir(parents=True, exist_ok=True)
            Path(top, name).write_text(text, encoding="utf-8")
        return list(faults(Path(top)))


class Includes(unittest.TestCase):
    def test_downwards_and_within_a_folder_are_allowed(self) -> None:
        for source, header in [("model/dice/a.cpp", "model/base/b.h"), ("model/dice/a.cpp", "model/dice/a.h"),
                               ("model/rules/wab/a.h", "model/rules/wab/b.h"), ("model/base/a.h", "spdlog/spdlog.h"),
                               ("model/rules/registry.cpp", "model/rules/wab/wab.h"),
                               ("widgets/common/a.h", "model/reference/b.h"), ("app/cli/a.h", "widgets/window/b.h")]:
            with self.subTest(source=source, header=header):
                self.assertEqual(faults_in({source: f'#include "{header}"'}), [])

    def test_each_fault_is_named_with_its_place(self) -> None:
        for source, header, why in [
            ("model/army/a.h", "model/battle/b.h", "model/battle is above model/army"),
            ("model/reference/a.h", "widgets/common/b.h", "widgets/common is above model/reference"),
            ("widgets/window/a.cpp", "app/b.h", "app is above widgets/window"),
            ("model/rules/bfe/a.h", "model/rules/wab/b.h", "it belongs to the rule set wab"),
            ("model/roster/a.h", "model/rules/wab/b.h", "it belongs to the rule set wab"),
            ("app/a.cpp", "model/extra/b.h", "its folder is not in the order"),
            ("app/a.cpp", "tests/support/b.h", "it belongs to the tests"),
        ]:
            with self.subTest(source=source, header=header):
                self.assertEqual(faults_in({source: f'\n#include "{header}"'}),
                                 [f"{source}:2: may not include {header}: {why}"])

    def test_other_spellings_are_read(self) -> None:
        text = '#include "../dice/b.h"\n  # include <model/dice/b.h>\n// #include "model/dice/b.h"'
        found = faults_in({"model/base/a.h": text, "model/dice/b.h": ""})
        self.assertEqual([fault.split(": ")[0] for fault in found], ["model/base/a.h:1", "model/base/a.h:2"])

    def test_a_source_outside_the_order_is_a_fault(self) -> None:
        for source in ("model/extra/a.h", "model/based/a.h", "widgets/a.cpp"):
            self.assertEqual(faults_in({source: ""}),
                             [f"{source}: its folder is not in the order in .ci/check_includes.py"])

    def test_an_empty_tree_is_a_fault(self) -> None:
        self.assertEqual(len(faults_in({})), 1)


if __name__ == "__main__":
    unittest.main()
