"""Taking in pictures, alone or in a zip with a sheet."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context

from fastapi import Request

from mythtable.core.errors import BadDeck
from mythtable.core.io.json_fields import Data
from mythtable.core.io.pictures import picture_id
from mythtable.core.messages import joined
from mythtable.registry import WORKSHOP
from mythtable.server.http.route import spend
from mythtable.server.refusals import Busy, Conflict
from mythtable.server.routes.context import manager_of
from mythtable.server.storage.workshop.picture_store import megabytes_for

# Each waits for the one process that decodes pictures, so many zips must not take the threads of other routes.
_unpackers = ThreadPoolExecutor(4)


async def keep_picture(request: Request, raw: bytes) -> str:
    """Its id. One that was downloaded from here is not encoded again, which would blur it a little each time."""
    manager = manager_of(request)
    if await asyncio.to_thread(manager.pictures.renew, known := await asyncio.to_thread(picture_id, raw)):
        return known
    spend(request, "pictures")
    whole, preview = await manager.picture_worker.prepare(raw)
    if not await asyncio.to_thread(manager.pictures.renew, made := picture_id(whole)):
        spend(request, "picture storage", megabytes_for(whole, preview))
        await asyncio.to_thread(manager.pictures.add, made, whole, preview)
    return made


async def with_pictures(request: Request, deck: Data, skipped: str) -> tuple[Data, str]:
    """The deck or draft that was read from the request's file, with that file's pictures, and all that was skipped."""
    loop = asyncio.get_running_loop()

    def keep(raw: bytes) -> str:
        try:
            return asyncio.run_coroutine_threadsafe(keep_picture(request, raw), loop).result()
        except (Busy, Conflict) as refusal:  # the cards still load
            raise BadDeck(refusal.args[0]) from None

    file = await request.body()
    if not any(card.get("image") for card in [*deck["cards"], deck.get("back") or {}]):
        return deck, skipped  # without waiting for others' zips
    deck, left_out = await loop.run_in_executor(_unpackers, copy_context().run, WORKSHOP.illustrate, deck, file, keep)
    return deck, joined([skipped, left_out])
