"""A number for every move. A die gets to a hex in only one way, the cheapest, so a voyage needs no colour."""

from typing import Final

from mypy_extensions import i64

from mythtable.core.abilities.encoding import Layout, Part
from mythtable.delphi.encoding.labels import FIXED
from mythtable.delphi.encoding.places import Places
from mythtable.delphi.rules.board import CITY
from mythtable.delphi.rules.moves import NOTHING, DelphiMove

_PARTS: Final = (
    Part("sail", ("sources", "landings")),
    *(Part(kind, ("sources", "clouds")) for kind in ("look", "explore", "build")),
    Part("fight", ("sources", "monster_islands", "colours")),
    Part("load_offering", ("sources", "offering_islands", "colours")),
    Part("raise", ("sources", "statue_islands", "colours")),
    *(Part(kind, ("sources", "colours")) for kind in ("load_statue", "offer", "heal", "advance", "amulet")),
    *(Part(kind, ("sources",)) for kind in ("draw", "favor")),
    Part("poseidon", ("landings",)),
    Part("ares", ("monster_islands", "colours")),
    Part("stow_offering", ("offering_islands", "colours")),
    *(Part(kind, ("clouds",)) for kind in ("artemis", "peek", "uncover")),
    *(Part(kind, ("colours",)) for kind in ("hermes", "stow_statue", "cure")),
    *(Part(kind, ("gods",)) for kind in ("trade", "step", "exalt")),
    Part("recover", ("triples",)),
    Part("recruit", ("companions",)),
    Part("take", ("equipment",)),
    Part("draft", ("ships",)),
    Part("return", ("zeus_tiles",)),
    *(Part(kind) for kind in ("aphrodite", "apollo", "uninjured_favor", "persist", "retreat", "pass", "end")),
)
ACTIONS: Final = Layout(FIXED, _PARTS)
_STARTS: Final[dict[str, int]] = ACTIONS.starts
_SAIL: Final[int] = _STARTS["sail"]
_LANDINGS: Final = len(FIXED["landings"])
_OF_HEXES: Final = ("landings", "clouds", "monster_islands", "offering_islands", "statue_islands")


class _Strides:
    """Where a part starts, and how far one step along each of its axes goes. An axis that it lacks has 0."""

    def __init__(self, part: Part) -> None:
        self.start: i64 = _STARTS[part.name]
        # Compiled, a product with a negative `int`, such as NOTHING, is a slow call.
        self.source: i64 = 0
        self.place: i64 = 0
        self.other: i64 = 0
        stride = 1
        for axis in reversed(part.axes):
            if axis == "sources":
                self.source = stride
            elif axis in _OF_HEXES:
                self.place = stride
            else:
                self.other = stride
            stride *= len(FIXED[axis])


_STRIDES: Final = {part.name: _Strides(part) for part in _PARTS}


def number_of(places: Places, move: DelphiMove) -> int:
    part: str = move.kind
    if part == "sail":  # most moves are
        return _SAIL + _LANDINGS * move.source + places.number[move.at]
    if part == "load" or part == "stow":
        part += "_statue" if places.board.island_at[move.at].kind == CITY else "_offering"
    elif move.source == NOTHING and part == "favor":
        part = "uninjured_favor"
    strides = _STRIDES[part]
    other = move.item if move.source == NOTHING else move.colour
    return strides.start + strides.source * move.source + strides.place * places.number[move.at] + strides.other * other
