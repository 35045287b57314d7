"""The colours of the browser's cards, read from their style sheets."""

import math
import re
from typing import Final

from mythtable.gods.workshop.printing.looks import Look, web_file

Palette = dict[str, str]

_STYLES: Final = re.sub(r"/\*.*?\*/", "", web_file("card/palettes.css") + web_file("card/card.css"), flags=re.DOTALL)
_OKLCH: Final = re.compile(r"oklch\(([\d.]+)% ([\d.]+) (?:calc\()?var\(--hue\)(?: ([+-]) (\d+)\))?\)")
# Björn Ottosson's matrices, from Oklab to the cones' responses and from those to linear sRGB.
_TO_CONES: Final = ((0.3963377774, 0.2158037573), (-0.1055613458, -0.0638541728), (-0.0894841775, -1.2914855480))
_TO_RGB: Final = (
    (4.0767416621, -3.3077115913, 0.2309699292),
    (-1.2684380046, 2.6097574011, -0.3413193965),
    (-0.0041960863, -0.7034186147, 1.7076147010),
)


def declared(selector: str) -> dict[str, str]:
    """The properties at the top of the first rule with this selector."""
    rule = re.search(rf"{re.escape(selector)} \{{([^{{}}&]*)", _STYLES)
    return dict(re.findall(r"([\w-]+): ([^;]+);", rule[1])) if rule else {}


def palette_of(look: Look, card_type: str) -> Palette:
    """The variables of such a card, without their dashes, and with every colour in hexadecimal."""
    selectors = (
        '[data-palette]:not([data-palette="greek"])',
        f'[data-palette="{look.ornament if look.hue is None else "by-hue"}"]',
        ".g-card",
        f'&[data-type="{card_type}"]',
    )
    found = {name[2:]: value for one in selectors for name, value in declared(one).items() if name.startswith("--")}
    found = {name: _OKLCH.sub(lambda match: _in_rgb(match, look.hue or 0), value) for name, value in found.items()}
    return {name: resolved(value, found) for name, value in found.items()}


def resolved(value: str, palette: Palette) -> str:
    return re.sub(r"var\(--([\w-]+)\)", lambda match: palette[match[1]], value)


def _in_rgb(oklch: re.Match[str], hue: int) -> str:
    lightness, chroma = float(oklch[1]) / 100, float(oklch[2])
    angle = math.radians(hue + int(f"{oklch[3] or ''}{oklch[4] or 0}"))
    cones = [(lightness + chroma * (a * math.cos(angle) + b * math.sin(angle))) ** 3 for a, b in _TO_CONES]
    linear = (min(1.0, max(0.0, sum(a * b for a, b in zip(row, cones, strict=True)))) for row in _TO_RGB)
    shown = (12.92 * light if light < 0.0031308 else 1.055 * light ** (1 / 2.4) - 0.055 for light in linear)
    return "#" + "".join(f"{round(255 * channel):02x}" for channel in shown)
