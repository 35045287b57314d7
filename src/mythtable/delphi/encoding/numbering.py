"""A number for every move. A die gets to a hex in only one way, the cheapest, so a voyage needs no colour."""

from collections.abc import Sequence
from typing import Final

from mythtable.core.abilities.encoding import Layout, Part
from mythtable.delphi.encoding.labels import FIXED
from mythtable.delphi.encoding.places import Places, places_of
from mythtable.delphi.rules.board import CITY, Board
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
_AXES: Final = {part.name: part.axes for part in _PARTS}
_OF_HEXES: Final = ("landings", "clouds", "monster_islands", "offering_islands", "statue_islands")


def numbers(board: Board, moves: Sequence[DelphiMove]) -> list[int]:
    places = places_of(board)
    known = places.actions
    try:
        return [known[move.text] for move in moves]
    except KeyError:
        known.update({move.text: _number(board, places, move) for move in moves if move.text not in known})
        return [known[move.text] for move in moves]


def _number(board: Board, places: Places, move: DelphiMove) -> int:
    part: str = move.kind
    if part in ("load", "stow"):
        part += "_statue" if board.island_at[move.at].kind == CITY else "_offering"
    elif part == "favor" and move.source == NOTHING:
        part = "uninjured_favor"
    number = 0
    for axis in _AXES[part]:
        if axis == "sources":
            index = move.source
        elif axis in _OF_HEXES:
            index = places.number[move.at]
        else:
            index = move.item if move.source == NOTHING else move.colour
        number = number * len(FIXED[axis]) + index
    return ACTIONS.starts[part] + number
