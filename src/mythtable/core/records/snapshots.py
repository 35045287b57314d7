"""The table between the events of one move, so that a page can animate them one by one without knowing a rule."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from mythtable.core.events import Event
from mythtable.core.game_type import GameType
from mythtable.core.io.json_fields import Data
from mythtable.core.move import Move
from mythtable.core.state import State


@dataclass
class Snapshots:
    """Moves that have been made from a state, with their events. They are made again only if somebody looks."""

    rules: GameType[Any]
    before: State
    moves: Sequence[Move]
    events: Sequence[Event]

    def seen_by(self, seat: int | None) -> list[Data]:
        if not self._states:
            return []
        return [
            {"view": self.rules.knowledge(state, seat)._to_dict_beside(view), "aids": aids}
            for state, (view, aids) in zip(self._states, self._public, strict=True)
        ]

    @cached_property
    def _public(self) -> list[tuple[Data, Data]]:
        """A spectator's views and aids. Nobody decides in the middle of a move, so those aids serve every seat."""
        known = (self.rules.knowledge(state, None) for state in self._states)
        return [(one.to_dict(), one.aids()) for one in known]

    @cached_property
    def _states(self) -> list[State]:
        """The state after each public event but the last, which leads to the present state.

        A private event counts as part of the public one before it, so the number of states tells no secret.
        """
        public = [number for number, event in enumerate(self.events) if event.audience is None]
        taken = self.rules.snapshots(self.before, self.moves) if len(public) > 1 else ()
        return [taken[number - 1] for number in public[1:]] if taken else []
