"""The one idea of a turn, if the judge sees one, and which bots find it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Final

from mythtable.api import new_bot
from mythtable.core.abilities.puzzles import Plan, Puzzles
from mythtable.core.game import View
from mythtable.core.luck import Luck
from mythtable.core.move import Move
from mythtable.core.state import State

CLEAR: Final = 0.07  # the chance to win by which the judge must put a plan above all that lack one of its aims
_SOLVERS: Final = ("level1", "level2", "level3", "level4") * 2
_HASTY: Final = "master@0.05"


@dataclass(frozen=True)
class Idea:
    plan: Plan
    rivals: dict[str, Plan]  # for each aim that it needs, the best plan without that

    @property
    def nearest(self) -> tuple[str, Plan]:
        """The best of the rivals, with the last of the aims that it stands for, which is the most particular."""
        return max(reversed(self.rivals.items()), key=lambda rival: rival[1].chance)


def find_idea(puzzles: Puzzles[Any], view: View, luck: Luck, effort: float) -> Idea | None:
    search, s = puzzles.search(view, luck, effort), view._knowledge.imagine(luck)
    if (plan := search.best()) is None or plan.chance < CLEAR:
        return None
    rivals: dict[str, Plan] = {}
    near: list[list[str]] = []  # the aims of plans that do almost as well
    for aim in aims_along(puzzles, s, plan.moves):
        if any(aim not in aims for aims in near) or (rival := search.best(aim)) is None:
            continue
        if plan.chance - rival.chance >= CLEAR:
            rivals[aim] = rival
        else:
            near.append(aims_along(puzzles, s, rival.moves))
    return Idea(plan, rivals) if rivals else None


def aims_along(puzzles: Puzzles[Any], s: State, moves: Sequence[Move]) -> list[str]:
    s, aims = s.copy(), list[str]()
    for move in moves:
        aims += puzzles.aims(s, move)
        s.apply(move)
    return list(dict.fromkeys(aims))


def difficulty(puzzles: Puzzles[Any], view: View, aims: frozenset[str]) -> int | None:
    """By how many of eight tries of the ladder's lower levels find the idea. If all do, it is no puzzle: None.

    Of those that hardly any finds, the hardest are those that a hasty `master` misses too.
    """
    found = sum(_finds(puzzles, view, aims, level, seed) for seed, level in enumerate(_SOLVERS))
    if found == len(_SOLVERS):
        return None
    if found > 1:
        return 1 if 2 * found > len(_SOLVERS) else 2
    return 3 if found or _finds(puzzles, view, aims, _HASTY, 0) else 4


def _finds(puzzles: Puzzles[Any], view: View, aims: frozenset[str], level: str, seed: int) -> bool:
    game, bot = view.sample(seed), new_bot(level, seed)
    turn, left = puzzles.turn(game._state), set(aims)
    while left and not game.over and puzzles.turn(game._state) == turn:
        move = bot.choose(game.view(game.to_move))
        if game.to_move == view.seat:
            left.difference_update(puzzles.aims(game._state, move))
        game.play(move)
    return not left
