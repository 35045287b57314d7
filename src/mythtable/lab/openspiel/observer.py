"""OpenSpiel's observers: what a player has seen so far, and what a player knows now."""

import json
from typing import Any

import numpy as np
import pyspiel

from mythtable.core.errors import BadOption
from mythtable.lab.encoder import Encoder
from mythtable.lab.openspiel.state import SpielState


class Observer:
    """With perfect recall it has only a string. Without private information, it is a spectator's."""

    def __init__(self, encoder: Encoder, kind: Any) -> None:
        if not kind.public_info or kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            raise BadOption("An observer sees all that is public, with one player's secrets or with none.")
        self._encoder = encoder
        self._recall: bool = kind.perfect_recall
        self._spectator: bool = kind.private_info == pyspiel.PrivateInfoType.NONE
        self.tensor = None if self._recall else np.zeros_like(encoder.low)
        parts = {} if self.tensor is None else encoder.parts(self.tensor)
        self.dict = {name: np.atleast_1d(part) for name, part in parts.items()}

    def set_from(self, state: SpielState, player: int) -> None:
        if self.tensor is None:
            return
        table, seat = state._course.state, None if self._spectator else player
        self.tensor[:] = 0 if table is None else self._encoder._observe(table, seat)

    def string_from(self, state: SpielState, player: int) -> str:
        table, seat = state._course.state, None if self._spectator else player
        if self._recall or table is None:
            return state._course.recall(seat).text
        known = self._encoder._rules.knowledge(table, seat).to_dict()
        known.pop("decks", None)  # every card's text, which would be nine tenths of the string; `options` names them
        return json.dumps({"seat": seat, **known}, ensure_ascii=False)
