"""What must be known of a sheet before calamine reads it, and the limits on a workbook.

calamine shows errors as empty cells, and fills memory out to the furthest cell.
"""

from dataclasses import dataclass, field
from typing import Final

from mythtable.core.io.files import MEGABYTE
from mythtable.core.messages import tr
from mythtable.gods.cards.sheets.columns import Unreadable

LARGEST_UNPACKED: Final = 8 * MEGABYTE  # without pictures
MOST_ELEMENTS: Final = 300_000  # XML tags, or an xls file's records
MOST_SHEETS: Final = 30
MOST_CELLS: Final = 2_000_000  # empty ones too: calamine fills the whole rectangle out to the furthest cell
MOST_MERGES: Final = 1000
UNCALCULATED: Final = "#FORMULA!"  # refused as a spreadsheet's own errors are

TOO_MANY_CELLS: Final = tr("It has too many cells. Copy the cards to a new workbook.")
TOO_FAR: Final = tr("Its cells reach too far. Copy the cards to a new workbook.")
LOCKED: Final = tr("It is locked with a password. Save a copy without one.")

Place = tuple[int, int]  # a row and a column, from 0


@dataclass
class Survey:
    height: int = 0
    width: int = 0
    shown: dict[Place, str] = field(default_factory=dict)  # where a spreadsheet shows other text than calamine gives
    merges: list[tuple[Place, Place]] = field(default_factory=list)  # that calamine does not list

    def reach(self, row: int, column: int) -> None:
        """Note a cell that holds something."""
        self.height, self.width = max(self.height, row + 1), max(self.width, column + 1)
        if self.height * self.width > MOST_CELLS:
            raise Unreadable(TOO_FAR)
