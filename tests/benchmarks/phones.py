"""Usage: phones.py PROGRAM RESULTS.json   Times a tap until 8 pages in Chromium have painted it, and adds the run."""
import json
import statistics
import sys
import time
from contextlib import ExitStack, closing
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "phone"))
from browser import Browser, Phone  # noqa: E402
from served import Served  # noqa: E402

PHONES = 8
# A browser opens only six connections to one address, and each page holds one.
BROWSERS = 2
TAPS = 40
# A task queued from a frame's callback runs once that frame is painted. Every page reads the same system clock.
WATCH = """
    const marks = window.marks = {tapped: 0, arrived: 0, painted: 0};
    addEventListener("click", () => marks.tapped = Date.now(), true);
    new MutationObserver(() => {
        marks.arrived = Date.now();
        requestAnimationFrame(() => setTimeout(() => marks.painted = Date.now()));
    }).observe(document.querySelector(".announcement"), {subtree: true, childList: true, characterData: true});"""


def measure(browsers: list[Browser], served: Served) -> dict[str, float]:
    links = list(served.links.values())
    phones = [Phone(browsers[place % BROWSERS], links[place % len(links)]) for place in range(PHONES)]
    for phone in phones:
        phone.run(WATCH)
    # Each tab is drawn only while it is open, so the board and the log are open somewhere too.
    for phone, tab in zip(phones, ("Armies", "Armies", "Armies", "Log")):
        phone.tap(tab, "nav button")
    tapper = phones[0]
    tapper.open_card(tapper.run("return document.querySelectorAll('.counter .tag')[3].textContent"))
    arrived, painted = [], []
    for tap in range(TAPS):
        tapper.touch("+1" if tap % 2 else "−1", ".losses button")
        time.sleep(0.5)  # so that the driver's own work is not timed
        start = tapper.run("return marks.tapped")
        for phone in phones:
            phone.until(lambda: phone.run("return marks.painted > arguments[0]", start), "repaint")
        marks = [phone.run("return marks") for phone in phones]
        arrived.append(max(each["arrived"] for each in marks) - start)
        painted.append(max(each["painted"] for each in marks) - start)
    return {"arrived_ms": statistics.median(arrived), "median_ms": statistics.median(painted), "worst_ms": max(painted)}


def main() -> None:
    with ExitStack() as stack:
        served = stack.enter_context(closing(Served(sys.argv[1], "magnesia")))
        figures = measure([stack.enter_context(closing(Browser())) for _ in range(BROWSERS)], served)
    print(figures)
    file = Path(sys.argv[2])
    results = json.loads(file.read_text(encoding="utf-8"))
    results["benchmarks"].append(figures | {"name": "tapToEightPhones", "run_type": "iteration"})
    file.write_text(json.dumps(results), encoding="utf-8")


if __name__ == "__main__":
    main()
