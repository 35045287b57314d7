"""A network between a browser and the server that can die without a word, as when a phone changes networks."""

import socket
import threading
from contextlib import suppress


class Network:
    """A relay on loopback. It stands in for the site where a visitor is made."""

    def __init__(self, site):
        self.call, self._port = site.call, int(site.url.rpartition(":")[2])
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        self._ends, self._deaf, self._down = [], set(), ()
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self, answers_only=False):
        """Nothing passes, and nobody is told. The connections of this time stay dead for good."""
        self._down = ("server",) if answers_only else ("server", "browser")
        self._deaf |= {end for side, end in self._ends if side in self._down}

    def mend(self):
        self._down = ()

    def close(self):
        for end in (self._listener, *(end for _, end in self._ends)):
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
            end.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                self._connect(self._listener.accept()[0])

    def _connect(self, browser):
        server = socket.create_connection(("127.0.0.1", self._port))
        for side, source, target in (("browser", browser, server), ("server", server, browser)):
            self._ends.append((side, source))
            if side in self._down:
                self._deaf.add(source)
            threading.Thread(target=self._relay, args=(source, target), daemon=True).start()

    def _relay(self, source, target):
        with suppress(OSError):
            while data := source.recv(65536):
                if source not in self._deaf:
                    target.sendall(data)
            if source not in self._deaf:
                target.shutdown(socket.SHUT_WR)
