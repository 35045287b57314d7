"""The one place that names the games."""

from typing import Any

from mythtable.core.errors import BadOption
from mythtable.core.rules import Rules
from mythtable.core.words import did_you_mean, quote, series
from mythtable.core.workshop import Workshop
from mythtable.delphi.rules import DelphiRules
from mythtable.gods.rules import GodsRules
from mythtable.gods.workshop import GodsWorkshop

GAMES: dict[str, Rules[Any]] = {"delphi": DelphiRules(), "gods": GodsRules()}
WORKSHOP: Workshop = GodsWorkshop()


def rules_of(game: str) -> Rules[Any]:
    if not isinstance(game, str) or game not in GAMES:
        hint = did_you_mean(game, GAMES) if isinstance(game, str) else ""
        raise BadOption(f"There is no game {quote(game)}. Choose {series(GAMES, 'or')}.{hint}")
    return GAMES[game]
