"""Heartbeats for quiet sockets.

A page cannot see the protocol's own pings, so only a heartbeat tells it a quiet table from a dead line. A busy server
sends eight for every move, so one timer serves all sockets.
"""

import asyncio
import time
from collections import OrderedDict
from typing import Final

from mythtable.server import limits
from mythtable.server.tables.room import Watcher

_HEARTBEAT: Final = '{"type":"heartbeat"}'
_LATE_SECONDS: Final = 0.02  # that one may wait, so that many go out together


class Heartbeats:
    def __init__(self) -> None:
        self._due: OrderedDict[Watcher, float] = OrderedDict()  # the earliest first
        self._timer_set = False

    def after_silence(self, watcher: Watcher) -> None:
        """Call it after each message that was sent. It brings one heartbeat, so none pile up for a stuck reader."""
        self._due[watcher] = time.monotonic() + limits.HEARTBEAT_SECONDS
        self._due.move_to_end(watcher)
        if not self._timer_set:
            self._post_due()

    def _post_due(self) -> None:
        now, self._timer_set = time.monotonic(), False
        while self._due:
            watcher, due = next(iter(self._due.items()))
            if due > now:
                self._timer_set = True
                asyncio.get_running_loop().call_later(max(due - now, _LATE_SECONDS), self._post_due)
                return
            del self._due[watcher]
            watcher.post(_HEARTBEAT)
