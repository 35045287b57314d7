"""Finding the patterns of phrases.py among a sentence's words."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from mythtable.gods.cards.language.tokens import Word

Change = tuple[int, int, list[str]]  # the words from one place to another, and those that take their place


@cache
def _pattern(words: str) -> re.Pattern[str]:
    words = words.replace("^ ", r"(?:(?<=^ )|(?<=[.,:;—] ))").replace(" $", r"(?= [.,;)] | $)")
    return re.compile("(?<= )" + words.replace("...", r"[^ .,:;()]+(?: [^ .,:;()]+){0,14}?") + "(?= )")


def matches(table: Sequence[tuple[str, str]], words: Sequence[Word], start: int, end: int) -> Iterator[Change]:
    """Those that touch the words from `start` to `end`."""
    keys = f" {' '.join(word.key for word in words)} "
    for old, new in table:
        for match in _pattern(old).finditer(keys):
            first = keys.count(" ", 1, match.start())
            last = first + match[0].count(" ") + 1
            if first < end and last > start:
                yield first, last, match.expand(new).split()
