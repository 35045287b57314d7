"""Requests and sockets to a server, and waiting for one that is out of reach."""

import json
import random
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

import requests
from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.sync.client import connect

from mythtable.core.errors import Error
from mythtable.core.io.json_fields import Data
from mythtable.core.messages import tr
from mythtable.core.words import printable

T = TypeVar("T")
Tell = Callable[[str], None]

_SECONDS_TO_ANSWER = 30
_FIRST_PAUSE, _LONGEST_PAUSE = 0.25, 10.0
_LARGEST_MESSAGE = 64 << 20
_FINAL_CLOSES = {4401: "bad_token", 4404: "not_found", 4422: "malformed"}


class Unreachable(Error):
    """The same request may succeed later."""


class Refused(Error):
    def __init__(self, detail: object, code: object) -> None:
        super().__init__(printable(str(detail)[:1000]))
        self.code = code


class Connection:
    """Any thread may use it."""

    def __init__(self, address: str, tell: Tell) -> None:
        self.address = address
        self.cookie: str | None = None  # of a profile
        self._tell = tell
        self._failures = 0  # since the last answer
        self._threads = threading.local()

    def call(self, method: str, path: str, body: Data | None = None, token: str | None = None) -> Any:
        """The JSON that a route below /api answers. It raises `Refused` or `Unreachable`."""

        def sign(request: requests.PreparedRequest) -> requests.PreparedRequest:
            request.headers.update(self._headers() | ({"Authorization": f"Bearer {token}"} if token else {}))
            return request

        if not hasattr(self._threads, "session"):
            self._threads.session = requests.Session()
        try:
            # A redirect could take the secrets elsewhere.
            answer = self._threads.session.request(
                method, f"{self.address}/api/{path}", json=body, auth=sign, timeout=_SECONDS_TO_ANSWER,
                allow_redirects=False,
            )  # fmt: skip
        except requests.RequestException as cause:
            raise self._unreachable(_root_of(cause)) from None
        data: Any = ...
        with suppress(ValueError):
            data = answer.json()
        if answer.status_code == 200 and data is not ...:
            self.cookie = "; ".join(f"{one.name}={one.value}" for one in answer.cookies) or self.cookie
            self._answered()
            return data
        # Whatever is not a refusal of Mythtable's own comes from a proxy, while the server behind it is down.
        if not isinstance(data, dict) or "code" not in data:
            raise self._unreachable(tr("status {status}, and no answer of Mythtable's", status=answer.status_code))
        if answer.status_code in (408, 429) or answer.status_code >= 500:
            raise self._unreachable(str(data.get("detail")).removesuffix("."))
        raise Refused(data.get("detail"), data["code"])

    @contextmanager
    def watch(self, table: str, token: str) -> Iterator[Iterator[Data]]:
        """The table as it is now, and after each change. The socket's pings notice a dead line."""
        address = f"ws{self.address.removeprefix('http')}/api/tables/{table}/live"
        try:
            # With a limit on its queue, it would stop answering pings while the bot thinks.
            socket = connect(address, additional_headers=self._headers(), max_size=_LARGEST_MESSAGE, max_queue=None)
        except (OSError, WebSocketException) as cause:
            raise self._unreachable(_root_of(cause)) from None

        def tables() -> Iterator[Data]:
            try:
                socket.send(json.dumps({"token": token, "brief": True}))
                while True:
                    if (message := json.loads(socket.recv()))["type"] == "table":
                        self._answered()
                        yield message["table"]
            except ConnectionClosed as closed:
                if closed.rcvd and closed.rcvd.code in _FINAL_CLOSES:
                    raise Refused(closed.rcvd.reason, _FINAL_CLOSES[closed.rcvd.code]) from None
                raise self._unreachable(tr("the connection was closed")) from None

        with socket:
            yield tables()

    def patiently(self, work: Callable[[], T]) -> T:
        """Try for as long as it takes, since a game may last for days."""
        while True:
            try:
                return work()
            except Unreachable as fault:
                if not self._failures:
                    self._tell(tr("{fault} The bot keeps trying.", fault=fault.args[0]))
                self._failures += 1
                pause = min(_LONGEST_PAUSE, _FIRST_PAUSE * 2 ** min(self._failures, 10))
                time.sleep(pause * random.uniform(0.5, 1))  # so that a server's bots do not all come back at once

    def _answered(self) -> None:
        if self._failures:
            self._failures = 0
            self._tell(tr("The server answers again."))

    def _headers(self) -> dict[str, str]:
        return {"Cookie": self.cookie} if self.cookie else {}

    def _unreachable(self, cause: str) -> Unreachable:
        return Unreachable(tr("Cannot reach {server}: {cause}.", server=self.address, cause=printable(cause[:200])))


def _root_of(cause: BaseException) -> str:
    while inner := cause.__cause__ or cause.__context__:
        cause = inner
    return getattr(cause, "strerror", None) or str(cause) or type(cause).__name__
