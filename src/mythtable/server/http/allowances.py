"""What each client has used. A client is an address, so every allowance has room for a whole club behind one."""

import ipaddress
import math
import time
from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Final

from mythtable.core.messages import joined, tr, trn
from mythtable.server.limits import Allowance
from mythtable.server.refusals import Busy

_MOST_REMEMBERED: Final = 50_000


class Clients:
    """For the event loop only. The client None is the server's own machine, which has no allowances."""

    def __init__(self, proxied: bool) -> None:
        self._proxied, self._clock = proxied, time.monotonic
        self._whole_at: OrderedDict[tuple[str, Allowance], float] = OrderedDict()  # when all of it has grown back
        self._open: Counter[tuple[str, str]] = Counter()

    def at(self, address: str) -> str | None:
        return _client_at(address, self._proxied)

    def spend(self, client: str | None, allowance: Allowance, amount: float = 1) -> None:
        """An allowance can be used all at once, and grows back evenly."""
        if client is None:
            return
        key, now = (client, allowance), self._clock()
        owed = max(0.0, self._whole_at.get(key, now) - now) + amount * allowance.seconds / allowance.most
        if (wait := math.ceil(owed - allowance.seconds)) > 0:
            limit = tr("Your address has had its {most:,} {things}.", most=allowance.most, things=allowance.what)
            again = trn("Try again in {count} second.", "Try again in {count} seconds.", wait)
            raise Busy(joined([limit, again]), wait)
        self._whole_at[key] = now + owed
        self._whole_at.move_to_end(key)
        if len(self._whole_at) > _MOST_REMEMBERED:
            self._whole_at.popitem(last=False)

    @contextmanager
    def holding(self, client: str | None, what: str, most: int) -> Iterator[None]:
        if client is None:
            yield
            return
        key = client, what
        if self._open[key] >= most:
            raise Busy(tr("Your address has too many connections open; close some, or try again shortly."))
        self._open[key] += 1
        try:
            yield
        finally:
            self._open[key] -= 1
            if not self._open[key]:
                del self._open[key]


@lru_cache(maxsize=4096)  # it is asked of every request
def _client_at(address: str, proxied: bool) -> str | None:
    try:
        ip = ipaddress.ip_address(address)
    except ValueError:
        return "unknown"
    if isinstance(ip, ipaddress.IPv6Address):
        ip = ip.ipv4_mapped or ip
    if ip.is_loopback and not proxied:  # through a proxy that names no client, it would be everybody
        return None
    return str(ip) if ip.version == 4 else ip.packed[:8].hex()  # one household has a whole /64
