"""The rows of a CSV or TSV file, whatever stands between its cells."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice
from typing import Final

from mythtable.core.messages import tr
from mythtable.gods.cards.sheets import columns
from mythtable.gods.cards.sheets.columns import ROWS_ABOVE_HEADER, Unreadable, column_names, likeness

_NO_QUOTATIONS: Final = (*columns.REQUIRED, "tags")  # marks round a whole cell of these can only be quoting


def delimiter_of(text: str) -> str:
    """The one that gives the likeliest header."""
    try:
        return max(",;\t|", key=lambda mark: max(map(likeness, islice(_reader(text, mark), ROWS_ABOVE_HEADER))))
    except csv.Error as cause:
        raise Unreadable(tr("It is not a CSV file ({cause}).", cause=str(cause))) from None


def numbered_rows(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    number, plain = 0, delimiter in "\t|" and _is_plain(text, delimiter)
    try:
        for number, cells in enumerate(_reader(text, delimiter, strict=True, plain=plain), 1):
            if any(cells):
                yield number, cells
    except csv.Error as cause:
        names = {"row": number + 1, "cause": str(cause)}
        raise Unreadable(tr("Row {row} has a stray quotation mark, or is cut short ({cause}).", **names)) from None


def quoted_cells(text: str, delimiter: str) -> set[str]:
    cells = re.findall(rf'(?<![^{delimiter}\r\n]) *"((?:[^"]++|"")*+)"', text)
    return {cell.replace('""', '"') for cell in cells}


def _is_plain(text: str, delimiter: str) -> bool:
    """Whether quotation marks are part of the cells. Many programs write TSV so, and others quote as in CSV."""
    if '"' not in text or re.search(r'(?<=[^\t|\r\n])""|""(?=[^\t|\r\n])', text):  # only quoting doubles them
        return False
    try:
        rows = list(_reader(text, delimiter, strict=True))
    except csv.Error:
        return not text.startswith('"')
    quoted = quoted_cells(text, delimiter)
    names = column_names(max(rows[:ROWS_ABOVE_HEADER], key=likeness)[: columns.MOST_COLUMNS])
    if any(cell in quoted for row in rows for name, cell in zip(names, row, strict=False) if name in _NO_QUOTATIONS):
        return False
    if broken := [cell for cell in quoted if re.search("[\r\n]", cell)]:
        return any(delimiter in cell for cell in broken)  # a mark that is never closed would swallow the next rows
    if any(delimiter in cell for cell in quoted):
        return False
    # Excel also quotes for its list separator: then every cell that has one is quoted, and no other.
    return all(any((mark in cell) != (cell in quoted) for row in rows for cell in row) for mark in ",;")


def _reader(text: str, delimiter: str, strict: bool = False, plain: bool = False) -> Iterator[list[str]]:
    file = io.StringIO(text, newline="")
    return csv.reader(file, delimiter=delimiter, skipinitialspace=True, strict=strict, quotechar=None if plain else '"')
