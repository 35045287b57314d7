"""A puzzle's answer in words."""

from collections.abc import Sequence

from mythtable.core.abilities.puzzles import HasPuzzles
from mythtable.core.game import Game
from mythtable.core.io.json_fields import Data
from mythtable.core.move import Move
from mythtable.core.records.sent_view import write_view
from mythtable.practice.attempt import Attempt, moves_of
from mythtable.practice.puzzle import Puzzle


def explanation(puzzle: Puzzle, start: Game) -> Data:
    """As `answers.Solution`."""
    attempt, themes = Attempt(puzzle, start), HasPuzzles.of(start._rules).puzzles().themes
    return {
        "themes": [{"name": name, **themes[name]._asdict()} for name in puzzle.themes],
        "steps": _steps(start, attempt.solution, frozenset(puzzle.aims)),
        "rival": _steps(start, moves_of(start._state, puzzle.rivals[0]), frozenset()),
        "position": write_view(start.view(attempt.seat)),
        "gap": puzzle.gap,
        "margin": puzzle.margin,
        "trials": puzzle.trials,
    }


def _steps(start: Game, line: Sequence[Move], aims: frozenset[str]) -> list[Data]:
    """Only a move that meets one of the aims is given its reason, since the others just prepare those."""
    rules, s, steps = start._rules, start._state.copy(), list[Data]()
    puzzles = HasPuzzles.of(rules).puzzles()
    for place, move in enumerate(line):
        reason = rules.knowledge(s, s.to_move).reason(move, line[place + 1 :])
        is_new = all(step["reason"] != reason.why for step in steps)
        why = reason.why if is_new and aims.intersection(puzzles.aims(s, move)) else None
        steps.append({"move": move.to_dict(), "deed": reason.deed, "way": reason.way, "reason": why})
        s.apply(move)
    return steps
