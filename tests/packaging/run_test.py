"""Runs packaging/run on a system that seems to have nothing installed, and whose apt only says that it was called."""
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

STAND_INS = {"dpkg-query": "exit 1", "apt-cache": "exit 0", "apt-get": 'echo "AS ROOT: $*"', "sudo": '"$@"',
             "cmake": "exit 1"}


class RunTest(unittest.TestCase):
    def test_names_every_package_before_it_needs_root(self) -> None:
        top = Path(self.enterContext(tempfile.TemporaryDirectory()))
        shutil.copytree(Path(__file__).resolve().parents[2] / "packaging", top / "packaging")
        for name, body in STAND_INS.items():
            (top / name).write_text(f"#!/bin/sh\n{body}\n", encoding="utf-8")
            (top / name).chmod(0o755)
        said = subprocess.run([top / "packaging/run"], env={"PATH": f"{top}:{os.environ['PATH']}"}, check=False,
                              stdout=subprocess.PIPE, encoding="utf-8").stdout
        warning = said.partition("AS ROOT")[0].replace(",", " ").split()
        installed = [word for line in said.splitlines() if line.startswith("AS ROOT: install")
                     for word in line.split()[3:] if not word.startswith("-")]
        self.assertIn("qt6-base-dev", installed)
        self.assertIn("clang-22", installed)
        self.assertEqual([package for package in installed if package not in warning], [])


if __name__ == "__main__":
    unittest.main()
