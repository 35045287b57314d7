"""The 18 printed board tiles, and the slots of the compact map.

Hexes are axial (q, r). The facts follow the public transcriptions by Robin Zigmond and George Tzavelas.
"""

from typing import Final

Axial = tuple[int, int]
Tile = dict[Axial, str]

# The hexes of each shape, in the order in which its tiles list their faces.
_OUTLINES: Final[dict[str, tuple[Axial, ...]]] = {
    "ring": ((0, 0), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1)),
    "eleven": ((2, -4), (3, -4), (1, -3), (2, -3), (3, -3), (1, -2), (2, -2), (1, -1), (2, -1), (0, 0), (1, 0)),
    "nine": ((1, -2), (2, -2), (3, -2), (0, -1), (1, -1), (2, -1), (0, 0), (1, 0), (2, 0)),
    "seven": ((2, -2), (3, -2), (1, -1), (2, -1), (3, -1), (0, 0), (1, 0)),
    "city": ((0, 0), (-1, 1), (0, 1)),
}

_FACES: Final = {
    "ring": (
        "zeus, sea pink, sea green, sea blue, sea black, sea red, sea yellow",
        "shallow, sea yellow, sea green, sea red, sea black, offering, cloud green",
        "shallow, sea blue, sea red, sea yellow, sea pink, monster, cloud green",
    ),
    "eleven": (
        "sea green, sea black, cloud yellow, sea pink, offering, monster, "
        "sea red, sea blue, sea black, sites black blue green, sea green",
        "offering, sea pink, sea green, sea red, sites black pink red, temple, "
        "sea yellow, sea green, cloud pink, monster, sea pink",
        "sea black, sea blue, sea red, sea yellow, cloud red, monster, "
        "sea black, sea blue, sea red, cloud pink, temple",
    ),
    "nine": (
        "sites green red yellow, sea yellow, offering, sea green, cloud yellow, sea blue, sea pink, sea red, sea pink",
        "lair, cloud black, sea pink, sea red, sea pink, sea yellow, offering, sea green, sites black blue yellow",
        "cloud red, sea pink, sites green pink yellow, offering, sea green, sea black, monster, sea blue, temple",
    ),
    "seven": (
        "cloud blue, sites blue pink red, sea blue, sea yellow, sea black, lair, temple",
        "cloud blue, monster, temple, sea yellow, sea red, sea black, sea blue",
        "lair, sea yellow, cloud black, sea green, temple, sea blue, sea black",
    ),
    "city": (
        "city yellow, sea green, sea red",
        "city red, sea pink, sea black",
        "city black, sea pink, sea yellow",
        "city green, sea blue, sea black",
        "city pink, sea blue, sea red",
        "city blue, sea green, sea yellow",
    ),
}

TILES: Final[dict[str, tuple[Tile, ...]]] = {
    shape: tuple(dict(zip(_OUTLINES[shape], faces.split(", "), strict=True)) for faces in tiles)
    for shape, tiles in _FACES.items()
}

# For each shape, its slots as (sixths of a turn, shift). A ring fits its slot at any turn.
COMPACT_SLOTS: Final[dict[str, tuple[tuple[int | None, Axial], ...]]] = {
    "ring": ((None, (0, 0)), (None, (2, 1)), (None, (-1, 3))),
    "eleven": ((0, (-5, 5)), (2, (2, -4)), (4, (4, 3))),
    "nine": ((1, (4, -1)), (3, (-1, 5)), (5, (-2, 0))),
    "seven": ((2, (-5, 2)), (3, (-4, 6)), (4, (5, -4))),
    "city": ((0, (1, -5)), (1, (7, -4)), (2, (6, 2)), (2, (0, 7)), (4, (-9, 7)), (4, (-5, 1))),
}
