"""How heavy the first page is, and how soon a click shows its result, in Chromium on loopback.

A move is timed in the page: from the click that sends it, through the database and the socket, to the first frame
painted after the board has been handed the result. A choice, such as picking a die, is timed to its next frame.
"""

import argparse
import statistics
import sys
import tempfile
from importlib import import_module
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

import mythtable

sys.path.insert(0, str(Path(__file__).parent.parent))
chromium, harness, site_module = (import_module(f"tests.web.{name}") for name in ("chromium", "harness", "site"))

TABLES = {"delphi": 4, "gods": 5}
TARGET = 100  # milliseconds
REST = 400  # milliseconds after a move, so that this script's own polling is not timed with it
STOPWATCH = """
window.timings = { move: [], choice: [] };
let clicked = null;
const painted = (kind, start) =>
  requestAnimationFrame(() => setTimeout(() => timings[kind].push(performance.now() - start)));
const send = fetch;
let sent = null;
window.fetch = (url, parts) => {
  if (String(url).includes("/moves")) [sent, clicked] = [clicked, null];
  return send(url, parts);
};
addEventListener("click", (event) => {
  const start = (clicked = event.timeStamp);
  requestAnimationFrame(() => setTimeout(() => clicked === start && timings.choice.push(performance.now() - start)));
}, true);
new MutationObserver((changes) => {
  if (sent === null || !changes.some(({ oldValue }) => oldValue === null)) return;
  painted("move", sent);
  sent = null;
}).observe(document, { subtree: true, attributeFilter: ["data-staging"], attributeOldValue: true });
"""
WEIGHT = """() => {
  const all = [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")];
  return ["transferSize", "decodedBodySize"].map((size) => all.reduce((sum, entry) => sum + entry[size], 0));
}"""


def weigh(name: str, visitor: Any) -> None:
    visitor.page.wait_for_load_state("networkidle")
    sent, unpacked = visitor.page.evaluate(WEIGHT)
    print(f"{name:<22} {sent / 1000:5.0f} kB sent, {unpacked / 1000:5.0f} kB unpacked")


def click_through(visitor: Any, name: str, moves: int) -> None:
    """Play seat 0 by clicking what `adept` would choose, against bots, with animations on."""
    hands, bot = import_module(f"tests.web.{name}_hands"), mythtable.new_bot("adept", seed=1)
    token, table = visitor.token(0), None
    for _ in range(moves):
        table = visitor.turn(0, after=table)
        if table["over"]:
            return
        record = visitor.site.call("GET", f"tables/{table['id']}/record", token)
        text = bot.choose(mythtable.from_position(record["position"]).view(0)).text
        hands.click_move(visitor.page, next(move for move in table["moves"] if move["text"] == text))
        visitor.page.wait_for_timeout(REST)


def report(name: str, times: list[float]) -> None:
    median, high = statistics.median(times), statistics.quantiles(times, n=20, method="inclusive")[-1]
    spread = f"median {median:3.0f} ms, 95% within {high:3.0f}, slowest {max(times):3.0f}"
    print(f"{name:<22} {len(times):4} clicks: {spread}; {sum(time > TARGET for time in times)} over {TARGET}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=120, help="at most, in each game")
    moves = parser.parse_args().moves
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site, browser = site_module.Site(Path(folder)), chromium.launch(playwright)
        try:
            visitor = harness.Visitor(browser, site)
            visitor.page.goto("/")
            weigh("home page", visitor)
            for name, players in TABLES.items():
                visitor = harness.Visitor(browser, site, staged=True)
                visitor.context.add_init_script(STOPWATCH)
                visitor.sit(site.new_table(name, ["human"] + ["adept"] * (players - 1), pace=0.05))
                weigh(f"{name}, nothing cached", visitor)
                click_through(visitor, name, moves)
                for kind, times in visitor.page.evaluate("timings").items():
                    if times:
                        report(f"{name}, a {kind}", times)
                visitor.context.close()
        finally:
            browser.close()
            site.close()


if __name__ == "__main__":
    main()
