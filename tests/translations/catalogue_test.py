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
        self.write("translations/fr/language.toml", (SCRIPT.parent / "fr/language.toml").read_text(encoding="utf-8"))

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
        self.catalogue("release")
        self.write("model/base/a.cpp", "")
        self.assertEqual(self.catalogue("check").returncode, 0)
        self.catalogue("prune")
        self.assertEqual(self.catalogue("check").returncode, 0)
        self.assertEqual(sorted(file.stem for file in (self.root / "translations/fr").glob("*.ts")),
                         ["retired", "widgets-home"])

    def test_a_released_message_must_stay_translated_when_it_is_reworded(self) -> None:
        self.write("model/base/a.cpp", 'msg("Rain");')
        self.translate("core", "Rain", "Pluie")
        self.catalogue("release")
        self.write("model/base/a.cpp", 'msg("Rain falls");')
        file = self.root / "translations/fr/core.ts"
        file.write_text(file.read_text(encoding="utf-8").replace("Rain", "Rain falls"), encoding="utf-8")
        self.assertIn("has lost its translation", self.catalogue("check").stderr)
        self.assertEqual(self.catalogue("check").returncode, 1)

    def test_a_merge_leaves_other_locations_and_a_prune_renews_them(self) -> None:
        file = self.root / "translations/fr/core.ts"
        self.write("model/base/a.cpp", 'msg("Rain");')
        self.translate("core", "Rain", "Pluie")
        self.write("model/base/a.cpp", 'msg("Snow");\nmsg("Rain");')
        self.translate("core", "Snow", "Neige")
        self.assertIn('<location filename="../../model/base/a.cpp" line="1"/><source>Rain', file.read_text("utf-8"))
        self.catalogue("prune")
        self.assertIn('line="2"/><source>Rain', file.read_text("utf-8"))

    def test_another_language_has_its_own_plurals_and_typography(self) -> None:
        self.write("model/base/a.cpp", 'plural(count, "%n hit!", "%n hits!");')
        key = self.missing("core")["%n hit! | %n hits!"]
        self.translate("core", "%n hit! | %n hits!", "%n touche ! | %n touches !")
        self.write("translations/pl/language.toml", "plural_forms = 3")
        self.assertIn("untranslated", self.catalogue("check").stderr)
        self.assertIn("choose with --language: fr, pl", self.catalogue("missing", "core").stderr)
        merge = ("--language", "pl", "merge", "core")
        self.assertIn("needs 3 plural forms", self.catalogue(*merge, lines=f"{key} %n cios ! | %n ciosy !").stderr)
        self.catalogue(*merge, lines=f"{key} %n cios ! | %n ciosy ! | %n ciosów !")
        self.assertEqual(self.catalogue("check").returncode, 0)
        self.assertIn("<numerusform>%n ciosów !<", (self.root / "translations/pl/core.ts").read_text("utf-8"))


if __name__ == "__main__":
    unittest.main()
