"""The browser client's files."""

from pathlib import Path

from fastapi import APIRouter, Request, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

WEB = Path(__file__).parents[2] / "web"

# Our own list: Python's asks the system, and some Windows registries call a script plain text.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".ico": "image/x-icon",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}


class _Files(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["cache-control"] = "no-cache"  # keep it, but ask each time, so that an upgrade is whole
        if response.status_code in (200, 206):
            response.headers["content-type"] = _TYPES.get(Path(path).suffix, "application/octet-stream")
        return response


files = _Files(directory=WEB)
router = APIRouter(include_in_schema=False)


async def _page(request: Request) -> Response:
    return await files.get_response("index.html", request.scope)


for _path in ("/", "/new/{game}", "/workshop", "/workshop/{deck}", "/t/{table}", "/t/{table}/replay"):
    router.add_api_route(_path, _page, methods=["GET", "HEAD"])
