"""A home network, on which the server has a name and no certificate."""

import socket
import threading
from contextlib import suppress

from tests.web.network import Network

NAME, PORT = "attic.home.arpa", 8642
ADDRESS = f"http://{NAME}:{PORT}"
_WANTED = b"\x05\x01\x00\x03" + bytes([len(NAME)]) + NAME.encode() + PORT.to_bytes(2)


class HomeNetwork(Network):
    """A SOCKS5 proxy that knows that one name, so whatever else a browser asks for goes nowhere."""

    @property
    def port(self):
        return self._listener.getsockname()[1]

    def hang_up(self):
        """End every connection, so that no browser asks for its next page over a dead one."""
        for _, end in self._ends:
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

    def _connect(self, browser):
        threading.Thread(target=self._greet, args=(browser,), daemon=True).start()

    def _greet(self, browser):
        with suppress(OSError, ValueError):
            _, methods = browser.recv(2, socket.MSG_WAITALL)
            browser.recv(methods, socket.MSG_WAITALL)
            browser.sendall(b"\x05\x00")
            if browser.recv(512) == _WANTED:
                browser.sendall(b"\x05\x00\x00\x01" + bytes(6))
                super()._connect(browser)
                return
            browser.sendall(b"\x05\x02\x00\x01" + bytes(6))
        browser.close()
