"""Building HTML and SVG. Every plain string is worded and escaped, so users' text stays text."""

from collections.abc import Iterable
from html import escape
from typing import TypeAlias

from mythtable.core.language import worded

_VOID = frozenset({"meta", "link", "br"})


class Markup(str):
    """Text that is already safe."""


Content: TypeAlias = "str | Iterable[Content] | None"


def join(*parts: Content) -> Markup:
    pieces = []
    for part in parts:
        if isinstance(part, str):
            pieces.append(part if isinstance(part, Markup) else escape(worded(part)))
        elif part is not None:
            pieces.append(join(*part))
    return Markup("".join(pieces))


def tag(element: str, /, *children: Content, **attributes: object) -> Markup:
    """`tag("p.note", "text", aria_label="x")`. Classes follow the name, and an attribute of None is left out."""
    name, *classes = element.split(".")
    attributes = {"class": " ".join(filter(None, classes)) or None, **attributes}
    given = {key.replace("_", "-"): value for key, value in worded(attributes).items() if value is not None}
    pairs = (f' {key}="{escape(str(value))}"' for key, value in given.items())
    start = f"<{name}{''.join(pairs)}>"
    return Markup(start if name in _VOID else f"{start}{join(*children)}</{name}>")


def table(element: str, header: Content, rows: Iterable[Content]) -> Markup:
    """The header and each row are given as their cells."""
    return tag(element, tag("thead", tag("tr", header)), tag("tbody", (tag("tr", cells) for cells in rows)))
