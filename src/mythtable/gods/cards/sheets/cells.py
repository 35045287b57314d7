"""What a sheet's cell is taken to mean, and whether saving has spoilt it."""

import re
import unicodedata
from typing import Final

from mythtable.core.io.csv_text import restored
from mythtable.core.messages import joined, tr
from mythtable.core.words import quote
from mythtable.gods.cards.sheets.letters import NO_MORE_SIGNS, Signs, are_spoilt

# We write this invisible mark before the rare cell that would not be read as it stands, such as a flavor of "n/a".
VERBATIM: Final = "\u2060"
# Invisible marks that come along with pasted text: a soft hyphen, spaces of no width, marks of direction and order.
_LITTER: Final = dict.fromkeys((0xAD, 0x200B, 0x200E, 0x200F, 0x202A, 0x202C, 0x2060, 0xFEFF))
_NOTHING: Final = re.compile(r"[-‐‑‒–—−]+|n/a", re.IGNORECASE)
_TIMES: Final = re.compile(r"[x×] ?([0-9]+)|([0-9]+) ?[x×]", re.IGNORECASE)
_FAILED_FORMULA: Final = re.compile(
    r"#(NAME\?|N/A|GETTING_DATA|(ERROR|VALUE|REF|NUM|NULL|DIV/0|FORMULA|SPILL|CALC|FIELD|BLOCKED|BUSY|CONNECT|UNKNOWN"
    r"|PYTHON)!)|Err:\d+"
)


def tidied(cell: str) -> str:
    return restored(unicodedata.normalize("NFC", cell.translate(_LITTER)).strip())


def meaning(column: str, cell: str) -> str:
    """A dash or "n/a" is an empty cell, except for the copies, where it may mean none; and "x3" copies are 3."""
    if cell.startswith(VERBATIM):
        return cell.translate(_LITTER)
    cell = tidied(cell)
    if column == "copies" and (times := _TIMES.fullmatch(cell)):
        return times[1] or times[2]
    return "" if column in ("faith", "tags", "text", "flavor") and _NOTHING.fullmatch(cell) else cell


def fault(column: str, cell: str, signs: Signs = NO_MORE_SIGNS) -> str:
    """How saving has spoilt the cell, if it has."""
    if cell.startswith(VERBATIM):
        return ""
    cell = tidied(cell)
    if _FAILED_FORMULA.fullmatch(cell) or (column in ("faith", "copies", "text") and cell.startswith("=")):
        if cell == "#FORMULA!":
            advice = tr("Recalculate and save it, or type the value.")
            return joined([tr("It is a formula without a result, or with an old one."), advice])
        advice = tr("Type the words or the number, with an apostrophe first if they start with +, - or =.")
        return joined([tr("{cell} is a formula without a result.", cell=quote(cell)), advice])
    lost = column == "printed" and cell.count("?") > max(3, len(cell) // 2)  # a script that the encoding lacks
    if not lost and not are_spoilt(cell, column in ("name", "tags"), signs):
        return ""
    spoilt = tr("{cell} has letters that were spoilt in saving.", cell=quote(cell))
    cause = tr("An old encoding, such as Mac Roman, does that.") if any(signs) else tr("Retype it.")
    return joined([spoilt, cause, tr("Save the sheet as xlsx or CSV (UTF-8).")])


def verbatim(column: str, value: object) -> object:
    """What to write in a cell, so that it is read as this value. A draft's faulty number stays a mistake."""
    if not isinstance(value, str) or column in ("faith", "copies"):
        return value
    changed = unicodedata.normalize("NFC", value) != value or _NOTHING.fullmatch(value) or fault(column, value)
    return VERBATIM + value if changed else value
