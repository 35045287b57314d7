"""A deck as a sheet, in which no text is a formula."""

import csv
import io
import re
from collections.abc import Sequence
from pathlib import PurePath
from typing import Any, Final

from mythtable.core.errors import BadDeck
from mythtable.core.io.csv_text import defused
from mythtable.core.io.json_fields import Data
from mythtable.core.messages import tr
from mythtable.core.words import quote
from mythtable.gods.cards.sheets.cells import verbatim
from mythtable.gods.cards.sheets.columns import COLUMNS

_DELIMITERS: Final = {".csv": ",", ".tsv": "\t"}
_WIDTHS: Final = {"A": 24, "B": 12, "C": 8, "D": 8, "E": 16, "F": 70, "G": 36}
_SPARE_ROWS: Final = 100


def write_sheet(cards: Sequence[Data], name: str) -> bytes:
    rows: list[Sequence[Any]] = [COLUMNS]
    rows += [[verbatim(key, ", ".join(card[key]) if key == "tags" else card[key]) for key in COLUMNS] for card in cards]
    suffix = PurePath(name).suffix.lower()
    if suffix == ".xlsx":
        return _workbook(rows)
    if suffix not in _DELIMITERS:
        name = quote(name)
        raise BadDeck(tr("The name of a deck's file ends in .xlsx, .csv or .tsv, and {name} does not.", name=name))
    text = io.StringIO()
    # Quoted, so that a spreadsheet that splits at semicolons finds no formula inside a cell either.
    writer = csv.writer(text, delimiter=_DELIMITERS[suffix], quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(map(defused, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents


def _workbook(rows: Sequence[Sequence[Any]]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "Cards", "B2"
    for number, row in enumerate([*rows, *[[None] * len(COLUMNS)] * _SPARE_ROWS], 1):
        for place, value in enumerate(row, 1):
            cell = sheet.cell(number, place, None if value == "" else value)
            if isinstance(cell.value, str):
                if cell.value.startswith("'"):  # reading drops one, since a workbook may have begun as our CSV
                    cell.value = str(defused(value))
                cell.value = re.sub("_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", cell.value)  # or _x0041_ would stand for A
                cell.data_type = "s"
            if COLUMNS[place - 1] not in ("faith", "copies"):
                cell.number_format = "@"  # so that "+2 Faith" can be typed, too
            cell.alignment = Alignment(wrap_text=True, vertical="top")
    for letter, width in _WIDTHS.items():
        sheet[f"{letter}1"].font = Font(bold=True)
        sheet.column_dimensions[letter].width = width
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
