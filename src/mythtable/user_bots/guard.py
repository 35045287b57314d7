"""Keeping a bot that hangs, crashes or floods its output from harming anything but its own game."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

from mythtable.core.game import View
from mythtable.core.messages import message_of, tr
from mythtable.core.move import Move
from mythtable.core.words import printable
from mythtable.user_bots.bot_output import output_limited
from mythtable.user_bots.checked_bot import BotFault, CheckedBot
from mythtable.user_bots.time_limit import Clock, overran, timed
from mythtable.workers.crashes import Crash, current_watch

USUAL_SECONDS = 60.0  # for a user's bot to decide in, and at least for it to be made

_TO_START = tr("to start")
_GRACE = 2.0  # seconds for the alarm to stop a bot, before its process is ended

T = TypeVar("T")


class Guard:
    """A context for one game, whose methods raise `BotFault`.

    In a worker process it guards against everything. In any other it stops floods, but sets no time limit of its own,
    so that a debugger works there.
    """

    def __init__(self, limit: float | None) -> None:
        self._watch = current_watch()
        self._limit = limit
        self._own_limit = limit or (USUAL_SECONDS if self._watch else None)
        self._clock = Clock(self._own_limit)
        self._steps: Counter[int] = Counter()

    def __enter__(self) -> "Guard":
        self._clock.__enter__()
        return self

    def __exit__(self, *_: object) -> None:
        self._clock.__exit__()

    def start(self, bot: CheckedBot, seat: int) -> None:
        if bot.own and self._watch:
            self._run(bot, seat, bot.start, max(USUAL_SECONDS, self._limit or 0), _TO_START)
        else:
            bot.start()

    def ask(self, bot: CheckedBot, view: View) -> tuple[Move, float]:
        """The move, and the seconds that it took."""
        if bot.own:
            return self._run(bot, view.seat or 0, partial(bot.choose, view), self._own_limit, tr("for one decision"))
        return self._clock.ask(bot, view) if self._limit else timed(partial(bot.choose, view))

    def finish(self, seat: int) -> None:
        """A bot that does not repeat may have crashed later in the game than this replay of it went."""
        if self._watch and seat in self._watch.known:
            raise self.fault_of(self._watch.known[seat])

    def fault_of(self, crash: Crash) -> BotFault:
        trace = "\n".join(map(printable, crash.trace.splitlines()))
        if crash.how:
            return BotFault(tr("ended its process ({how})", how=crash.how), trace)
        limit = self._limit or USUAL_SECONDS
        late = overran(limit, tr("for one decision")) if crash.step else overran(max(limit, USUAL_SECONDS), _TO_START)
        return BotFault(message_of(late), trace)

    def _run(
        self, bot: CheckedBot, seat: int, work: Callable[[], T], limit: float | None, what: str
    ) -> tuple[T, float]:
        try:
            with self._watched(bot, seat, limit or 0, what == _TO_START):
                return self._clock.run(work, limit, what) if limit else timed(work)
        except BotFault:
            bot.close()  # a program that has overrun is still thinking
            raise

    @contextmanager
    def _watched(self, bot: CheckedBot, seat: int, limit: float, starting: bool) -> Iterator[None]:
        if not self._watch:
            with output_limited(bot.spec, in_worker=False):
                yield
            return
        self._steps[seat] += not starting
        step, crash = self._steps[seat], self._watch.known.get(seat)
        if crash and step >= crash.step:
            raise self.fault_of(crash)
        with self._watch.running(seat, step, limit + _GRACE), output_limited(bot.spec, in_worker=True):
            yield
