"""A card's text as words that remember where they stood, and which words of the grammar each can be."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Final, NamedTuple

from mythtable.core.words import fold, plain_marks

LARGEST_NUMBER: Final = 99
_NAMES: Final = "zero one two three four five six seven eight nine ten eleven twelve"
NUMBERS: Final = {name: number for number, name in enumerate(_NAMES.split())}
DASH: Final = "—"  # any dash that is not a minus sign

_WORD: Final = re.compile(
    r"""(?P<minus>-(?=\ ?\d|x\b)|(?<!\w)-(?=faith\b))|(?P<hyphen>(?<=\w)-(?=\w))|(?P<dash>-+)
    |(?P<genitive>(?<=s)'(?!\w))
    |can(?=not\b|'t\b)|\w+?(?=n't\b)|n?'t\b|'(?:s|ve|re|d|ll)\b|\d+[.,]\d+|\d+(?=x\b)|\w+|\S|\n""",
    re.IGNORECASE | re.VERBOSE,
)
_SPELLINGS: Final = {
    "n't": "not", "'t": "not", "'ve": "have", "'re": "are", "an": "a", "&": "and", "!": ".", "*": "•", "·": "•",
    ">": ":", "gy": "graveyard", "×": "x", "'d": "would", "'ll": "will", "●": "•", "◆": "•", "opp": "opponent",
    "opps": "opponents", "[": "(", "]": ")",
}  # fmt: skip
_SINGULARS: Final = {"are": "is", "has": "have", "does": "do", "were": "was", "dice": "die"}
_NOT_PLURAL: Final = ("as", "is", "its", "yours", "theirs", "others", "this", "less", "unless", "plus", "minus", "'s")
_INFINITIVES: Final = {
    "drew": "draw", "drawn": "draw", "won": "win", "lost": "lose", "stole": "steal", "stolen": "steal", "had": "have",
    "chose": "choose", "chosen": "choose", "took": "take", "taken": "take", "spent": "spend", "got": "get",
    "left": "leave", "did": "do", "paid": "pay", "given": "give", "went": "go", "threw": "throw", "thrown": "throw",
    "held": "hold", "sent": "send", "worn": "wear", "is": "be", "are": "be", "was": "be", "were": "be", "been": "be",
    "became": "become", "gave": "give",
}  # fmt: skip


class Word(NamedTuple):
    key: str  # folded
    start: int
    end: int
    opens_line: bool = False


def split(text: str) -> list[Word]:
    words: list[Word] = []
    opens_line = False
    for match in _WORD.finditer(plain_marks(text)):
        if match[0] == "\n":
            opens_line = bool(words)
        elif not match["hyphen"]:
            key = DASH if match["dash"] else "'s" if match["genitive"] else fold(match[0])
            if key == "'s" and words and words[-1].key in ("it", "he", "she", "that", "there", "who", "what"):
                key = "is"
            words.append(Word(_SPELLINGS.get(key, key), *match.span(), opens_line))
            opens_line = False
    return words


def without_bullets(words: Sequence[Word]) -> list[Word]:
    """Without those that begin a line, unless a colon has introduced a list."""
    kept: list[Word] = []
    for word in words:
        if len(kept) > 1 and kept[-1].key == "•" and kept[-1].opens_line and kept[-2].key != ":":
            kept[-1] = word._replace(opens_line=True)
        else:
            kept.append(word)
    return kept


@lru_cache(maxsize=4096)
def singulars(key: str) -> tuple[str, ...]:
    """What the word may be the plural of. For a verb, its form without -s."""
    if key in _SINGULARS:
        return (_SINGULARS[key],)
    if key.endswith("men"):
        return (f"{key[:-3]}man",)
    if not key.endswith("s") or key in _NOT_PLURAL:
        return ()
    endings = {"ies": "y", "ves": "f", "es": "", "s": ""}
    return tuple(key.removesuffix(old) + new for old, new in endings.items() if key.endswith(old) and key[2:])


@lru_cache(maxsize=4096)
def forms(key: str) -> frozenset[str]:
    """The grammar's "draw" fits "draw" and "draws". Its "draw~" also fits "drew", "drawn" and "drawing"."""
    present = {key, *singulars(key)}
    stems = {_INFINITIVES.get(key, key)}
    if (stem := re.sub("(ed|ing)$", "", key)) != key:
        stems |= {stem, f"{stem}e", re.sub(r"(.)\1$", r"\1", stem), re.sub("i$", "y", stem)}
    return frozenset(present | {f"{word}~" for word in present | stems})


def number_of(key: str) -> int | None:
    return NUMBERS.get(key, int(key) if re.fullmatch("[0-9]{1,600}", key) else None)
