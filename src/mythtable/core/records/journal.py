"""A record in pieces, for a store that appends: an opening, an entry for each version, and the latest state."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from mythtable.core.errors import IllegalMove
from mythtable.core.events import Event
from mythtable.core.game import Game
from mythtable.core.game_type import GameType
from mythtable.core.io.json_fields import Data
from mythtable.core.records.record import Record
from mythtable.core.records.snapshots import Snapshots


@dataclass(frozen=True, slots=True)
class Entry:
    """What one version did to the steps and the log: an undo drops from their ends, and a move adds to them."""

    steps_dropped: int
    steps: list[list[Any]]
    events_dropped: int
    events: list[Data]


@dataclass(frozen=True, slots=True)
class Latest:
    state: Data
    luck: Data


@dataclass(frozen=True, slots=True)
class Pieces:
    """`opening` is the part of a record that never changes. There is an entry for each version, from 0."""

    opening: Data
    entries: Sequence[Entry]
    latest: Latest

    @staticmethod
    def of(game: Game) -> "Pieces":
        """The game so far, as version 0."""
        opening = game.record(private=True)
        entry = Entry(0, opening.pop("steps"), 0, opening.pop("log"))
        return Pieces(opening, [entry], Latest(opening["position"].pop("state"), opening.pop("private")["luck"]))

    def record(self) -> Data:
        """The private record that the pieces make."""
        steps: list[list[Any]] = []
        log: list[Data] = []
        for entry in self.entries:
            steps[len(steps) - entry.steps_dropped :] = entry.steps
            log[len(log) - entry.events_dropped :] = entry.events
        position = {**self.opening["position"], "state": self.latest.state}
        return {**self.opening, "position": position, "steps": steps, "log": log, "private": {"luck": self.latest.luck}}


class Journal:
    """A game that tells what is new in it. Only opening it costs more as the game grows long."""

    def __init__(self, pieces: Pieces, games: dict[str, GameType[Any]]) -> None:
        record = Record(pieces.record(), games)
        self.game = record.game()
        self._steps, self._events = len(self.game._steps), len(self.game._log)
        self._before = self.game._state.copy()
        self.snapshots: Snapshots | None = None  # of the latest version
        self._lengths: list[int] = []  # of the log, at each version
        length = 0
        for entry in pieces.entries:
            length += len(entry.events) - entry.events_dropped
            self._lengths.append(length)
        if record.events != self.game._log.events():  # today's rules tell it differently, so no reader's copy holds
            self._lengths = [0] * len(self._lengths)

    def next_entry(self) -> Entry:
        """Close a version. It is either some moves or an undo, never both."""
        game, events = self.game, self.game._log.events()
        entry = Entry(
            max(0, self._steps - len(game._steps)),
            game._written_steps(self._steps),
            max(0, self._events - len(events)),
            [event.to_dict() for event in events[self._events :]],
        )
        self.snapshots = Snapshots(game._rules, self._before, game._steps[self._steps :], events[self._events :])
        self._before = game._state.copy()
        self._steps, self._events = len(game._steps), len(events)
        self._lengths.append(len(events))
        return entry

    def follow(self, entries: Sequence[Entry], latest: Latest) -> bool:
        """Repeat what a twin has done since, with the same luck. If it comes out otherwise, this journal is spoilt."""
        try:
            for entry in entries:
                if entry.steps_dropped:
                    self.game.undo()
                for seat, text in entry.steps:
                    if seat is not None:
                        self.game.play(text)
                if self.next_entry() != entry:
                    return False
        except IllegalMove:
            return False
        return self.latest() == latest

    def latest(self) -> Latest:
        return Latest(self.game._rules.write_state(self.game._state), self.game._luck.to_dict())

    def news(self, seat: int | None, since: int | None) -> tuple[int, list[Event]]:
        """How many of the events that the seat had seen at that version still stand, and those that follow.

        Whoever asks since version 0 is told everything, for they may have looked before the game was dealt.
        """
        log = self.game._log
        standing = min(self._lengths[since:], default=0) if since else 0
        fresh = [event for event in log.events()[standing:] if event._seen_by(seat)]
        return len(log.seen_by(seat)) - len(fresh), fresh
