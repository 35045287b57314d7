"""The colours and symbols of Delphi in a terminal. Every colour has a symbol, for those who see none."""

from collections.abc import Iterable
from typing import Final

from rich.text import Text

from mythtable.delphi.components import TILE_COLOURS

SYMBOLS: Final = "▲■♥●★♣◇"
# Mid tones, which can be read on a dark terminal and on a light one.
INKS: Final = ("color(160)", "color(244)", "color(205)", "color(33)", "color(178)", "color(34)", "default")


def symbols(colours: Iterable[int]) -> Text:
    return Text().join(Text(SYMBOLS[colour], INKS[colour]) for colour in colours)


def named(colours: Iterable[int], separator: str = " ") -> Text:
    return Text(separator).join(Text(f"{SYMBOLS[c]}{TILE_COLOURS[c]}", INKS[c]) for c in colours)
