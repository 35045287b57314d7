"""The axes of Delphi's arrays: a label for each index."""

from collections.abc import Sequence
from typing import Final, get_args

from mythtable.core.abilities.encoding import seats_clockwise
from mythtable.delphi.rules import components as box
from mythtable.delphi.rules.board import ISLAND_KINDS
from mythtable.delphi.rules.components import COLOURS
from mythtable.delphi.rules.kinds import ChoiceStep
from mythtable.delphi.rules.moves import ZEUS_TILES

# "act" is the action phase, and the others are choices in the queue.
PROMPTS: Final[tuple[str, ...]] = ("act", *get_args(ChoiceStep))


def _counted(name: str, count: int) -> tuple[str, ...]:
    return tuple(f"{name} {number}" for number in range(count))


_CLOUDS: Final = tuple(label for colour in COLOURS for label in _counted(f"{colour} cloud", 2))
_MONSTER_ISLANDS: Final = _counted("monster island", 9)
_OFFERING_ISLANDS: Final = _counted("offering island", 6)
_STATUE_ISLANDS: Final = _counted("statue island", 6)

FIXED: Final[dict[str, Sequence[str]]] = {
    "colours": COLOURS,
    "tile_colours": box.TILE_COLOURS,
    "gods": box.GODS,
    "sources": box.SOURCES,
    "triples": tuple(" ".join(COLOURS[colour] for colour in triple) for triple in box.TRIPLES),
    "equipment": box.EQUIPMENT,
    "companions": box.COMPANIONS,
    "ships": box.SHIPS,
    "letters": box.LETTERS,
    "zeus_tiles": ZEUS_TILES,
    "tasks": ("shrines", "statues", "offerings", "monsters"),
    "prompts": PROMPTS,
    "xy": ("x", "y"),
    "landings": (*(label for colour in COLOURS for label in _counted(f"{colour} sea", 12)), "zeus"),
    "kinds": ISLAND_KINDS,
    "clouds": _CLOUDS,
    "monster_islands": _MONSTER_ISLANDS,
    "offering_islands": _OFFERING_ISLANDS,
    "statue_islands": _STATUE_ISLANDS,
    "islands": (
        *_CLOUDS,
        *_MONSTER_ISLANDS,
        *_OFFERING_ISLANDS,
        *(f"{colour} temple" for colour in COLOURS),
        *_STATUE_ISLANDS,
        *(f"{colour} city" for colour in COLOURS),
    ),
}


def labels_for(players: int) -> dict[str, Sequence[str]]:
    clockwise = seats_clockwise(players)
    absent = tuple(box.COLOURS[colour] for colour in box.PLAYER_COLOURS[players:])
    seats = _counted("seat", players)
    return {**FIXED, "players": clockwise, "seats": seats, "owners": clockwise + absent}
