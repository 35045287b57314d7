"""OpenSpiel's `State`. All that it holds is a `Course`."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import Any, Final

import pyspiel

from mythtable.core.errors import BadOption
from mythtable.core.game import View
from mythtable.core.luck import Luck
from mythtable.core.messages import alternatives
from mythtable.core.move import Move
from mythtable.core.state import CHANCE, OVER
from mythtable.core.words import quote
from mythtable.lab.encoder import action_among, payoffs
from mythtable.lab.openspiel.history import Course

_PLAYERS: Final = {CHANCE: int(pyspiel.PlayerId.CHANCE), OVER: int(pyspiel.PlayerId.TERMINAL)}


class SpielState(pyspiel.State):  # type: ignore[misc]  # OpenSpiel ships no types
    """A state of either game. An illegal action raises `IllegalMove` and changes nothing.

    `information_state_string(player)` has perfect recall, with a line for each step, such as `1: place ?`.
    `observation_string(player)` is the player's view as JSON, without the cards' texts.
    """

    def __init__(self, game: Any) -> None:
        super().__init__(game)
        self._course = Course(game._terms)
        self._coming: Move | None = None  # the next action's move, while a resample replays its past

    def current_player(self) -> int:
        seat = self._course.to_move
        return _PLAYERS.get(seat, seat)

    def is_terminal(self) -> bool:
        return self._course.to_move == OVER

    def returns(self) -> list[float]:
        """Give 1 to a lone winner and -1/(n-1) to the others. A shared win is split, and no winner gives 0."""
        state = self._course.state
        return payoffs(() if state is None else state.winners, self._course.encoder.players)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return self._course.odds()

    def resample_from_infostate(self, player_id: int, probability_sampler: Callable[[], float]) -> SpielState:
        """Return another state, which this player cannot tell from the true one.

        It has a legal `history()` of its own, in which all that the player missed is dealt anew, so each opponent has
        a coherent information state too. Like `View.sample`, it draws no conclusions from what rivals chose.
        """
        seat, luck = self._seat(player_id), Luck.from_seed(int(probability_sampler() * 2**53), "resample")
        twin: SpielState = self.get_game().new_initial_state()
        for action, move in self._course.other_past(twin._course, seat, luck):
            twin._coming = move
            twin.apply_action(action)
        twin._coming = None
        return twin

    def view(self, player: int | None) -> View:
        """Return a player's `View`, which Mythtable's bots take. None gives a spectator's."""
        return self._course.view(None if player is None else self._seat(player))

    def move_of(self, action: int) -> Move:
        """Return the move, or outcome of chance, that a legal action stands for."""
        return self._course.encoder._move_among(self._course.legal(), action)

    def action_of(self, move: Move | str) -> int:
        """Return the action of a legal move, or of its text."""
        return action_among(self._course.legal(), move)

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(self._course.legal())

    def _apply_action(self, action: int) -> None:
        if self._coming is None:
            self._course.apply(action)
        else:
            self._course.take(action, self._coming)

    def _action_to_string(self, player: int, action: int) -> str:
        if player == self.current_player() and action in self._course.legal():
            return self._course.legal()[action].text
        return self._course.encoder.action_name(action) if player >= 0 else f"lot {action}"

    def _seat(self, player: int) -> int:
        seats = range(self._course.encoder.players)
        if player not in seats:
            raise BadOption(f"A player is {alternatives(seats)}, not {quote(player)}.")
        return int(player)

    def __str__(self) -> str:
        """The state of a position, as JSON, with every secret."""
        course = self._course
        if course.state is None:
            return course.recall(None).text
        return json.dumps(course.encoder._rules.write_state(course.state), ensure_ascii=False)
