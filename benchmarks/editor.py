"""How many taps it takes to copy a position into the editor at 390 px, open it as a study, and get its link.

The position is from a game of `adept` bots, as the player to move knows it. Delphi's discard piles are left out, and
so is who once looked at an island that is now face up. Scrolling is not counted.
"""

import argparse
import json
import sys
import tempfile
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
    asked = parser.parse_args()
    sketch = sketch_from(asked.game, asked.round or (6 if asked.game == "delphi" else 5))
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site, browser = site_module.Site(Path(folder)), chromium.launch(playwright)
        try:
            hands = hands_module.Copier(harness.Visitor(browser, site, harness.PHONE), asked.game)
            hands.copy(sketch, lambda section: print(f"after {section}: {hands.taps} taps", flush=True))
            hands.is_told("This position is possible")
            hands.press("Study")
            hands.press("Share")
            hands.page.get_by_role("textbox", name="Link").wait_for()
            print(f"studied and shared: {hands.taps} taps")
        finally:
            browser.close()
            site.close()


if __name__ == "__main__":
    main()
