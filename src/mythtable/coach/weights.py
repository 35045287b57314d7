"""Finding out early that a bot could not play."""

from collections.abc import Iterable

from mythtable.api import new_game
from mythtable.coach.hint import coach_luck
from mythtable.core.abilities.judge import HasCoach
from mythtable.core.bot import MASTER, asks_judge, check_level
from mythtable.registry import rules_of


def check_weights(game: str, bots: Iterable[str] = (MASTER,)) -> None:
    """Raise now what one of these levels would at its first decision: the game lacks it, or its weights are bad."""
    for name in dict.fromkeys(bots):
        check_level(rules_of(game), name)
        if asks_judge(name):
            view = new_game(game, seed=0).view(None)
            HasCoach.of(view._rules).judge().chances(view, coach_luck())
