"""What every request passes first: where it comes from, what it costs, and the headers of its answer."""

import asyncio
import logging
import time
from contextlib import suppress

from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect

from mythtable.core.language import reader_language
from mythtable.core.messages import tr
from mythtable.core.words import printable
from mythtable.server import limits
from mythtable.server.http.allowances import Clients
from mythtable.server.http.errors import answer_to, refuse, refuse_socket
from mythtable.server.http.languages import language_of
from mythtable.server.http.network import Listening
from mythtable.server.refusals import Busy, Code, Forbidden, Refusal

log = logging.getLogger(__name__)

_ANOTHER_SITE = tr("A page from another site can neither act on this server nor read it.")
_ANOTHER_NAME = tr("This server does not answer to that name; use its address, or --host or --public-url.")
_FAULT = tr("The server has met a fault of its own; its log says more.")
_STOPPING = tr("The server is stopping; when it is back, look whether that was done before you try again.")
HEADERS = {
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "base-uri 'none'; form-action 'self'; frame-ancestors 'none'; require-trusted-types-for 'script'; "
        "manifest-src 'self'; trusted-types service-worker"
    ),
    "x-content-type-options": "nosniff",
    "referrer-policy": "no-referrer",
    "cross-origin-resource-policy": "same-origin",
    "cache-control": "no-store",
}
_RAW_HEADERS = [(name.encode(), value.encode()) for name, value in HEADERS.items()]


class Guard:
    def __init__(self, app: ASGIApp, listening: Listening) -> None:
        self._app = app
        self._listening = listening
        self._clients = Clients(proxied=listening.public is not None)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        root = self._listening.root
        if root and f"{scope.get('path')}/".startswith(f"{root}/"):  # unless the proxy has taken it off
            scope["path"] = scope["path"].removeprefix(root) or "/"
        if scope["type"] == "http":
            return await self._serve(scope, receive, send)
        if scope["type"] == "websocket":
            return await self._connect(scope, receive, send)
        return await self._app(scope, receive, send)

    async def _connect(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            with self._clients.holding(self._admit(scope), "sockets", limits.OPEN_SOCKETS):
                await self._app(scope, receive, send)
        except Busy as refusal:
            with suppress(WebSocketDisconnect):
                socket = WebSocket(scope, receive, send)
                await socket.accept()  # since a browser is told no reason for a handshake that fails
                await refuse_socket(socket, refusal)
        except Refusal:
            await send({"type": "websocket.close"})  # before the handshake, this is a 403

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        answered, began = False, time.monotonic()

        async def send_with_headers(message: Message) -> None:
            nonlocal answered
            if message["type"] == "http.response.start":
                answered = True
                _log_answer(scope, message["status"], began)
                message["headers"] = [*message["headers"], *_missing_from(dict(message["headers"]))]
            await send(message)

        try:
            with self._clients.holding(self._admit(scope), "requests", limits.OPEN_REQUESTS):
                await self._app(scope, receive, send_with_headers)
        except ClientDisconnect:
            pass
        except Refusal as refusal:
            await answer_to(refusal)(scope, receive, send_with_headers)
        except asyncio.CancelledError:  # a shutdown's grace is over, but a write that has begun goes on
            task = asyncio.current_task()
            if answered or not (task and task.cancelling()):
                raise
            await refuse(Code.UNAVAILABLE, _STOPPING)(scope, receive, send_with_headers)
        except Exception:
            if answered:
                raise
            log.exception("A request failed: %s %s", scope["method"], _route(scope))
            await refuse(Code.SERVER_FAULT, _FAULT)(scope, receive, send_with_headers)

    def _admit(self, scope: Scope) -> str | None:
        headers = Headers(scope=scope)
        reader_language.set(language_of(headers))
        self._check_source(scope, headers)
        client = self._clients.at((scope.get("client") or [""])[0])
        scope.setdefault("state", {}).update(client=client, clients=self._clients)
        if scope["path"].startswith("/api/") and scope["path"] != "/api/health":  # even if no route matches
            self._clients.spend(client, limits.ALLOWANCES["requests"])
        return client

    def _check_source(self, scope: Scope, headers: Headers) -> None:
        host, origin = headers.get("host", ""), headers.get("origin")
        if not self._listening.answers_as(host):
            raise Forbidden(_ANOTHER_NAME, Code.WRONG_ORIGIN)
        if scope.get("method") in ("GET", "HEAD") and not scope["path"].startswith("/api/"):
            return  # any site may link to a page
        # An image or a script names no origin, but the browser tells that another site asked for it.
        if headers.get("sec-fetch-site") in ("cross-site", "same-site") and headers.get("sec-fetch-dest") != "document":
            raise Forbidden(_ANOTHER_SITE, Code.WRONG_ORIGIN)
        if origin is None:
            return
        # Some browsers hide the origin of a page that sends no referrer.
        hidden = origin == "null" and headers.get("sec-fetch-site") == "same-origin"
        if not hidden and origin.lower() not in (
            f"http://{host.lower()}",
            f"https://{host.lower()}",
            self._listening.public_origin,
        ):
            raise Forbidden(_ANOTHER_SITE, Code.WRONG_ORIGIN)


def _missing_from(own: dict[bytes, bytes]) -> list[tuple[bytes, bytes]]:
    return [header for header in _RAW_HEADERS if header[0] not in own]


def _route(scope: Scope) -> str:
    """Never the address itself, since a table's is all that a spectator needs."""
    return str(getattr(scope.get("route"), "path", "-"))


def _log_answer(scope: Scope, status: int, began: float) -> None:
    if log.isEnabledFor(logging.INFO):
        client, taken = printable((scope.get("client") or "-")[0]), 1000 * (time.monotonic() - began)
        log.info("%s %s %s %d %.0f ms", client, scope["method"], _route(scope), status, taken)
