"""How soon the study board has a first figure after a move, and how fast it rolls out.

Processor time counts the server's side of the three requests, and the worker's. The aim is 300 ms by the page's clock,
in Chromium on loopback: from the tap that makes a new move to the first frame painted with the chances after it.
"""

import argparse
import sys
import tempfile
import time
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import sync_playwright
from timing.compiling import run_compiled

import mythtable
from mythtable.coach.study import figures, moments, questions
from mythtable.coach.study.scene import looking, scene
from mythtable.core.luck import Luck
from mythtable.registry import GAMES
from mythtable.server.json_text import for_reader

sys.path.insert(0, str(Path(__file__).parent.parent))
chromium, harness, site_module = (import_module(f"tests.web.{name}") for name in ("chromium", "harness", "site"))

AIM = 0.3  # seconds
REST = 500  # milliseconds between moves, so that the coach is often still searching the moment before
STOPWATCH = """
window.seconds = [];
let clicked = null;
let sent = null;
addEventListener("click", (event) => (clicked = event.timeStamp), true);
const send = fetch;
window.fetch = (url, parts) => {
  if (String(url).endsWith("/steps")) sent = clicked;
  return send(url, parts);
};
new MutationObserver((changes) => {
  const start = sent;
  if (start === null || !changes.some((one) => one.oldValue === null && one.target.hasAttribute("data-pass"))) return;
  sent = null;
  requestAnimationFrame(() => setTimeout(() => seconds.push((performance.now() - start) / 1000)));
}).observe(document, { subtree: true, attributeFilter: ["data-pass"], attributeOldValue: true });
"""


def in_the_page(visitor: Any, game: mythtable.Game, moves: int) -> list[float]:
    """Open a study of this game as it stands, and tap what `adept` would play for each seat."""
    page, hands, bot = visitor.page, import_module(f"tests.web.{game.name}_hands"), mythtable.new_bot("adept", seed=1)
    start, scenes = moments.start(game._rules, game._state), []
    visitor.context.add_init_script(STOPWATCH)
    page.on("response", lambda response: scenes.append(response) if response.url.endswith("/scene") else None)
    page.goto(f"/studies/{page.request.post('/api/studies', data={'position': game.position()}).json()['id']}")
    page.wait_for_selector(".chances[data-pass]")
    for number in range(moves):
        page.wait_for_timeout(REST)
        now = start.follow(scenes[-1].request.post_data_json["steps"]).game()
        if now.over:
            break
        text = bot.choose(now.view(now.to_move)).text
        hands.click_move(page, next(move for move in scenes[-1].json()["moves"] if move["text"] == text))
        page.wait_for_timeout(1000 * AIM)  # so that this script's own polling is not timed
        visitor.eventually(f"() => seconds.length > {number}")
    seconds: list[float] = page.evaluate("seconds")
    return seconds


def timed(work: Callable[[int], object], places: list[int]) -> list[float]:
    work(places[0])  # untimed, since it loads the weights
    seconds = []
    for place in places:
        start = time.process_time()
        work(place)
        seconds.append(time.process_time() - start)
    return seconds


def report(what: str, seconds: list[float]) -> None:
    print(f"{what}: median {1000 * median(seconds):.0f} ms, most {1000 * max(seconds):.0f} ms, of {len(seconds)}")


def main() -> int:
    parser = argparse.ArgumentParser(prog="./run bench study", description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--moments", type=int, default=40, help="spread over one game between adept bots")
    parser.add_argument("--trials", type=int, default=10, help="of one candidate, from the middle of that game")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--moves", type=int, default=20, help="tapped in the page, from the middle of that game")
    parser.add_argument("--plain", action="store_true", help="use plain Python, not the compiled build")
    arguments = parser.parse_args()
    if min(arguments.moments, arguments.trials, arguments.moves) < 1:
        parser.error("each number must be at least 1")
    if not arguments.plain:
        run_compiled()
    game, bot = mythtable.new_game(arguments.game, seed=arguments.seed), mythtable.new_bot("adept", seed=arguments.seed)
    first, decisions = game.copy(), []
    while not game.over:
        decisions.append(len(game._steps) - len(first._steps))
        game.play(bot.choose(game.view(game.to_move)))
    steps = [move.text for move in game._steps[len(first._steps) :]]
    places = [decisions[number * len(decisions) // arguments.moments] for number in range(arguments.moments)]
    start = moments.start(first._rules, first._state)
    start.follow(steps)

    def in_process(place: int) -> None:
        taken = questions.take(start.follow(steps[:place]), steps[place], True, Luck.from_seed(place))["steps"]
        moment = start.follow([*steps[:place], *(one["step"] for one in taken)])
        for_reader(scene(moment, "mover"))
        figures.analysis(figures.packed(moment.game(), *looking(moment, "mover")), 0, [])

    report("A first figure, in processor time", timed(in_process, places))
    middle = places[len(places) // 2]
    sent = figures.packed(start.follow(steps[:middle]).game(), *looking(start.follow(steps[:middle]), "mover"))
    trials = list(range(arguments.trials))
    played = timed(lambda number: figures.trial(sent, [[steps[middle]]], None, number), trials)
    report("A game rolled out, in processor time", played)

    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site, browser = site_module.Site(Path(folder)), chromium.launch(playwright)
        try:
            visitor = harness.Visitor(browser, site, harness.PHONE, staged=True)
            seconds = in_the_page(visitor, start.follow(steps[:middle]).game(), arguments.moves)
        finally:
            browser.close()
            site.close()
    report("A first figure, by the page's clock", seconds)
    return 3 if max(seconds) > AIM else 0


if __name__ == "__main__":
    sys.exit(main())
