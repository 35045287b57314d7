"""A seat's view as it goes to another machine: one made-up position that fits all that the seat knows.

It is written and read as any position is, so whatever a game adds to its state comes along.
"""

from collections.abc import Sequence
from typing import Any

from mythtable.core import formats
from mythtable.core.events import Event
from mythtable.core.game import View
from mythtable.core.game_type import GameType
from mythtable.core.in_play.pickling import pack, unpack
from mythtable.core.io.json_fields import Data, Field


def write_view(view: View) -> Data:
    """The same knowledge always gives the same position, whatever the true secrets are."""
    _, setup, state = pack(view._rules, view._knowledge)
    return {**formats.envelope(formats.POSITION, view._rules), "setup": setup, "state": state}


def read_view(position: Field, seat: int | None, history: Sequence[Event], games: dict[str, GameType[Any]]) -> View:
    kind = type(formats.open_envelope(position, formats.POSITION, games))
    rules, state = unpack((kind, position["setup"].mapping(), position["state"].mapping()))
    return View(rules, state, seat, tuple(state.moves()) if seat == state.to_move else (), list(history))
