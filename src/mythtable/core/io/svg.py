"""Drawing in SVG, for notebooks. A picture has no script, style sheet, id or link, so it shows the same anywhere."""

import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from html import escape
from typing import Final

from mythtable.core.words import printable

NIGHT: Final = "#0b1626"
PANEL: Final = "#152944"
RULE: Final = "#2c4566"
INK: Final = "#f4ecd9"
MUTED: Final = "#aebdd2"
GOLD: Final = "#e9bd62"
SERIF: Final = "Palatino Linotype,Palatino,P052,Georgia,serif"
_SANS: Final = "Segoe UI,Helvetica,Arial,sans-serif"

Value = str | float


class Canvas:
    """Every text and attribute is escaped here. An attribute's name is written with `_` for `-`."""

    def __init__(self) -> None:
        self._parts: list[str] = []

    def shape(self, name: str, **attributes: Value) -> None:
        self._parts.append(f"<{name}{_written(attributes)}/>")

    def path(self, outline: str, fill: str, **attributes: Value) -> None:
        self.shape("path", d=outline, fill=fill, **attributes)

    def circle(self, x: float, y: float, radius: float, fill: str, **attributes: Value) -> None:
        self.shape("circle", cx=x, cy=y, r=radius, fill=fill, **attributes)

    def box(self, x: float, y: float, width: float, height: float, fill: str, **attributes: Value) -> None:
        self.shape("rect", x=x, y=y, width=width, height=height, fill=fill, **attributes)

    def text(self, x: float, y: float, words: str, size: float, fill: str = INK, **attributes: Value) -> None:
        written = _written({"x": x, "y": y, "font_size": size, "fill": fill, **attributes})
        self._parts.append(f"<text{written}>{_plain(words)}</text>")

    @contextmanager
    def at(self, x: float, y: float, scale: float = 1, tip: str = "", **attributes: Value) -> Iterator[None]:
        """Draw with another origin and scale. `tip` shows on hovering."""
        transform = f"translate({x:.1f} {y:.1f})" + (f" scale({scale:.2f})" if scale != 1 else "")
        self._parts.append(f"<g{_written({'transform': transform, **attributes})}>")
        if tip:
            self._parts.append(f"<title>{_plain(tip)}</title>")
        yield
        self._parts.append("</g>")

    def paste(self, other: "Canvas") -> None:
        """Put another drawing on top, such as one that had to be measured before its panel was drawn."""
        self._parts += other._parts

    def picture(self, width: float, height: float, title: str, subtitle: str) -> str:
        """The whole image, under a heading 56 high. It has a ground of its own, for light pages and dark ones."""
        frame = Canvas()
        frame.box(0.5, 0.5, width - 1, height - 1, NIGHT, rx=14, stroke=RULE)
        frame.text(20, 36, title, 22, GOLD, font_family=SERIF, font_weight="bold")
        room = width - 60 - measure(title, 24)
        frame.text(width - 20, 35, shortened(subtitle, 14, room), 14, text_anchor="end")
        root: dict[str, Value] = {
            "xmlns": "http://www.w3.org/2000/svg",
            "viewBox": f"0 0 {width:.0f} {height:.0f}",
            "width": round(width),
            "height": round(height),
            "style": "max-width:100%;height:auto",
            "font_family": _SANS,
            "role": "img",
            "aria_label": f"{title}. {subtitle}",
        }
        return f"<svg{_written(root)}>{''.join(frame._parts + self._parts)}</svg>"


def _plain(words: str) -> str:
    return escape(printable(words))


def _written(attributes: dict[str, Value]) -> str:
    return "".join(
        f' {name.replace("_", "-")}="{_plain(value) if isinstance(value, str) else format(round(value, 2), "g")}"'
        for name, value in attributes.items()
    )


def measure(words: str, size: float) -> float:
    """About how wide a text is, erring on the wide side: SVG does not wrap, and the font is the reader's."""
    return size * sum(_breadth(letter) for letter in words)


def _breadth(letter: str) -> float:
    if unicodedata.combining(letter):
        return 0
    if letter in "MWmw@%…" or unicodedata.east_asian_width(letter) in "WF":
        return 0.98
    return 0.3 if letter in " .,:;'!|()fijlrtI" else 0.72 if letter.isupper() else 0.57


def shortened(words: str, size: float, width: float) -> str:
    if measure(words, size) <= width:
        return words
    return words[: _fitting(words, size, width - size)].rstrip() + "…"


def wrapped(words: str, size: float, width: float) -> list[str]:
    lines = []
    rest = " ".join(words.split())
    while rest:
        end = _fitting(rest, size, width)
        if end < len(rest) and (space := rest.rfind(" ", 0, end + 1)) > 0:
            end = space
        lines.append(rest[:end])
        rest = rest[end:].lstrip()
    return lines


def _fitting(words: str, size: float, width: float) -> int:
    """How many letters fit; at least one."""
    for count, letter in enumerate(words):
        width -= size * _breadth(letter)
        if width < 0:
            return max(1, count)
    return len(words)
