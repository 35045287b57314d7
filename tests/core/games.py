"""Games to test the core with."""

import mythtable
from tests.checker.decks import DECKS

OPTIONS = {"delphi": {"players": 3, "max_rounds": 12}, "gods": {"decks": DECKS, "goal": 20, "max_rounds": 12}}


def play_on(game, moves=10_000, seed=1):
    bot = mythtable.new_bot("random", seed)
    for _ in range(moves):
        if not game.over:
            game.play(bot.choose(game.view(game.to_move)))
    return game


def started(name, moves=30, seed=1):
    return play_on(mythtable.new_game(name, seed=seed, **OPTIONS[name]), moves)


def everything(game):
    return game.record(private=True)


def first(game, kind):
    return next(move for move in game.moves() if move.kind == kind)


def at_a_move(name, kind):
    """A game in which a move of this kind is legal."""
    game = started(name, 0)
    for seed in range(1000):
        if kind in (move.kind for move in game.moves()):
            return game
        play_on(game, 1, seed)
    raise AssertionError(f"no move of kind {kind} came up")
