"""The page, and the files that it asks for."""

from pathlib import PurePosixPath

from fastapi import APIRouter, HTTPException, Request, Response
from starlette.concurrency import run_in_threadpool

from mythtable.core.language import reader_language
from mythtable.server.http.client_files import TYPES, Bundle, current_bundle, language_named

router = APIRouter(include_in_schema=False)


async def _reload_bundle(request: Request) -> Bundle:
    request.app.state.bundle = bundle = await run_in_threadpool(current_bundle)
    return bundle


async def _page(request: Request) -> Response:
    bundle = await _reload_bundle(request)
    headers = {"cache-control": "no-cache", "vary": "accept-language, cookie"}
    # The first reader of a language waits for its catalogue, and nobody else should.
    page = await run_in_threadpool(bundle.page, reader_language.get(), request.app.state.listening.root)
    return Response(page, media_type=TYPES[".html"], headers=headers)


async def _file(request: Request) -> Response:
    bundle: Bundle = getattr(request.app.state, "bundle", None) or await _reload_bundle(request)
    path, name = request.path_params["path"], request.path_params["bundle"]
    language = language_named(name)
    if path not in bundle.files:
        raise HTTPException(404)
    # A page that was open during an upgrade still gets its file, but no cache may keep that under the old name.
    keep = "max-age=31536000, immutable" if name == bundle.name_in(language) else "no-store"
    return Response(
        bundle.file(path, language), media_type=TYPES[PurePosixPath(path).suffix], headers={"cache-control": keep}
    )


async def _service_worker(request: Request) -> Response:
    """A browser knows it by its address, so that has no digest."""
    script = (await _reload_bundle(request)).files["service-worker.js"]
    return Response(script, media_type=TYPES[".js"], headers={"cache-control": "no-cache"})


router.add_route("/service-worker.js", _service_worker, include_in_schema=False)
router.add_route("/web/{bundle}/{path:path}", _file, include_in_schema=False)
for _path in (
    "/",
    "/new/{game}",
    "/editor/{game}",
    "/profile",
    "/clubs",
    "/clubs/{club}",
    "/studies",
    "/studies/{study}",
    "/workshop",
    "/workshop/{deck}",
    "/t/{table}",
    "/t/{table}/replay",
    "/t/{table}/mistakes",
    "/learn/{game}",
    "/puzzles/{game}/{puzzle}",
):
    router.add_api_route(_path, _page, methods=["GET", "HEAD"])
