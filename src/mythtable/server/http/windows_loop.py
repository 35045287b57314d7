"""Accepting connections on Windows, where asyncio closes the listener for good if one client gives up too soon.

That is https://github.com/python/cpython/issues/93821. Its other loop is no way out, since it takes only 512 sockets.
"""

import asyncio
import errno
import logging
import socket
from collections.abc import Callable
from typing import Any, Final

log = logging.getLogger(__name__)

_EXHAUSTED: Final = (errno.EMFILE, errno.ENFILE, errno.ENOBUFS, errno.ENOMEM)


class KeepsAccepting:
    """A mixin for an event loop, whose servers are given a socket that already listens."""

    async def create_server(self, protocol_factory: Callable[[], Any], *, sock: socket.socket, **_: Any) -> Any:
        return _Server(asyncio.create_task(_accept_forever(sock, protocol_factory)))


class _Server:
    def __init__(self, accepting: asyncio.Task[None]) -> None:
        self._accepting = accepting

    def close(self) -> None:
        self._accepting.cancel()

    async def wait_closed(self) -> None:
        await asyncio.wait([self._accepting])


async def _accept_forever(listener: socket.socket, new_protocol: Callable[[], asyncio.Protocol]) -> None:
    loop = asyncio.get_running_loop()
    listener.setblocking(False)
    while True:
        connection = None
        try:
            connection, _ = await loop.sock_accept(listener)
            await loop.connect_accepted_socket(new_protocol, connection)
        except OSError as cause:
            if connection:
                connection.close()
            log.info("A connection was not accepted: %s", cause)
            await asyncio.sleep(1 if cause.errno in _EXHAUSTED else 0)
