"""Where the server listens. Addresses come from this machine's own interfaces; nothing is asked of the network."""

import errno
import ipaddress
import os
import re
import socket
from dataclasses import dataclass

import ifaddr

from mythtable.core.errors import Error
from mythtable.core.words import quote

_HOST_HEADER = re.compile(r"(?:\[(?P<six>[^\]]+)\]|(?P<name>[^:]+))(?::[0-9]+)?")
_BACKLOG = 2048


@dataclass(frozen=True)
class Listening:
    host: str  # the address that the socket is bound to
    port: int
    command_to_share: str

    @property
    def shared(self) -> bool:
        return not _is_loopback(self.host)

    @property
    def url(self) -> str:
        """The address for a browser on this machine."""
        return self._url({"0.0.0.0": "127.0.0.1", "::": "127.0.0.1"}.get(self.host, self.host))

    def addresses(self) -> list[str]:
        """The addresses for friends, or those that there would be if the server were shared."""
        if self.shared and not ipaddress.ip_address(self.host).is_unspecified:
            return [self.url]
        own = [address for address in _own_addresses() if not (address.is_loopback or address.is_link_local)]
        # Home networks come first: those in 172.16/12 are more often a container's bridge.
        own.sort(key=lambda address: {192: 0, 10: 1}.get(address.packed[0], 2))
        return [self._url(str(address)) for address in own]

    def is_this_machine(self, client: str) -> bool:
        client = client.removeprefix("::ffff:")
        return _is_loopback(client) or client in (self.host, *map(str, _own_addresses()))

    def _url(self, host: str) -> str:
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"


def names_loopback(host_header: str) -> bool:
    match = _HOST_HEADER.fullmatch(host_header.lower())
    return match is not None and (match["name"] == "localhost" or _is_loopback(match["six"] or match["name"]))


def listen(host: str, port: int) -> socket.socket:
    """A listening socket, or an `Error` that says what to do."""
    bad_host = Error(
        f"Cannot listen on {quote(host)}: it is not an address of this machine. "
        "Use --host 0.0.0.0 to share on the local network, or leave --host out."
    )
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    except (OSError, ValueError):
        raise bad_host from None
    family, kind, protocol, _, address = min(found, key=lambda entry: entry[0] != socket.AF_INET)
    listener = None
    try:
        listener = socket.socket(family, kind, protocol)
        if os.name == "posix":  # lets it restart at once; on Windows this would let two servers share a port
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        if address[0] == "::":
            listener.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)
        listener.bind(address)
        listener.listen(_BACKLOG)
    except OSError as cause:
        if listener is not None:
            listener.close()
        if cause.errno == errno.EADDRINUSE:
            raise Error(
                f"Port {port} is busy. If Mythtable is already running, open http://127.0.0.1:{port}; "
                f"otherwise choose another port, as in 'serve --port {port % 65535 + 1}'."
            ) from None
        if cause.errno == errno.EACCES:
            raise Error(f"This account may not listen on port {port}. Choose one above 1023 with --port.") from None
        raise bad_host from None
    return listener


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


def _own_addresses() -> list[ipaddress.IPv4Address]:
    ips = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4)
    return [ipaddress.IPv4Address(ip) for ip in dict.fromkeys(ips)]
