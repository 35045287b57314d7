"""Finding the table of cards in a file, however a spreadsheet saved it."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Final, NamedTuple

from mythtable.core.errors import BadDeck
from mythtable.core.files import MEGABYTE, decode_text
from mythtable.core.formulas import restored
from mythtable.core.mistakes import Mistake
from mythtable.core.words import fold, quote, series
from mythtable.gods.sheets import delimited
from mythtable.gods.sheets.columns import (
    COLUMNS,
    MOST_COLUMNS,
    ROWS_ABOVE_HEADER,
    Unreadable,
    column_names,
    header_mistakes,
    likeness,
)

LARGEST_SHEET: Final = 2 * MEGABYTE
_MOST_ROWS: Final = 5000
_MOST_NAMED: Final = 12  # of the rows that were skipped
# Invisible marks that come along with pasted text: a soft hyphen, spaces of no width, marks of direction and order.
_LITTER: Final = dict.fromkeys((0xAD, 0x200B, 0x200E, 0x200F, 0x202A, 0x202C, 0x2060, 0xFEFF))
_FAILED_FORMULA: Final = re.compile(r"#(NAME\?|N/A|(ERROR|VALUE|REF|NUM|NULL|DIV/0|FORMULA)!)|Err:\d+")
_FIGURE: Final = re.compile(r"[-+]?[0-9][0-9.,]*([eE][-+]?[0-9]+| cards)?|=.+|#FORMULA!")
_TOTAL: Final = re.compile(
    r"(?:\w+ )?(?:sub-?)?(?:totals?|sum|average|count)(?: (?:of )?(?:cards|copies))?(?: ?[:=])?(?: ?[0-9]+(?: cards)?)?"
)
_SECTION: Final = re.compile(r"[-=*# ]*(?:entities|accessories|spells)[-=*#:()0-9 ]*")
_NOTHING: Final = re.compile(r"[-‐‑‒–—−]+|n/a", re.IGNORECASE)
_TIMES: Final = re.compile(r"[x×] ?([0-9]+)|([0-9]+) ?[x×]", re.IGNORECASE)
# UTF-8 read as Windows-1252, or a letter that an encoding could not hold.
_GARBLED: Final = re.compile("[ÂÃ][\xa1-\xbf]|â€|á[¸¹º»]|\ufffd")
_LOST_LETTER: Final = re.compile(r"\?[^\W\d]")

# A row's number as the spreadsheet shows it, and its cells by column.
Row = tuple[int, dict[str, str]]


class Sheet(NamedTuple):
    rows: list[Row]  # of cards
    spoilt: list[Mistake]  # by the saving; one without a column spoils its whole row
    skipped: list[tuple[int, str]]  # each other row that is neither empty nor the header: its number and its words

    @property
    def skipped_note(self) -> str:
        """A sentence that names the skipped rows, or nothing if there are none."""
        named = [f"row {number} ({quote(words)})" for number, words in self.skipped[:_MOST_NAMED]]
        if more := self.skipped[_MOST_NAMED:]:
            named.append(f"{len(more)} more from row {more[0][0]} on")
        return f"Not read as cards: {series(named)}." if named else ""


def read_sheet(name: str, raw: bytes) -> Sheet:
    try:
        if raw.startswith(b"PK\x03\x04") and len(raw) <= LARGEST_SHEET:
            from mythtable.gods.sheets import workbook

            return _table(workbook.numbered_rows(raw), "")
        text = decode_text(raw, name, LARGEST_SHEET, BadDeck, "a deck. Save the sheet as xlsx or CSV (UTF-8)")
        text = text.translate(_LITTER).rstrip("\x1a") or " "
        delimiter = delimited.delimiter_of(text)
        return _table(delimited.numbered_rows(text, delimiter), delimiter)
    except Unreadable as cause:
        raise BadDeck(f"The deck {name} cannot be read: {cause}.") from None


def _table(numbered: Iterable[tuple[int, list[str]]], delimiter: str) -> Sheet:
    lines = list(islice(numbered, _MOST_ROWS + 1))
    if len(lines) > _MOST_ROWS:
        raise Unreadable(f"it has more than {_MOST_ROWS} rows")
    lines = [(number, [_tidy(cell) if cell else "" for cell in cells]) for number, cells in lines]
    top = (line for line in lines if line[0] <= ROWS_ABOVE_HEADER)
    header_row, header = max(top, key=lambda line: likeness(line[1]), default=(0, []))
    if likeness(header) < 2:
        raise Unreadable(f"none of its first {ROWS_ABOVE_HEADER} rows is a header, which names {series(COLUMNS)}")
    header = header[:MOST_COLUMNS]
    if mistakes := header_mistakes(header_row, header):
        return Sheet([], mistakes, [])
    names = column_names(header)
    rows: list[Row] = []
    skipped: list[tuple[int, str]] = []
    places = {column: names.index(column) for column in COLUMNS if column in names}
    for number, cells in lines:
        row = dict.fromkeys(COLUMNS, "") | {column: cells[n] for column, n in places.items() if n < len(cells)}
        row = _as_meant(row)
        if number == header_row or not any(cells):
            continue
        outside = number < header_row or not any(row.values())
        if outside or likeness(list(row.values())) == len(places) or _is_total(row, rows) or _is_section(row):
            skipped.append((number, ", ".join(filter(None, cells))))
            continue
        rows.append((number, row))
        if delimiter and (complaint := _misaligned(cells, len(names), places["text"], delimiter)):
            mistakes.append(Mistake(complaint, number))
        mistakes += _spoilt(number, row)
    return Sheet(rows, mistakes, skipped)


def _as_meant(row: dict[str, str]) -> dict[str, str]:
    """A dash or "n/a" is an empty cell, except for the copies, where it may mean none; and "x3" copies are 3."""
    empty = {column: "" for column in ("faith", "tags", "text", "flavor") if _NOTHING.fullmatch(row[column])}
    times = _TIMES.fullmatch(row["copies"])
    return row | empty | ({"copies": times[1] or times[2]} if times else {})


def _is_section(row: dict[str, str]) -> bool:
    """A heading such as "Spells", alone in its row."""
    cells = [cell for cell in row.values() if cell]
    return len(cells) == 1 and _SECTION.fullmatch(fold(cells[0])) is not None


def _is_total(row: dict[str, str], above: list[Row]) -> bool:
    """Only figures, with a word such as "Total", a formula, or the sum of the copies. A card has at least a type."""
    words = [cell for cell in row.values() if cell and not _FIGURE.fullmatch(cell)]
    if words:
        return all(_TOTAL.fullmatch(fold(cell)) for cell in words) and any(map(_has_figure, row.values()))
    copies = sum(int(cell) for _, card in above if re.fullmatch("[0-9]{1,9}", cell := card["copies"] or "1"))
    return row["copies"] == str(copies) or row["copies"].startswith(("=", "#FORMULA!"))


def _has_figure(cell: str) -> bool:
    return bool(_FIGURE.fullmatch(cell)) or any(map(str.isdigit, cell))


def _tidy(cell: str) -> str:
    return restored(unicodedata.normalize("NFC", cell.translate(_LITTER)).strip())


def _misaligned(cells: list[str], width: int, text_place: int, delimiter: str) -> str:
    """How an unquoted delimiter has pushed cells out of their columns, if it has."""
    if any(cells[width:]):
        return f"it has more cells than the header. Name the column, or put text with '{delimiter}' in quotes."
    text, rest, *_ = (*cells[text_place:], "", "")
    if text and not text.endswith(".") and rest.startswith(("then ", "and ", "up to ", "if ")):
        advice = f"If it holds a '{delimiter}', put it in quotes; if not, end it with a full stop."
        return f"its text runs into the next column. {advice}"
    return ""


def _spoilt(number: int, row: dict[str, str]) -> Iterator[Mistake]:
    for column, cell in row.items():
        if _FAILED_FORMULA.fullmatch(cell) or (column in ("faith", "copies", "text") and cell.startswith("=")):
            advice = "Type the words or the number, with an apostrophe first if they start with +, - or =."
            message = f"{quote(cell)} is a formula without a result. {advice}"
        elif _GARBLED.search(cell) or (column in ("name", "tags") and _LOST_LETTER.search(cell)):
            message = f"{quote(cell)} has letters that were spoilt in saving. Retype it; save as xlsx or CSV (UTF-8)."
        else:
            continue
        yield Mistake(message, number, column, cell, (0, len(cell)), cell=cell)
