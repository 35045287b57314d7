"""Bots think in worker processes, which are sent one seat's view and nothing else of the game."""

import asyncio
import pickle
from collections.abc import Collection, Mapping, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import suppress

from mythtable.coach.weights import check_weights
from mythtable.core.bot import LEVELS, Bot, asks_judge
from mythtable.core.io.json_fields import Data, Field
from mythtable.core.luck import Luck
from mythtable.server import limits
from mythtable.server.model.table import FRIEND, HUMAN
from mythtable.server.work.pools import LOW, LOWER, pool_for
from mythtable.server.work.user_bot_workers import by_name
from mythtable.user_bots.entrants import Entrant
from mythtable.user_bots.time_limit import Clock


class BotWorkers:
    """The one place that knows which bots a table may seat. No process is started until one has to think."""

    def __init__(self, own: Sequence[Entrant] = ()) -> None:
        self.user_bots = by_name(own, (HUMAN, FRIEND, *LEVELS))
        self.levels: Mapping[str, str] = LEVELS | {
            name: bot.entrant.about or "a bot of the host's own" for name, bot in self.user_bots.items()
        }
        self._quick, self._deep = pool_for(1, LOW), pool_for(1, LOWER)
        self._checked: set[str] = set()

    def levels_for(self, game: str) -> list[str]:
        return [name for name in self.levels if name in LEVELS or self.user_bots[name].entrant.plays(game)]

    async def choose(self, level: str, luck: Data, view: bytes) -> tuple[str, Data]:
        """The bot's move from a pickled view, and its luck afterwards."""
        pool = self._deep if asks_judge(level) else self._quick
        return await asyncio.wrap_future(pool.submit(_choose, level, luck, view))

    async def check(self, game: str, players: Collection[str]) -> None:
        """Raise if one of these could not play the game. The server's own process never loads the weights."""
        for player in players:
            if player in self.user_bots:
                self.user_bots[player].entrant.must_play(game)
        if any(map(asks_judge, players)) and game not in self._checked:
            with suppress(BrokenExecutor):  # which says nothing about the weights
                await asyncio.wrap_future(self._quick.submit(check_weights, game))
                self._checked.add(game)

    def close(self) -> None:
        self._quick.close()
        self._deep.close()
        for bot in self.user_bots.values():
            bot.close()


def _choose(level: str, luck: Data, view: bytes) -> tuple[str, Data]:
    bot = Bot(level, Luck.read(Field(luck, "luck")))
    with Clock(limits.BOT_SECONDS) as clock:
        return clock.ask(bot, pickle.loads(view))[0].text, bot._luck.to_dict()
