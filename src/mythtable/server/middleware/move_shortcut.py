"""A short way for the page's moves, which are most of a busy server's requests.

FastAPI's routing and dependencies cost about as much as storing the move. Only a well-formed request is taken here,
and any other goes on to `tables.play_move`, which also describes the route.
"""

import re
from typing import Final

from pydantic import ValidationError
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from mythtable.core.errors import Error
from mythtable.server import tokens
from mythtable.server.middleware import request_limits
from mythtable.server.refusals import Malformed
from mythtable.server.routes import bodies, tables
from mythtable.server.routes.context import Visit
from mythtable.server.tables.table_manager import TableManager

_ROUTE: Final = next(route for route in tables.router.routes if getattr(route, "endpoint", None) is tables.play_move)
_PATH: Final = re.compile(r"/api/tables/(\w+)/moves")
_BEARER: Final = re.compile(r"Bearer ([\w-]+)")


class Express:
    """It lies within the `Guard`, which has read the body in one piece and answers any refusal."""

    def __init__(self, app: ASGIApp, manager: TableManager) -> None:
        self._app, self._hall = app, manager

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        visit = self._visit(scope)
        if visit is None:
            return await self._app(scope, receive, send)
        body = (await receive())["body"]
        try:
            play = bodies.Play.model_validate_json(body)
        except ValidationError:
            return await self._app(scope, request_limits.giving(body, receive), send)
        scope["route"] = _ROUTE  # for the log
        try:
            response = await tables.play_move(visit, play, brief=True)
        except Error as error:
            raise Malformed(str(error)) from None
        return await response(scope, receive, send)

    def _visit(self, scope: Scope) -> Visit | None:
        if scope.get("method") != "POST" or scope["query_string"] != b"brief=true":
            return None
        headers = Headers(scope=scope)
        path, bearer = _PATH.fullmatch(scope["path"]), _BEARER.fullmatch(headers.get("authorization", ""))
        if path and bearer and headers.get("content-type") == "application/json":
            return Visit(self._hall, path[1], tokens.digest(bearer[1]))
        return None
