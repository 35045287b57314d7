"""Cells that were copied from a spreadsheet, which come as rows with tabs between them."""

from collections.abc import Sequence
from itertools import islice

from mythtable.core.errors import BadDeck
from mythtable.core.io.json_fields import Data
from mythtable.core.messages import message_of, tr
from mythtable.core.words import fold
from mythtable.gods.cards.deck import MOST_CARDS
from mythtable.gods.cards.other_languages import type_in
from mythtable.gods.cards.sheets import delimited, extras
from mythtable.gods.cards.sheets.cells import meaning, tidied
from mythtable.gods.cards.sheets.columns import COLUMNS, Unreadable, column_names
from mythtable.gods.cards.terms import TYPES
from mythtable.gods.workshop.drafts import as_typed

_KNOWN = (*COLUMNS, *extras.OPTIONAL)


def read_cells(text: str, first: str, columns: Sequence[str] | None) -> Data:
    """A column is a card's key, or empty if it is left out. Each row has a cell for each column."""
    try:
        lines = [cells for _, cells in islice(delimited.numbered_rows(text, "\t"), MOST_CARDS + 2)]
    except Unreadable as cause:
        raise BadDeck(message_of(cause)) from None
    width = max((place + 1 for cells in lines for place, cell in enumerate(cells) if cell.strip()), default=0)
    lines = [
        [*cells, *[""] * width][:width] for cells in lines if any(map(tidied, cells)) and width <= extras.MOST_OTHERS
    ]
    headings = list(map(tidied, lines.pop(0))) if lines and _is_header(lines[0]) else []
    if not 0 < len(lines) <= MOST_CARDS:
        most = {"rows": MOST_CARDS, "columns": extras.MOST_OTHERS}
        raise BadDeck(tr("Copy 1 to {rows} rows of cards, with up to {columns} columns.", **most))
    if columns is None:
        columns = _headed(headings) if headings else _guessed(lines, first)
    columns = [*columns, *[""] * width][:width]
    rows = [[_typed(key, cell) for key, cell in zip(columns, cells, strict=True)] for cells in lines]
    return {"columns": columns, "headings": headings, "rows": rows}


def _is_header(cells: list[str]) -> bool:
    """A card may be called "Count", but not while its neighbour is "Type"."""
    names = column_names(cells)
    return len(set(names) & set(_KNOWN)) >= 2 or (len(cells) == 1 and fold(cells[0]) in _KNOWN)


def _headed(headings: list[str]) -> list[str]:
    keys: list[str] = []
    for heading, name in zip(headings, column_names(headings), strict=True):
        keys.append(
            name if name in _KNOWN and name not in keys else heading and extras.unique(extras.OTHER + heading, keys)
        )
    return keys


def _guessed(lines: list[list[str]], first: str) -> list[str]:
    """The standard order, placed by the column of types if there is one, and otherwise by where they were pasted."""
    width = len(lines[0])
    types = [place for place in range(width) if all(type_in(cells[place]) in TYPES for cells in lines)]
    start = _KNOWN.index("type") - types[0] if types else _KNOWN.index(first) if first in _KNOWN else 0
    return [_KNOWN[place] if 0 <= place < len(_KNOWN) else "" for place in range(start, start + width)]


def _typed(key: str, cell: str) -> str:
    return str(as_typed({key: meaning(key, cell)})[key]) if key in COLUMNS else extras.read(key, cell)
