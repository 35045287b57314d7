"""Live updates."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from mythtable.core.messages import tr
from mythtable.server import limits
from mythtable.server.http.connections import current_transport
from mythtable.server.http.errors import close_socket, refuse_socket
from mythtable.server.http.heartbeats import Heartbeats
from mythtable.server.refusals import Malformed, Refusal
from mythtable.server.routes.bodies import Greeting
from mythtable.server.routes.context import look_up, manager_of
from mythtable.server.tables.room import Watcher

router = APIRouter()

_LEFT_BEHIND = 1013  # "try again later"


@router.websocket("/api/tables/{table_id}/live")
async def watch_table(socket: WebSocket, table_id: str) -> None:
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            await _watch(socket, table_id, await _greeting(socket))
        except Refusal as refusal:
            await refuse_socket(socket, refusal)


async def _greeting(socket: WebSocket) -> Greeting:
    """The token comes in a message, since an address would put it in logs and histories."""
    try:
        message = await asyncio.wait_for(socket.receive(), limits.GREETING_SECONDS)
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return Greeting.model_validate_json(message.get("text") or "")
    except (TimeoutError, ValidationError):
        raise Malformed(tr("Begin by sending {{token, since}} as JSON text; either may be null.")) from None


async def _watch(socket: WebSocket, table_id: str, greeting: Greeting) -> None:
    token = None if greeting.token is None else await look_up(socket, table_id, greeting.token)
    room = await manager_of(socket).room(table_id)
    watcher = Watcher(token, greeting.since, greeting.brief, greeting.snapshots)
    heartbeats = socket.app.state.heartbeats if greeting.heartbeat else None
    tasks: list[asyncio.Task[object]] = []
    try:
        await room.admit(watcher)
        duties = _send(socket, watcher, heartbeats), _hung_up(socket), watcher.left_behind.wait()
        tasks += map(asyncio.create_task, duties)
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        with suppress(Refusal):
            await room.dismiss(watcher)
    for task in done:
        task.result()
    await close_socket(socket, _LEFT_BEHIND, tr("This connection fell too far behind; connect again."))


async def _send(socket: WebSocket, watcher: Watcher, heartbeats: Heartbeats | None) -> None:
    transport = current_transport()
    try:
        while True:
            if isinstance(item := await watcher.outbox.get(), Refusal):
                raise item
            await socket.send_text(item)
            del item  # or every quiet socket would keep its last table in memory
            if heartbeats:
                heartbeats.after_silence(transport)
    finally:
        if heartbeats:
            heartbeats.stop(transport)


async def _hung_up(socket: WebSocket) -> None:
    if (await socket.receive())["type"] != "websocket.disconnect":
        raise Malformed(tr("A socket takes only its first message; send moves and chat over HTTP."))
    raise WebSocketDisconnect
