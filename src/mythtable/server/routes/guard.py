"""What every request passes first: where it comes from, how large it is, and the headers of its answer."""

import logging
import time

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from mythtable.core.files import MEGABYTE
from mythtable.core.words import printable
from mythtable.server import limits
from mythtable.server.network import Listening
from mythtable.server.refusals import Forbidden, Refusal, TooLarge
from mythtable.server.routes.decks import SHEETS
from mythtable.server.routes.errors import refuse
from mythtable.server.routes.records import UPLOAD
from mythtable.server.routes.workshop import DRAFTS

log = logging.getLogger(__name__)

HEADERS = {
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "base-uri 'none'; form-action 'self'; frame-ancestors 'none'; require-trusted-types-for 'script'; "
        "trusted-types 'none'"
    ),
    "x-content-type-options": "nosniff",
    "referrer-policy": "no-referrer",
    "cross-origin-resource-policy": "same-origin",
    "cache-control": "no-store",
}


class Guard:
    def __init__(self, app: ASGIApp, listening: Listening) -> None:
        self._app = app
        self._listening = listening

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            return await self._serve(scope, receive, send)
        if scope["type"] == "websocket":
            try:
                self._check_source(scope)
            except Refusal:
                return await send({"type": "websocket.close"})  # before the handshake, this is a 403
        return await self._app(scope, receive, send)

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        answered, began = False, time.monotonic()

        async def send_with_headers(message: Message) -> None:
            nonlocal answered
            if message["type"] == "http.response.start":
                answered = True
                _log_answer(scope, message["status"], began)
                headers = MutableHeaders(scope=message)
                for name, value in HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        try:
            self._check_source(scope)
            await self._app(scope, await _with_whole_body(scope, receive), send_with_headers)
        except ClientDisconnect:
            pass
        except Refusal as refusal:
            await refuse(refusal.status, str(refusal))(scope, receive, send_with_headers)
        except Exception:
            if answered:
                raise
            log.exception("A request failed: %s %s", scope["method"], _route(scope))
            await refuse(500, "The server has met a fault of its own; its log says more.")(
                scope, receive, send_with_headers
            )

    def _check_source(self, scope: Scope) -> None:
        headers = Headers(scope=scope)
        host, origin = headers.get("host", ""), headers.get("origin")
        if not self._listening.answers_as(host):
            raise Forbidden("This server does not answer to that name; start it with --host or --public-url.")
        if origin is None or scope.get("method") in ("GET", "HEAD"):
            return
        # Some browsers hide the origin of a page that sends no referrer.
        hidden = origin == "null" and headers.get("sec-fetch-site") == "same-origin"
        if not hidden and origin.lower() not in (
            f"http://{host.lower()}",
            f"https://{host.lower()}",
            self._listening.public,
        ):
            raise Forbidden("A page from another site cannot act on this server.")


def _route(scope: Scope) -> str:
    """Never the address itself, since a table's is all that a spectator needs."""
    return str(getattr(scope.get("route"), "path", "-"))


def _log_answer(scope: Scope, status: int, began: float) -> None:
    if log.isEnabledFor(logging.INFO):
        client, taken = printable((scope.get("client") or "-")[0]), 1000 * (time.monotonic() - began)
        log.info("%s %s %s %d %.0f ms", client, scope["method"], _route(scope), status, taken)


async def _with_whole_body(scope: Scope, receive: Receive) -> Receive:
    """Read the body up to its limit, whatever length it claims, and give it out again."""
    limit = {UPLOAD: limits.RECORD, SHEETS: limits.SHEET, DRAFTS: limits.SHEET}.get(scope["path"], limits.BODY)
    body = bytearray()
    async for chunk in Request(scope, receive).stream():
        body += chunk
        if len(body) > limit:
            raise TooLarge(f"That is too large: the limit is {limit // MEGABYTE} MB.")
    unread = [{"type": "http.request", "body": bytes(body)}]

    async def receive_again() -> Message:
        return unread.pop() if unread else await receive()

    return receive_again
