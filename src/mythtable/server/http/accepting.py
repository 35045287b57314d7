"""Accepting connections on Windows, where asyncio closes the listener for good if one client gives up too soon.

That is https://github.com/python/cpython/issues/93821. Its other loop is no way out, since it takes only 512 sockets.
"""

import asyncio
import errno
import logging
import socket
from collections.abc import Callable
from typing import Final

log = logging.getLogger(__name__)

_EXHAUSTED: Final = (errno.EMFILE, errno.ENFILE, errno.ENOBUFS, errno.ENOMEM)


async def accept_forever(listener: socket.socket, new_protocol: Callable[[], asyncio.Protocol]) -> None:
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
