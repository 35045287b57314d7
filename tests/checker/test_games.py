"""Both games pass the checker at every player count and option value.

MYTHTABLE_SEEDS=20 plays 20 games of each case, and MYTHTABLE_FIRST_SEED=100 plays other ones. Without MYTHTABLE_SEEDS,
which `.ci/installed` sets, only a share of the steps of a game to the goal get every check.
"""

import os

import pytest

from mythtable.registry import GAMES
from tests.checker.checker import Checker
from tests.checker.decks import DECKS, GHOSTS, SEERS, SORTERS

FIRST_SEED = int(os.environ.get("MYTHTABLE_FIRST_SEED", "0"))
SEEDS = range(FIRST_SEED, FIRST_SEED + int(os.environ.get("MYTHTABLE_SEEDS", "1")))
SHARE = 1 if "MYTHTABLE_SEEDS" in os.environ else 0.25

TO_THE_GOAL = {
    "delphi-2": ("delphi", {"players": 2, "rules": "summary", "map": "compact", "ships": "random", "tasks": 12}),
    "delphi-2-rulebook": ("delphi", {"players": 2, "rules": "rulebook", "ships": "draft", "tasks": 10}),
    "delphi-2-open": ("delphi", {"players": 2, "map": "open", "ships": "draft", "tasks": 9}),
    "delphi-3": ("delphi", {"players": 3, "rules": "rulebook", "map": "open", "tasks": 11}),
    "delphi-4": ("delphi", {"players": 4, "ships": "draft", "tasks": 8, "wildness": 0.1}),
    "gods-3": ("gods", {"players": 3}),
    "gods-4-quick": ("gods", {"players": 4, "goal": 6, "first": 3}),
    "gods-5": ("gods", {"decks": ["christian", "greek", "norse", "egyptian", "yoruba"]}),
    "gods-3-alike": ("gods", {"decks": ["yoruba", "yoruba", "random"], "die": [0, 1, 4], "first": 0}),
    "gods-3-small-decks": ("gods", {"decks": DECKS, "wildness": 0.6}),
    "gods-4-small-decks": ("gods", {"decks": [SEERS, GHOSTS, SEERS, GHOSTS], "wildness": 0.6}),
}
TO_THE_LIMIT = {
    "delphi-4": ("delphi", {"players": 4, "rules": "rulebook", "max_rounds": 6, "wildness": 1}),
    "gods-5": ("gods", {"decks": [*DECKS, SEERS, "random"], "goal": 99, "max_rounds": 5, "wildness": 1}),
    "gods-3-sorting": ("gods", {"decks": [SORTERS, SEERS, SORTERS], "goal": 99, "max_rounds": 3, "zeal": 0.8}),
}


def checked(cases, case, seed, share=1):
    name, options = cases[case]
    checker = Checker(name, seed * 100 + list(cases).index(case), share=share, **options).run()
    assert checker.seen["secret"], "no secret was ever changed"
    assert checker.seen["undo"], "no move was ever taken back"
    return checker.game


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("case", TO_THE_GOAL)
def test_a_game_to_the_goal(case, seed):
    game = checked(TO_THE_GOAL, case, seed, SHARE)
    assert game.winners
    assert "round limit" not in game.result


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("case", TO_THE_LIMIT)
def test_a_game_to_the_round_limit(case, seed):
    game = checked(TO_THE_LIMIT, case, seed)
    assert game.round == game.options["max_rounds"]
    assert "round limit" in game.result
    assert bool(game.winners) == (game.name == "gods")


@pytest.mark.parametrize("name", GAMES)
def test_the_cases_use_every_option(name):
    used = {key for game, options in [*TO_THE_GOAL.values(), *TO_THE_LIMIT.values()] if game == name for key in options}
    assert used >= {option.name for option in GAMES[name].options}
