"""The one place that names the games."""

from typing import Any

from mythtable.core.abilities.workshop import Workshop
from mythtable.core.errors import BadOption
from mythtable.core.game_type import Rules
from mythtable.core.words import did_you_mean, quote, series
from mythtable.delphi.game_type import DelphiRules
from mythtable.gods.game_type import GodsRules
from mythtable.gods.workshop.deck_tools import GodsWorkshop

GAMES: dict[str, Rules[Any]] = {"delphi": DelphiRules(), "gods": GodsRules()}
WORKSHOP: Workshop = GodsWorkshop()


def rules_of(game: str) -> Rules[Any]:
    if not isinstance(game, str) or game not in GAMES:
        hint = did_you_mean(game, GAMES) if isinstance(game, str) else ""
        raise BadOption(f"There is no game {quote(game)}. Choose {series(GAMES, 'or')}.{hint}")
    return GAMES[game]
