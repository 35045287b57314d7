"""The pictures on users' cards. These routes are internal."""

import asyncio
from typing import Annotated

from fastapi import Path, Query, Request, Response

from mythtable.core.io.pictures import LARGEST_PICTURE, is_jpeg
from mythtable.core.messages import tr
from mythtable.server.http.route import access
from mythtable.server.refusals import Missing
from mythtable.server.routes import answers
from mythtable.server.routes.context import manager_of, new_router, reply
from mythtable.server.routes.uploads import keep_picture

router = new_router("workshop (internal)")

PictureId = Annotated[str, Path(alias="id", pattern="^[0-9a-f]{32}$", description="A card's `picture`.")]
Whole = Annotated[bool, Query(description="At the size that is kept for printing.")]


@router.post(
    "/api/workshop/pictures",
    response_model=answers.Id,
    openapi_extra=access("Anybody", body=LARGEST_PICTURE, file=True),
)
async def add_picture(request: Request) -> Response:
    """Keep a picture, without its metadata, for as long as a deck, a draft or a table shows it."""
    return reply({"id": await keep_picture(request, await request.body())})


@router.get("/api/workshop/pictures/{id}", response_class=Response, openapi_extra=access("Anybody"))
async def see_picture(request: Request, picture_id: PictureId, whole: Whole = False) -> Response:
    """A picture, which never changes."""
    picture = await asyncio.to_thread(manager_of(request).pictures.get, picture_id, whole)
    if picture is None:
        raise Missing(tr("There is no such picture on this server."))
    lasting = {"cache-control": "private, max-age=31536000, immutable"}
    return Response(picture, headers=lasting, media_type="image/jpeg" if is_jpeg(picture) else "image/webp")
