"""Downloading a deck as a sheet, or ready to print. This route is internal."""

import asyncio
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Literal

from fastapi import Request, Response
from fastapi.responses import FileResponse
from pydantic import Field
from starlette.types import Receive, Scope, Send

from mythtable.core.abilities.print_order import Format, Layout, Paper, PrintOrder
from mythtable.core.io.files import MEGABYTE
from mythtable.registry import WORKSHOP
from mythtable.server import limits
from mythtable.server.http.route import access, spend
from mythtable.server.routes.bodies import NewDeck
from mythtable.server.routes.context import client_of, manager_of, new_router
from mythtable.server.routes.decks import in_turn
from mythtable.server.storage.workshop.picture_store import pictures_in

_BYTES = "application/octet-stream"

router = new_router("workshop (internal)")


class Download(NewDeck):
    kind: Literal["csv", "xlsx", "zip", Format]
    paper: Paper = "a4"
    layout: Layout = "grid"
    backs: bool = True
    bleed: float | None = None
    offset: Annotated[tuple[float, float], Field(strict=False)] = (0, 0)  # JSON has no tuples
    address: Annotated[str, Field(max_length=limits.ENDPOINT, description="Only written into a file.")] = ""


class _TemporaryFile(FileResponse):
    """Its folder goes when it has been sent, or when sending fails."""

    def __init__(self, path: Path, folder: TemporaryDirectory[str], media_type: str) -> None:
        super().__init__(path, media_type=media_type)
        self._folder = folder

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with self._folder:
            await super().__call__(scope, receive, send)


@router.post(
    "/api/workshop/files", response_class=Response, openapi_extra=access("Anybody", cost="jobs", body=limits.DECKS)
)
async def make_file(request: Request, body: Download) -> Response:
    """A sheet with any mistakes, a zip of it and its pictures, a PDF, or a zip of other prints. The page names it."""
    manager = manager_of(request)
    if body.kind == "csv" or body.kind == "xlsx":
        return Response(await in_turn(lambda: WORKSHOP.write(body.deck, f"deck.{body.kind}")), media_type=_BYTES)
    order = None if body.kind == "zip" else PrintOrder(body.kind, **body.model_dump(exclude={"deck", "kind"}))
    folder = TemporaryDirectory(prefix="mythtable-", ignore_cleanup_errors=True)
    pictures, out = Path(folder.name, "pictures"), Path(folder.name, "out")

    def copy_pictures() -> None:
        pictures.mkdir()
        for picture_id in sorted(pictures_in(body.deck))[: limits.CELLS + 1]:
            if picture := manager.pictures.get(picture_id):
                (pictures / picture_id).write_bytes(picture)

    try:
        await asyncio.to_thread(copy_pictures)
        await manager.print_jobs.make(body.deck, order, pictures, out, client_of(request))
        await asyncio.to_thread(shutil.rmtree, pictures)
        spend(request, "bodies", out.stat().st_size / MEGABYTE)  # it lies on the disk for as long as its reader takes
    except BaseException:
        folder.cleanup()
        raise
    return _TemporaryFile(out, folder, _BYTES if body.kind == "pdf" else "application/zip")  # which is not gzipped
