"""The signs that letters were spoilt by saving in one encoding and reading in another."""

import re
from typing import Final

_SMALL, _CAPITAL, _CONSONANT = "[a-zß-öø-ÿ]", "[À-ÖØ-ÞŠŒŽŸ]", "[b-df-hj-np-tv-xz]"
_LETTER: Final = f"(?:[A-Zšœž]|{_SMALL}|{_CAPITAL})"

_ANYWHERE: Final = (
    "[ÂÃ][\xa1-\xbf]|Ã[€‚ƒ„†‡ˆ‰Š‹ŒŽ˜š›œžŸ]|â€|á[¸¹º»]",  # UTF-8 read as Windows-1252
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
    rf"(?i:{_CONSONANT})š{_CONSONANT}|(?<![Pp]h)(?<=\w)œ(?![ui])",  # Mjšlnir and Cœ, but not Hašek or cœur
    rf"{_LETTER}{{2}}’(?!(?:[stdm]|ll|re|ve|n’\w+)\b|h){_CONSONANT}",  # Od’n, but not Odin’s
    rf"[a-z]—(?:{_CONSONANT}+\b|ss|rr|(?:ri[ao]|i)s?\b)|\b(?i:{_CONSONANT})—[a-z]",  # Le—n, but not wait—no
    "[aeiou](?:–[aeiou]|‘(?![aeiou]))",  # se–or and No‘l
)
_NOT_WINDOWS_NAMES: Final = (rf"^[çêîòå]|[a-z][—™](?![ A-Z])|^[^„]*[a-z]“|[a-z]{_CONSONANT}’a\b",)  # Xang™, Mar’a


def are_spoilt(cell: str, names: bool, windows: bool) -> bool:
    """`names` says that the cell holds no sentences, and `windows` that its file was read as Windows-1252."""
    signs = _ANYWHERE + _IN_NAMES * names + (_NOT_WINDOWS + _NOT_WINDOWS_NAMES * names) * windows
    return re.search("|".join(signs), cell) is not None
