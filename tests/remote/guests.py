"""A bot that joins from a thread of the test, and thinks there."""

import pickle
import threading
from concurrent.futures import Future

from mythtable.remote import club, table
from mythtable.remote.connection import Connection
from mythtable.remote.keys import keys_for
from mythtable.remote.link import Link
from mythtable.user_bots.entrants import Entrant


def link_to(table, seat):
    return f"{table.site.url.rstrip('/')}/t/{table.id}#join={table.invitations[seat]}"


class Thinker:
    """In place of a `BotProcess`. It keeps the views that it is given."""

    def __init__(self, games=(), before=lambda view: None):
        self.entrant, self.views, self._before = Entrant("mine.py:Mine", "Mine", games=games), [], before

    def choose(self, place, seed, packed):
        self.views.append(view := pickle.loads(packed))
        self._before(view)
        (move := Future()).set_result(view.moves[len(view.history) % len(view.moves)].text)
        return move

    def leave(self, place):
        pass


def joining(text, bot, stay=False):
    """A future, which also has the lines that were `told`."""
    link, done = Link.read(text), Future()
    done.told = []

    def join():
        try:
            with keys_for(link, "Mine") as keys:
                guest = table.Guest(Connection(link.server, done.told.append), keys, bot, "Mine", done.told.append)
                if link.table:
                    table.play_at_table(guest, link.table, link.invitation, stay)
                else:
                    club.play_in_club(guest, link.invitation)
            done.set_result(None)
        except Exception as cause:
            done.set_exception(cause)

    threading.Thread(target=join, daemon=True).start()
    return done
