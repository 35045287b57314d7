"""Where notices may go: to the browsers' push services, and to what the host has configured."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Final

from mythtable.core.errors import BadOption

# Chrome's and Chromium's, Firefox's, Safari's and Edge's. Patterns leave no room for URL parsers to disagree.
_BROWSERS: Final = re.compile(
    r"https://(fcm\.googleapis\.com|jmt17\.google\.com"
    r"|([a-z0-9-]+\.)+(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com))"
)
_ORIGIN: Final = r"https?://[a-z0-9.-]+(?::[0-9]{1,5})?"
_ENDPOINT: Final = re.compile(rf"({_ORIGIN})/[!-\[\]-~]*")
_CHAT: Final = re.compile(r"([\w-]{1,40})=([A-Za-z0-9]+://\S+)")


@dataclass(frozen=True)
class Channels:
    """Apprise's URLs hold passwords, so they are never shown or logged."""

    mail: str | None = field(default=None, repr=False)
    chats: Mapping[str, str] = field(default_factory=dict, repr=False)  # by the names that clubs know
    push_services: frozenset[str] = frozenset()  # origins, beside the browsers' own

    def may_push_to(self, endpoint: str) -> bool:
        found = _ENDPOINT.fullmatch(endpoint)
        return found is not None and (found[1] in self.push_services or _BROWSERS.fullmatch(found[1]) is not None)


def channels_from(mail: str | None, chats: Iterable[str], push_services: Iterable[str]) -> Channels:
    """From the options of `serve`. Apprise is slow to load, so it checks its URLs only once the server is up."""
    if mail and not mail.startswith(("mailto://", "mailtos://")):
        raise BadOption("--mail takes an Apprise URL for SMTP, as in mailtos://USER:PASSWORD@example.org.")
    named: dict[str, str] = {}
    for chat in chats:
        if not (found := _CHAT.fullmatch(chat)):
            raise BadOption("--chat takes a name and an Apprise URL, as in owls=discord://WEBHOOK_ID/WEBHOOK_TOKEN.")
        if found[1] in named:
            raise BadOption(f"--chat names {found[1]} twice. Give each channel a name of its own.")
        named[found[1]] = found[2]
    origins = frozenset(service.lower().removesuffix("/") for service in push_services)
    if not all(re.fullmatch(_ORIGIN, origin) for origin in origins):
        raise BadOption("--push-service takes an address with no path, as in https://push.example.org.")
    return Channels(mail or None, named, origins)
