"""Timing a bot's decisions, and stopping one that takes too long."""

import signal
import threading
import time
from collections.abc import Callable
from functools import partial
from types import FrameType
from typing import Any, TypeVar

from mythtable.core.bot import Bot
from mythtable.core.game import View
from mythtable.core.messages import tr
from mythtable.core.move import Move
from mythtable.user_bots.checked_bot import BotFault, CheckedBot, where_it_was

_NAG = 0.05  # seconds between alarms, for a bot that swallows the first

T = TypeVar("T")


class _Overrun(BaseException):
    """Not an Exception, which a bot's search may well catch."""


class Clock:
    """A context for one game. Off the main thread no alarm can ring, and an overrun is noticed when the bot answers."""

    def __init__(self, limit: float | None) -> None:
        self._limit = limit
        self._alarm: _TimerAlarm | _ThreadAlarm | None = None
        if limit and threading.current_thread() is threading.main_thread():
            self._alarm = _TimerAlarm() if hasattr(signal, "setitimer") else _ThreadAlarm()
        self._running = False
        self._handler: Any = None

    def __enter__(self) -> "Clock":
        if self._alarm:
            self._handler = signal.signal(self._alarm.number, self._on_signal)
        return self

    def __exit__(self, *_: object) -> None:
        if self._alarm:
            self._stop()
            signal.signal(self._alarm.number, self._handler or signal.SIG_DFL)

    def ask(self, bot: Bot | CheckedBot, view: View) -> tuple[Move, float]:
        """The move, and the seconds that it took."""
        work = partial(bot.choose, view)
        return self.run(work, self._limit, tr("for one decision")) if self._limit else timed(work)

    def run(self, work: Callable[[], T], limit: float, what: str) -> tuple[T, float]:
        try:
            try:
                if self._alarm:
                    self._alarm.start(limit)
                    self._running = True
                result, seconds = timed(work)
            finally:
                self._stop()
            if seconds <= limit:
                return result, seconds
        except _Overrun as alarm:
            self._stop()  # the alarm may have rung inside the first call
            raise overran(limit, what, where_it_was(alarm)) from None
        raise overran(limit, what)

    def _stop(self) -> None:
        self._running = False
        if self._alarm:
            self._alarm.stop()

    def _on_signal(self, number: int, frame: FrameType | None) -> None:
        if self._alarm and self._alarm.rang:
            if self._running:
                raise _Overrun
        elif callable(self._handler):
            self._handler(number, frame)


def overran(limit: float, what: str, trace: str = "") -> BotFault:
    # Translators: {what} is "to start" or "for one decision".
    return BotFault(tr("took over {limit:g} s {what}", limit=limit, what=what), trace)


def timed(work: Callable[[], T]) -> tuple[T, float]:
    start = time.perf_counter()
    return work(), time.perf_counter() - start


class _TimerAlarm:
    """The system's interval timer. Unlike a thread, it needs no turn at the interpreter's lock, and ends any wait."""

    rang = True  # its signal has no other sender

    def __init__(self) -> None:
        self.number = signal.SIGALRM

    def start(self, seconds: float) -> None:
        signal.setitimer(signal.ITIMER_REAL, seconds, _NAG)

    def stop(self) -> None:
        signal.setitimer(signal.ITIMER_REAL, 0)


class _ThreadAlarm:
    """For Windows, which has no such timer. There only the signal of Ctrl-C wakes a bot that sleeps."""

    def __init__(self) -> None:
        self.number = signal.SIGINT
        self.rang = False
        self._stopped = threading.Event()
        self._thread: threading.Thread | None = None

    def start(self, seconds: float) -> None:
        self._stopped.clear()
        thread = threading.Thread(target=self._ring, args=[seconds], daemon=True)
        thread.start()
        self._thread = thread

    def stop(self) -> None:
        self._stopped.set()
        if self._thread:
            self._thread.join()  # so that no signal of its own is still to come, and taken for Ctrl-C
        self.rang = False

    def _ring(self, seconds: float) -> None:
        while not self._stopped.wait(_NAG if self.rang else seconds):
            self.rang = True
            signal.raise_signal(self.number)
