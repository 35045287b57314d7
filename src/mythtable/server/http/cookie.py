"""The cookie that tells one browser from another. Unlike a page's own storage, Safari keeps it beyond seven days."""

import re
import secrets
from typing import Final

from fastapi import Request, Response
from fastapi.requests import HTTPConnection

from mythtable.server import tokens

_VALUE: Final = re.compile(r"[0-9a-f]{48}")
_SECONDS: Final = 400 * 86_400  # the most that browsers allow


def cookie_of(connection: HTTPConnection) -> str | None:
    """The digest of the browser's cookie, which is all that is stored of it."""
    value = _sent(connection)
    return value and tokens.digest(value)


class Cookie:
    """The browser's cookie, or a new one. Never a new one for a GET: a link from another site lacks the old one."""

    def __init__(self, request: Request) -> None:
        self._request = request
        self._value = _sent(request) or secrets.token_hex(24)
        self.digest = tokens.digest(self._value)

    def set_on(self, response: Response) -> Response:
        request = self._request
        path, secure = f"{request.app.state.listening.root}/", _over_tls(request)
        response.set_cookie(
            _name(request), self._value, _SECONDS, path=path, secure=secure, httponly=True, samesite="strict"
        )
        return response


def _sent(connection: HTTPConnection) -> str | None:
    value = connection.cookies.get(_name(connection), "")
    return value if _VALUE.fullmatch(value) else None


def _name(connection: HTTPConnection) -> str:
    """With `__Host-`, a browser takes the cookie from no neighbouring subdomain, but allows it no path."""
    root: str = connection.app.state.listening.root
    prefix = ("__Secure-" if root else "__Host-") if _over_tls(connection) else ""
    return f"{prefix}mythtable{root.replace('/', '!')}"  # a server at a path above ours has a cookie too


def _over_tls(connection: HTTPConnection) -> bool:
    """Only the public URL can be, and not every proxy passes on the scheme or the host."""
    public: str = connection.app.state.listening.public or ""
    at_home = (
        connection.url.hostname in ("localhost", "127.0.0.1", "::1") and "x-forwarded-for" not in connection.headers
    )
    return connection.url.scheme in ("https", "wss") or (public.startswith("https:") and not at_home)
