"""Mythtable's bots at an OpenSpiel table."""

import pyspiel

from mythtable.api import new_bot
from mythtable.lab.openspiel.state import SpielState


class Bot(pyspiel.Bot):  # type: ignore[misc]  # OpenSpiel ships no types
    """One of the levels of `new_bot`. It sees only the view of the player to move."""

    def __init__(self, name: str, seed: int | None = None) -> None:
        super().__init__()
        self._bot = new_bot(name, seed)

    def step(self, state: SpielState) -> int:
        player = state.current_player()
        return state.action_of(self._bot.choose(state.view(player if player >= 0 else None)))

    def restart_at(self, state: SpielState) -> None:
        """It remembers nothing of a game."""
