"""A person at any of the browsers. It has as much of Playwright's page as the hands of `tests/web/` use."""

import json
import math
import os
import re
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
from playwright.sync_api import Error
from selenium.common import WebDriverException

from tests.browsers.engines import PATIENCE
from tests.browsers.home_network import ADDRESS
from tests.web.harness import PHONE

FINDER = (Path(__file__).parent / "finder.js").read_text().rstrip(";\n")
HELD = "() => ({ held: window.held })"
PAUSE = 0.6  # seconds; a second press in the same place that came sooner would be half of a double tap


class Things:
    """Whatever shows and matches a selector, and a pattern for its words."""

    def __init__(self, person, selector, words=""):
        self._person, self._selector, self._words = person, selector.replace(":visible", ""), words
        self.first = self

    def __str__(self):
        return f"{self._selector} {self._words}"

    def all(self, aim=False):
        return self._person.run(FINDER, self._selector, self._words, aim)

    def count(self):
        return len(self.all())

    is_visible = count

    def wait(self):
        return self._person.until(self.all, self)[0]

    def wait_gone(self):
        self._person.until(lambda: not self.all(), f"the end of {self}")

    def get_attribute(self, name):
        return self.wait()["attributes"].get(name)

    def point(self):
        return self._person.until(lambda: (self.all(aim=True) or [{}])[0].get("point"), f"a way to {self}")

    def click(self):
        """On a busy machine a tap can last so long that the page takes it for a long press. It is then made again."""
        person = self._person
        for _ in range(10):
            if person.pause_near(point := self.point()):
                point = self.point()
            began = time.monotonic()
            person.tap(point)
            if time.monotonic() - began < 0.4 or not person.until(lambda: person.run(HELD), "the page")["held"]:
                return
        raise AssertionError(f"Every tap on {self} became a long press.")

    def fill(self, text):
        self.click()
        self._person.browser.press("Control+a")
        self._person.browser.type(text)
        self._person.until(lambda: self.wait()["value"] == text, f"{text} in {self}")

    def select(self, value):
        """By script, since a menu opens outside the page."""
        self.wait()
        script = """(selector, value) => Object.assign(document.querySelector(selector), { value })
            .dispatchEvent(new Event("change", { bubbles: true }))"""
        self._person.run(script, self._selector, value)


class Person:
    def __init__(self, name, browser, size, network):
        self.name, self.browser, self.viewport_size, self.network = name, browser, size, network
        self.call, self._pressed = network.call, (0, (0, 0))

    def start_afresh(self):
        """With nothing stored, and animations off."""
        self._forgiven = ()
        self.open("/api/health")
        self.browser.forget_cookies()
        self.run("() => [localStorage.clear(), sessionStorage.clear()]")
        self.store("tempo", "0")
        self.browser.take_errors()  # of requests that the last test cut short by leaving

    def store(self, name, value):
        self.run("(name, value) => localStorage.setItem(name, value)", f"mythtable:{name}", json.dumps(value))

    def open(self, path):
        self.browser.open(ADDRESS + path.removeprefix(ADDRESS))

    def run(self, function, *arguments):
        call = f"(\n{function})(...{json.dumps(arguments)})"
        return json.loads(self.browser.run(f"(async () => JSON.stringify(await {call} ?? null))()"))

    def until(self, look, what):
        """What `look` returns, once that is true. A driver fails to look while one page gives way to the next."""
        deadline, failure = time.monotonic() + PATIENCE, None
        while time.monotonic() < deadline:
            try:
                if found := look():
                    return found
            except (WebDriverException, Error) as error:
                failure = error
            time.sleep(0.1)
        self.photograph("failure")
        raise AssertionError(f"{self.name} waited in vain for {what}. {self.browser.take_errors()}") from failure

    def locator(self, selector, has_text=""):
        return Things(self, selector, re.escape(has_text))

    def button(self, name):
        """A button or link whose words begin so."""
        return Things(self, "button, a", rf"^{re.escape(name)}\b")

    def pause_near(self, point):
        when, where = self._pressed
        left = max(0, when + PAUSE - time.monotonic()) if math.dist(point, where) < 40 else 0
        time.sleep(left)
        return left

    def tap(self, point, times=1):
        self.browser.tap(point, times)
        self._pressed = (time.monotonic(), point)

    def sit(self, made, seat=0):
        self.store(f"table:{made['id']}", [made["seats"][seat]["token"]])
        self.open(f"/t/{made['id']}")
        self.take_note_of_seat()

    def take_note_of_seat(self):
        """Learn which table the page shows, and the token by which it sits there."""
        seat = int(self.locator("main[data-shown]:not([data-seat=none])").get_attribute("data-seat"))
        key = self.run("() => location.pathname").split("/")[2]
        tokens = json.loads(self.run("(key) => localStorage['mythtable:table:' + key]", key))
        [summary] = self.call("POST", "summaries", body={"tables": [{"id": key, "tokens": tokens}]})
        self.path, self.token = f"tables/{key}", tokens[summary["holds"].index(seat)]

    def table(self):
        return self.call("GET", self.path, self.token)

    def shows(self, table):
        self.locator(f"main[data-shown='{table['version']}']:not([data-staging])").wait()
        return table

    def turn(self, after=None):
        """The table, once this person decides later than `after`, and the page shows it."""
        since = after["version"] if after else -1
        return self.shows(self.until(lambda: (t := self.table())["version"] > since and t["moves"] and t, "a turn"))

    @contextmanager
    def asleep(self):
        """As a phone in a pocket: no code runs, and the connections die without a word."""
        root = psutil.Process(self.browser.pid)
        processes = [root, *root.children(recursive=True)]
        try:
            for process in processes:
                with suppress(psutil.NoSuchProcess):
                    process.suspend()
            self.network.cut()
            yield
        finally:
            self.network.mend()
            for process in processes:
                with suppress(psutil.NoSuchProcess):
                    process.resume()

    def forgive(self, *words):
        """A browser itself logs each request that fails. A test that makes one fail names it here."""
        self._forgiven += words

    def leave(self):
        """The errors that the console showed."""
        errors = self.browser.take_errors()
        self.browser.open("about:blank")
        self.network.hang_up()
        return [error for error in errors if not any(words in error for words in self._forgiven)]

    def check_fit(self, title):
        """No page scrolls sideways, and on a desktop none scrolls at all."""
        self.photograph(title)
        width, height = self.run("() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]")
        assert width <= self.viewport_size["width"]
        assert self.viewport_size == PHONE or height <= self.viewport_size["height"]

    def photograph(self, title):
        if folder := os.environ.get("MYTHTABLE_SCREENSHOTS"):
            Path(folder, f"{title}-{self.name}.png").write_bytes(self.browser.screenshot())
