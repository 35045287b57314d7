"""Stored games, so that a change to the rules, the notation or the luck shows as a diff.

After a change that is meant, rewrite them:  python -m tests.checker.playthrough
"""

import hashlib
import json
from itertools import groupby
from pathlib import Path

import mythtable
from tests.checker.decks import DECKS

FOLDER = Path(__file__).with_name("playthroughs")
GAMES = {
    "delphi": {"players": 3, "ships": "draft", "tasks": 9, "max_rounds": 25},
    "gods": {"decks": DECKS, "max_rounds": 12},
}


def digest(data):
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:16]


def play(name, levels=("random",), **options):
    game = mythtable.new_game(name, seed=2, **options)
    bots = [mythtable.new_bot(levels[seat % len(levels)], seed=seat) for seat in range(game.players)]
    while not game.over:
        game.play(bots[game.to_move].choose(game.view(game.to_move)))
    return game


def playthrough(name):
    """One line for each run of one seat's moves, or of chance's."""
    game = play(name, **GAMES[name])
    runs = groupby(game.record()["steps"], key=lambda step: step[0])
    lines = [f"{'*' if seat is None else seat} {', '.join(text for _, text in run)}" for seat, run in runs]
    return "\n".join([*lines, game.result, f"position {digest(game.position())}", ""])


if __name__ == "__main__":
    for game_name in GAMES:
        (FOLDER / f"{game_name}.txt").write_text(playthrough(game_name), encoding="utf-8", newline="\n")
