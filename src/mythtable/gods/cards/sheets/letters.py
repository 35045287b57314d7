"""The signs that letters were spoilt by saving in one encoding and reading in another."""

import re
from typing import Final, NamedTuple


class Signs(NamedTuple):
    in_any_cell: tuple[str, ...] = ()
    in_names: tuple[str, ...] = ()


NO_MORE_SIGNS: Final = Signs()

_SMALL, _CAPITAL, _CONSONANT = "[a-zß-öø-ÿ]", "[À-ÖØ-ÞŠŒŽŸ]", "[b-df-hj-np-tv-xz]"
_LETTER: Final = f"(?:[A-Zšœž]|{_SMALL}|{_CAPITAL})"

_ANYWHERE: Final = (
    "(?:Â|(?<![A-ZÇ]{2})Ã)[\xa1-\xbf]|Ã[€‚ƒ„†‡ˆ‰Š‹ŒŽ˜š›œžŸ]|â€|á[¸¹º»]",  # UTF-8 read as Windows-1252, but not «IRMÃ»
    "[A-Za-z]√[°-ÿ†•™≠≥∂∫]|‚Ä[ìîòôúù]",  # and as Mac Roman
    "[A-Za-z][‚ƒ„‡ˆ‰‹˜›][a-z]",  # Mac Roman or DOS read as Windows-1252: Trov‹o
    "\ufffd",
)
_IN_NAMES: Final = (r"\?[^\W\d]",)  # a letter that an encoding could not hold

# A file that is not Unicode is read as Windows-1252. Only in such a file do these lesser signs count.
_NOT_WINDOWS: Final = (
    f"{_LETTER}(?![´·])[\xa1-\xbf×÷€†“”•™]{_SMALL}",  # a sign inside a word: Mj”lnir
    f"{_LETTER}[‚ƒ„‡ˆ‰˜§¯¾¿¡¢£¤]|^[^›]*{_LETTER}‹",  # at its end: Oxal‡
    f"[ƒ‡ˆ‰˜¾¯]{_LETTER}|[®µ]{_SMALL}{{3}}",  # at its start: ®gir
    r"(?<!\S)[ŽˆÑÐ‚](?!\S)",  # or for the whole of it
    rf"(?<!\b[hnt])(?<!\bMac)(?<!\bMc)(?<={_SMALL}){_CAPITAL}",  # a capital inside a word, but not nÓg
    rf"\b[A-Z]{_CAPITAL}{_SMALL}|\bÒ[A-Z]{_SMALL}",  # HŽra; a Mac's opening quotation mark
    "[À-ÿ]{5}",  # Cyrillic or Greek
    rf"(?i:{_CONSONANT})š{_CONSONANT}",  # Mjšlnir, but not Hašek
)

# Mac Roman's í, ó, ñ and a few more show as marks that writers use too. These count only if nothing speaks for Windows.
_DOUBTFUL: Final = (
    r"(?<![Pp]h)(?<=\w)œ(?![ui])",  # Cœ, but not cœur
    rf"{_LETTER}{{2}}’(?!(?:[stdm]|ll|re|ve|n’\w+)\b|h){_CONSONANT}",  # Od’n, but not Odin’s
    rf"[a-z]—(?:{_CONSONANT}+\b(?!’)|ss|rr|(?:ri[ao]s?|i)\b)|\b[Hh]er—is",  # Le—n, but not wait—no
    rf"(?i:(?<![\w’'])(?P<first>{_CONSONANT})—(?!(?P=first)))[a-z]",  # n—s, but not N—no
    "[aeiou](?:–[aeiou]|‘(?![aeiou]))",  # se–or and No‘l
)
_DOUBTFUL_NAMES: Final = (rf"^[çêîòå]|[a-z][—™](?![ A-Z])|^[^„]*[a-z]“|[a-z]{_CONSONANT}’a\b",)  # Xang™, Mar’a
# As Mac Roman these would be nonsense: a capital or a sign inside a word, or a word that begins with ì or is ñ.
_SURELY_WINDOWS: Final = re.compile(r"[a-z](?:[ß-öø-ý]|…)|(?<!\w)“\w|\s–\s|[a-z]n’t\b|[^\Waeiou]’s\b")


def signs_in(text: str, raw: bytes) -> Signs:
    """What would show spoilt letters in this file, beside the signs that count anywhere."""
    if raw.isascii() or text.encode("cp1252", "replace") != raw:
        return NO_MORE_SIGNS
    if _SURELY_WINDOWS.search(text):
        return Signs(_NOT_WINDOWS)
    return Signs(_NOT_WINDOWS + _DOUBTFUL, _DOUBTFUL_NAMES)


def are_spoilt(cell: str, names: bool, more: Signs) -> bool:
    """`names` says that the cell holds no sentences."""
    signs = _ANYWHERE + more.in_any_cell + (_IN_NAMES + more.in_names) * names
    return re.search("|".join(signs), cell) is not None
