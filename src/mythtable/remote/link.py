"""An invitation to a table or a club, as the page gives it."""

import re
from dataclasses import dataclass
from urllib.parse import parse_qs, urlsplit

from mythtable.core.errors import BadOption
from mythtable.core.messages import tr

_PATH = re.compile(r"(?P<root>.*?)/(?:t/(?P<table>[0-9a-f]+)|clubs)/?")


@dataclass(frozen=True)
class Link:
    server: str  # its address, with any path that it is served under
    table: str | None  # None for a club
    invitation: str

    @staticmethod
    def read(text: str) -> "Link":
        """No message repeats the text, which is a secret."""
        try:
            parts = urlsplit(text.strip())
            found = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            found = False
        if not found or not (path := _PATH.fullmatch(parts.path)):
            raise BadOption(tr("Give an invitation as the page shows it, such as 'https://HOST/t/ID#join=SECRET'."))
        if not (invitation := parse_qs(parts.fragment).get("join")):
            raise BadOption(tr("This link has no '#join=', so it is only for watching. Ask for an invitation."))
        return Link(f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{path['root']}", path["table"], invitation[0])
