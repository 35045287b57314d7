"""The server's copy of a browser's keyring. These routes are internal."""

from fastapi import Request, Response

from mythtable.server.http.cookie import Cookie, owner_of
from mythtable.server.http.route import access
from mythtable.server.routes import answers, bodies
from mythtable.server.routes.context import BY_COOKIE, TableId, digest_of, manager_of, new_router, reply

router = new_router("keyring (internal)", "/api/keyring")


@router.get("", response_model=list[str], openapi_extra=access("A browser, by its cookie"))
def list_own_tables(request: Request) -> Response:
    """The ids of the tables at which this browser has held a token."""
    owner = owner_of(request)
    return reply(manager_of(request).browser_tokens.tables_of(owner) if owner else [])


@router.post("", response_model=dict[str, list[str]], openapi_extra=access("Anybody"))
def keep_tokens(request: Request, body: bodies.Summaries) -> Response:
    """Tie these tokens to the cookie. Answers, by table, substitutes for any others that it has held there."""
    cookie = Cookie(request)
    shown = {held.id: [digest_of(request, token) for token in held.tokens] for held in body.tables}
    lost = manager_of(request).browser_tokens.add(cookie.owner, shown)
    return cookie.set_on(reply({id_: [BY_COOKIE + token for token in others] for id_, others in lost.items()}))


@router.delete("/{id}", response_model=answers.Id, openapi_extra=access("A browser, by its cookie"))
def forget_table(request: Request, table_id: TableId) -> Response:
    """The cookie no longer stands for any token of this table."""
    if owner := owner_of(request):
        manager_of(request).browser_tokens.remove(owner, table_id)
    return reply({"id": table_id})
