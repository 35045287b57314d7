"""The cells that the rules never read: a card's printed words, its picture, and the designer's own columns.

A sheet may use a heading such as "printed" for something else. So nothing here is a mistake in a sheet: a column that
does not fit is kept as one of the designer's own.
"""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

from mythtable.core.io.csv_text import restored
from mythtable.core.io.files import MEGABYTE
from mythtable.core.messages import joined, tr
from mythtable.core.words import quote
from mythtable.gods.cards.sheets.cells import VERBATIM, fault, meaning, tidied
from mythtable.gods.cards.sheets.columns import COLUMNS, column_names, letters_of
from mythtable.gods.cards.sheets.letters import Signs

PRINTED: Final = "printed"
IMAGE: Final = "image"  # the name of the designer's file
CROP: Final = "crop"
PICTURE: Final = "picture"  # no column: the id of what was made of that file
OPTIONAL: Final = (PRINTED, IMAGE, CROP)
OTHER: Final = "other:"  # and a heading: a card's key for a column of the designer's own
BACK: Final = "Back"  # the type of the row that names the picture of the cards' back
LONGEST_PRINTED: Final = 600
PICTURE_ID: Final = re.compile("[0-9a-f]{32}")
MOST_OTHERS: Final = 100

_MOST_KEPT: Final = MEGABYTE  # letters in all of a designer's own cells, with their headings
_CONTROLS: Final = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_CROP: Final = re.compile(r"([0-9]{1,3})%?[ ,;]+([0-9]{1,3})%?(?:[ ,;]+([0-9]{1,3})%?)?")
# What a column that ticks off the printed cards would hold: a sign, a number, a date, or a word such as "yes".
_TICK: Final = re.compile(r"[\W\d_]*(?:(?:not |no )?[a-zà-ÿ]{1,9}[\W\d_]*)?(?<![.!])", re.IGNORECASE)


class Crop(NamedTuple):
    """Which part of a picture shows in a frame of any shape, in percent. It is CSS's `object-position`, and a zoom."""

    across: int = 50
    down: int = 50
    zoom: int = 100

    def __str__(self) -> str:
        return " ".join(f"{number}%" for number in self)


def crop_in(cell: str) -> Crop | None:
    if not (match := _CROP.fullmatch(cell.strip() or str(Crop()))):
        return None
    crop = Crop(*map(int, filter(None, match.groups())))
    return crop if max(crop.across, crop.down) <= 100 <= crop.zoom <= 400 else None


def printed_in(cell: str) -> str:
    """It keeps the unbreakable and invisible spaces, joiners and marks of direction that many languages need."""
    lines = (
        re.sub("[ \t]+", " ", line).strip() for line in re.sub("[\u2060\ufeff\u202a\u202c]", "", cell).splitlines()
    )
    return unicodedata.normalize("NFC", "\n".join(filter(None, lines)))


def complaint(column: str, cell: str) -> str:
    """What is wrong with a cell of an optional column, if anything is."""
    if column == CROP and not crop_in(cell):
        return tr("{crop} is not a crop such as '50% 30% 120%': across, down, and a zoom up to 400%.", crop=quote(cell))
    if column == PRINTED and len(cell) > LONGEST_PRINTED:
        return tr("It has {length} characters, and the most is {most}.", length=len(cell), most=LONGEST_PRINTED)
    if column == PRINTED and (found := _CONTROLS.search(cell)):
        return tr("It holds an invisible character, {code}. Retype the cell.", code=f"U+{ord(found[0]):04X}")
    return ""


def is_tick(cell: str) -> bool:
    return _TICK.fullmatch(cell) is not None


def is_private(key: str) -> bool:
    """Whether this is for the designer alone, and stays out of games."""
    return key == IMAGE or key.startswith(OTHER)


def unique(name: str, taken: Iterable[str]) -> str:
    known, found, number = {one.casefold() for one in taken}, name, 1
    while found.casefold() in known:
        number += 1
        found = f"{name} ({number})"
    return found


class Extras:
    """The columns of a sheet beyond the standard ones. `lines` are its rows of cards, as they were stored."""

    def __init__(self, header: Sequence[str], lines: Sequence[tuple[int, Sequence[str]]], signs: Signs) -> None:
        names = column_names(header)
        self.notes: list[str] = []
        self.unused: list[str] = []
        self._keys: dict[int, str] = {}  # by place
        filled = {place for _, cells in lines for place, cell in enumerate(cells) if cell and tidied(cell)}
        for place in sorted(filled.union(place for place, heading in enumerate(header) if heading)):
            heading, name = (header[place], names[place]) if place < len(header) else ("", "")
            if name in COLUMNS:
                continue
            if name in OPTIONAL and name not in self._keys.values() and (name != CROP or IMAGE in names):
                cells = [(row, cells[place]) for row, cells in lines if place < len(cells)]
                if not (reason := _misfit(name, cells, signs)):
                    self._keys[place] = name
                    continue
                self.notes.append(joined([tr("The column {column} is not used.", column=quote(heading)), reason]))
            elif heading:
                self.unused.append(quote(heading))
            else:
                self.unused.append(tr("column {letter}", letter=letters_of(place)))
            self._keys[place] = unique(OTHER + (heading or letters_of(place)), self._keys.values())
        private = {place: key for place, key in self._keys.items() if is_private(key)}
        size = sum(len(cell) for _, cells in lines for place, cell in enumerate(cells) if place in private)
        if len(private) > MOST_OTHERS or size + len(lines) * len("".join(private.values())) > _MOST_KEPT:
            self.notes.append(tr("The sheet's other columns are too many or too large to keep."))
            small = [place for place, key in private.items() if key == IMAGE and _is_small(place, lines)]
            self._keys = {place: key for place, key in self._keys.items() if place not in private or place in small}

    @property
    def has_images(self) -> bool:
        return IMAGE in self._keys.values()

    def of(self, stored: Sequence[str]) -> dict[str, str]:
        """An empty cell is kept only for a column of the designer's own, which would otherwise lose its place."""
        cells = {key: read(key, stored[place]) if place < len(stored) else "" for place, key in self._keys.items()}
        return {key: cell for key, cell in cells.items() if cell or key not in OPTIONAL}


def read(key: str, cell: str) -> str:
    """What a sheet's cell under this key means."""
    if key.startswith(OTHER):
        return restored(cell)
    if not meaning("text", cell):
        return ""
    return printed_in(restored(cell.strip())) if key == PRINTED else tidied(cell)


def _is_small(place: int, lines: Sequence[tuple[int, Sequence[str]]]) -> bool:
    return all(len(cell) < 1000 for _, cells in lines for cell in cells[place : place + 1])


def _misfit(column: str, cells: Sequence[tuple[int, str]], signs: Signs) -> str:
    """Why these cells cannot be those of the optional column, if they cannot."""
    if column == IMAGE:
        return ""
    filled = [(row, cell) for row, cell in cells if read(column, cell)]
    for row, cell in filled:
        if reason := fault(column, cell, signs) or complaint(column, read(column, cell)):
            return joined([tr("Row {row}", row=row), reason], ": ")
    if column == PRINTED and filled and all(is_tick(tidied(cell)) and cell[0] != VERBATIM for _, cell in filled):
        return tr("It holds only single words, numbers or signs, which look like notes and not like cards' texts.")
    return ""
