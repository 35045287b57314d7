"""Taking a request in: what it costs its client, and how large, slow and deep its body may be."""

import asyncio
import re
from itertools import accumulate
from typing import Final

from starlette.requests import Request
from starlette.types import Message, Receive, Scope

from mythtable.core.io.files import MEGABYTE
from mythtable.server import limits
from mythtable.server.http.allowances import Clients
from mythtable.server.refusals import Malformed, TooLarge, TooSlow
from mythtable.server.routes.decks import SHEETS
from mythtable.server.routes.records import UPLOAD
from mythtable.server.routes.workshop import DRAFTS

_COSTS: Final = {
    "requests": re.compile(r"\w+ /api/(?!health$).*", re.DOTALL),
    "tables": re.compile(r"POST /api/(tables|records|tables/[^/]+/rematch)"),
    "chat": re.compile(r"POST /api/tables/[^/]+/chat"),
    "hints": re.compile(r"GET /api/tables/[^/]+/hint"),
    "jobs": re.compile(r"POST /api/(tables/[^/]+/review|workshop/runs|workshop/files)"),
    "decks": re.compile(r"POST /api/decks"),
}
_FILES: Final = {UPLOAD: limits.RECORD, SHEETS: limits.SHEET, DRAFTS: limits.SHEET}
_WITH_DECKS: Final = re.compile(r"/api/(decks|workshop)(/.*)?|/api/tables(/[^/]+(/rematch|/seats(/[^/]+)?)?)?")
_NO_BRACKETS: Final = bytes(set(range(256)) - set(b"[]{}"))
_STEPS: Final = bytes.maketrans(b"[{]}", b"\1\1\xff\xff")  # as signed bytes


def charge(clients: Clients, client: str | None, scope: Scope) -> None:
    request = f"{scope.get('method', 'GET')} {scope['path']}"
    for name, routes in _COSTS.items():
        if routes.fullmatch(request):
            clients.spend(client, limits.ALLOWANCES[name])


async def with_whole_body(clients: Clients, client: str | None, scope: Scope, receive: Receive) -> Receive:
    """Read the body up to its limit, whatever length it claims, and give it out again."""
    a_file = scope["path"] in _FILES
    limit = _FILES.get(scope["path"], limits.DECKS if _WITH_DECKS.fullmatch(scope["path"]) else limits.BODY)
    body = bytearray()
    try:
        async with asyncio.timeout(limits.BODY_SECONDS):
            async for chunk in Request(scope, receive).stream():
                body += chunk
                if len(body) > limit:
                    raise TooLarge(f"That is too large: the limit is {limit // MEGABYTE} MB.")
                clients.spend(client, limits.ALLOWANCES["files" if a_file else "bodies"], len(chunk) / MEGABYTE)
    except TimeoutError:
        raise TooSlow(f"The request took over {limits.BODY_SECONDS} seconds to arrive.") from None
    if not a_file:
        _check_structure(bytes(body))
    return giving(bytes(body), receive)


def giving(body: bytes, receive: Receive) -> Receive:
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def receive_again() -> Message:
        return unread.pop() if unread else await receive()

    return receive_again


def _check_structure(body: bytes) -> None:
    """Counted before any parser recurses into it, or makes an object of each of its values."""
    if len(body) <= limits.BODY and body.count(b"[") + body.count(b"{") <= limits.NESTING:
        return
    pieces = body.replace(b"\\\\", b"").replace(b'\\"', b"").split(b'"', limits.BODY)
    outside_strings = b"".join(pieces[::2])
    if max(len(pieces) - 1, len(outside_strings.translate(None, b" \t\r\n"))) >= limits.BODY:
        raise TooLarge(f"That is too large: apart from its texts, the limit is {limits.BODY // MEGABYTE} MB.")
    steps = memoryview(outside_strings.translate(_STEPS, _NO_BRACKETS)).cast("b")
    if max(accumulate(steps), default=0) > limits.NESTING:
        raise Malformed(f"The body's JSON is nested too deeply: the limit is {limits.NESTING} levels.")
