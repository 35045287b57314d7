"""What the server needs of uvicorn and its loop. Older releases lack some of it, so `.ci/lowest` runs these."""

import asyncio
import socket
import sys
import threading
from contextlib import ExitStack, contextmanager

import pytest
from websockets.client import ClientProtocol
from websockets.frames import Opcode
from websockets.uri import parse_uri

from mythtable.server.http.connections import make_server
from mythtable.server.http.network import listen
from tests.server.harness import PATIENCE, eventually


@contextmanager
def connected(talk, **settings):
    """A bare client of our server, which reads and answers only when the test does."""

    async def app(scope, receive, send):
        await receive()
        await send({"type": "websocket.accept"})
        await talk(receive, send)

    server = make_server(app, [])
    assert server.config.ws_ping_interval
    assert server.config.ws_ping_timeout
    vars(server.config).update(lifespan="off", **settings)
    with listen("127.0.0.1", 0) as listener:
        thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
        thread.start()
        try:
            with socket.create_connection(listener.getsockname(), PATIENCE) as line:
                client = ClientProtocol(parse_uri("ws://127.0.0.1/"))
                client.send_request(client.connect())
                line.sendall(b"".join(client.data_to_send()))
                yield line, client
        finally:
            server.should_exit = True
            thread.join(PATIENCE)


def test_a_silent_client_is_pinged_and_then_dropped():
    with connected(lambda receive, _: receive(), ws_ping_interval=0.05, ws_ping_timeout=0.05) as (line, client):
        while data := line.recv(4096):
            client.receive_data(data)
    assert [frame.opcode for frame in client.events_received()[1:]] == [Opcode.PING, Opcode.CLOSE]


@pytest.mark.skipif(sys.platform == "win32", reason="It has another event loop")
def test_connections_that_came_while_the_server_was_busy_are_accepted_together():
    accepted = []

    async def stall(scope, receive, send):
        await asyncio.to_thread(eventually, lambda: server.started)
        with ExitStack() as lines:
            for _ in range(12):
                lines.enter_context(socket.create_connection(scope["server"]))
            for _ in range(4):
                await asyncio.sleep(0)
            accepted.append(len(server.server_state.connections) - 1)
        server.should_exit = True

    server = make_server(stall, [])
    server.config.lifespan = "off"
    with listen("127.0.0.1", 0) as listener, socket.create_connection(listener.getsockname()) as first:
        first.sendall(b"GET / HTTP/1.1\r\nhost: localhost\r\n\r\n")
        port = listener.getsockname()[1]
        server.run([listener])
    assert accepted == [12]
    listen("127.0.0.1", port).close()  # no copy of the listener is left open


def test_sending_waits_for_a_client_that_does_not_read():
    """Otherwise its messages would pile up in the transport, out of reach of `limits.UNREAD`."""
    outcome = []

    async def flood(_, send):
        try:
            for _ in range(64):  # megabytes: far more than the system buffers
                await asyncio.wait_for(send({"type": "websocket.send", "text": "x" * 2**20}), 0.5)
            outcome.append("all taken")
        except TimeoutError:
            outcome.append("held back")

    with connected(flood):
        assert eventually(lambda: outcome) == ["held back"]
