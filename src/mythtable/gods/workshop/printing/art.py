"""The browser's art as SVG files that stand alone, in one card's colours or with the designer's picture."""

import base64
import re
from collections.abc import Sequence
from copy import deepcopy
from io import BytesIO
from typing import Final
from xml.etree import ElementTree

from PIL import Image

from mythtable.core.io.pictures import encoded
from mythtable.gods.cards.sheets.extras import Crop
from mythtable.gods.workshop.printing.looks import web_file
from mythtable.gods.workshop.printing.palettes import Palette, declared, resolved

# A symbol's name, and its left, top, width and height.
Placed = tuple[str, Sequence[float]]

_SVG: Final = "{http://www.w3.org/2000/svg}"
_PARTS: Final = {
    part.attrib["id"]: part
    for sheet in ("emblems", "decks", "table")
    for part in ElementTree.fromstring(web_file(f"art/{sheet}.svg")).iter()
    if "id" in part.attrib
}


def picture(width: float, height: float, palette: Palette, *placed: Placed, emblem: Placed | None = None) -> str:
    rounded = {"stroke-linecap": "round", "stroke-linejoin": "round"}
    root = ElementTree.Element(f"{_SVG}svg", rounded, viewBox=f"0 0 {width} {height}", color="#fff")
    parts = ElementTree.SubElement(root, f"{_SVG}defs")
    for one in [*placed, *filter(None, [emblem])]:
        box = dict(zip(("x", "y", "width", "height"), map(str, one[1]), strict=True))
        ElementTree.SubElement(root, f"{_SVG}use", box | {"class": "g-emblem" * (one is emblem)}, href=f"#g-{one[0]}")
    while missing := _wanted(root) - {part.get("id") for part in root.iter()}:
        parts.extend(deepcopy(_PARTS[name]) for name in sorted(missing))
    for part in root.iter():
        if style := part.attrib.pop("class", ""):
            part.attrib |= declared(f".{style}")
        part.attrib = {name: resolved(value, palette) for name, value in part.attrib.items()}
    return ElementTree.tostring(root, encoding="unicode")


def with_photograph(
    width: int, height: int, palette: Palette, scene: Placed, photograph: bytes, crop: Crop, pixels: int
) -> str:
    """It is cropped as web/gods/card/picture.js crops it, to this many pixels across. The scene shows through it."""
    with Image.open(BytesIO(photograph)) as whole:
        scale = min(whole.width / width, whole.height / height) * 100 / crop.zoom
        across, down = min(whole.width, width * scale), min(whole.height, height * scale)
        left, top = (whole.width - across) * crop.across / 100, (whole.height - down) * crop.down / 100
        box = left, top, min(whole.width, left + across), min(whole.height, top + down)
        part = whole.resize((pixels, round(pixels * height / width)), Image.Resampling.LANCZOS, box)
    opaque = part.mode == "RGB"
    form, raw = ("jpeg", encoded(part, "JPEG", quality=90)) if opaque else ("png", encoded(part, "PNG"))
    root = ElementTree.fromstring(picture(width, height, palette, *[scene] * (not opaque)))
    source = f"data:image/{form};base64,{base64.b64encode(raw).decode()}"
    size = {"width": str(width), "height": str(height), "preserveAspectRatio": "none"}
    ElementTree.SubElement(root, f"{_SVG}image", size, href=source)
    return ElementTree.tostring(root, encoding="unicode")


def _wanted(root: ElementTree.Element) -> set[str]:
    values = (value for part in root.iter() for value in part.attrib.values())
    return {name for value in values for name in re.findall(r"#(g-[\w-]+)", value)}
