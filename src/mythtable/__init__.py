"""The Oracle of Delphi and Battle of the Gods. The names below and the adapters in `lab` are all that is public."""

import importlib
import os
import typing

__all__ = [
    "ArenaResult",
    "BadDeck",
    "BadOption",
    "BadRecord",
    "BadWeights",
    "Bot",
    "Error",
    "Event",
    "Field",
    "Game",
    "GameType",
    "IllegalMove",
    "Knowledge",
    "Luck",
    "Move",
    "Setup",
    "State",
    "View",
    "arena",
    "from_position",
    "load",
    "new_bot",
    "new_game",
    "register_game",
]
_HOMES = ("core.errors", "core.game_type", "core.game", "core.bot", "api", "registry", "tournaments.arena")

if os.environ.get("MYTHTABLE_ENGINE"):
    from mythtable import cached_engine

    cached_engine.use(os.environ["MYTHTABLE_ENGINE"])

if typing.TYPE_CHECKING:
    from mythtable.api import from_position, load, new_bot, new_game
    from mythtable.core.bot import Bot
    from mythtable.core.errors import BadDeck, BadOption, BadRecord, BadWeights, Error, IllegalMove
    from mythtable.core.events import Event
    from mythtable.core.game import Game, View
    from mythtable.core.game_type import GameType, Knowledge, Setup
    from mythtable.core.io.json_fields import Field
    from mythtable.core.luck import Luck
    from mythtable.core.move import Move
    from mythtable.core.state import State
    from mythtable.registry import register_game
    from mythtable.tournaments.arena import ArenaResult, arena
else:
    # Python runs this file before `__main__`, which must be ready for Ctrl-C before anything slow is imported.
    def __getattr__(name: str) -> object:
        for home in _HOMES if name in __all__ else ():
            if found := getattr(importlib.import_module(f"{__name__}.{home}"), name, None):
                return globals().setdefault(name, found)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
