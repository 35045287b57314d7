"""The page, and the files that it asks for."""

from pathlib import PurePosixPath

from fastapi import APIRouter, HTTPException, Request, Response
from starlette.concurrency import run_in_threadpool

from mythtable.server.http.client_files import TYPES, Edition, current_edition

router = APIRouter(include_in_schema=False)


async def _look_again(request: Request) -> Edition:
    request.app.state.edition = edition = await run_in_threadpool(current_edition)
    return edition


async def _page(request: Request) -> Response:
    edition = await _look_again(request)
    return Response(edition.page, media_type=TYPES[".html"], headers={"cache-control": "no-cache"})


async def _file(request: Request) -> Response:
    edition: Edition = getattr(request.app.state, "edition", None) or await _look_again(request)
    path = request.path_params["path"]
    if path not in edition.files:
        raise HTTPException(404)
    # A page that was open during an upgrade still gets its file, but no cache may keep that under the old name.
    keep = "max-age=31536000, immutable" if request.path_params["edition"] == edition.name else "no-store"
    return Response(edition.files[path], media_type=TYPES[PurePosixPath(path).suffix], headers={"cache-control": keep})


router.add_route("/web/{edition}/{path:path}", _file, include_in_schema=False)
for _path in ("/", "/new/{game}", "/workshop", "/workshop/{deck}", "/t/{table}", "/t/{table}/replay"):
    router.add_api_route(_path, _page, methods=["GET", "HEAD"])
