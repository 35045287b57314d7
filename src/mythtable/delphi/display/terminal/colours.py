"""The colours and symbols of Delphi in a terminal. Every colour has a symbol, for those who see none."""

from collections.abc import Iterable, Iterator
from typing import Final

from rich.console import Console, ConsoleOptions
from rich.text import Text

from mythtable.core.language import worded
from mythtable.delphi.text.names import COLOUR_NAMES

SYMBOLS: Final = "▲■♥●★♣◇"
# Mid tones, which can be read on a dark terminal and on a light one.
INKS: Final = ("color(160)", "color(244)", "color(205)", "color(33)", "color(178)", "color(34)", "default")


def dim(words: str) -> Text:
    return Text(worded(words), "dim")


def symbols(colours: Iterable[int]) -> Text:
    return Text().join(Text(SYMBOLS[colour], INKS[colour]) for colour in colours)


def named(colours: Iterable[int], separator: str = " ") -> Text:
    return Text(separator).join(Text(SYMBOLS[c] + worded(COLOUR_NAMES[c]), INKS[c]) for c in colours)


class Phrases:
    """Phrases side by side, wrapped between them and never inside one."""

    def __init__(self, phrases: Iterable[Text], gap: str = "  ") -> None:
        self._phrases = [phrase for phrase in phrases if phrase]
        self._gap = gap

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Text]:
        line = Text()
        for phrase in self._phrases:
            if line and len(line) + len(self._gap) + len(phrase) > options.max_width:
                yield line
                line = Text()
            line = Text(self._gap).join((line, phrase)) if line else phrase
        yield line
