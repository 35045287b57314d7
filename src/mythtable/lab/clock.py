"""Timing a bot's decisions, and stopping one that takes too long."""

import signal
import threading
import time
from types import FrameType
from typing import Any

from mythtable.core.bot import Bot
from mythtable.core.move import Move
from mythtable.core.view import View
from mythtable.lab.checked_bot import BotFault, CheckedBot

_NAG = 0.05  # seconds between alarms, for a bot that swallows the first


class _Overrun(BaseException):
    """Not an Exception, which a bot's search may well catch."""


class Clock:
    """A context for one game. Where no alarm can ring, an overrun is only noticed when the bot answers."""

    def __init__(self, limit: float | None) -> None:
        self._limit = limit
        self._rings = bool(limit) and hasattr(signal, "setitimer") and _on_main_thread()
        self._running = False
        self._handler: Any = None

    def __enter__(self) -> "Clock":
        if self._rings:
            self._handler = signal.signal(signal.SIGALRM, self._ring)
        return self

    def __exit__(self, *_: object) -> None:
        if self._rings:
            self._stop()
            signal.signal(signal.SIGALRM, self._handler or signal.SIG_DFL)

    def ask(self, bot: Bot | CheckedBot, view: View) -> tuple[Move, float]:
        """The move, and the seconds that it took."""
        start = time.perf_counter()
        if not self._limit:
            return bot.choose(view), time.perf_counter() - start
        try:
            try:
                if self._rings:
                    self._running = True
                    signal.setitimer(signal.ITIMER_REAL, self._limit, _NAG)
                move = bot.choose(view)
            finally:
                self._stop()
            if (seconds := time.perf_counter() - start) <= self._limit:
                return move, seconds
        except _Overrun:
            self._stop()  # the alarm may have rung inside the first call
        raise BotFault(f"took over {self._limit:g} s for one decision")

    def _stop(self) -> None:
        self._running = False
        if self._rings:
            signal.setitimer(signal.ITIMER_REAL, 0)

    def _ring(self, _number: int, _frame: FrameType | None) -> None:
        if self._running:
            raise _Overrun


def _on_main_thread() -> bool:
    return threading.current_thread() is threading.main_thread()
