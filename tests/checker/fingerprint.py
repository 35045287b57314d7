"""Prints a digest of many seeded games, with every list of moves. Two builds must print the same.

python -m tests.checker.fingerprint
"""

import mythtable
from tests.checker.decks import DECKS
from tests.checker.playthrough import digest

CASES = [
    ("delphi", ["random"], {"players": 4, "max_rounds": 60}),
    ("delphi", ["adept"], {"players": 2, "ships": "draft"}),
    ("delphi", ["adept", "novice", "random"], {"players": 3, "map": "open", "rules": "rulebook", "max_rounds": 12}),
    ("gods", ["random"], {"players": 5}),
    ("gods", ["adept"], {"players": 4}),
    ("gods", ["adept", "novice", "random"], {"players": 3}),
    ("gods", ["adept", "novice", "random"], {"decks": DECKS}),
]


def fingerprint(name, levels, options, seed):
    game = mythtable.new_game(name, seed=seed, **options)
    bots = [mythtable.new_bot(levels[seat % len(levels)], seed=seed + seat) for seat in range(game.players)]
    trail = []
    while not game.over:
        view = game.view(game.to_move)
        trail.append([move.text for move in view.moves])
        if len(trail) % 40 == 0:
            trail.append(view.sample(seed).position()["state"])
        game.play(bots[game.to_move].choose(view))
    return digest([trail, game.record(private=True)])


if __name__ == "__main__":
    for case in CASES:
        print(case[0], ",".join(case[1]), *(fingerprint(*case, seed) for seed in range(3)))
