"""Games for the coach to look at."""

import random
import shutil
from functools import cache
from pathlib import Path

import mythtable
from mythtable.core.luck import Luck
from mythtable.core.records.record import Record
from mythtable.core.records.replay import Replay
from mythtable.registry import GAMES
from tests.checker.checker import FACTS
from tests.states import inner_state

SHORT = {"delphi": {"tasks": 8}, "gods": {"goal": 3}}


def replay_of(game):
    return Replay(Record(game.record(), GAMES))


@cache
def _played(name, seed):
    game, bot = mythtable.new_game(name, seed=seed, **SHORT[name]), mythtable.new_bot("adept", seed=1)
    while not game.over:
        game.play(bot.choose(game.view(game.to_move)))
    return replay_of(game)


def moments(name, seed=3):
    """Each decision of a short game between adepts."""
    replay = _played(name, seed)
    return (replay.game_at(moment, Luck.from_seed(1)) for moment in range(len(replay.moments) - 1))


def twins(name):
    """Pairs of positions that differ only in what the seat to move cannot know."""
    for game in moments(name):
        true, other = game.position(), game.position()
        FACTS[name].change_secrets(other["state"], other["setup"], game.to_move, random.Random(1))
        if true != other and len(game.moves()) > 2:
            yield [mythtable.from_position(position, seed) for seed, position in enumerate((true, other))]


def at_the_brink(name):
    """A game in which seat 0 is to move and can make sure of the win; that move; and one that throws it away."""
    if name == "delphi":
        game = next(game for game in moments(name) if game.to_move == 0 and game.round > 1 and not game.state.queue)
        s = inner_state(game)
        board = s.setup.board
        for player in s.players:  # both are a space from Zeus, with every task done
            player.shrines_left = player.shrine_islands = player.statues_left = 0
            player.offering_tiles = player.monster_tiles = 0
            player.at = list(board.distances(board.zeus, False))[1]
        s.players[0].cards = sorted(s.players[0].cards + s.oracle_deck[:9])  # which win a tie there
        del s.oracle_deck[:9]
        right = next(move.text for move in game.moves() if move.kind == "sail" and move.at == board.zeus)
        return mythtable.from_position(game.position(), 1), right, "end"
    for seed in range(100):
        game = mythtable.new_game(name, seed=seed, goal=1, first=1, decks=["greek", "norse", "yoruba"])
        for move in ("keep", "keep", "keep", "pray", "pray"):
            game.play(move)
        if len(game.moves()) == 2:
            return mythtable.from_position(game.position(), 1), game.moves()[0].text, "pray"
    raise AssertionError("no such hand was dealt")


@cache
def _blundered(name):
    game, right, wrong = at_the_brink(name)
    game.play(wrong)
    bot = mythtable.new_bot("adept", seed=1)
    while not game.over:
        game.play(bot.choose(game.view(game.to_move)))
    return game, right, wrong


def blundered(name):
    """A few moves to the end of a game, of which the first is seat 0's blunder; the right move; and the blunder."""
    game, right, wrong = _blundered(name)
    return game.copy(), right, wrong


def spoiled_copy(folder):
    """A copy of the package whose weights are missing for Delphi and damaged for the card game: its PYTHONPATH."""
    package, copy = Path(mythtable.__file__).parent, folder / "spoiled" / "mythtable"
    shutil.copytree(package, copy)
    weights = {name: copy / rules.judge().weights_file.relative_to(package) for name, rules in GAMES.items()}
    weights["delphi"].unlink()
    weights["gods"].write_bytes(weights["gods"].read_bytes()[:-1])
    return str(copy.parent)
