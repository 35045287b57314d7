"""A person at a browser, and what they can see of a table."""

import json
import re

from axe_playwright_python.sync_playwright import Axe

from tests.waiting import pauses
from tests.web.expecting import PATIENCE, expect

DESKTOP = {"width": 1440, "height": 900}
PHONE = {"width": 390, "height": 844}
SIDEWAYS = {"width": 915, "height": 390}  # wider than the narrowest desktop

# A script clicks faster than anybody, and a busy machine slower, so the page is told how long the finger paused.
PACE = """
addEventListener("click", (event) => { window.name = performance.timeOrigin + event.timeStamp; }, true);
addEventListener("pointerdown", (event) => {
  const released = window.name - performance.timeOrigin; // a window's name outlives its page
  const value = window.nextPause ? released + window.nextPause : event.timeStamp + 1000;
  window.nextPause = 0;
  Object.defineProperty(event, "timeStamp", { value });
}, true);
"""
# The rules that are left out find nothing worse than "moderate".
VIOLATIONS = """async () => {
  const mild = axe.getRules().map((rule) => rule.ruleId).filter((id) => /^(region$|landmark-)/.test(id));
  const rules = Object.fromEntries(mild.map((id) => [id, { enabled: false }]));
  return (await axe.run({ rules, resultTypes: ["violations"] })).violations;
}"""


class Visitor:
    """One browser with storage of its own. Animations are off unless `staged`."""

    def __init__(self, browser, site, size=DESKTOP, staged=False, **settings):
        self.site = site
        self.errors, self._forgiven = [], []
        touch = {"has_touch": True, "is_mobile": True} if size in (PHONE, SIDEWAYS) else {}
        settings.setdefault("reduced_motion", "no-preference" if staged else "reduce")
        self.context = browser.new_context(viewport=size, base_url=site.url, **touch, **settings)
        self.context.set_default_timeout(PATIENCE * 1000)
        self.context.add_init_script(PACE)
        if not staged:
            self.context.add_init_script("if (location.host) localStorage['mythtable:tempo'] ??= '\"0\"'")
        [self.page] = self.context.pages or [self.context.new_page()]
        self.page.on("pageerror", lambda error: self._note(error.stack or str(error)))
        self.page.on("console", self._hear)

    def _hear(self, line):
        # On a busy machine the page sends a move again, and the repeat is rightly refused.
        repeated = "409" in line.text and re.search(r"/(moves|undo)\b", line.location["url"])
        if line.type == "error" and not repeated:
            self._note(line.text)

    def _note(self, error):
        if not any(words in error for words in self._forgiven):
            self.errors.append(error)

    def sit(self, made):
        """Open a table with all that its creator was given, and wait until it shows."""
        tokens = [made["host"], *(seat["token"] for seat in made["seats"] if "token" in seat)]
        stored = f"localStorage['mythtable:table:{made['id']}'] ??= {json.dumps(json.dumps(tokens))}"
        seen = f"localStorage['mythtable:seen:{made['id']}'] ??= JSON.stringify({{at: Date.now(), version: 1e9}})"
        self.page.add_init_script(f"if (location.pathname === '/t/{made['id']}') {{ {stored}; {seen} }}")
        self.page.goto(f"/t/{made['id']}")
        expect(self.page.locator("main[data-shown], .room-form .seat").first).to_be_visible()
        return self

    @property
    def table_id(self):
        return self.page.url.split("/t/")[1].split("/")[0].split("#")[0]

    def token(self, seat):
        stored = self.page.evaluate("id => localStorage['mythtable:table:' + id]", self.table_id)
        tokens = json.loads(stored or "[]")
        [summary] = self.site.call("POST", "summaries", body={"tables": [{"id": self.table_id, "tokens": tokens}]})
        return tokens[summary["holds"].index(seat)]

    def table(self, seat=None):
        """The table as the server shows it now to one of this browser's seats, or to a spectator."""
        return self.site.call("GET", f"tables/{self.table_id}", None if seat is None else self.token(seat))

    def wait_for(self, condition, seat=None):
        """The table, once the server's copy meets the condition."""
        path, token = f"tables/{self.table_id}", None if seat is None else self.token(seat)
        waits = pauses(PATIENCE)
        while not condition(table := self.site.call("GET", path, token)):
            pause = next(waits, None)
            assert pause, f"Still at version {table['version']}. Console: {self.errors}"
            self.page.wait_for_timeout(1000 * pause)
        return table

    def eventually(self, function):
        """Wait until this JavaScript function holds. Playwright's own way would break the content security policy."""
        waits = pauses(PATIENCE)
        while not self.page.evaluate(function):
            pause = next(waits, None)
            assert pause, f"It never held: {function}"
            self.page.wait_for_timeout(1000 * pause)

    def shows(self, table):
        """Wait until the page has finished showing this version, through this seat's eyes."""
        seat = "none" if table["you"]["seat"] is None else table["you"]["seat"]
        shown = f"main[data-shown='{table['version']}'][data-seat='{seat}']:not([data-staging])"
        self.page.wait_for_selector(shown, state="attached")
        return table

    def turn(self, seat=0, after=None):
        """The table, once this seat decides (or the game is over) later than `after`, and the page shows it."""
        since = after["version"] if after else -1
        return self.shows(self.wait_for(lambda t: t["version"] > since and (t["moves"] or t["over"]), seat))

    def take_device(self, seat):
        """Be this seat at a shared screen, passing the hand-over if it comes."""
        mine = self.page.locator(f"main[data-seat='{seat}']:not([data-staging])")
        curtain = self.page.get_by_role("button", name="I am ")
        expect(mine.or_(curtain).first).to_be_visible()
        if curtain.is_visible():
            curtain.click()
        expect(mine).to_be_visible()

    def forgive(self, words):
        """Chromium itself logs each refused request. A test that provokes one names it here.

        That holds for the rest of the test, since the console may tell of it later than the page does.
        """
        self._forgiven.append(words)
        self.errors[:] = [error for error in self.errors if words not in error]

    def forgive_outage(self):
        """How a request fails depends on how far it had come when its server was killed."""
        self.forgive("net::ERR_")
        self.forgive("WebSocket connection to")

    def check_accessibility(self):
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(Axe().axe_script)
        found = self.page.evaluate(VIOLATIONS)
        serious = [
            (one["id"], [(node["target"], node["failureSummary"]) for node in one["nodes"][:4]])
            for one in found
            if one["impact"] in ("serious", "critical")
        ]
        assert not serious, json.dumps(serious, indent=1)

    def check_fit(self):
        """No page scrolls sideways, and on a desktop none scrolls at all."""
        size = self.page.viewport_size
        width, height = self.page.evaluate(
            "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
        )
        assert width <= size["width"]
        assert size in (PHONE, SIDEWAYS) or height <= size["height"]
