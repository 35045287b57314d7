"""Killing a server again and again while people play. benchmarks/kills.py is the long form."""

import random
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx
from websockets.exceptions import ConnectionClosed, InvalidMessage

from mythtable.server.model.table import now
from mythtable.server.storage import maintenance
from mythtable.server.storage.schema import outbox
from tests.server.harness import PATIENCE, command, eventually
from tests.server.notices.receivers import MailServer, PushService
from tests.server.ordeal.bot_games import Player, Unwatched
from tests.server.ordeal.rated_games import check_ratings, found_club

SILENCE = 150  # seconds with no notice, after which the rest are lost: more than a lease and a wait for mail together
WAYS = ("push", "move", "mail", "move", "move", "move")  # at what the kills come, in turn


class Trap:
    """Kills the server while it waits to hear that a notice has arrived. Half of those notices do not arrive."""

    def __init__(self):
        self._armed, self.counts = {}, Counter()

    def arm(self, channel, kill):
        self._armed[channel] = kill

    def swallows(self, channel):
        if not (kill := self._armed.pop(channel, None)):
            return False
        self.counts["kills while a notice was on its way"] += 1
        kill()
        return random.random() < 0.5


class TrappedPush(PushService):
    def take(self, *request):
        return (503, {}) if self.trap.swallows("push") else super().take(*request)


class TrappedMail(MailServer):
    async def handle_DATA(self, *message):  # noqa: N802 (aiosmtpd's name)
        return "451 Not now" if self.trap.swallows("mail") else await super().handle_DATA(*message)


class Ordeal:
    """`hurried` spares a test the seconds for which notices wait, by moving their times in the database."""

    def __init__(self, folder, database, rated_tables, bot_tables, hurried=False):
        self._folder, self._database, self._rated_tables, self._hurried = folder, database, rated_tables, hurried
        self.players, self.circles = [Player(number) for number in range(bot_tables)], []
        self._unwatched, self._trap, self._port = Unwatched(), Trap(), 0

    @property
    def counts(self):
        return sum((Counter(dict(one.counts)) for one in (*self.players, *self.circles, self._trap)), Counter())

    def run(self, kills, tell=lambda kill: None):
        """Raises an AssertionError at the first fault."""
        with TrappedPush() as push, TrappedMail() as mail, ExitStack() as stack:
            push.trap = mail.trap = self._trap
            options = ("--no-browser", "--database", self._database, "--mail", mail.url, "--push-service", push.url)
            for life in range(kills + 1):
                with command(self._folder, *options, port=self._port) as site:
                    if not life:
                        self._port, self.circles = site.port, found_club(site, push, mail, self._rated_tables, stack)
                        self._engine = self._hurried and stack.enter_context(maintenance.opened(self._database))
                    self._hurry(outbox.c.lease.is_not(None))
                    if life < kills:
                        self._play_and_kill(site, WAYS[life % len(WAYS)])
                        tell(life + 1)
                    else:
                        self._finish(site)
                        site.process.kill()
                    _, errors = site.process.communicate(timeout=PATIENCE)  # the pipes close when no worker is left
                    assert " ERROR " not in errors, errors

    def _play_and_kill(self, site, way):
        everybody, killed = [*self.players, *self.circles], threading.Event()

        def kill():
            killed.set()
            site.process.kill()
            site.process.wait()

        def play(one):
            try:
                one.play(site)
            except (httpx.TransportError, ConnectionClosed, InvalidMessage, OSError):
                if not killed.is_set():
                    raise

        def wait_until(reached):
            eventually(lambda: self._hurry() or reached() or any(one.done() for one in playing))

        with ThreadPoolExecutor(len(everybody)) as pool:
            playing = [pool.submit(play, one) for one in everybody]
            try:
                self._unwatched.wait_for_a_move(site)
                goal = self.counts["moves of people"] + random.randint(1, 4 * len(everybody))
                wait_until(lambda: self.counts["moves of people"] >= goal)
                if way != "move":
                    self._trap.arm(way, kill)
                    wait_until(killed.is_set)
            finally:
                kill()
            for one in playing:
                one.result()

    def _finish(self, site):
        self._unwatched.wait_for_a_move(site)
        for player in self.players:
            player.finish(site)
        before, since = None, time.monotonic()
        while True:
            for circle in self.circles:
                circle.finish(site)
            missing = [notice for circle in self.circles for notice in circle.missing()]
            if not missing and not any(circle.paused for circle in self.circles):
                break
            if missing != before:
                before, since = missing, time.monotonic()
            assert time.monotonic() - since < SILENCE, f"notices that were due are lost: {missing}"
            self._hurry()
            time.sleep(0.1)
        for circle in self.circles:
            circle.shown_at_the_end = circle.shown()
            check_ratings(circle.finished, circle.shown_at_the_end)
            circle.count_ends()

    def _hurry(self, which=None):
        if self._hurried:
            which = outbox.c.lease.is_(None) if which is None else which
            with self._engine.begin() as connection:
                connection.execute(outbox.update().where(which, outbox.c.due > now()).values(due=now()))
