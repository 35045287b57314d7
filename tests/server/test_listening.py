"""What other systems do to a listener, acted out here by stand-ins for their sockets."""

import errno
import selectors
import socket
from asyncio.proactor_events import BaseProactorEventLoop
from functools import partial
from ipaddress import ip_address

import pytest

import mythtable
from mythtable.server.http import connections, network
from mythtable.server.http.windows_loop import KeepsAccepting
from tests.server.harness import ok, running


class Proactor:
    """Enough of Windows's for asyncio's own loop to run on. The first client gives up while it is being accepted."""

    def __init__(self):
        self.waiting, self.aborted = [], False

    def set_loop(self, loop):
        self.loop = loop

    def when(self, line, event, action):
        self.waiting.append((line, event, action, future := self.loop.create_future()))
        return future

    def recv(self, line, size):
        return self.when(line, selectors.EVENT_READ, partial(line.recv, size))

    def recv_into(self, line, buffer):
        return self.when(line, selectors.EVENT_READ, partial(line.recv_into, buffer))

    def send(self, line, data):
        return self.when(line, selectors.EVENT_WRITE, partial(line.sendall, data))

    def accept(self, listener):
        def finish():
            line, address = listener.accept()
            if self.aborted:
                return line, address
            self.aborted = True
            line.close()
            raise OSError(errno.EINVAL, "The specified network name is no longer available")

        return self.when(listener, selectors.EVENT_READ, finish)

    def select(self, timeout):
        self.waiting = [one for one in self.waiting if not one[3].done() and one[0].fileno() != -1]
        with selectors.SelectSelector() as selector:
            for line in {one[0] for one in self.waiting}:
                selector.register(line, sum({one[1] for one in self.waiting if one[0] is line}))
            ready = {
                key.fileobj: events for key, events in selector.select(0.01 if timeout is None else min(timeout, 0.01))
            }
        for line, event, action, future in self.waiting:
            if ready.get(line, 0) & event:
                try:
                    future.set_result(action())
                except OSError as cause:
                    future.set_exception(cause)
        return []

    def _stop_serving(self, listener):
        pass

    def close(self):
        pass


def test_on_windows_an_aborted_connection_does_not_close_the_listener(tmp_path, monkeypatch):
    proactor = Proactor()
    loop = type("Loop", (connections.GuardsConnections, KeepsAccepting, BaseProactorEventLoop), {})
    monkeypatch.setattr(connections, "Loop", partial(loop, proactor))
    with running(tmp_path / "tables.db") as site:
        with socket.create_connection(("127.0.0.1", int(site.url.rpartition(":")[2]))) as line:
            assert (line.recv(1), proactor.aborted) == (b"", True)
        table = site.table()
        with table.watch() as feed:
            ok(table.move(table.turn()))
            feed.until(lambda seen: seen["version"] == 1)
    assert proactor.loop.is_closed()


@pytest.mark.parametrize(
    ("first", "second", "busy"),
    [
        ("0.0.0.0", "127.0.0.1", True),
        ("127.0.0.1", "0.0.0.0", True),
        ("192.168.1.5", "0.0.0.0", True),
        ("::", "127.0.0.1", True),
        ("::", "0.0.0.0", True),
        ("::1", "::", True),
        ("127.0.0.1", "::", True),
        ("192.168.1.5", "127.0.0.1", False),
        ("127.0.0.1", "::1", False),
    ],
)
def test_on_macos_a_port_is_busy_if_any_address_is_shared(monkeypatch, first, second, busy):
    bound = set()

    class Socket:
        """As on BSD with SO_REUSEADDR, and on Windows: only the very same address is refused."""

        address = None

        def __init__(self, *_):
            self.setsockopt = self.listen = lambda *_: None

        def bind(self, address):
            if address[:2] in bound:
                raise OSError(errno.EADDRINUSE, "Address already in use")
            self.address = address[:2]
            bound.add(self.address)

        def close(self):
            bound.discard(self.address)

    monkeypatch.setattr(network, "_LINUX", False, raising=False)
    monkeypatch.setattr(network, "_own_addresses", lambda: [ip_address("127.0.0.1"), ip_address("192.168.1.5")])
    monkeypatch.setattr(network, "socket", type("socket", (), {**vars(socket), "socket": Socket}))
    network.listen(first, 8642)
    if busy:
        with pytest.raises(mythtable.Error, match="Port 8642 is busy"):
            network.listen(second, 8642)
    else:
        network.listen(second, 8642)
    assert bound == {(host, 8642) for host in ([first] if busy else [first, second])}
