"""A real server on loopback, in this process or as the command, and clients that speak to it as the page does."""

import copy
import json
import os
import random
import re
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress

import httpx
from websockets.sync.client import connect

from mythtable.server.app import make_app
from mythtable.server.http.connections import make_server
from mythtable.server.http.network import Listening, listen, trusted_proxies
from mythtable.server.routes import answers
from mythtable.server.storage.database import open_database
from mythtable.server.storage.store import Store
from mythtable.server.tables.table_manager import TableManager
from mythtable.server.work.bot_workers import BotWorkers
from tests.server.databases import database_at
from tests.waiting import pauses

PATIENCE = 180  # seconds; only a hang takes this long, even for work of the lowest priority on a busy machine
SHORT = {"delphi": {"max_rounds": 2}, "gods": {"max_rounds": 2}}
FEWEST = {"delphi": 2, "gods": 3}
# httpx and uvicorn both give an idle connection five seconds, so a request could meet the server's hanging up.
BRIEFLY_IDLE = httpx.Limits(keepalive_expiry=2)


def eventually(look):
    """What `look` returns, once that is true."""
    waits = pauses(PATIENCE)
    while not (found := look()):
        pause = next(waits, None)
        assert pause, "it never came to that"
        time.sleep(pause)
    return found


def ok(response):
    assert response.status_code == 200, response.text
    return response.json()


def refused(response, status, words=""):
    assert response.status_code == status, response.text
    detail = answers.Refused.model_validate_json(response.content).detail
    assert words in detail
    assert detail[0].isupper(), detail
    assert detail[-1] in ".?", detail


def game_in(record):
    """A table's record without who played and when, as `Game.record` gives it."""
    return {name: part for name, part in record.items() if name not in ("names", "resigned", "times")}


class Site:
    def __init__(self, url):
        self.url = url
        self.http = httpx.Client(base_url=url, timeout=PATIENCE, trust_env=False, verify=False, limits=BRIEFLY_IDLE)

    def call(self, method, path, token=None, body=None, headers=(), **more):
        headers = dict(headers) | ({"authorization": f"Bearer {token}"} if token else {})
        if body is not None:
            more["content"] = body if isinstance(body, bytes) else json.dumps(body)
            headers.setdefault("content-type", "application/json")
        return self.http.request(method, path, headers=headers, **more)

    def ask_for(self, game="delphi", seats=None, **fields):
        return self.call(
            "POST", "/api/tables", body={"game": game, "seats": seats or ["human"] * FEWEST[game]} | fields
        )

    def table(self, game="delphi", seats=None, seed=1, **fields):
        made = ok(self.ask_for(game, seats, seed=seed, **fields))
        answers.Made.model_validate(made)
        return Table(self, made)

    def upload(self, record):
        return Table(self, ok(self.call("POST", "/api/records", body=record)))

    def connect(self, table_id, **more):
        address = f"{self.url.replace('http', 'ws')}/api/tables/{table_id}/live"
        return connect(address, proxy=None, **{"max_queue": None, "max_size": None} | more)


