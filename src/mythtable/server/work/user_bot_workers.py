"""The bots that `serve --bot` names. Each thinks in a process of its own, where it can hold up no other bot."""

import asyncio
import inspect
import pickle
from collections import OrderedDict
from collections.abc import Collection, Sequence
from functools import partial
from typing import Final

from mythtable.core.words import printable
from mythtable.server import limits
from mythtable.server.work.pools import LOW
from mythtable.user_bots.checked_bot import BotFault, CheckedBot, shared_generators_seeded
from mythtable.user_bots.entrants import Entrant
from mythtable.user_bots.time_limit import Clock
from mythtable.workers.pool import Pool
from mythtable.workers.process import WorkerDied
from mythtable.workers.worker_side import shared

_MOST_SEATED: Final = 64  # beyond that, the bot that has waited longest is made anew when its turn comes


class UserBotWorker:
    def __init__(self, entrant: Entrant) -> None:
        self.entrant = entrant
        self.pool = Pool(shared=partial(pickle.loads, pickle.dumps(entrant)), niceness=LOW)

    @property
    def about(self) -> str:
        """The first line of its own docstring. Nothing that is sent tells where its file lies."""
        lines = inspect.cleandoc(self.entrant.load().__doc__ or "").splitlines()
        return printable(lines[0][:120]).removesuffix(".") if lines else "a bot of the host's own"

    async def choose(self, place: tuple[str, int], seed: int, view: bytes) -> str:
        """The move of the bot at this table and seat from a pickled view, or else a BotFault."""
        try:
            return await asyncio.wrap_future(self.pool.submit(_choose, place, seed, view))
        except WorkerDied:
            raise BotFault("ended its process") from None


def by_name(entrants: Sequence[Entrant], taken: Collection[str]) -> dict[str, UserBotWorker]:
    """Each under its class's name, with a number if that is in use."""
    workers: dict[str, UserBotWorker] = {}
    for entrant in {entrant.spec: entrant for entrant in entrants}.values():
        name, number = entrant.name[: limits.NAME], 1
        while name.lower() in (*taken, *map(str.lower, workers)):
            number += 1
            name = f"{entrant.name[: limits.NAME]} {number}"
        workers[name] = UserBotWorker(entrant)
    return workers


# The rest runs in the bot's process.

_seated: OrderedDict[tuple[str, int], CheckedBot] = OrderedDict()


def _choose(place: tuple[str, int], seed: int, packed: bytes) -> str:
    view = pickle.loads(packed)
    bot = _seated[place] = _seated.pop(place) if place in _seated else shared().seat(seed)
    if len(_seated) > _MOST_SEATED:
        _seated.popitem(last=False)
    # By decision, since the tables that share this process take their turns in any order.
    with shared_generators_seeded(seed + len(view.history)), Clock(limits.BOT_SECONDS) as clock:
        return clock.ask(bot, view)[0].text
