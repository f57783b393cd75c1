#!/usr/bin/env python3
# mypy: allow-untyped-calls
"""The page on a club night, in Chromium, against `battle serve`. Usage: page_test.py PROGRAM"""
import sqlite3
import sys
import unittest
from contextlib import closing
from pathlib import Path

from browser import Browser, Phone
from served import Served

PROGRAM = sys.argv.pop(1)
MARKUP = "<img src=x><b>50%1 & {x}"


class Page(unittest.TestCase):
    browser: Browser

    @classmethod
    def setUpClass(cls) -> None:
        cls.browser = Browser()
        cls.addClassCleanup(cls.browser.close)

    def serve(self, example: str, *lines: dict[str, object]) -> Served:
        served = Served(PROGRAM, example, *lines)
        self.addCleanup(served.close)
        return served

    def tearDown(self) -> None:
        self.assertEqual(self.browser.errors(), [])

    def test_it_says_when_it_is_behind_and_catches_up(self) -> None:
        served = self.serve("zama")
        phone = Phone(self.browser, served.links["rome"])
        full = served.strength("r2")
        phone.open_card("R2")
        served.kill()
        phone.await_text("may be out of date")
        phone.touch("−1")
        phone.await_text("not been acknowledged")
        served.run("battle", "play", served.file, text='{"do": "type", "text": "r2 -2"}')
        served.start()
        phone.await_text("nothing was entered")
        phone.await_text(f"{full - 2} of {full}")
        phone.driver.refresh()
        phone.await_text("Hastati I")
        served.kill()
        served.start("--revoke", "rome")
        phone.await_text("does not open a seat")
        self.assertNotIn("Hastati", phone.run("return document.body.textContent"))

    def test_names_and_notes_stay_text_and_a_photograph_is_kept(self) -> None:
        served = self.serve("zama", {"do": "set", "unit": "r2", "field": "name", "value": MARKUP})
        phone = Phone(self.browser, served.links["rome"])
        phone.open_card("R2")
        phone.tap("Note…")
        phone.tap("", ".armies textarea")
        phone.tell("Input.insertText", text=MARKUP)
        # Another seat's change must not cost him what he is typing.
        other = Phone(self.browser, served.links["umpire"])
        other.open_card("R2")
        other.tap("−1")
        phone.await_text("1 lost")
        phone.tap("For everybody")
        other.await_text("R2: " + MARKUP)
        self.assertEqual(other.texts("h2")[0], "R2 " + MARKUP)
        self.assertEqual(other.run("return document.images.length"), 0)
        picture = Path(served.folder.name, "table.png")
        picture.write_bytes(phone.driver.get_screenshot_as_png())
        phone.driver.find_element("css selector", "input[type=file]").send_keys(str(picture))
        phone.await_text("The photograph is kept")
        with closing(sqlite3.connect(served.file)) as file:
            self.assertEqual(file.execute("SELECT caption FROM photographs").fetchall(), [(f"R2 {MARKUP}, by Rome",)])

    def test_it_is_french_and_dark_on_a_narrow_phone(self) -> None:
        served = self.serve("zama")
        phone = Phone(self.browser, served.links["rome"], (320, 568), "fr-FR", dark=True)
        self.assertEqual(phone.run("return getComputedStyle(document.body).backgroundColor"), "rgb(22, 25, 30)")
        self.assertIn("Tour 1", phone.text("header"))
        for tab in ("Journal", "Armées"):
            phone.check_fit()
            phone.tap(tab, "nav button")
        phone.check_fit()
        phone.open_card("R2")
        phone.tap("État…")
        phone.check_fit()

    def test_a_television_has_the_whole_board(self) -> None:
        served = self.serve("magnesia")
        screen = Phone(self.browser, served.links["spectator"], (1920, 1080))
        self.assertGreater(len(screen.texts(".counter")), 60)
        self.assertLessEqual(screen.run("return document.querySelector('.armies').getBoundingClientRect().bottom"),
                             1080)
        self.assertEqual(screen.texts(".act"), [])


if __name__ == "__main__":
    unittest.main()