class Table:
    def __init__(self, site, made):
        self.site, self.id, self.host = site, made["id"], made["host"]
        self.tokens = [seat.get("token") for seat in made.get("seats", ())]
        self.invitations = [seat.get("invitation") for seat in made.get("seats", ())]

    def call(self, method, path="", token=None, body=None, **query):
        return self.site.call(method, f"/api/tables/{self.id}{path}", token, body, params=query)

    def see(self, token=None, **query):
        table = ok(self.call("GET", "", token, **query))
        answers.Table.model_validate(table)
        return table

    def join(self, seat, name=None):
        self.tokens[seat] = ok(self.call("POST", "/join", body={"invitation": self.invitations[seat], "name": name}))[
            "token"
        ]
        return self.tokens[seat]

    def start(self):
        """Seat every friend, and begin."""
        for seat, invitation in enumerate(self.invitations):
            if invitation and not self.tokens[seat]:
                self.join(seat)
        ok(self.call("POST", "/start", self.host))
        return self

    def change_seat(self, seat, token, **fields):
        return self.call("PATCH", f"/seats/{seat}", token, fields)

    def turn(self):
        """The table as the person to move sees it, once bots have had their turns; or its end."""

        def look():
            table = self.see()
            return table if table["over"] else (token := self.tokens[table["to_move"]]) and self.see(token)

        return eventually(look)

    def move(self, seen, text=None):
        body = {"version": seen["version"], "move": text or seen["moves"][0]["text"]}
        return self.call("POST", "/moves", self.tokens[seen["you"]["seat"]], body)

    def undo(self, seen):
        return self.call("POST", "/undo", self.tokens[seen["you"]["seat"]], {"version": seen["version"]})

    def play_until(self, wanted=lambda seen: False, seed=1):
        """Make random moves for the people until the one to move sees what is wanted, or the game is over."""
        rng, seen = random.Random(seed), self.turn()
        while not seen["over"] and not wanted(seen):
            seen = ok(self.move(seen, rng.choice(seen["moves"])["text"]))
            seen = seen if seen["moves"] else self.turn()
        return seen

    def at(self, site):
        """The same table, through another server."""
        twin = copy.copy(self)
        twin.site = site
        return twin

    def everything(self):
        """All that anybody at the table is shown, to tell that a refusal changed nothing."""
        return [self.see(token) for token in [self.host, *filter(None, self.tokens)]], ok(self.call("GET", "/chat"))

    def rematch(self):
        twin = Table(self.site, ok(self.call("POST", "/rematch", self.host)) | {"host": self.host})
        twin.tokens = self.tokens
        return twin

    @contextmanager
    def watch(self, token=None, since=None, brief=False, **more):
        with self.site.connect(self.id, **more) as socket:
            socket.send(json.dumps({"token": token, "since": since, "brief": brief}))
            yield Feed(socket)


class Feed:
    """A socket, with every text that it was sent, and the log that those add up to."""

    def __init__(self, socket):
        self.socket = socket
        self.texts, self.tables, self.chat, self.log = [], [], [], []

    def read(self):
        self.texts.append(self.socket.recv(PATIENCE))
        message = json.loads(self.texts[-1])
        if message["type"] == "chat":
            self.chat += message["messages"]
        else:
            self.tables.append(message["table"])
            self.log[message["table"]["log"]["from"] :] = message["table"]["log"]["events"]
        return message

    def until(self, wanted=lambda table: True):
        while not ((table := self.read().get("table")) and wanted(table)):
            pass
        return table


@contextmanager
def running(database, shared=False, public=None, channels=None):
    """A server in a thread, whose insides a test can reach. Even a shared one is bound to loopback only."""
    engine, ready = open_database(database_at(database)), threading.Event()
    with listen("127.0.0.1", 0) as listener:
        host, port = "0.0.0.0" if shared else "127.0.0.1", listener.getsockname()[1]
        listening = Listening(host, port, "mythtable serve", public)
        bot_workers = BotWorkers()
        manager = TableManager(Store(engine), bot_workers)
        server = make_server(make_app(manager, listening, ready.set, channels), trusted_proxies([]))
        thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
        thread.start()
        assert ready.wait(PATIENCE)
        site = Site(listening.url)
        site.manager, site.engine, site.bot_workers, site.database = manager, engine, bot_workers, database
        try:
            with site.http:
                yield site
        finally:
            server.should_exit = True
            thread.join(PATIENCE)
            engine.dispose()


def environment(folder, **more):
    """One in which neither the user's data, their server's settings nor their browser can be reached."""
    settings = ("HOST", "PORT", "DATABASE", "NO_BROWSER", "BOT", "PUBLIC_URL", "PROXY", "PICTURE_STORAGE", "VERBOSE")
    settings += ("MAIL", "CHAT", "PUSH_SERVICE")
    dropped = ["DISPLAY", "WAYLAND_DISPLAY", "BROWSER", *(f"MYTHTABLE_{name}" for name in settings)]
    kept = {name: value for name, value in os.environ.items() if name not in dropped}
    return kept | {"HOME": str(folder), "XDG_DATA_HOME": str(folder / "data"), **more}


@contextmanager
def command(folder, *arguments, port=0, plain=False, **variables):
    """`mythtable serve`, in a process group of its own, as a shell would start it."""
    with subprocess.Popen(
        [sys.executable, "-m", "mythtable", *([] if plain else ["serve", "--port", str(port), *arguments])],
        cwd=folder,
        env=environment(folder, **variables),
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as process:
        try:
            found = re.search(r"http://127\.0\.0\.1:(\d+)", process.stdout.readline())
            assert found, process.stderr.read()
            site = Site(found[0])
            site.process, site.port = process, int(found[1])
            with site.http:
                yield site
        finally:
            with suppress(ProcessLookupError):
                process.kill()
