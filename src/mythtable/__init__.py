"""The Oracle of Delphi and Battle of the Gods. The names below are public; every submodule is internal."""

from mythtable.api import from_position, load, new_bot, new_game
from mythtable.core.bot import Bot
from mythtable.core.errors import BadDeck, BadOption, BadRecord, BadWeights, Error, IllegalMove
from mythtable.core.events import Event
from mythtable.core.game import Game
from mythtable.core.move import Move
from mythtable.core.view import View
from mythtable.lab.arena import ArenaResult, arena

__all__ = [
    "ArenaResult",
    "BadDeck",
    "BadOption",
    "BadRecord",
    "BadWeights",
    "Bot",
    "Error",
    "Event",
    "Game",
    "IllegalMove",
    "Move",
    "View",
    "arena",
    "from_position",
    "load",
    "new_bot",
    "new_game",
]
