"""Timing a bot's decisions, and stopping one that takes too long."""

import signal
import threading
import time
from types import FrameType
from typing import Any

from mythtable.core.bot import Bot
from mythtable.core.game import View
from mythtable.core.move import Move
from mythtable.user_bots.checked_bot import BotFault, CheckedBot

_NAG = 0.05  # seconds between alarms, for a bot that swallows the first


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
        if not self._limit:
            return _timed(bot, view)
        try:
            try:
                if self._alarm:
                    self._alarm.start(self._limit)
                    self._running = True
                move, seconds = _timed(bot, view)
            finally:
                self._stop()
            if seconds <= self._limit:
                return move, seconds
        except _Overrun:
            self._stop()  # the alarm may have rung inside the first call
        raise BotFault(f"took over {self._limit:g} s for one decision")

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


def _timed(bot: Bot | CheckedBot, view: View) -> tuple[Move, float]:
    start = time.perf_counter()
    return bot.choose(view), time.perf_counter() - start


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
