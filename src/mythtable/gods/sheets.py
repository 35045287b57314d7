"""Finding the table of cards in a CSV file, however a spreadsheet saved it."""

import csv
import io
import unicodedata
from typing import Final

from mythtable.core.errors import BadDeck
from mythtable.core.files import MEGABYTE, FilePath, name_of, read_text
from mythtable.core.words import fold, nearest, quote, series

COLUMNS: Final = ("name", "type", "faith", "copies", "tags", "text", "flavor")
_REQUIRED: Final = COLUMNS[:-1]
_LARGEST_SHEET: Final = 2 * MEGABYTE
_ROWS_ABOVE_HEADER: Final = 30
# Invisible marks that come along with pasted text: a soft hyphen, spaces of no width, a stray byte-order mark.
_LITTER: Final = dict.fromkeys((0xAD, 0x200B, 0x2060, 0xFEFF))

# A row's number as the spreadsheet shows it, and its cells by column.
Row = tuple[int, dict[str, str]]


def read_sheet(path: FilePath) -> list[Row]:
    text = read_text(path, _LARGEST_SHEET, BadDeck, "a deck. Save the sheet as CSV (UTF-8)")
    text = unicodedata.normalize("NFC", text.translate(_LITTER)).rstrip("\x1a")
    try:
        return _rows(text)
    except (csv.Error, ValueError) as cause:
        raise BadDeck(f"The deck {name_of(path)} cannot be read: {cause}.") from None


def _rows(text: str) -> list[Row]:
    _, header_row, delimiter, header = max(_best_header(text, delimiter) for delimiter in ",;\t|")
    names = [_column(cell) for cell in header]
    if missing := [column for column in _REQUIRED if column not in names]:
        near = [f"{quote(cell)} may be '{column}'" for column in missing for cell in nearest(column, header, 1, 0.7)]
        hint = f" ({series(near)})" if near else ""
        raise ValueError(f"its header lacks {series(missing)}{hint}. The columns are {series(COLUMNS)}")
    if twice := [column for column in COLUMNS if names.count(column) > 1]:
        raise ValueError(f"its header has {series(twice)} twice")
    rows = []
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=True)
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            if number <= -header_row or not "".join(cells).strip() or cells == header:
                continue
            if "".join(cells[len(names) :]).strip():
                raise ValueError(f"row {number} has more cells than the header; text with '{delimiter}' needs quotes")
            if _text_is_split(cells[names.index("text") :]):
                advice = f"if it holds a '{delimiter}', put it in quotes; if not, end it with a full stop"
                raise ValueError(f"the text in row {number} runs into the next column: {advice}")
            by_name = dict(zip(names, cells, strict=False))
            rows.append((number, {column: by_name.get(column, "") for column in COLUMNS}))
    except csv.Error as cause:
        raise ValueError(f"row {number + 1} has a stray quotation mark, or is cut short ({cause})") from None
    return rows


def _text_is_split(cells: list[str]) -> bool:
    """Whether these cells, from the text on, are one sentence that an unquoted comma has cut in two."""
    text, rest, *_ = (*(cell.strip() for cell in cells), "", "")
    return bool(text) and not text.endswith(".") and rest.startswith(("then ", "and ", "up to "))


def _column(cell: str) -> str:
    return fold(cell).replace("flavour", "flavor")


def _best_header(text: str, delimiter: str) -> tuple[int, int, str, list[str]]:
    """How many columns the likeliest header names, minus its row number, the delimiter, and its cells."""
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    top = zip(range(1, _ROWS_ABOVE_HEADER), reader, strict=False)
    scored = ((len(set(map(_column, cells)) & set(COLUMNS)), -number, delimiter, cells) for number, cells in top)
    return max(scored, default=(0, 0, delimiter, []))
