"""The rows of an xlsx workbook. Importing openpyxl is slow, so this module is imported only to read one."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any, Final

import openpyxl
from openpyxl.utils import range_boundaries
from openpyxl.utils.escape import unescape

from mythtable.core.files import MEGABYTE
from mythtable.core.words import quote, series
from mythtable.gods.sheets.columns import COLUMNS, ROWS_ABOVE_HEADER, Unreadable, likeness

_LARGEST_UNPACKED: Final = 8 * MEGABYTE
_MOST_PARTS: Final = 500
_MOST_XML_TAGS: Final = 300_000  # openpyxl's time goes by these
_MOST_SHEETS: Final = 30
_MOST_CELLS: Final = 2_000_000  # empty ones too: a few bytes can name a cell a long way off
_MOST_MERGES: Final = 1000
_UNCALCULATED: Final = "#FORMULA!"  # refused as a spreadsheet's own errors are

Grid = dict[int, list[str]]  # the rows that hold something, by their numbers


def numbered_rows(raw: bytes) -> list[tuple[int, list[str]]]:
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which hold no cards
            grids = dict(_grids(_unpacked(raw)))
    except Unreadable:
        raise
    except Exception:  # a damaged file makes zipfile and openpyxl raise almost anything
        raise Unreadable("it is damaged, or is not an xlsx workbook. Save it again as xlsx or CSV") from None
    scores = {
        title: max((likeness(cells) for number, cells in grid.items() if number <= ROWS_ABOVE_HEADER), default=0)
        for title, grid in grids.items()
    }
    decks = [title for title, score in scores.items() if score >= len(COLUMNS) - 1]
    if len(decks) > 1:
        raise Unreadable(f"its sheets {series(map(quote, decks))} each hold a deck. Hide or remove all but one")
    return list(grids[max(scores, key=scores.__getitem__)].items()) if grids else []


def _unpacked(raw: bytes) -> io.BytesIO:
    """The archive without compression, so that openpyxl meets no more bytes than were counted here."""
    plain, room, sheets, tags = io.BytesIO(), _LARGEST_UNPACKED, 0, 0
    with zipfile.ZipFile(io.BytesIO(raw)) as packed, zipfile.ZipFile(plain, "w") as copy:
        if len(packed.infolist()) > _MOST_PARTS:
            raise Unreadable(f"it has more than {_MOST_PARTS} parts. Copy the cards to a new workbook")
        for part in packed.infolist():
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):  # others unpack without bound
                raise zipfile.BadZipFile
            with packed.open(part) as file:
                content = file.read(room + 1)
            room -= len(content)
            if room < 0:
                raise Unreadable(f"it unpacks to more than {_LARGEST_UNPACKED // MEGABYTE} MB. Save it as CSV")
            sheets += len(re.findall(rb"[<:]sheet\s", content.replace(b"\0", b"")))
            tags += content.count(b"<")
            copy.writestr(part.filename, content)
    if tags > _MOST_XML_TAGS:
        raise Unreadable("it has too many cells. Copy the cards to a new workbook")
    if sheets > _MOST_SHEETS:
        raise Unreadable(f"it has more than {_MOST_SHEETS} sheets. Copy the cards to a new workbook")
    return plain


def _grids(archive: io.BytesIO) -> Iterator[tuple[str, Grid]]:
    # A formula's last result and the fact that it is a formula come from two different readings.
    books: list[Any] = [
        openpyxl.load_workbook(archive, read_only=True, data_only=results, keep_links=False)
        for results in (True, False)
    ]
    room = _MOST_CELLS
    for shown, typed in zip(*(book.worksheets for book in books), strict=True):
        if shown.sheet_state != "visible":
            continue
        shown.reset_dimensions()  # some programs state them wrongly, and rows would go missing
        typed.reset_dimensions()
        grid = {}
        for number, (results, sources) in enumerate(zip(shown.rows, typed.rows, strict=True), 1):
            room -= 10 + len(results)
            if room < 0:
                raise Unreadable("its cells reach too far. Copy the cards to a new workbook")
            if any(cells := list(map(_text, results, sources))):
                grid[number] = cells
        with zipfile.ZipFile(archive) as parts:
            _fill_merged(grid, parts.read(shown._worksheet_path))
        yield shown.title, grid


def _text(result: Any, source: Any) -> str:
    if result.value is None:
        return _UNCALCULATED if source.data_type == "f" and result.data_type != "str" else ""
    return unescape(str(result.value))


def _fill_merged(grid: Grid, xml: bytes) -> None:
    """A cell merged down several rows is seen in each of them. openpyxl's bounded reader leaves merges out."""
    merges = re.findall(rb"""mergeCell\s+ref=["']([A-Z]+\d+:[A-Z]+\d+)""", xml)
    if len(merges) > _MOST_MERGES:
        raise Unreadable(f"it has more than {_MOST_MERGES} merged cells. Unmerge them")
    for merge in merges:
        left, top, _, bottom = (edge or 0 for edge in range_boundaries(merge.decode()))
        if left <= len(grid.get(top, ())):
            for number in range(top + 1, min(bottom, top + _MOST_MERGES) + 1):
                if left <= len(grid.get(number, ())):
                    grid[number][left - 1] = grid[top][left - 1]
