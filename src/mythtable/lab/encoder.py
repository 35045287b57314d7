"""Views as NumPy arrays and moves as numbers. The adapters use it, and so can a bot that gets only views."""

import operator
from collections.abc import Mapping, Sequence
from functools import partial
from math import prod
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from mythtable.core.abilities.encoding import HasEncoding
from mythtable.core.errors import BadOption, IllegalMove
from mythtable.core.game import View
from mythtable.core.learning.episode import payoff
from mythtable.core.messages import joined
from mythtable.core.move import Move, find_typed
from mythtable.core.options import check_options
from mythtable.core.state import State
from mythtable.core.words import did_you_mean, quote
from mythtable.registry import rules_of

Observation = NDArray[np.float32]
Mask = NDArray[np.int8]


class Encoder:
    """Turns views into arrays and moves into numbers, so that a trained policy can play wherever a bot can.

    It takes the options of `new_game`. A number means the same in every game that those options can deal.

    >>> import mythtable
    >>> from mythtable.lab.pettingzoo import Encoder
    >>> encoder, view = Encoder("gods"), mythtable.new_game("gods", seed=1, first=0).view(0)
    >>> encoder.moves(view)
    {0: <Move keep>, 1: <Move mulligan>}
    """

    def __init__(self, game: str, players: int | None = None, **options: object) -> None:
        self._rules = rules_of(game)
        checked = check_options(self._rules.title, self._rules.options, {"players": players, **options})
        self._encoding = HasEncoding.of(self._rules).encoding(checked)
        self.players: int = self._encoding.options["players"]
        """The number of seats. A view of a game with another number is refused."""
        self.labels = {axis: tuple(labels) for axis, labels in self._encoding.labels.items()}
        """For each axis, the name of each of its indexes."""
        actions, layout = self._encoding.actions, self._encoding.observation
        self.action_count = actions.size
        """The size of the action space."""
        self.action_slices = actions.slices()
        """For each named part of the action space, its slice of that space."""
        self.slices = layout.slices()
        """For each named part of an observation, its slice of the array."""
        sizes = [prod(shape) for shape in layout.shapes.values()]
        self.low: Observation = np.repeat([part.low for part in layout.parts], sizes).astype(np.float32)
        """The lowest value at each index of an observation."""
        self.high: Observation = np.repeat([part.high for part in layout.parts], sizes).astype(np.float32)
        """The highest value at each index. Values are plain counts, and one beyond its bound is cut off."""

    def observation(self, view: View) -> Observation:
        """Return what the view's seat knows now, as one flat `float32` array."""
        return self._observe(self._encoding.table(self._checked(view)._knowledge), view.seat)

    def mask(self, view: View) -> Mask:
        """Return an `int8` array with 1 for each legal action. It is all 0 unless the view's seat decides."""
        return self._mask_of(self.moves(view))

    def moves(self, view: View) -> dict[int, Move]:
        """Return the view's legal moves, each under the number of its action."""
        return self._numbered(self._encoding.table(self._checked(view)._knowledge), view.moves) if view.moves else {}

    def parts(self, values: NDArray[Any]) -> dict[str, NDArray[Any]]:
        """Split an observation, or a batch of them, into named and shaped arrays that share its memory."""
        shapes, batch = self._encoding.observation.shapes, values.shape[:-1]
        return {name: values[..., where].reshape(batch + shapes[name]) for name, where in self.slices.items()}

    def action_name(self, action: int) -> str:
        """Say what an action stands for, whether or not it is legal, as in `sail[red, blue sea 3]`."""
        if not 0 <= action < self.action_count:
            raise IllegalMove(f"An action is a number from 0 to {self.action_count - 1}, not {quote(action)}.")
        return self._encoding.actions.name(action)

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Encoder, self._rules.name, **self._encoding.options), ()

    # The adapters hold the state, and so need not pay for a view.

    def _observe(self, state: State, seat: int | None) -> Observation:
        values = np.empty_like(self.low)
        self._encoding.observer(state, seat).write(state, floats_of(values))
        return values

    def _numbered(self, state: State, moves: Sequence[Move]) -> dict[int, Move]:
        if state.to_move < 0:
            numbers = [self._encoding.lot(outcome) for outcome in moves]
        else:
            numbers = self._encoding.observer(state, state.to_move).numbers(state, list(moves))
        found = dict(zip(numbers, moves, strict=True))
        if len(found) < len(moves):
            raise RuntimeError(f"Two of these moves have one number, which is a fault in Mythtable: {moves}")
        return found

    def _mask_of(self, legal: Mapping[int, Move]) -> Mask:
        mask = np.zeros(self.action_count, np.int8)
        mask[list(legal)] = 1
        return mask

    def _move_among(self, legal: Mapping[int, Move], action: Any) -> Move:
        number = as_action(action)
        if number not in legal:
            raise self._refusal(number)
        return legal[number]

    def _index_among(self, legal: list[int], action: Any) -> int:
        number = as_action(action)
        try:
            return legal.index(number)
        except ValueError:
            raise self._refusal(number) from None

    def _refusal(self, action: int) -> IllegalMove:
        return IllegalMove(f"Action {action}, {self.action_name(action)}, is not legal now: its mask is 0.")

    def _checked(self, view: View) -> View:
        if not isinstance(view, View):
            raise BadOption(f"Give a view, as from game.view(seat), not {quote(view)}.")
        if view._rules.name != self._rules.name:
            raise BadOption(f"This encoder is for {self._rules.name}, and the view is of {view._rules.name}.")
        players = len(self._rules.setup_of(self._encoding.table(view._knowledge)).seat_names)
        if players != self.players:
            raise BadOption(f"This encoder is for {self.players} players, and the view's game has {players}.")
        return view


def as_action(action: Any) -> int:
    try:
        return operator.index(None if isinstance(action, bool) else action)  # type: ignore[arg-type]
    except TypeError:
        raise IllegalMove(f"An action is a whole number, not {quote(action)}.") from None


def floats_of(values: Observation) -> "memoryview[float]":
    """The array's own memory, as an `Observer` takes it."""
    return cast("memoryview[float]", values.data)


def action_among(legal: Mapping[int, Move], move: Move | str) -> int:
    found = move if move in legal.values() else find_typed(str(move), legal.values())
    for action, candidate in legal.items():
        if candidate == found:
            return action
    hint = did_you_mean(str(move), map(str, legal.values()))
    raise IllegalMove(joined([f"The move {quote(str(move))} is not legal now.", hint]))


def payoffs(winners: Sequence[int], players: int) -> list[float]:
    return [payoff(tuple(winners), players, seat) for seat in range(players)]
