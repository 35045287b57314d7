"""A bot that thinks in a process of its own, for any number of tables, where it can harm nothing else."""

import pickle
from collections import OrderedDict
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import Final

from mythtable.core.messages import tr
from mythtable.user_bots.checked_bot import BotFault, CheckedBot, shared_generators_seeded
from mythtable.user_bots.entrants import Entrant
from mythtable.user_bots.guard import Guard
from mythtable.workers.crashes import Inquiry, new_inquiry, watching
from mythtable.workers.pool import Pool
from mythtable.workers.process import WorkerDied
from mythtable.workers.worker_side import shared

Place = tuple[str, int]  # a table and a seat

_MOST_SEATED: Final = 64  # beyond that, the bot that has waited longest is made anew when its turn comes
_TRIES: Final = 2  # the first death of a process may have nothing to do with its bot


class BotProcess:
    def __init__(self, entrant: Entrant, limit: float, niceness: int = 0) -> None:
        self.entrant = entrant
        self._limit = limit
        self._pool = Pool(shared=partial(pickle.loads, pickle.dumps(entrant)), niceness=niceness)
        self._turns = ThreadPoolExecutor(1)

    def choose(self, place: Place, seed: int, view: bytes) -> Future[str]:
        """The move of the bot at this place from a pickled view, or else a `BotFault`."""
        return self._turns.submit(self._choose, place, seed, view)

    def leave(self, place: Place) -> None:
        """The game there is over, so its bot can go."""
        self._pool.submit(_leave, place)

    def close(self) -> None:
        self._turns.shutdown(wait=False, cancel_futures=True)
        self._pool.close()
        self._turns.shutdown()

    def _choose(self, place: Place, seed: int, view: bytes, tried: int = 1) -> str:
        with new_inquiry() as inquiry:
            try:
                return self._pool.submit(_choose, place, seed, view, self._limit, inquiry).result()
            except WorkerDied as death:
                found = inquiry.culprit(death)
                if found and (tried == _TRIES or not found[1].how):
                    raise Guard(self._limit).fault_of(found[1]) from None
                if tried == _TRIES:
                    raise BotFault(tr("ended its process ({how})", how=str(death))) from None
        return self._choose(place, seed, view, tried + 1)


# The rest runs in the bot's process.

_seated: OrderedDict[Place, CheckedBot] = OrderedDict()


def _choose(place: Place, seed: int, packed: bytes, limit: float, inquiry: Inquiry) -> str:
    view, new = pickle.loads(packed), place not in _seated
    bot = _seated[place] = shared().seat(seed) if new else _seated.pop(place)
    if len(_seated) > _MOST_SEATED:
        _leave(next(iter(_seated)))
    # By decision, since the tables that share this process take their turns in any order.
    with watching(inquiry), shared_generators_seeded(seed + len(view.history)), Guard(limit) as guard:
        if not bot.started:
            guard.start(bot, place[1])
        return guard.ask(bot, view)[0].text


def _leave(place: Place) -> None:
    if bot := _seated.pop(place, None):
        bot.close()
