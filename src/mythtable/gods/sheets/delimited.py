"""The rows of a CSV or TSV file, whatever stands between its cells."""

import csv
import io
from collections.abc import Iterator
from itertools import islice

from mythtable.gods.sheets.columns import ROWS_ABOVE_HEADER, Unreadable, likeness


def delimiter_of(text: str) -> str:
    """The one that gives the likeliest header."""
    try:
        return max(",;\t|", key=lambda mark: max(map(likeness, islice(_reader(text, mark), ROWS_ABOVE_HEADER))))
    except csv.Error as cause:
        raise Unreadable(cause) from None


def numbered_rows(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    number = 0
    try:
        for number, cells in enumerate(_reader(text, delimiter, strict=True), 1):
            if any(cells):
                yield number, cells
    except csv.Error as cause:
        raise Unreadable(f"row {number + 1} has a stray quotation mark, or is cut short ({cause})") from None


def _reader(text: str, delimiter: str, strict: bool = False) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=strict)
