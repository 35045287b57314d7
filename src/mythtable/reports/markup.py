"""Building HTML and SVG. Every plain string is escaped, so users' text stays text."""

from collections.abc import Iterable
from html import escape
from typing import TypeAlias

_VOID = frozenset({"meta", "link", "br"})


class Markup(str):
    """Text that is already safe."""


Content: TypeAlias = "str | Iterable[Content] | None"


def join(*parts: Content) -> Markup:
    pieces = []
    for part in parts:
        if isinstance(part, str):
            pieces.append(part if isinstance(part, Markup) else escape(part))
        elif part is not None:
            pieces.append(join(*part))
    return Markup("".join(pieces))


def tag(element: str, /, *children: Content, **attributes: object) -> Markup:
    """`tag("p.note", "text", aria_label="x")`. Classes follow the name, and an attribute of None is left out."""
    name, *classes = element.split(".")
    attributes = {"class": " ".join(filter(None, classes)) or None, **attributes}
    pairs = (
        f' {key.replace("_", "-")}="{escape(str(value))}"' for key, value in attributes.items() if value is not None
    )
    start = f"<{name}{''.join(pairs)}>"
    return Markup(start if name in _VOID else f"{start}{join(*children)}</{name}>")
