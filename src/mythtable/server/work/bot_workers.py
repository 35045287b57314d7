"""Bots think in worker processes, which are sent one seat's view and nothing else of the game."""

import pickle
from collections.abc import Collection, Mapping, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import suppress

from mythtable.coach.weights import check_weights
from mythtable.core.bot import LEVELS, MASTER, Bot
from mythtable.core.io.json_fields import Data, Field
from mythtable.core.luck import Luck
from mythtable.server import limits
from mythtable.server.model.table import FRIEND, HUMAN
from mythtable.server.work.pools import LOW, LOWER, Lane
from mythtable.server.work.user_bot_workers import by_name
from mythtable.user_bots.entrants import Entrant
from mythtable.user_bots.time_limit import Clock


class Thinkers:
    """The one place that knows which bots a table may seat. No process is started until one has to think."""

    def __init__(self, own: Sequence[Entrant] = ()) -> None:
        self.guests = by_name(own, (HUMAN, FRIEND, *LEVELS))
        self.levels: Mapping[str, str] = LEVELS | {name: guest.about for name, guest in self.guests.items()}
        self._quick, self._deep = Lane(1, LOW), Lane(1, LOWER)
        self._checked: set[str] = set()

    async def choose(self, level: str, luck: Data, view: bytes) -> tuple[str, Data]:
        """The bot's move from a pickled view, and its luck afterwards."""
        return await (self._deep if level == MASTER else self._quick).run(_choose, level, luck, view)

    async def check(self, game: str, players: Collection[str]) -> None:
        """Raise `BadWeights` if one of these could not play the game. The server's own process never loads them."""
        if MASTER in players and game not in self._checked:
            with suppress(BrokenExecutor):  # which says nothing about the weights
                await self._quick.run(check_weights, game)
                self._checked.add(game)

    def close(self) -> None:
        for guest in self.guests.values():
            guest.close()
        for lane in (self._quick, self._deep):
            lane.close()


def _choose(level: str, luck: Data, view: bytes) -> tuple[str, Data]:
    bot = Bot(level, Luck.read(Field(luck, "luck")))
    with Clock(limits.BOT_SECONDS) as clock:
        return clock.ask(bot, pickle.loads(view))[0].text, bot._luck.to_dict()
