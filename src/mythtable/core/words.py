"""Small helpers for the sentences that people read and type."""

import difflib
import re
import unicodedata
from collections.abc import Iterable

from mythtable.core.messages import tr

_PLAIN_MARKS = str.maketrans("‘’“”‐‑–—−→", "''\"\"----->")
_QUOTE_LIMIT = 60


def plain_marks(text: str) -> str:
    """The text with the quotation marks and dashes that a word processor replaces."""
    return text.translate(_PLAIN_MARKS)


def fold(text: str) -> str:
    """The text without what typing varies: letter case, accents, curly marks and spacing."""
    if text.isascii():
        return " ".join(text.lower().split())
    letters = unicodedata.normalize("NFKD", plain_marks(text).casefold())
    return " ".join("".join(c for c in letters if not unicodedata.combining(c)).split())


def nearest(text: str, candidates: Iterable[str], limit: int = 3, cutoff: float = 0.6) -> list[str]:
    """The candidates that the text may have meant, likeliest first."""
    by_fold = {fold(candidate): candidate for candidate in candidates}
    matches = difflib.get_close_matches(fold(text[:200]), by_fold, limit, cutoff)
    return [by_fold[match] for match in matches]


def printable(text: str) -> str:
    """The text without control characters, which a terminal would obey."""
    if text.isprintable():
        return text  # a message stays one
    return "".join(c if c.isprintable() else " " if c.isspace() else "?" for c in text)


def file_stem(name: str) -> str:
    """A user's words as a name that a file can have on any system, and that is neither hidden nor a path."""
    stem = (
        re.sub(r'[<>:"/\\|?*\x00-\x1f\x7f\ud800-\udfff]', "-", name).encode()[:200].decode(errors="ignore").strip(". ")
    )
    return f"_{stem}" if re.match(r"(con|prn|aux|nul|com\d|lpt\d)?(\.|$)|~\$|__MACOSX", stem, re.IGNORECASE) else stem


def quote(value: object) -> str:
    """Somebody's input, short and harmless enough to stand in a message."""
    if isinstance(value, list | dict):
        return tr("a list") if isinstance(value, list) else tr("an object")
    if isinstance(value, int) and value.bit_length() > 128:
        return tr("a huge number")
    text = value if isinstance(value, str) else repr(value)
    text = printable(text[:_QUOTE_LIMIT]) + ("…" if len(text) > _QUOTE_LIMIT else "")
    return f"'{text}'" if isinstance(value, str) else text


def did_you_mean(text: str, candidates: Iterable[str]) -> str:
    """A sentence to add to a message, or nothing if no candidate is near."""
    near = nearest(text, candidates, limit=1)
    return tr("Did you mean '{word}'?", word=near[0]) if near else ""
