"""Assembling the tiles into a legal map."""

from collections.abc import Callable, Iterable
from math import sqrt
from typing import Final

from mythtable.core.luck import Luck
from mythtable.delphi.rules.geography.hexes import COLUMNS, NEIGHBOURS, ROWS, around, grid_hexes
from mythtable.delphi.rules.geography.tiles import COMPACT_SLOTS, TILES, Axial, Tile

Faces = dict[int, str]  # by hex

# An open map may be no wider or taller than this, so that it stays an archipelago and fits a screen.
_WIDEST, _TALLEST = 15, 17
# A tile goes to the most central of this many places that fit: fewer make a looser map.
_PLACES_COMPARED = 7
_TRIES_A_TILE = 400
# A city's bearing is within 25 degrees of its sixth of the compass.
_LEAST_COSINE = 0.906


def lay_out(mode: str, luck: Luck) -> Faces:
    """The face of every hex in reading order, gaps between the tiles included as shallows."""
    while True:
        faces = _COMPACT.deal(luck) if mode == "compact" else _open(luck)
        if faces and is_legal(faces):
            return faces


def is_legal(faces: Faces) -> bool:
    """All sea is connected without crossing a shallow, and every island and city touches it."""
    sea = bytearray(ROWS * COLUMNS)
    frontier: list[int] = []
    for at, face in faces.items():
        if _is_sea(face):
            sea[at] = 1
            frontier = frontier or [at]
    if not frontier:
        return False
    touched = bytearray(ROWS * COLUMNS)  # in or beside the first stretch of sea
    touched[frontier[0]] = 1
    while frontier:
        for beside in NEIGHBOURS[frontier.pop()]:
            if not touched[beside]:
                touched[beside] = 1
                if sea[beside]:
                    frontier.append(beside)
    return all(touched[at] or face == "shallow" for at, face in faces.items())


def _is_sea(face: str) -> bool:
    return face.startswith("sea")


def _flood(start: Axial, enters: Callable[[Axial], bool]) -> set[Axial]:
    reached, frontier = {start}, [start]
    while frontier:
        for place in around(frontier.pop()):
            if place not in reached and enters(place):
                reached.add(place)
                frontier.append(place)
    return reached


def _gaps(faces: Tile) -> list[Axial]:
    qs = range(min(q for q, _ in faces) - 1, max(q for q, _ in faces) + 2)
    rs = range(min(r for _, r in faces) - 1, max(r for _, r in faces) + 2)
    empty = {(q, r) for q in qs for r in rs} - faces.keys()
    return sorted(empty - _flood((qs[0], rs[0]), empty.__contains__))


def _turned(place: Axial, turns: int) -> Axial:
    q, r = place
    for _ in range(turns):
        q, r = -r, q + r
    return q, r


def _oriented(tile: Tile, turns: int, flipped: bool = False) -> Tile:
    return {_turned((r, q) if flipped else (q, r), turns): face for (q, r), face in tile.items()}


def _shifted(tile: Tile, by: Axial) -> Tile:
    return {(q + by[0], r + by[1]): face for (q, r), face in tile.items()}


def laid(tile: Tile, turns: int, flipped: bool, at: Axial) -> Tile:
    """The tile where it lies, with its hexes in their own order."""
    return _shifted(_oriented(tile, turns, flipped), at)


def with_gaps(faces: Tile) -> Tile:
    return faces | dict.fromkeys(_gaps(faces), "shallow")


class _CompactMap:
    """Its outline never changes, so each way to put a tile in a slot is worked out once."""

    def __init__(self) -> None:
        outline: Tile = {}
        for shape, slots in COMPACT_SLOTS.items():
            for turns, shift in slots:
                outline |= _shifted(_oriented(TILES[shape][0], turns or 0), shift)
        outline = with_gaps(outline)
        self._hexes: Final = grid_hexes(outline)
        self._empty: Final = dict.fromkeys(sorted(self._hexes.values()), "shallow")
        self._placed: Final[dict[tuple[str, int, int, int], Faces]] = {}

    def deal(self, luck: Luck) -> Faces:
        faces = self._empty.copy()
        for shape, slots in COMPACT_SLOTS.items():
            for slot, tile in enumerate(luck.shuffled(range(len(slots)))):
                fixed, shift = slots[slot]
                turns = luck.below(6) if fixed is None else fixed
                placed = self._placed.get((shape, slot, tile, turns))
                if placed is None:
                    lying = laid(TILES[shape][tile], turns, False, shift)
                    placed = self._placed[shape, slot, tile, turns] = {self._hexes[p]: lying[p] for p in lying}
                faces.update(placed)
        return faces


