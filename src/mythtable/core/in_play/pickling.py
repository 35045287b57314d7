"""A seat's knowledge in a form that can be sent to another process.

Pickling the objects would not do: their caches, and even which tuples they share, depend on what others hold.
"""

from __future__ import annotations

import json
from functools import cache, lru_cache
from typing import Any

from mythtable.core.game_type import GameType, Knowledge, Setup
from mythtable.core.io.json_fields import Data, Field
from mythtable.core.luck import Luck
from mythtable.core.state import State

Packed = tuple[type[GameType[Any]], Data, Data]


def pack(rules: GameType[Any], knowledge: Knowledge) -> Packed:
    """One made-up state that fits the knowledge. The same knowledge always gives the same one."""
    state = knowledge.imagine(Luck.from_seed(0, "pickle"))
    setup, table = json.loads(json.dumps([rules.setup_of(state).to_dict(), rules.write_state(state)]))
    return type(rules), setup, table


def unpack(packed: Packed) -> tuple[GameType[Any], State]:
    kind, setup, table = packed
    rules = _rules(kind)
    return rules, rules.read_state(_setup(rules, json.dumps(setup)), Field(table, "view"))


@cache
def _rules(kind: type[GameType[Any]]) -> GameType[Any]:
    return kind()


@lru_cache(maxsize=16)
def _setup(rules: GameType[Any], text: str) -> Setup:
    """A worker gets many views of one game, which can then share a map and its distances."""
    return rules.read_setup(Field(json.loads(text), "view"))
