"""A bot as a member of a club, which plays at every table where it is given a seat."""

import threading
import time
from concurrent.futures import CancelledError
from contextlib import suppress
from functools import partial

from mythtable.core.errors import Error
from mythtable.core.messages import message_of, tr
from mythtable.core.words import printable
from mythtable.registry import GAMES
from mythtable.remote.connection import Refused
from mythtable.remote.seat import Seat
from mythtable.remote.table import Guest

_SECONDS_BETWEEN_LOOKS = 2
_MOST_LISTED = 200


def play_in_club(guest: Guest, invitation: str) -> None:
    """Until it is stopped, or is no longer a member and has finished its games."""
    connection, club = guest.connection, _enter(guest, invitation)
    playing: dict[str, threading.Thread] = {}
    greeted = False
    while True:
        clubs = connection.patiently(partial(connection.call, "GET", "clubs"))
        tables = connection.patiently(partial(connection.call, "GET", f"profile/games?most={_MOST_LISTED}"))
        name = next((one["name"] for one in clubs if one["id"] == club), None)
        if name and not greeted:
            greeted = True
            guest.tell(tr("The bot is a member of {club}, and plays wherever it is seated.", club=printable(name)))
        going = [table["id"] for table in tables if table["stage"] in ("waiting", "playing")]
        playing = {table: thread for table, thread in playing.items() if table in going or thread.is_alive()}
        for table in going:
            if table not in playing:
                playing[table] = threading.Thread(target=_play, args=[guest, table], daemon=True)
                playing[table].start()
        if name is None and not any(thread.is_alive() for thread in playing.values()):
            raise Error(tr("The bot is no longer a member of the club. It needs a new link to come back."))
        time.sleep(_SECONDS_BETWEEN_LOOKS)


def _enter(guest: Guest, invitation: str) -> str:
    """The club's id. Entering again updates the bot's games, if the link still works."""
    connection, known = guest.connection, guest.keys.get("club")
    connection.cookie = guest.keys.get("cookie")
    games = [game for game in GAMES if guest.bot.entrant.plays(game)]
    if not games:
        guest.bot.entrant.must_play(next(iter(GAMES)))
    enter = partial(
        connection.call, "POST", "club-members", {"invitation": invitation, "your_name": guest.name, "bot": games}
    )
    if known:
        with suppress(Refused):
            connection.patiently(enter)
        return known
    # The profile comes first, so that no fault leaves a member whose key is lost.
    connection.call("POST", "club-offer", {"invitation": invitation})
    connection.call("POST", "profile")
    guest.keys.keep(cookie=connection.cookie or "")
    club: str = connection.patiently(enter)["id"]
    guest.keys.keep(club=club)
    return club


def _play(guest: Guest, table: str) -> None:
    """What goes wrong at one table is told, and the others go on."""
    connection = guest.connection
    try:
        keys = connection.patiently(partial(connection.call, "POST", "profile/games", {"tables": [{"id": table}]}))
        for token in keys.get(table, ()):
            Seat(connection, table, token, guest.bot, guest.tell).play()
    except Error as fault:
        guest.tell(message_of(fault))
    except (CancelledError, RuntimeError):  # the command is stopping, and has closed the bot's process
        pass
