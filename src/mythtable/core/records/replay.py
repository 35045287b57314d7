"""A record laid out for jumping about in."""

from dataclasses import dataclass

from mythtable.core.game import Game
from mythtable.core.luck import Luck
from mythtable.core.move import Move
from mythtable.core.records.record import Record
from mythtable.core.records.snapshots import Snapshots
from mythtable.core.state import State

_KEYFRAME_EVERY = 32  # moments


@dataclass(frozen=True, slots=True)
class Moment:
    """A decision or the end, and how many steps and events came before it."""

    round: int
    to_move: int | None
    steps: int
    events: int


class Replay:
    def __init__(self, record: Record) -> None:
        self.caveat = record.caveat
        self.moments: list[Moment] = []
        self._keyframes: list[State] = []
        for game in record.moments():
            if len(self.moments) % _KEYFRAME_EVERY == 0:
                self._keyframes.append(game._state.copy())
            self.moments.append(Moment(game.round, game.to_move, len(game._steps), len(game._log)))
        self._last = game
        self.events = game._log.events()

    def move_at(self, number: int) -> Move:
        """The move that was made at this moment, which is not the last."""
        return self._last._steps[self.moments[number].steps]

    def game_at(self, number: int, luck: Luck) -> Game:
        """The game as it stood at this moment, with this luck to come."""
        moment, last = self.moments[number], self._last
        game = Game(last._rules, self._state_at(number), luck, self.events[: moment.events])
        return game._inherit(last._start, last._prologue, last._movers[: moment.steps], last._steps[: moment.steps])

    def snapshots(self, number: int) -> Snapshots | None:
        """Of the move that led to this moment."""
        if not number:
            return None
        start, end = self.moments[number - 1 : number + 1]
        moves = self._last._steps[start.steps : end.steps]
        return Snapshots(self._last._rules, self._state_at(number - 1), moves, self.events[start.events : end.events])

    def _state_at(self, number: int) -> State:
        keyframe = number // _KEYFRAME_EVERY
        state = self._keyframes[keyframe].copy()
        for move in self._last._steps[self.moments[keyframe * _KEYFRAME_EVERY].steps : self.moments[number].steps]:
            state.apply(move)
        return state
