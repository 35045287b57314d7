"""The names that a server answers to.

Another site can point a name of its own at this server, and its pages would then count as the same origin. So a name
that anybody could register is answered only if it is known to be this machine's.
"""

import ipaddress
import re
import socket
from contextlib import suppress
from pathlib import Path
from typing import Final

_HOST_HEADER: Final = re.compile(r"(?:\[(?P<six>[^\]]+)\]|(?P<name>[^:]+?)\.?)(?::[0-9]+)?")
# Any of these, since a machine cannot tell what Bonjour or a router has chosen to call it.
_LOCAL_NAME: Final = re.compile(r"[\w-]+|[\w.-]+\.(?:local|lan|home|home\.arpa|internal|localdomain)")
_RESOLVER: Final = Path("/etc/resolv.conf")


def name_in(host_header: str) -> str:
    match = _HOST_HEADER.fullmatch(host_header.lower())
    return (match["six"] or match["name"]) if match else ""


def cannot_be_registered(name: str) -> bool:
    """An address, which a router or a container may have forwarded, or a name that only a local network knows."""
    with suppress(ValueError):
        ipaddress.ip_address(name)
        return True
    return bool(_LOCAL_NAME.fullmatch(name))


def machine_names() -> set[str]:
    """Its own name, and that within each of its network's domains, as in attic.fritz.box."""
    name = socket.gethostname()
    names = {name if "." in name else socket.getfqdn()}
    with suppress(OSError):  # Windows has none, and its full name holds the domain
        for domains in re.findall(r"^(?:search|domain)\s(.*)", _RESOLVER.read_text(errors="replace"), re.MULTILINE):
            names |= {f"{name.partition('.')[0]}.{domain}" for domain in domains.split()}
    return set(map(name_in, names)) - {""}
