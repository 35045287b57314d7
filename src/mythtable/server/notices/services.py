"""Mail and chat, through Apprise. It is slow to load, so that waits until it is used."""

import logging
import re
from collections.abc import Mapping
from typing import Any, Final

from mythtable.server.notices.failures import Undelivered

logging.getLogger("apprise").propagate = False  # its lines may quote a URL or an address

# What chat services take for markup, a mention or a link. Each has a full-width twin that is only text.
_MARKUP: Final = re.compile(r"[@<>\[\]*_~`|#&\\/]|[.:](?=\S)")
_TO_FULL_WIDTH: Final = 0xFEE0


def understands(url: str) -> bool:
    return _service(url) is not None


def send_mail(url: str, address: str, subject: str, text: str, headers: Mapping[str, str]) -> None:
    """To this address alone, whatever recipients the URL names."""
    from apprise.plugins.email import NotifyEmail

    settings = NotifyEmail.parse_url(url) or {}  # type: ignore[no-untyped-call]
    settings["headers"] = {**settings.get("headers", {}), "Auto-Submitted": "auto-generated", **headers}
    settings |= {"targets": [address], "cc": None, "bcc": None, "format": "text"}
    _send(_service(settings), subject.replace("=?", "=\u200b?"), text)  # or a name could pass for an encoded word


def send_chat(url: str, text: str, link: str) -> None:
    inert = _MARKUP.sub(lambda found: chr(ord(found[0]) + _TO_FULL_WIDTH), text)
    _send(_service(url), "", f"{inert}\n{link}")


def _service(url: str | dict[str, Any]) -> Any:
    from apprise import Apprise, AppriseAsset

    asset = AppriseAsset(app_id="Mythtable", app_desc="Mythtable", image_url_mask="", image_url_logo="")
    return Apprise.instantiate(url, asset=asset)


def _send(service: Any, title: str, text: str) -> None:
    from apprise import Apprise, NotifyFormat

    if service is None:
        raise Undelivered("Apprise cannot use its URL")
    if not Apprise(service).notify(text, title, body_format=NotifyFormat.TEXT):
        raise Undelivered("the service refused it, or could not be reached")
