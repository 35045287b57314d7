"""The one place that names the games."""

import inspect
from typing import Any, TypeVar

from mythtable.core.abilities.workshop import Workshop
from mythtable.core.errors import BadOption
from mythtable.core.game_type import GameType
from mythtable.core.messages import alternatives, joined, series, tr
from mythtable.core.words import did_you_mean, quote
from mythtable.delphi.game_type import DelphiGameType
from mythtable.gods.game_type import GodsGameType
from mythtable.gods.workshop.deck_tools import GodsWorkshop

GAMES: dict[str, GameType[Any]] = {"delphi": DelphiGameType(), "gods": GodsGameType()}
BUILT_IN = tuple(GAMES)
WORKSHOP: Workshop = GodsWorkshop()

T = TypeVar("T", bound=GameType[Any])


def rules_of(game: str) -> GameType[Any]:
    if not isinstance(game, str) or game not in GAMES:
        hint = did_you_mean(game, GAMES) if isinstance(game, str) else ""
        raise BadOption(
            joined([tr("There is no game {name}. Choose {games}.", name=quote(game), games=alternatives(GAMES)), hint])
        )
    return GAMES[game]


def register_game(game_type: type[T]) -> type[T]:
    """Make a subclass of `GameType` playable under its `name`, in this process and in the arena's workers.

    It returns the class, so it serves as a decorator. A class that lacks a required member raises `BadOption`.

    >>> @mythtable.register_game
    ... class Draughts(mythtable.GameType):
    ...     name, title, guide, player_counts = "draughts", "Draughts", "Jump to take.", range(2, 3)
    Traceback (most recent call last):
    mythtable.core.errors.BadOption: The game Draughts lacks deal, knowledge, narrate, read_state and write_state.
    """
    if not (inspect.isclass(game_type) and issubclass(game_type, GameType)):
        raise BadOption(f"Give a subclass of mythtable.GameType, not {quote(game_type)}.")
    unset = [name for name in ("name", "title", "guide", "player_counts") if not hasattr(game_type, name)]
    if lacking := unset + sorted(game_type.__abstractmethods__):
        raise BadOption(f"The game {game_type.__name__} lacks {series(lacking)}.")
    if game_type.name in BUILT_IN:
        raise BadOption(f"The name {quote(game_type.name)} is taken. Give the game {game_type.__name__} another.")
    GAMES[game_type.name] = game_type()
    return game_type
