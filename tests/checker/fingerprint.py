"""Seeded games with bots, by which CI compares the two builds.

python -m tests.checker.fingerprint FOLDER prints a digest of each game, with every list of moves in it. Each game
goes on from a pickle in the folder, which the first run leaves there for the second, in the other build.
"""

import pickle
import sys
from pathlib import Path

import mythtable
from tests.checker.decks import DECKS
from tests.checker.playthrough import digest

CASES = [
    ("delphi", ["random"], {"players": 4, "max_rounds": 60}),
    ("delphi", ["adept"], {"players": 2, "ships": "draft"}),
    ("delphi", ["adept", "novice", "random"], {"players": 3, "map": "open", "rules": "rulebook", "max_rounds": 12}),
    ("delphi", ["master@0.1", "adept"], {"players": 2, "ships": "draft", "tasks": 8}),
    ("gods", ["random"], {"players": 5}),
    ("gods", ["adept"], {"players": 4}),
    ("gods", ["master@0.2", "adept"], {"players": 3, "goal": 6}),
    ("gods", ["adept", "novice", "random"], {"players": 3}),
    ("gods", ["adept", "novice", "random"], {"decks": DECKS}),
]


def fingerprint(name, levels, options, seed, pickled):
    game = mythtable.new_game(name, seed=seed, **options)
    bots = [mythtable.new_bot(levels[seat % len(levels)], seed=seed + seat) for seat in range(game.players)]
    trail = []
    while not game.over:
        view = game.view(game.to_move)
        trail.append([move.text for move in view.moves])
        if len(trail) == 30:
            if not pickled.exists():
                pickled.write_bytes(pickle.dumps((game, view, bots)))
            game, view, bots = pickle.loads(pickled.read_bytes())
        if len(trail) % 40 == 0:
            trail.append(view.sample(seed).position()["state"])
        game.play(bots[game.to_move].choose(view))
    return digest([trail, game.record(private=True)])


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    folder.mkdir(exist_ok=True)
    for number, case in enumerate(CASES):
        print(case[0], ",".join(case[1]), *(fingerprint(*case, seed, folder / f"{number}-{seed}") for seed in range(3)))