_COMPACT: Final = _CompactMap()


def _open(luck: Luck) -> Faces | None:
    """Grow the map outwards from the rings. None if this attempt goes nowhere."""
    faces: Tile = {}
    for ring, (_, shift) in zip(luck.shuffled(TILES["ring"]), COMPACT_SLOTS["ring"], strict=True):
        faces |= _shifted(_oriented(ring, luck.below(6), luck.below(2) == 1), shift)
    for tile in luck.shuffled(TILES["eleven"] + TILES["nine"] + TILES["seven"]):
        places = _places(tile, faces, _rim(faces), 4, luck)
        if not places:
            return None
        faces |= min(places, key=lambda placed: _dot(_centre(placed), _centre(placed)))
    rim = sorted(set(_rim(faces)) - set(_gaps(faces)))
    bearing = luck.pick(((4, 0), (3, 1), (2, 2), (1, 3)))
    for sixth, city in enumerate(luck.shuffled(TILES["city"])):
        heading = _turned(bearing, sixth)
        shore = [place for place in rim if _cosine(_centre([place]), heading) > _LEAST_COSINE]
        places = _places(city, faces, shore, 2, luck)
        if not places:
            return None
        faces |= max(places, key=lambda placed: _cosine(_centre(placed), heading))
    across = [2 * q + r for q, r in faces]
    down = [r for _, r in faces]
    if max(across) - min(across) >= 2 * _WIDEST or max(down) - min(down) >= _TALLEST:
        return None
    faces = with_gaps(faces)
    return dict(sorted((at, faces[place]) for place, at in grid_hexes(faces).items()))


def _rim(faces: Tile) -> list[Axial]:
    """The empty hexes beside the sea."""
    return sorted({p for at, face in faces.items() if _is_sea(face) for p in around(at) if p not in faces})


def _places(tile: Tile, faces: Tile, rim: list[Axial], least_edges: int, luck: Luck) -> list[Tile]:
    """Some ways to lay the tile with its sea on the rim and enough edges against the map."""
    sides = [_oriented(tile, turns, flipped) for turns in range(6) for flipped in (False, True)]
    seas = [[place for place, face in side.items() if _is_sea(face)] for side in sides]
    found: list[Tile] = []
    for _ in range(_TRIES_A_TILE if rim else 0):
        way = luck.below(len(sides))
        (q, r), (sea_q, sea_r) = luck.pick(rim), luck.pick(seas[way])
        if not any((at_q + q - sea_q, at_r + r - sea_r) in faces for at_q, at_r in sides[way]):
            placed = _shifted(sides[way], (q - sea_q, r - sea_r))
            if sum(place in faces for at in placed for place in around(at)) >= least_edges:
                found.append(placed)
            if len(found) == _PLACES_COMPARED:
                break
    return found


def _centre(places: Iterable[Axial]) -> tuple[float, float]:
    """Where these hexes lie, seen from the point where the three rings meet."""
    qs, rs = zip(*places, strict=True)
    return sum(qs) / len(qs) - 1 / 3, sum(rs) / len(rs) - 4 / 3


def _dot(a: tuple[float, float], b: tuple[float, float]) -> float:
    return a[0] * b[0] + a[1] * b[1] + (a[0] * b[1] + a[1] * b[0]) / 2


def _cosine(a: tuple[float, float], b: tuple[float, float]) -> float:
    return _dot(a, b) / sqrt(_dot(a, a) * _dot(b, b))
