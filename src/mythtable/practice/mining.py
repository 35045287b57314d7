"""Mining puzzles from games between `adept` bots. Each test of a position is dearer than the one before."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any, Final

from mythtable.api import new_bot, new_game
from mythtable.core.abilities.puzzles import HasPuzzles, Puzzles
from mythtable.core.game import Game
from mythtable.core.luck import Luck
from mythtable.core.move import Move
from mythtable.practice.attempt import solving_moves
from mythtable.practice.confirmation import confirm, is_fair
from mythtable.practice.ideas import Idea, difficulty, find_idea
from mythtable.practice.puzzle import Puzzle, digest_of, read_puzzles, write_puzzles
from mythtable.registry import rules_of
from mythtable.workers.pool import parallel_map

FIRST_SEED: Final = 1000
_GLANCE, _STUDY = 0.25, 0.8  # efforts
_BATCH: Final = 8  # games between two saves, whatever the number of cores, so that it does not change the result
_ROUNDS_APART: Final = 2  # between two puzzles of one game
_MOST_MOVES: Final = 7  # of a solution
_DIFFICULTY_SHARE: Final = 0.5  # the most of all the puzzles that have one difficulty
_PATIENCE: Final = 60  # batches in a row that may bring nothing


@dataclass(frozen=True)
class Stock:
    """What has been mined so far, as far as it makes a further puzzle unwelcome."""

    wanted: int
    theme_share: float
    themes: Counter[str]
    difficulties: Counter[int]
    gists: set[str]

    def has_room(self, theme: str, gist: str, level: int | None = None) -> bool:
        return (
            gist not in self.gists
            and self.themes[theme] < self.theme_share * self.wanted
            and (level is None or self.difficulties[level] < _DIFFICULTY_SHARE * self.wanted)
        )

    def add(self, puzzle: Puzzle, gist: str) -> None:
        self.themes[puzzle.themes[0]] += 1
        self.difficulties[puzzle.difficulty] += 1
        self.gists.add(gist)


def mine(name: str, path: Path, wanted: int, jobs: int, report: Callable[[float, str], None]) -> list[Puzzle]:
    """Add to the file until it has so many puzzles, or no more can be found. It is saved as it grows."""
    puzzles = HasPuzzles.of(rules_of(name)).puzzles()
    seed, found = read_puzzles(path, name) if path.exists() else (FIRST_SEED, [])
    stock, fruitless = Stock(wanted, puzzles.theme_share, Counter(), Counter(), set()), 0
    for puzzle in found:
        stock.add(puzzle, puzzles.gist(puzzle.game(name)._state, frozenset(puzzle.aims)))
    write_puzzles(path, name, seed, found)
    with parallel_map(jobs) as spread:
        while len(found) < wanted and fruitless < _PATIENCE:
            report(len(found) / wanted, f"{len(found)} puzzles from {seed - FIRST_SEED} games")
            fruitless += 1
            for mined in list(spread(partial(mine_game, name, stock), range(seed, seed + _BATCH))):
                for puzzle, gist in mined:
                    if len(found) < wanted and stock.has_room(puzzle.themes[0], gist, puzzle.difficulty):
                        found.append(puzzle)
                        stock.add(puzzle, gist)
                        fruitless = 0
            seed += _BATCH
            write_puzzles(path, name, seed, found)
    return found


def mine_game(name: str, stock: Stock, seed: int) -> list[tuple[Puzzle, str]]:
    """Each with its gist."""
    puzzles = HasPuzzles.of(rules_of(name)).puzzles()
    game = new_game(name, puzzles.player_counts[seed % len(puzzles.player_counts)], seed)
    bot, path, mined = new_bot("adept", seed), list[int](), []
    next_round, tried = 1, None
    while not game.over:
        s = game._state
        if game.round >= next_round and puzzles.turn(s) != tried and puzzles.may_start(s):
            tried = puzzles.turn(s)
            if found := _puzzle_at(puzzles, game, stock, seed, path):
                mined.append(found)
                next_round = game.round + _ROUNDS_APART
        move, steps = bot.choose(game.view(game.to_move)), len(game._steps)
        path.append(game.moves().index(move))
        game.play(move)
        if len(game._steps) > steps + 1:
            tried = None  # luck has made it another problem
    return mined


def _puzzle_at(
    puzzles: Puzzles[Any], game: Game, stock: Stock, seed: int, path: Sequence[int]
) -> tuple[Puzzle, str] | None:
    view, luck = game.view(game.to_move), Luck.from_seed(seed, f"finding {len(path)}")
    s = view._knowledge.imagine(luck)

    difficulty_of = cache(partial(difficulty, puzzles, view))

    def described(idea: Idea) -> tuple[list[str], str, int] | None:
        """Its themes, gist and difficulty, if there is room for such a puzzle."""
        aims = frozenset(idea.rivals)
        moves = solving_moves(puzzles, s, idea.plan.moves, aims)
        themes, gist = puzzles.themes_of(s, moves, aims), puzzles.gist(s, aims)
        if len(moves) > _MOST_MOVES or not stock.has_room(themes[0], gist):
            return None
        level = difficulty_of(aims)
        return (themes, gist, level) if level and stock.has_room(themes[0], gist, level) else None

    for effort in (_GLANCE, _STUDY):
        idea = find_idea(puzzles, view, luck, effort)
        if idea is None or not (about := described(idea)):
            return None
    assert idea is not None
    rivals = [idea.nearest[1], *sorted(idea.rivals.values(), key=lambda rival: -rival.chance)]
    gap = confirm(view, idea, Luck.from_seed(seed, f"confirming {len(path)}").seed())
    if not (gap and about):
        return None
    themes, gist, level = about
    puzzle = Puzzle(
        seed=seed,
        players=game.players,
        path=list(path),
        digest=digest_of(game),
        line=_texts(idea.plan.moves),
        aims=sorted(idea.rivals),
        rivals=[_texts(moves) for moves in dict.fromkeys(rival.moves for rival in rivals)],
        themes=themes,
        difficulty=level,
        gap=round(gap.mean, 3),
        margin=round(gap.margin, 3),
        trials=gap.trials,
    )
    return (puzzle, gist) if is_fair(puzzle, game, luck) else None


def _texts(moves: Sequence[Move]) -> list[str]:
    return [move.text for move in moves]
