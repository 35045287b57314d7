"""Heartbeats for quiet sockets.

A page cannot see the protocol's own pings, so only a heartbeat tells it a quiet table from a dead line. A busy server
sends six for every move. So one timer serves all sockets, and it writes a ready frame straight to their transports.
That cannot land inside another message, since uvicorn writes each of those whole.
"""

import asyncio
import time
from collections import OrderedDict
from typing import Final

from websockets.frames import Frame, Opcode

from mythtable.server import limits

_HEARTBEAT: Final = Frame(Opcode.TEXT, b'{"type":"heartbeat"}').serialize(mask=False)
_LATE_SECONDS: Final = 0.02  # that one may wait, so that many go out together


class Heartbeats:
    def __init__(self) -> None:
        self._due: OrderedDict[asyncio.WriteTransport, float] = OrderedDict()  # the earliest first
        self._timer_set = False

    def after_silence(self, transport: asyncio.WriteTransport) -> None:
        """Call it after each message that was sent."""
        self._due[transport] = time.monotonic() + limits.HEARTBEAT_SECONDS
        self._due.move_to_end(transport)
        if not self._timer_set:
            self._set_timer()

    def stop(self, transport: asyncio.WriteTransport) -> None:
        """Call it before the socket is closed, since nothing may follow its closing frame."""
        self._due.pop(transport, None)

    def _set_timer(self) -> None:
        self._timer_set = bool(self._due)
        if self._due:
            wait = next(iter(self._due.values())) - time.monotonic()
            asyncio.get_running_loop().call_later(max(wait, _LATE_SECONDS), self._beat)

    def _beat(self) -> None:
        now, silent = time.monotonic(), []
        for transport, due in self._due.items():
            if due > now:
                break
            silent.append(transport)
        for transport in silent:
            if not (transport.is_closing() or transport.get_write_buffer_size()):  # none pile up for a stuck reader
                transport.write(_HEARTBEAT)
            self.after_silence(transport)
        self._set_timer()
