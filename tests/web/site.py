"""The real server, as a process of its own on loopback."""

import json
import os
import re
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import httpx


class Site:
    def __init__(self, folder, *flags, **environment):
        self.flags, self._environment = flags, os.environ | environment
        self._database = f"sqlite:///{folder / 'tables.sqlite'}"
        self._errors = folder / "server.log"
        self._port = 0
        self.start()
        limits = httpx.Limits(keepalive_expiry=2)  # well before the server hangs up on an idle connection
        self.http = httpx.Client(base_url=f"{self.url}/api/", trust_env=False, timeout=240, limits=limits)

    def start(self):
        """Start, or start again on the same port with the same database."""
        command = ["serve", "--no-browser", "--port", str(self._port), "--database", self._database, *self.flags]
        with self._errors.open("a") as errors:
            self._process = subprocess.Popen(
                [sys.executable, "-m", "mythtable", *command],
                stdout=subprocess.PIPE,
                stderr=errors,
                text=True,
                env=self._environment,
            )
        for line in self._process.stdout:
            if found := re.search(r"http://127\.0\.0\.1:(\d+)", line):
                self.url, self._port = found[0], int(found[1])
                return
        raise AssertionError(f"The server did not start:\n{self._errors.read_text()}")

    def kill(self):
        self._process.kill()
        self._process.wait()
        self._process.stdout.close()

    def close(self):
        self.http.close()
        self.kill()
        assert "Traceback" not in self._errors.read_text(), self._errors.read_text()

    def call(self, method, path, token=None, body=None):
        headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {token}"} if token else {})
        answer = self.http.request(method, path, headers=headers, content=None if body is None else json.dumps(body))
        assert answer.is_success, answer.text
        return answer.json()

    def new_table(self, game, seats, **more):
        """What POST /api/tables answers. The seed is 1 unless one is given."""
        return self.call("POST", "tables", body={"game": game, "seats": seats, "seed": 1, **more})

    def run_out(self, table_id):
        """Bring the deadline of the clock that is running forward to now."""
        with closing(sqlite3.connect(self._database.removeprefix("sqlite:///"))) as database, database:
            database.execute("UPDATE tables SET deadline = ? WHERE id = ?", (time.time(), table_id))

    def table_from(self, game, seats, **more):
        """A table that goes on from where this `Game` stands."""
        source = self.call("POST", "records", body=game.record())["id"]
        last = len(self.call("GET", f"tables/{source}/replay")["moments"]) - 1
        return self.new_table(game.name, seats, **{"from": {"table": source, "moment": last}}, **more)
