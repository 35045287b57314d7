"""What somebody has made of a game's puzzles, and which one they get next."""

from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from typing import Final

from mythtable.core.luck import Luck
from mythtable.practice.puzzle import DIFFICULTIES, Puzzle

_UP, _DOWN = 1, 2  # steps, so that the level settles where two puzzles in three are solved
_STEPS: Final = 3  # from one difficulty to the next


class Result(StrEnum):
    SOLVED = "solved"  # at the first try, without help
    MISSED = "missed"
    MENDED = "mended"  # missed, and solved on a later visit


Results = Mapping[str, Result]  # by the puzzles' ids, in the order of their first tries


def level(results: Iterable[Result]) -> int:
    """The difficulty that suits somebody."""
    step, top = 0, _STEPS * len(DIFFICULTIES) - 1
    for result in results:
        step = min(top, step + _UP) if result == Result.SOLVED else max(0, step - _DOWN)
    return min(DIFFICULTIES) + step // _STEPS


def streaks(results: Iterable[Result]) -> tuple[int, int]:
    """Of puzzles solved at the first try: the present one, and the longest."""
    present = longest = 0
    for result in results:
        present = present + 1 if result == Result.SOLVED else 0
        longest = max(longest, present)
    return present, longest


def next_puzzle(choice: Sequence[Puzzle], results: Results, luck: Luck) -> Puzzle | None:
    """A new one as near to the solver's level as there is, or else a missed one. None if all are solved."""
    wanted = level(results.values())
    new = [puzzle for puzzle in choice if puzzle.id not in results]
    nearest = min((abs(puzzle.difficulty - wanted) for puzzle in new), default=0)
    fitting = [puzzle for puzzle in new if abs(puzzle.difficulty - wanted) == nearest]
    fitting = fitting or [puzzle for puzzle in choice if results[puzzle.id] == Result.MISSED]
    return fitting[luck.below(len(fitting))] if fitting else None
