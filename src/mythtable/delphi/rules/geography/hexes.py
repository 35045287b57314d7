"""The grid under every board. A hex is one number; its label is a row letter and a column, as in F7.

Rows B, D, F and so on sit half a hex to the right of the others.
"""

from collections.abc import Collection
from string import ascii_uppercase
from typing import Final

from mythtable.delphi.rules.geography.tiles import Axial

ROWS: Final = 26
COLUMNS: Final = 32
DIRECTIONS: Final = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))

LABELS: Final = tuple(f"{row}{column + 1}" for row in ascii_uppercase for column in range(COLUMNS))
BY_LABEL: Final = {label: at for at, label in enumerate(LABELS)}


def axial(at: int) -> Axial:
    row, column = divmod(at, COLUMNS)
    return column - row // 2, row


def around(place: Axial) -> list[Axial]:
    q, r = place
    return [(q + dq, r + dr) for dq, dr in DIRECTIONS]


def _neighbours(at: int) -> tuple[int, ...]:
    places = ((r, q + r // 2) for q, r in around(axial(at)))
    return tuple(row * COLUMNS + col for row, col in places if 0 <= row < ROWS and 0 <= col < COLUMNS)


NEIGHBOURS: Final = tuple(_neighbours(at) for at in range(ROWS * COLUMNS))


def grid_hexes(places: Collection[Axial]) -> dict[Axial, int]:
    """The hex of each place of a map that is moved as near to A1 as it goes."""
    top = min(r for _, r in places)
    left = min(q + (r - top) // 2 for q, r in places)
    return {(q, r): (r - top) * COLUMNS + q + (r - top) // 2 - left for q, r in places}
