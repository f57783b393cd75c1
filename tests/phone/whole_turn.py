#!/usr/bin/env python3
"""Two phones play a whole turn by taps alone. tests/widgets/phones runs it against the window.

Usage: whole_turn.py zama|leuctra LINK LINK, with the first army's link first.
"""
import sys

from browser import Browser, Phone

# By phase: whose unit, the ruling on its card, and its target.
ORDERS = {
    "zama": {"Rome · Charges": [(0, "R5", "Charge", "M1")]},
    "leuctra": {"Thebans · Movement": [(0, "E1", "Contact", "C1"), (0, "E2", "Contact", "C2")]},
}


def answer(phone: Phone, low: bool) -> bool:
    """One box of what it owes, if it owes anything."""
    if not phone.texts(".task.yours"):
        return False
    phone.check_fit()
    if keys := phone.texts(".now > .keypad .key"):
        phone.tap(keys[min(len(keys) - 1, 1 if low else 3)], ".now > .keypad .key")
    else:
        phone.tap("", ".now > .keypad button, .now > .primary")
    return True


def play(phones: list[Phone], orders: dict[str, list[tuple[int, str, str, str]]]) -> None:
    for _ in range(300):
        moment = phones[0].until(lambda: (seen := phones[0].text("header p")) == phones[1].text("header p") and seen,
                                 "agreement")
        if moment.startswith("Turn 2"):
            assert not orders, orders
            return
        if answer(phones[0], False) or answer(phones[1], True):
            continue
        if phase := next((phase for phase in orders if moment.endswith(phase)), None):
            side, unit, ruling, target = orders[phase].pop(0)
            if not orders[phase]:
                del orders[phase]
            phones[side].open_card(unit)
            phones[side].tap(ruling, ".rulings button")
            phones[side].tap(target + " ", ".option")
            continue
        # It is the primary button only when nothing is left undone.
        if mover := next((phone for phone in phones if phone.texts(".phase .primary")), None):
            mover.tap("Next phase", ".phase .primary")
    raise AssertionError("the turn did not end:\n" + "\n".join(phone.text() for phone in phones))


def main() -> None:
    browser = Browser()
    try:
        phones = [Phone(browser, link) for link in sys.argv[2:4]]
        play(phones, ORDERS[sys.argv[1]])
        phones[1].tap("Log", "nav button")
        phones[1].await_text("Entered by")
        assert not (errors := browser.errors()), errors
    finally:
        browser.close()


if __name__ == "__main__":
    main()
