"""Runs translations/catalogue.py on a small project of its own."""
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SCRIPT = Path(__file__).resolve().parents[2] / "translations" / "catalogue.py"


class CatalogueTest(unittest.TestCase):
    def setUp(self) -> None:
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def write(self, path: str, content: str) -> None:
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        (self.root / path).write_text(content, encoding="utf-8")

    def catalogue(self, *arguments: str, lines: str = "") -> subprocess.CompletedProcess[str]:
        return subprocess.run([sys.executable, str(SCRIPT), "--root", str(self.root), *arguments],
                              input=lines, capture_output=True, encoding="utf-8", check=False)

    def missing(self, area: str) -> dict[str, str]:
        """Each English wording, with its key."""
        rows = (line.split(" ", 1) for line in self.catalogue("missing", area).stdout.splitlines())
        return {english: key for key, english in rows}

    def translate(self, area: str, english: str, french: str) -> subprocess.CompletedProcess[str]:
        return self.catalogue("merge", area, lines=f"{self.missing(area)[english]} {french}")

    def test_finds_split_literals_plurals_and_resources_but_not_comments(self) -> None:
        self.write("model/rules/ancients/a.cpp", r'''// msg("A comment")
            return msg("Within 8\" "
                       "of %1", words("them"), plural(count(1, ','), "%n hit", "%n hits"));
            json::message(rule, "title"); line.words(3);''')
        self.write("resources/rules/ancients.json", '{"rules": [{"id": "A1", "title": "Chariots"}]}')
        self.assertEqual(list(self.missing("ancients")), ['Within 8" of %1', "them", "%n hit | %n hits", "Chariots"])

    def test_check_fails_until_all_is_translated(self) -> None:
        self.write("model/base/a.cpp", '\nmsg("Who: %1?", unit);')
        self.assertEqual(self.catalogue("check").stderr, "model/base/a.cpp:2: untranslated: Who: %1?\n")
        self.assertEqual(self.catalogue("check").returncode, 1)
        self.translate("core", "Who: %1?", "L'unité : « %1 » ?")
        self.assertEqual(self.catalogue("check").returncode, 0)
        self.assertIn("L’unité\u00a0: «\u00a0%1\u00a0»\u00a0?", self.catalogue("show", "core").stdout)

    def test_placeholders_must_agree_in_a_merge_and_in_an_edited_file(self) -> None:
        self.write("model/base/a.cpp", 'msg("%1 and %2");')
        self.assertIn("placeholders differ", self.translate("core", "%1 and %2", "%1 et %1").stderr)
        self.translate("core", "%1 and %2", "%2 et %1")
        file = self.root / "translations/fr/core.ts"
        file.write_text(file.read_text(encoding="utf-8").replace("%2 et", "et"), encoding="utf-8")
        self.assertIn("placeholders differ", self.catalogue("check").stderr)

    def test_an_id_that_is_not_a_literal_fails(self) -> None:
        self.write("widgets/home/a.cpp", 'words(wording);')
        self.assertIn("widgets/home/a.cpp:1: the message id is not a literal", self.catalogue("check").stderr)

    def test_a_shared_string_outlives_its_first_owner(self) -> None:
        self.write("model/base/a.cpp", 'msg("Rain"); msg("Snow");')
        self.write("widgets/home/a.cpp", 'msg("Rain");')
        self.translate("core", "Rain", "Pluie")
        self.translate("core", "Snow", "Neige")
        self.write("model/base/a.cpp", "")
        self.assertEqual(self.catalogue("check").returncode, 0)
        self.catalogue("prune", "--retire")
        self.assertEqual(self.catalogue("check").returncode, 0)
        self.assertEqual(sorted(file.stem for file in (self.root / "translations/fr").iterdir()),
                         ["retired", "widgets-home"])


if __name__ == "__main__":
    unittest.main()
