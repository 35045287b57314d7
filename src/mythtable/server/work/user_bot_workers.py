"""The bots that `serve --bot` names. Each thinks in a process of its own, where it can hold up no other bot."""

import asyncio
import inspect
import pickle
from collections import OrderedDict
from collections.abc import Collection, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from multiprocessing import Pipe, get_context
from multiprocessing.connection import Connection
from typing import Final

from mythtable.core.words import printable
from mythtable.server import limits
from mythtable.server.work.pools import LOW
from mythtable.user_bots.checked_bot import BotFault, CheckedBot, shared_generators_seeded
from mythtable.user_bots.entrants import Entrant
from mythtable.user_bots.time_limit import Clock
from mythtable.workers.lifetime import become_worker, interrupts_held

_MOST_SEATED: Final = 64  # beyond that, the bot that has waited longest is made anew when its turn comes


class Guest:
    def __init__(self, entrant: Entrant) -> None:
        self.entrant = entrant
        self._pool: ProcessPoolExecutor | None = None
        self._lifeline: tuple[Connection, ...] = ()

    @property
    def about(self) -> str:
        """The first line of its own docstring. Nothing that is sent tells where its file lies."""
        lines = inspect.cleandoc(self.entrant.load().__doc__ or "").splitlines()
        return printable(lines[0][:120]).removesuffix(".") if lines else "a bot of the host's own"

    async def choose(self, place: tuple[str, int], seed: int, view: bytes) -> str:
        """The move of the bot at this table and seat from a pickled view, or else a BotFault."""
        if self._pool is None:
            self._lifeline = Pipe(duplex=False)
            self._pool = ProcessPoolExecutor(1, get_context("spawn"), _move_in, (self.entrant, self._lifeline[0]))
        pool = self._pool
        try:
            with interrupts_held():
                thought = pool.submit(_choose, place, seed, view)
            return await asyncio.wrap_future(thought)
        except BrokenExecutor:
            if self._pool is pool:
                self.close()
            raise BotFault("ended its process") from None

    def close(self) -> None:
        """It does not wait for a bot that is thinking: the process leaves when the line is cut."""
        for end in self._lifeline:
            end.close()
        if self._pool is not None:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._pool, self._lifeline = None, ()


def by_name(entrants: Sequence[Entrant], taken: Collection[str]) -> dict[str, Guest]:
    """Each under its class's name, with a number if that is in use."""
    guests: dict[str, Guest] = {}
    for entrant in {entrant.spec: entrant for entrant in entrants}.values():
        name, copy = entrant.name[: limits.NAME], 1
        while name.lower() in (*taken, *map(str.lower, guests)):
            copy += 1
            name = f"{entrant.name[: limits.NAME]} {copy}"
        guests[name] = Guest(entrant)
    return guests


# The rest runs in the bot's process.

_entrant: Entrant
_seated: OrderedDict[tuple[str, int], CheckedBot] = OrderedDict()


def _move_in(entrant: Entrant, lifeline: Connection) -> None:
    global _entrant
    _entrant = entrant
    become_worker(LOW, lifeline.recv)


def _choose(place: tuple[str, int], seed: int, packed: bytes) -> str:
    view = pickle.loads(packed)
    bot = _seated[place] = _seated.pop(place) if place in _seated else _entrant.seat(seed)
    if len(_seated) > _MOST_SEATED:
        _seated.popitem(last=False)
    # By decision, since the tables that share this process take their turns in any order.
    with shared_generators_seeded(seed + len(view.history)), Clock(limits.BOT_SECONDS) as clock:
        return clock.ask(bot, view)[0].text
