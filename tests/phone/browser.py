# mypy: allow-untyped-calls
"""A phone, as headless Chromium. It needs Debian's chromium, chromium-driver and python3-selenium."""
import os
import shutil
import time
from collections.abc import Callable
from typing import Any

from selenium import webdriver
from selenium.webdriver.chrome.service import Service

PATIENCE = 60
QUIET = ("headless", "disable-gpu", "disable-quic", "no-first-run", "disable-background-networking", "disable-sync",
         "disable-component-update", "disable-dev-shm-usage", "no-proxy-server",
         "host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
SHOWING = "[...document.querySelectorAll(arguments[0])].filter(each => each.checkVisibility())"
# The middle of the first that has the text, once a finger there would reach it.
REACH = f"""
    const found = {SHOWING}.find(each => each.innerText.includes(arguments[1]));
    if (!found) return null;
    found.scrollIntoView({{block: "center"}});
    const box = found.getBoundingClientRect();
    const point = {{x: box.x + box.width / 2, y: box.y + box.height / 2}};
    return found.contains(document.elementFromPoint(point.x, point.y)) ? point : null;"""
FAULTS = f"""
    const small = {SHOWING}.filter(each => Math.min(each.offsetWidth, each.offsetHeight) < 44);
    const wide = document.documentElement.scrollWidth > arguments[1];
    return [...small.map(each => "too small: " + each.outerHTML), ...(wide ? ["wider than the screen"] : [])];"""


def on_path(program: str) -> str:
    return shutil.which(program) or program


class Browser:
    def __init__(self) -> None:
        options = webdriver.ChromeOptions()
        options.binary_location = on_path("chromium")
        for flag in QUIET + (("no-sandbox",) if os.geteuid() == 0 else ()):
            options.add_argument("--" + flag)
        options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
        self.driver = webdriver.Chrome(service=Service(on_path("chromedriver")), options=options)
        self.window = ""

    def close(self) -> None:
        self.driver.quit()

    def errors(self) -> list[str]:
        """Of the script and of the content policy. A refusal or a lost connection is the page's to deal with."""
        return [line["message"] for line in self.driver.get_log("browser") if line["source"] != "network"]


class Phone:
    """A window of its own, since a tab that is not in front is not painted."""

    def __init__(self, browser: Browser, link: str, size: tuple[int, int] = (390, 844), language: str = "en-GB",
                 dark: bool = False) -> None:
        assert link.startswith("http://127.0.0.1:")
        self.browser = browser
        if browser.window:
            browser.driver.switch_to.new_window("window")
        self.window = browser.window = browser.driver.current_window_handle
        self.resize(*size)
        self.tell("Emulation.setUserAgentOverride", userAgent="Phone", acceptLanguage=language)
        self.tell("Emulation.setEmulatedMedia",
                  features=[{"name": "prefers-color-scheme", "value": "dark" if dark else "light"}])
        self.driver.get(link)
        self.await_link("live", "noLink")

    @property
    def driver(self) -> webdriver.Chrome:
        if self.browser.window != self.window:
            self.browser.driver.switch_to.window(self.window)
            self.browser.window = self.window
        return self.browser.driver

    def tell(self, command: str, **parameters: object) -> Any:
        return self.driver.execute_cdp_cmd(command, parameters)

    def run(self, script: str, *arguments: object) -> Any:
        return self.driver.execute_script(script, *arguments)

    def resize(self, width: int, height: int) -> None:
        self.width = width
        self.tell("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=1, mobile=True)

    def until(self, find: Callable[[], Any], what: str) -> Any:
        deadline = time.monotonic() + PATIENCE
        while not (found := find()):
            assert time.monotonic() < deadline, f"no {what} in:\n{self.text()}\n{self.browser.errors()}"
            time.sleep(0.03)
        return found

    def await_link(self, *states: str) -> None:
        self.until(lambda: self.run("return document.getElementById('page').dataset.link") in states, states[0])

    def await_text(self, text: str, within: str = "body") -> None:
        self.until(lambda: text in self.text(within), text)

    def texts(self, selector: str) -> list[str]:
        return list(self.run(f"return {SHOWING}.map(each => each.innerText)", selector))

    def text(self, selector: str = "body") -> str:
        return "\n".join(self.texts(selector))

    def touch(self, text: str, selector: str = "button") -> None:
        point = self.until(lambda: self.run(REACH, selector, text), f"{selector} with {text} to tap")
        for kind in ("mousePressed", "mouseReleased"):
            self.tell("Input.dispatchMouseEvent", type=kind, button="left", clickCount=1, **point)

    def tap(self, text: str, selector: str = "button") -> None:
        """And waits for the laptop's answer."""
        self.touch(text, selector)
        self.until(lambda: self.run("return document.getElementById('page').ariaBusy") == "false", "answer")

    def open_card(self, tag: str) -> None:
        self.tap("", "nav button:nth-child(2)")
        self.tap(tag, f".counter[data-key={tag.lower()}]")
        self.await_text(tag, ".unit h2")

    def check_fit(self) -> None:
        faults = self.run(FAULTS, "button, summary, input:not([type=file]), textarea, .picker", self.width)
        assert not faults, faults
