"""Taking a seat by its invitation."""

import secrets
from dataclasses import dataclass
from functools import partial

from mythtable.core.io.json_fields import Data
from mythtable.core.messages import tr
from mythtable.remote.connection import Connection, Tell
from mythtable.remote.keys import Keys
from mythtable.remote.seat import Seat
from mythtable.user_bots.bot_process import BotProcess


@dataclass(frozen=True)
class Guest:
    """A bot on its way to a server."""

    connection: Connection
    keys: Keys
    bot: BotProcess
    name: str
    tell: Tell


def play_at_table(guest: Guest, table: str, invitation: str, stay: bool) -> None:
    """The game, or the latest rematch of it. With `stay`, every later rematch too."""
    connection = guest.connection
    token = guest.keys.get("seated") or _sit_down(guest, table, invitation)
    while True:
        seen = connection.patiently(partial(connection.call, "GET", f"tables/{table}", token=token))
        guest.bot.entrant.must_play(seen["game"])
        if not seen["rematch"]:
            seen = Seat(connection, table, token, guest.bot, guest.tell).play()
            if not stay:
                return
            guest.tell(tr("The bot stays for a rematch."))
            seen = connection.patiently(partial(_until_rematch, connection, table, token))
        table = seen["rematch"]


def _sit_down(guest: Guest, table: str, invitation: str) -> str:
    """The token is ours, and is kept before it is sent, so that no fault can lose the seat."""
    connection, path = guest.connection, f"tables/{table}"
    guest.bot.entrant.must_play(connection.call("GET", path)["game"])  # before the invitation is used up
    token = guest.keys.get("offered") or secrets.token_urlsafe(32)
    guest.keys.keep(offered=token)
    body = {"invitation": invitation, "token": token, "name": guest.name, "bot": True}
    connection.patiently(partial(connection.call, "POST", f"{path}/join", body))
    guest.keys.keep(seated=token)
    return token


def _until_rematch(connection: Connection, table: str, token: str) -> Data:
    with connection.watch(table, token) as tables:
        return next(seen for seen in tables if seen["rematch"])
