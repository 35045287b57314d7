"""Mythtable's bots at an OpenSpiel table."""

import pyspiel

from mythtable.api import new_bot
from mythtable.lab.openspiel.state import SpielState


class Bot(pyspiel.Bot):  # type: ignore[misc]  # OpenSpiel ships no types
    """One of the levels of `new_bot`, as an OpenSpiel bot. It sees only the view of the player to move.

    >>> import pyspiel
    >>> from mythtable.lab.openspiel import Bot
    >>> state = pyspiel.load_game("mythtable_gods").new_initial_state()
    >>> while state.is_chance_node():
    ...     state.apply_action(state.legal_actions()[0])
    >>> Bot("adept", seed=1).step(state) in state.legal_actions()
    True
    """

    def __init__(self, name: str, seed: int | None = None) -> None:
        super().__init__()
        self._bot = new_bot(name, seed)

    def step(self, state: SpielState) -> int:
        """Choose an action for the player to move."""
        player = state.current_player()
        return state.action_of(self._bot.choose(state.view(player if player >= 0 else None)))

    def restart_at(self, state: SpielState) -> None:
        """Do nothing, since the bot remembers nothing of a game."""
