"""What a route declares of itself, and the route class that holds each request to that."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import nullcontext
from io import BytesIO
from itertools import accumulate
from tempfile import SpooledTemporaryFile
from typing import IO, Any, Final, TypeVar

from fastapi import Request, Response
from fastapi.routing import APIRoute
from starlette.requests import ClientDisconnect

from mythtable.core.io.files import MEGABYTE
from mythtable.core.messages import tr
from mythtable.server import limits
from mythtable.server.refusals import Code, Malformed, Refusal, TooLarge

_A_FILE: Final = {
    "required": True,
    "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
}
_NO_BRACKETS: Final = bytes(set(range(256)) - set(b"[]{}"))
_STEPS: Final = bytes.maketrans(b"[{]}", b"\1\1\xff\xff")  # as signed bytes

Endpoint = TypeVar("Endpoint")
Shortcut = Callable[[Request, bytes], Awaitable[Response | None]]
_shortcuts: Final[dict[object, Shortcut]] = {}


def access(who: str, *, cost: str | None = None, body: int = limits.BODY, file: bool = False) -> dict[str, Any]:
    """A route's `openapi_extra`, so that what is enforced is also what is described.

    `who` says who may call the route, which checks that itself. `cost` names the allowance in `limits.ALLOWANCES`
    of which a request uses one. `body` is the most bytes that it may send, which are JSON unless they are a `file`.
    """
    extra = {"x-who": who, "x-cost": cost, "x-body-limit": body, "requestBody": _A_FILE if file else None}
    return {name: value for name, value in extra.items() if value}


def shortcut(answer: Shortcut) -> Callable[[Endpoint], Endpoint]:
    """Gives a route a way round FastAPI's parsing. It is handed the body, and returns None to leave it to FastAPI."""

    def declare(endpoint: Endpoint) -> Endpoint:
        _shortcuts[endpoint] = answer
        return endpoint

    return declare


class LimitedRoute(APIRoute):
    """Charges the client and reads the body, as the route's `access` says, before FastAPI parses anything."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle, declared = super().get_route_handler(), self.openapi_extra or {}
        cost, limit, is_file = declared.get("x-cost"), declared["x-body-limit"], "requestBody" in declared
        answer = _shortcuts.get(self.endpoint)

        async def handle_within_limits(request: Request) -> Response:
            if cost:
                spend(request, cost)
            if is_file:
                return await handle_file(request)
            await _read_body(request, limit, "bodies", received := BytesIO())
            _check_structure(body := received.getvalue())
            return (answer and await answer(request, body)) or await handle(_Received(request, body))

        async def handle_file(request: Request) -> Response:
            """A large one waits on the disk, and only one of those is in memory at a time."""
            with SpooledTemporaryFile(limits.SHEET) as file:
                await _read_body(request, limit, "files", file)
                async with request.app.state.large_upload if file.tell() > limits.SHEET else nullcontext():
                    file.seek(0)
                    return await handle(_Received(request, await asyncio.to_thread(file.read)))

        return handle_within_limits


class _Received(Request):
    """A request whose body has been read."""

    def __init__(self, request: Request, body: bytes) -> None:
        super().__init__(request.scope, request.receive)
        self._received = body

    async def body(self) -> bytes:
        return self._received


def spend(request: Request, allowance: str, amount: float = 1) -> None:
    request.state.clients.spend(request.state.client, limits.ALLOWANCES[allowance], amount)


async def _read_body(request: Request, limit: int, allowance: str, body: IO[bytes]) -> None:
    """Up to its limit, whatever length it claims."""
    more, began, seconds = True, asyncio.get_running_loop().time(), limits.BODY_SECONDS
    try:
        async with asyncio.timeout_at(began + seconds) as deadline:
            while more:
                if (message := await request.receive())["type"] == "http.disconnect":
                    raise ClientDisconnect
                chunk, more = message.get("body", b""), message.get("more_body", False)
                if (size := body.tell() + len(chunk)) > limit:
                    raise TooLarge(tr("That is too large: the limit is {limit} MB.", limit=limit // MEGABYTE))
                spend(request, allowance, len(chunk) / MEGABYTE)
                body.write(chunk)
                if size > limits.SHEET:
                    seconds = limits.BODY_SECONDS * (1 + size // limits.SHEET)
                    deadline.reschedule(began + seconds)
    except TimeoutError:
        raise Refusal(tr("The request took over {limit} seconds to arrive.", limit=seconds), Code.TOO_SLOW) from None


def _check_structure(body: bytes) -> None:
    """Counted before any parser recurses into it, or makes an object of each of its values."""
    if len(body) <= limits.BODY and body.count(b"[") + body.count(b"{") <= limits.NESTING:
        return
    pieces = body.replace(b"\\\\", b"").replace(b'\\"', b"").split(b'"', limits.BODY)
    outside_strings = b"".join(pieces[::2])
    if max(len(pieces) - 1, len(outside_strings.translate(None, b" \t\r\n"))) >= limits.BODY:
        raise TooLarge(
            tr("That is too large: apart from its texts, the limit is {limit} MB.", limit=limits.BODY // MEGABYTE)
        )
    steps = memoryview(outside_strings.translate(_STEPS, _NO_BRACKETS)).cast("b")
    if max(accumulate(steps), default=0) > limits.NESTING:
        raise Malformed(tr("The body's JSON is nested too deeply: the limit is {limit} levels.", limit=limits.NESTING))
