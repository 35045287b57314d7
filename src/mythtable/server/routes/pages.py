"""The page, and the files that it asks for."""

from pathlib import PurePosixPath

from fastapi import APIRouter, HTTPException, Request, Response
from starlette.concurrency import run_in_threadpool

from mythtable.core.language import reader_language
from mythtable.server.http.client_files import TYPES, Bundle, current_bundle

router = APIRouter(include_in_schema=False)


async def _reload_bundle(request: Request) -> Bundle:
    request.app.state.bundle = bundle = await run_in_threadpool(current_bundle)
    return bundle


async def _page(request: Request) -> Response:
    bundle = await _reload_bundle(request)
    headers = {"cache-control": "no-cache", "vary": "accept-language"}
    page = bundle.page(reader_language.get(), request.app.state.listening.root)
    return Response(page, media_type=TYPES[".html"], headers=headers)


async def _file(request: Request) -> Response:
    bundle: Bundle = getattr(request.app.state, "bundle", None) or await _reload_bundle(request)
    path = request.path_params["path"]
    if path not in bundle.files:
        raise HTTPException(404)
    # A page that was open during an upgrade still gets its file, but no cache may keep that under the old name.
    keep = "max-age=31536000, immutable" if request.path_params["bundle"] == bundle.name else "no-store"
    return Response(bundle.files[path], media_type=TYPES[PurePosixPath(path).suffix], headers={"cache-control": keep})


async def _service_worker(request: Request) -> Response:
    """A browser knows it by its address, so that has no digest."""
    script = (await _reload_bundle(request)).files["service-worker.js"]
    return Response(script, media_type=TYPES[".js"], headers={"cache-control": "no-cache"})


router.add_route("/service-worker.js", _service_worker, include_in_schema=False)
router.add_route("/web/{bundle}/{path:path}", _file, include_in_schema=False)
for _path in (
    "/",
    "/new/{game}",
    "/profile",
    "/clubs",
    "/clubs/{club}",
    "/workshop",
    "/workshop/{deck}",
    "/t/{table}",
    "/t/{table}/replay",
):
    router.add_api_route(_path, _page, methods=["GET", "HEAD"])
