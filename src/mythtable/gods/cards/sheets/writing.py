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
from mythtable.gods.cards.sheets.cells import VERBATIM, verbatim
from mythtable.gods.cards.sheets.columns import COLUMNS, letters_of
from mythtable.gods.cards.sheets.extras import BACK, OPTIONAL, OTHER, PRINTED, is_tick, unique

_DELIMITERS: Final = {".csv": ",", ".tsv": "\t"}
_WIDTHS: Final = {"type": 12, "faith": 8, "copies": 8, "tags": 16, "text": 70, "flavor": 36, "printed": 70}
_USUAL_WIDTH: Final = 24
_NUMBER: Final = re.compile(r"-?[1-9][0-9]{0,8}|0|-?(0|[1-9][0-9]{0,8})\.[0-9]{0,5}[1-9]")  # that reads back the same
_SPARE_ROWS: Final = 100


def write_sheet(cards: Sequence[Data], name: str, back: Data | None = None) -> bytes:
    cards = [*cards, {"name": BACK, "type": BACK, "image": "", **back}] if back else cards
    used = dict.fromkeys(key for card in cards for key in card)
    keys = [*COLUMNS, *(key for key in OPTIONAL if key in used), *(key for key in used if key.startswith(OTHER))]
    header: list[str] = []
    for key in keys:
        header.append(unique(key.removeprefix(OTHER), header))
    rows: list[Sequence[Any]] = [header, *([_cell(key, card.get(key, "")) for key in keys] for card in cards)]
    suffix = PurePath(name).suffix.lower()
    if suffix == ".xlsx":
        return _workbook(keys, rows)
    if suffix not in _DELIMITERS:
        name = quote(name)
        raise BadDeck(
            tr("The name of a deck's file ends in .xlsx, .csv, .tsv or .zip, and {name} does not.", name=name)
        )
    text = io.StringIO()
    # Quoted, so that a spreadsheet that splits at semicolons finds no formula inside a cell either.
    writer = csv.writer(text, delimiter=_DELIMITERS[suffix], quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(map(defused, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents


def _cell(key: str, value: Any) -> object:
    if key.startswith(OTHER):
        return (float if "." in value else int)(value) if _NUMBER.fullmatch(value) else value
    if key == PRINTED and value and is_tick(value):
        return VERBATIM + value
    return verbatim(key, ", ".join(value) if key == "tags" else value)


def _workbook(keys: Sequence[str], rows: Sequence[Sequence[Any]]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "Cards", "B2"
    for number, row in enumerate([*rows, *[[None] * len(keys)] * _SPARE_ROWS], 1):
        for place, value in enumerate(row, 1):
            cell = sheet.cell(number, place, None if value == "" else value)
            if isinstance(cell.value, str):
                if cell.value.startswith("'"):  # reading drops one, since a workbook may have begun as our CSV
                    cell.value = str(defused(value))
                cell.value = re.sub("_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", cell.value)  # or _x0041_ would stand for A
                cell.data_type = "s"
            if keys[place - 1] not in ("faith", "copies") and not keys[place - 1].startswith(OTHER):
                cell.number_format = "@"  # so that "+2 Faith" can be typed, too
            cell.alignment = Alignment(wrap_text=True, vertical="top")
    for place, key in enumerate(keys):
        sheet.cell(1, place + 1).font = Font(bold=True)
        sheet.column_dimensions[letters_of(place)].width = _WIDTHS.get(key, _USUAL_WIDTH)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
