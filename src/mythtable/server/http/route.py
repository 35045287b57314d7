"""What a route declares of itself, and the route class that holds each request to that."""

import asyncio
from collections.abc import Callable, Coroutine
from itertools import accumulate
from typing import Any, Final

from fastapi import Request, Response
from fastapi.routing import APIRoute
from starlette.types import Message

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


def access(who: str, *, cost: str | None = None, body: int = limits.BODY, file: bool = False) -> dict[str, Any]:
    """A route's `openapi_extra`, so that what is enforced is also what is described.

    `who` says who may call the route, which checks that itself. `cost` names the allowance in `limits.ALLOWANCES`
    of which a request uses one. `body` is the most bytes that it may send, which are JSON unless they are a `file`.
    """
    extra = {"x-who": who, "x-cost": cost, "x-body-limit": body, "requestBody": _A_FILE if file else None}
    return {name: value for name, value in extra.items() if value}


class LimitedRoute(APIRoute):
    """Charges the client and reads the body, as the route's `access` says, before FastAPI parses anything."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle, declared = super().get_route_handler(), self.openapi_extra or {}
        cost, limit, is_file = declared.get("x-cost"), declared["x-body-limit"], "requestBody" in declared

        async def handle_within_limits(request: Request) -> Response:
            if cost:
                spend(request, cost)
            body = await _read_body(request, limit, "files" if is_file else "bodies")
            if not is_file:
                _check_structure(body)

            async def receive_again() -> Message:
                return {"type": "http.request", "body": body}

            return await handle(Request(request.scope, receive_again))

        return handle_within_limits


def spend(request: Request, allowance: str, amount: float = 1) -> None:
    request.state.clients.spend(request.state.client, limits.ALLOWANCES[allowance], amount)


async def _read_body(request: Request, limit: int, allowance: str) -> bytes:
    """Up to its limit, whatever length it claims."""
    body = bytearray()
    try:
        async with asyncio.timeout(limits.BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > limit:
                    raise TooLarge(tr("That is too large: the limit is {limit} MB.", limit=limit // MEGABYTE))
                spend(request, allowance, len(chunk) / MEGABYTE)
    except TimeoutError:
        raise Refusal(
            tr("The request took over {limit} seconds to arrive.", limit=limits.BODY_SECONDS), Code.TOO_SLOW
        ) from None
    return bytes(body)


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
