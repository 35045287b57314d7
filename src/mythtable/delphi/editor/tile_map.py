"""A map as the places of its 18 tiles.

A spot such as "4.2" is the third hex of the fifth tile, so what a sketch puts there moves with the tile.
"""

from collections.abc import Iterator
from itertools import product
from typing import Final

from mythtable.core.errors import BadRecord
from mythtable.core.io.json_fields import Data, Field
from mythtable.core.luck import Luck
from mythtable.core.messages import tr, trn
from mythtable.delphi.rules.board import Board
from mythtable.delphi.rules.geography import hexes
from mythtable.delphi.rules.geography.layout import is_legal, laid, with_gaps
from mythtable.delphi.rules.geography.tiles import COMPACT_SLOTS, TILES, Axial, Tile

SHAPES: Final = tuple(shape for shape, tiles in TILES.items() for _ in tiles)
PRINTED: Final = tuple(tile for tiles in TILES.values() for tile in tiles)
FACES: Final = {f"{n}.{index}": face for n, tile in enumerate(PRINTED) for index, face in enumerate(tile.values())}
ZEUS: Final = "0.0"
_FURTHEST: Final = 60  # that a tile may lie from the middle


def spots_of(*kinds: str) -> list[str]:
    return [spot for spot, face in FACES.items() if face.split()[0] in kinds]


def compact() -> list[Data]:
    """A legal map in the compact outline, always the same."""
    luck = Luck.from_seed(0)
    while True:
        slots = [slot for shape in TILES for slot in luck.shuffled(COMPACT_SLOTS[shape])]
        tiles = [{"at": list(at), "turns": turns or 0, "flipped": False} for turns, at in slots]
        if not any(TileMap(Field(tiles, "tiles")).faults()):
            return tiles


class TileMap:
    """The tiles of a sketch, which may overlap or be missing. A hex is an `Axial` here."""

    def __init__(self, field: Field) -> None:
        self.places: dict[str, Axial] = {}  # by spot
        self.missing = 0
        for n, lying in enumerate(field.items(len(PRINTED), len(PRINTED))):
            if lying.value is None:
                self.missing += 1
                continue
            q, r = (number.number(-_FURTHEST, _FURTHEST) for number in lying["at"].items(2, 2))
            tile = laid(PRINTED[n], lying["turns"].number(0, 5), lying["flipped"].flag(), (q, r))
            self.places |= {f"{n}.{index}": place for index, place in enumerate(tile)}
        self.spots = {place: spot for spot, place in self.places.items()}  # the uppermost
        self.overlaps = sorted({place for spot, place in self.places.items() if self.spots[place] != spot})
        self.faces = with_gaps({place: FACES[spot] for place, spot in self.spots.items()}) if self.spots else {}
        top = min((r for _, r in self.faces), default=0)
        self.origin = min((q + (r - top) // 2 for q, r in self.faces), default=0), top  # the place of A1

    def _row_and_column(self, place: Axial) -> tuple[int, int]:
        row = place[1] - self.origin[1]
        return row, place[0] - self.origin[0] + row // 2

    def label(self, place: Axial) -> str:
        """As the grid has it, but also for a map that is too large for the grid."""
        row, column = self._row_and_column(place)
        return f"{chr(ord('A') + row)}{column + 1}"

    def hex_of(self, spot: str) -> int:
        return hexes.BY_LABEL[self.label(self.places[spot])]

    def on_grid(self) -> dict[int, str]:
        return {hexes.BY_LABEL[self.label(place)]: face for place, face in self.faces.items()}

    def faults(self) -> Iterator[str]:
        if self.missing:
            yield trn("{count} tile is not on the map.", "{count} tiles are not on the map.", self.missing)
        if self.overlaps:
            yield tr("Tiles may not overlap, as they do at {hex}.", hex=self.label(self.overlaps[0]))
        if any(self.label(place) not in hexes.BY_LABEL for place in self.faces):
            yield tr("A map has at most {rows} rows and {columns} columns.", rows=hexes.ROWS, columns=hexes.COLUMNS)
        elif not (self.missing or self.overlaps or is_legal(self.on_grid())):
            yield tr("All sea must be connected without crossing a shallow, and every island must touch it.")


def tiles_of(board: Board) -> list[Data]:
    """Where each tile lies on a finished map."""
    faces = {hexes.axial(at): "temple" if face.startswith("temple") else face for at, face in board.faces.items()}
    found = _cover([list(_ways(tile, faces)) for tile in PRINTED], set())
    if found is None:
        raise BadRecord(tr("This map is not made of the printed tiles, so the editor cannot take it apart."))
    return found


def _ways(tile: Tile, faces: Tile) -> Iterator[tuple[Data, set[Axial]]]:
    for flipped, turns in product((False, True), range(6)):
        (first_q, first_r), first = next(iter(laid(tile, turns, flipped, (0, 0)).items()))
        for at in [(q - first_q, r - first_r) for (q, r), face in faces.items() if face == first]:
            lying = laid(tile, turns, flipped, at)
            if lying.items() <= faces.items():
                yield {"at": list(at), "turns": turns, "flipped": flipped}, set(lying)


def _cover(ways: list[list[tuple[Data, set[Axial]]]], taken: set[Axial]) -> list[Data] | None:
    """One way for each tile, no two on the same hex. A small tile often fits in more than one."""
    if not ways:
        return []
    for lying, places in ways[0]:
        if not places & taken and (rest := _cover(ways[1:], taken | places)) is not None:
            return [lying, *rest]
    return None
