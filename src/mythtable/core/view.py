"""What a seat is shown. Bots and screens get views, never the game."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from mythtable.core.events import Event
from mythtable.core.game_type import GameType, Knowledge
from mythtable.core.io.json_fields import Data
from mythtable.core.luck import Luck
from mythtable.core.move import Move
from mythtable.core.pickling import Packed, pack, unpack
from mythtable.core.state import State

if TYPE_CHECKING:
    from mythtable.core.game import Game


class View:
    """What one seat knows at one moment. Get one from `Game.view`. It does not change when the game goes on.

    Bots and screens are given views, never the game. Even a pickled view's bytes depend only on what its seat knows.
    At the end of a notebook cell a view draws itself.

    >>> game = mythtable.new_game("gods", seed=1, first=0)
    >>> view = game.view(0)
    >>> game.play("keep")
    >>> view.to_move, game.to_move
    (0, 1)
    """

    def __init__(
        self,
        rules: GameType[Any],
        state: State,
        seat: int | None,
        moves: tuple[Move, ...],
        seen: list[Event],
        new_game: Callable[[GameType[Any], State, Luck, tuple[Event, ...]], Game],
    ) -> None:
        self.seat = seat
        """Whose view it is, or None for a spectator's."""
        self.to_move = state.to_move if state.to_move >= 0 else None
        """The seat that decides, or None when the game is over."""
        self.over = state.over
        """Whether the game has ended."""
        self.winners = state.winners
        """The seats that won."""
        self.round = state.round
        """The number of the round, from 1."""
        self.moves = moves
        """The legal moves if this seat decides, and otherwise none."""
        self._rules = rules
        self._knowledge: Knowledge = rules.knowledge(state, seat)
        self._seen = seen
        self._seen_count = len(seen)
        self._new_game = new_game

    @property
    def history(self) -> tuple[Event, ...]:
        """Every `Event` that this seat has seen, oldest first.

        >>> game = mythtable.new_game("gods", seed=1, first=0)
        >>> game.play("keep")
        >>> print(game.view(1).history[-1])
        Norse keeps the opening hand.
        """
        return tuple(self._seen[: self._seen_count])

    def to_dict(self) -> Data:
        """Return all that the seat knows of the table as JSON data, without its history.

        >>> game = mythtable.new_game("gods", seed=1, first=0)
        >>> rival = game.view(0).to_dict()["players"][1]
        >>> rival["name"], rival["hand"]
        ('Christian', None)
        """
        return self._as_data(with_setup=True)

    def _as_data(self, with_setup: bool) -> Data:
        return {
            "game": self._rules.name,
            "seat": self.seat,
            "to_move": self.to_move,
            "over": self.over,
            "winners": list(self.winners),
            "round": self.round,
            "moves": [move.text for move in self.moves],
            **(self._knowledge.setup.to_dict() if with_setup else {}),
            **self._knowledge.to_dict(),
        }

    def sample(self, seed: int | None = None) -> Game:
        """Imagine a whole game that fits all that this seat has seen, with luck of its own, to search in.

        It honours every card and island that the seat was shown or can count out. It draws no conclusions from what
        rivals chose to do.

        >>> view = mythtable.new_game("gods", seed=1).view(0)
        >>> view.sample(seed=2).view(0).to_dict() == view.to_dict()
        True
        """
        luck = Luck.from_seed(seed, "sample")
        return self._new_game(self._rules, self._knowledge.imagine(luck), luck, self.history)

    def __repr__(self) -> str:
        who = "a spectator" if self.seat is None else f"seat {self.seat}"
        return f"<View of {self._rules.name} for {who}, round {self.round}>"

    def _repr_svg_(self) -> str | None:
        return self._rules.draw(self._knowledge)

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled, (
            pack(self._rules, self._knowledge),
            self.seat,
            bool(self.moves),
            self.history,
            self._new_game,
        )


def _unpickled(packed: Packed, seat: int | None, decides: bool, history: tuple[Event, ...], new_game: Any) -> View:
    rules, state = unpack(packed)
    return View(rules, state, seat, tuple(state.moves()) if decides else (), list(history), new_game)
