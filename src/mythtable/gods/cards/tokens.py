"""A card's text as words that remember where they stood."""

import re
from typing import Final, NamedTuple

from mythtable.core.words import fold

_NAMES: Final = "zero one two three four five six seven eight nine ten eleven twelve"
NUMBERS: Final = {name: number for number, name in enumerate(_NAMES.split())}
LINE_BREAK: Final = "\n"
_WORD: Final = re.compile(r""""[^"\n]*"|'[sS]\b|[+-] ?\d+(?![\w.,]\d|\w)|\d+[.,]\d+|\w+(?:-\w+)*|\S|\n""")


class Word(NamedTuple):
    key: str  # folded
    start: int
    end: int
    borrowed: bool = False  # put here by an idiom, whose place it has


def split(text: str) -> list[Word]:
    return [
        Word(LINE_BREAK if match[0] == LINE_BREAK else fold(match[0]), *match.span()) for match in _WORD.finditer(text)
    ]
