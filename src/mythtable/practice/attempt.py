"""A try at a puzzle. Whether it is right follows from the rules and the stored aims, and from no bot's weights."""

from collections.abc import Sequence
from typing import Any, Literal

from mythtable.api import new_bot
from mythtable.core.abilities.puzzles import HasPuzzles, Puzzles, Reached
from mythtable.core.errors import IllegalMove
from mythtable.core.game import Game
from mythtable.core.messages import tr
from mythtable.core.move import Move
from mythtable.core.records.snapshots import Snapshots
from mythtable.core.state import State
from mythtable.practice.puzzle import Puzzle

Status = Literal["open", "solved", "failed"]


class Attempt:
    """The solver plays one turn, in any order and with any payment. It is solved as soon as the aims are met."""

    def __init__(self, puzzle: Puzzle, start: Game) -> None:
        self.start, self.game, self.seat = start, start.copy(), start._state.to_move
        self.status: Status = "open"
        self.snapshots: Snapshots | None = None  # of the last move, with the luck and the answers that followed
        self._puzzles = puzzles = HasPuzzles.of(start._rules).puzzles()
        self._aims, self._met = frozenset(puzzle.aims), frozenset[str]()
        self.solution = solving_moves(puzzles, start._state, moves_of(start._state, puzzle.line), self._aims)
        self._model = reached(puzzles, start._state, self.solution)
        self._rival = new_bot("adept", puzzle.seed)

    def play(self, text: str) -> None:
        if self.status != "open":
            raise IllegalMove(tr("This try is over. Start the puzzle again."))
        game, move = self.game, self.game._find(text)
        before, steps, events = game._state.copy(), len(game._steps), len(game._log)
        made = reached(self._puzzles, before, [move])
        self._met |= made.aims
        game.play(move)
        while self._in_turn() and game.to_move != self.seat:
            game.play(self._rival.choose(game.view(game.to_move)))
        self.snapshots = Snapshots(game._rules, before, game._steps[steps:], game._log.events()[events:])
        # First as it stood before any luck, which cannot make a right move wrong.
        if self._solves(made.state) or self._solves(game._state):
            self.status = "solved"
        elif not self._in_turn():
            self.status = "failed"

    def _in_turn(self) -> bool:
        return not self.game.over and self._puzzles.turn(self.game._state) == self._puzzles.turn(self.start._state)

    def _solves(self, s: State) -> bool:
        if s.winners == (self.seat,):
            return True
        return self._aims <= self._met and self._puzzles.is_as_good(Reached(s, self._met), self._model, self.seat)


def moves_of(s: State, texts: Sequence[str]) -> list[Move]:
    """Those of a stored line, which meets no luck before its end."""
    s, moves = s.copy(), []
    for text in texts:
        moves.append({move.text: move for move in s.moves()}[text])
        s.apply(moves[-1])
    return moves


def reached(puzzles: Puzzles[Any], s: State, moves: Sequence[Move]) -> Reached[Any]:
    s, aims = s.copy(), set[str]()
    for move in moves:
        aims.update(puzzles.aims(s, move))
        s.apply(move)
    return Reached(s, frozenset(aims))


def solving_moves(puzzles: Puzzles[Any], s: State, line: Sequence[Move], aims: frozenset[str]) -> Sequence[Move]:
    """As much of a line as the solver has to play: until its aims are met and, if the line gets so far, it is safe."""
    ends = {count: reached(puzzles, s, line[:count]) for count in range(1, len(line) + 1)}
    enough = [count for count, end in ends.items() if aims <= end.aims] or [len(line)]
    return line[: next((count for count in enough if puzzles.is_safe(ends[count].state, s.to_move)), enough[0])]
