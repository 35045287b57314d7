"""The one place that names the games."""

from typing import Any

from mythtable.core.abilities.workshop import Workshop
from mythtable.core.errors import BadOption
from mythtable.core.game_type import GameType
from mythtable.core.words import did_you_mean, quote, series
from mythtable.delphi.game_type import DelphiGameType
from mythtable.gods.game_type import GodsGameType
from mythtable.gods.workshop.deck_tools import GodsWorkshop

GAMES: dict[str, GameType[Any]] = {"delphi": DelphiGameType(), "gods": GodsGameType()}
WORKSHOP: Workshop = GodsWorkshop()


def rules_of(game: str) -> GameType[Any]:
    if not isinstance(game, str) or game not in GAMES:
        hint = did_you_mean(game, GAMES) if isinstance(game, str) else ""
        raise BadOption(f"There is no game {quote(game)}. Choose {series(GAMES, 'or')}.{hint}")
    return GAMES[game]
