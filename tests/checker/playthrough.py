"""Stored games, so that a change to the rules, the notation, the luck or `adept` shows as a diff.

After a change that is meant, rewrite them:  python -m tests.checker.playthrough
"""

import hashlib
import json
from functools import partial
from itertools import groupby
from pathlib import Path

import mythtable
from tests.checker.decks import DECKS

FOLDER = Path(__file__).with_name("playthroughs")


def digest(data):
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:16]


def play(name, levels=("random",), **options):
    game = mythtable.new_game(name, seed=2, **options)
    bots = [mythtable.new_bot(levels[seat % len(levels)], seed=seat) for seat in range(game.players)]
    while not game.over:
        game.play(bots[game.to_move].choose(game.view(game.to_move)))
    return game


def playthrough(name):
    """One line for each run of one seat's moves, or of chance's, and then one for each field of the last position."""
    game = PLAYTHROUGHS[name]()
    runs = groupby(game.record()["steps"], key=lambda step: step[0])
    lines = [f"{'*' if seat is None else seat} {', '.join(text for _, text in run)}" for seat, run in runs]
    position = game.position()
    fields = [(f"{part}.{key}", value) for part in ("setup", "state") for key, value in position[part].items()]
    end = [f"{key} {json.dumps(value, ensure_ascii=False, sort_keys=True)}" for key, value in sorted(fields)]
    return "\n".join([*lines, game.result, *(line for line in end if not line.startswith("setup.decks")), ""])


def by_adept(name, **options):
    game, bot = mythtable.new_game(name, seed=1, **options), mythtable.new_bot("adept", seed=1)
    while not game.over:
        game.play(bot.choose(game.view(game.to_move)))
    return game


# `adept` is the yardstick of every published figure, so its games in Delphi and with the five decks never change.
PLAYTHROUGHS = {
    "delphi": partial(play, "delphi", players=3, ships="draft", tasks=9, max_rounds=25),
    "gods": partial(play, "gods", decks=DECKS, max_rounds=12),
    "delphi-adept": partial(by_adept, "delphi"),
    "delphi-adept-rulebook": partial(
        by_adept, "delphi", players=3, ships="draft", map="open", rules="rulebook", tasks=8
    ),
    "gods-adept": partial(by_adept, "gods", decks=DECKS),
    "gods-adept-five": partial(by_adept, "gods", decks=["christian", "greek", "norse", "egyptian", "yoruba"]),
}

if __name__ == "__main__":
    for stored in PLAYTHROUGHS:
        (FOLDER / f"{stored}.txt").write_text(playthrough(stored), encoding="utf-8", newline="\n")
