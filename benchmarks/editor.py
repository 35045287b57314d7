"""How many taps and seconds it takes to copy a position into the editor at 390 px, study it, and get its link.

The position is from a game of `adept` bots, as the player to move knows it. Delphi's discard piles are left out, and
so is who once looked at an island that is now face up. Scrolling is not counted. The time is this script's, which rests
for `--pace` before each tap and never errs or searches.
"""

import argparse
import json
import sys
import tempfile
import time
from importlib import import_module
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

import mythtable

sys.path.insert(0, str(Path(__file__).parent.parent))
chromium, harness, site_module, hands_module = (
    import_module(f"tests.web.{name}") for name in ("chromium", "harness", "site", "editor_hands")
)


def sketch_from(name: str, least_round: int) -> dict[str, Any]:
    """In the card game, it is a battle with more than three cards on the table."""
    game: Any = mythtable.new_game(name, seed=3)
    bot, state = mythtable.new_bot("adept", 1), game.position()["state"]
    while state["round"] < least_round or state["queue"] or (name == "gods" and not _is_a_battle(state)):
        game.play(bot.choose(game.view(game.to_move)))
        state = game.position()["state"]
    sketch: dict[str, Any] = json.loads(json.dumps(game._rules.editor().sketch(game._state, game.to_move)))
    if name == "delphi":
        sketch["oracle_discards"] = sketch["injury_discards"] = []
        for island in sketch["islands"].values():
            if island.get("state", "down") != "down":
                island["looked"] = []
    return sketch


def _is_a_battle(state: dict[str, Any]) -> bool:
    return state["phase"] == "battle" and len(state["table"]) > 3


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=["delphi", "gods"])
    parser.add_argument("--round", type=int, help="by default 6 in Delphi, and 5 in the card game")
    parser.add_argument("--pace", type=float, default=0, help="seconds before each tap")
    parser.add_argument("--screenshots", type=Path, help="a folder for a picture of each finished section")
    asked = parser.parse_args()
    sketch = sketch_from(asked.game, asked.round or (6 if asked.game == "delphi" else 5))
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site, browser = site_module.Site(Path(folder)), chromium.launch(playwright)
        try:
            visitor, start = harness.Visitor(browser, site, harness.PHONE), time.perf_counter()
            hands = hands_module.Copier(visitor, asked.game, asked.pace)

            def tell(done: str) -> None:
                print(f"{done}: {hands.taps} taps, {time.perf_counter() - start:.0f} s", flush=True)
                if asked.screenshots:
                    hands.page.screenshot(path=asked.screenshots / f"{asked.game}-{done}.png", full_page=True)

            hands.copy(sketch, tell)
            hands.is_told("This position is possible")
            hands.press("Study")
            hands.press("Share")
            hands.page.get_by_role("textbox", name="Link").wait_for()
            tell("shared")
        finally:
            browser.close()
            site.close()


if __name__ == "__main__":
    main()
