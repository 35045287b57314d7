"""Finding out early that `master` could not play."""

from collections.abc import Iterable

from mythtable.api import new_game
from mythtable.coach.hint import coach_luck
from mythtable.core.bot import MASTER, level_of


def check_weights(game: str, bots: Iterable[str] = (MASTER,)) -> None:
    """Raise `BadWeights` now, if one of these bots would at its first decision."""
    if MASTER in map(level_of, bots):
        view = new_game(game, seed=0).view(None)
        view._rules.judge().chances(view, coach_luck())
