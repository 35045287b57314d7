"""Where the server listens. Addresses come from this machine's own interfaces; nothing is asked of the network."""

import errno
import ipaddress
import os
import re
import socket
import sys
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any
from urllib.parse import urlsplit

import ifaddr

from mythtable.core.errors import Error
from mythtable.core.words import quote
from mythtable.server.http.hostnames import cannot_be_registered, machine_names, name_in

_PUBLIC_URL = re.compile(
    r"(?P<origin>https?://(?:\[[0-9a-f:]+\]|[a-z0-9_.-]+)(?::[0-9]{1,5})?)(?P<root>(?:/(?!\.+(?:/|$))[\w.~-]+)*)/?",
    re.ASCII | re.IGNORECASE,
)
_BACKLOG = 2048
_OPEN_FILES = (65_536, 10_240)  # some versions of macOS name no limit, but refuse more than the second
_LINUX = sys.platform == "linux"


@dataclass(frozen=True)
class Listening:
    host: str  # the address that the socket is bound to
    port: int
    command_to_share: str
    public: str | None = None  # what people open at a reverse proxy, with no slash at its end
    names: frozenset[str] = frozenset()  # see `names_of`

    @property
    def shared(self) -> bool:
        return not _is_loopback(self.host)

    @cached_property
    def root(self) -> str:
        """The path that everything is under, such as "/games", or else nothing."""
        return urlsplit(self.public or "").path

    @cached_property
    def public_origin(self) -> str | None:
        return self.public and self.public.removesuffix(self.root)

    @property
    def url(self) -> str:
        """The address for a browser on this machine."""
        return self._url({"0.0.0.0": "127.0.0.1", "::": "127.0.0.1"}.get(self.host, self.host)) + self.root

    def addresses(self) -> list[str]:
        """The addresses for friends, or those that there would be if the server were shared."""
        if self.public:
            return [self.public]
        if self.shared and not ipaddress.ip_address(self.host).is_unspecified:
            return [self.url]
        own = [address for address in _own_addresses() if not (address.is_loopback or address.is_link_local)]
        # Home networks come first: those in 172.16/12 are more often a container's bridge.
        own.sort(key=lambda address: {192: 0, 10: 1}.get(address.packed[0], 2))
        return [self._url(str(address)) for address in own]

    def answers_as(self, host_header: str) -> bool:
        name, own = name_in(host_header), ["localhost", *self.names]
        if self.public_origin:
            own.append(name_in(self.public_origin.partition("://")[2]))
        return name in own or (cannot_be_registered(name) if self.shared else _is_loopback(name))

    def is_this_machine(self, client: str) -> bool:
        client = client.removeprefix("::ffff:")
        return _is_loopback(client) or client in (self.host, *map(str, _own_addresses()))

    def _url(self, host: str) -> str:
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"


def names_of(host: str, address: str) -> frozenset[str]:
    """The name that --host gave for this address, and the machine's own if others can reach it."""
    return frozenset({name_in(host), *(() if _is_loopback(address) else machine_names())} - {""})


def allow_many_sockets() -> None:
    """A shell's usual limit on open files, 1,024 or even 256, is less than one club's connections."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for most in _OPEN_FILES:
            wanted = most if hard == resource.RLIM_INFINITY else min(hard, most)
            with suppress(ValueError, OSError):
                if 0 <= soft < wanted:
                    resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                return


def public_address(url: str) -> str:
    """The origin as a browser names it in `Origin`, and then any path."""
    if not (parts := _PUBLIC_URL.fullmatch(url)):
        raise Error(
            f"--public-url takes an address, as in https://example.org/games, not {quote(url)}. "
            "Its path may have only English letters, digits and - _ . ~ between the slashes."
        )
    origin = parts["origin"].lower()
    return origin.removesuffix(":443" if origin.startswith("https") else ":80") + parts["root"]


def trusted_proxies(named: Iterable[str]) -> list[str]:
    """Those whose `X-Forwarded-For` is believed."""
    networks = ["127.0.0.1", "::1", "::ffff:127.0.0.1"]
    for address in named:
        try:
            networks.append(str(ipaddress.ip_network(address)))
        except ValueError:
            raise Error(f"--proxy takes an address or a network, as in 10.0.0.0/24, not {quote(address)}.") from None
    return networks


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
    address = min(found, key=lambda entry: entry[0] != socket.AF_INET)[4]
    listener = None
    try:
        if port and not _LINUX:
            _check_overlaps(str(address[0]), port)
        listener = _bound(address)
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


def _bound(address: tuple[Any, ...]) -> socket.socket:
    family = socket.AF_INET6 if ":" in address[0] else socket.AF_INET
    bound = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        if os.name == "posix":  # lets it restart at once; on Windows this would let two servers share a port
            bound.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        if address[0] == "::":
            bound.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)
        bound.bind(address)
    except OSError:
        bound.close()
        raise
    return bound


def _check_overlaps(host: str, port: int) -> None:
    """macOS and Windows refuse only the very same address, so 127.0.0.1 could take the port from 0.0.0.0."""
    others = ["::"] if ":" in host and host != "::" else ["::", "0.0.0.0"]
    if host in ("::", "0.0.0.0"):
        others += [*map(str, _own_addresses()), *["::1"] * (host == "::")]
    for other in others:
        try:
            _bound((other, port)).close()
        except OSError as cause:  # any other fault means that this machine lacks that address
            if cause.errno == errno.EADDRINUSE:
                raise


@lru_cache(maxsize=64)  # it is asked of every request
def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


def _own_addresses() -> list[ipaddress.IPv4Address]:
    ips = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4)
    return [ipaddress.IPv4Address(ip) for ip in dict.fromkeys(ips)]
