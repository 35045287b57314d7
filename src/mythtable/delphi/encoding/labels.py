"""The axes of Delphi's arrays, with a label for each index, and the parts of an observation."""

from collections.abc import Sequence
from typing import Final, get_args

from mythtable.core.abilities.encoding import Part, seats_clockwise
from mythtable.delphi.rules import components as box
from mythtable.delphi.rules.board import ISLAND_KINDS
from mythtable.delphi.rules.components import COLOURS, TOP_ROW
from mythtable.delphi.rules.kinds import ChoiceStep
from mythtable.delphi.rules.moves import ZEUS_TILES
from mythtable.delphi.rules.position import COLOUR_SETS, FLAGS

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

FARTHEST: Final = 40
# `observation.py` writes them in this order.
PARTS: Final = (
    Part("seat", ("seats",)),
    *(Part(name, ("players",)) for name in ("to_move", "turn")),
    *(Part(name, high=100) for name in ("round", "rounds_left")),
    *(Part(name) for name in ("rulebook", *FLAGS)),
    Part("prompt", ("prompts",)),
    Part("waiting", ("prompts",), 3),
    Part("picked", ("clouds",)),
    Part("fight", ("monster_islands", "colours")),
    Part("fight_paid", high=9),
    *(Part(name, ("equipment",)) for name in ("display", "equipment_deck")),
    Part("ships_offered", ("ships",)),
    *(Part(name, ("colours",), 5) for name in ("oracle_deck", "oracle_discards")),
    *(Part(name, ("colours",), 7) for name in ("injury_deck", "injury_discards")),
    Part("statues", ("colours",), 3),
    Part("landing_xy", ("landings", "xy"), 20),
    Part("landing_distance", ("landings",), FARTHEST),
    Part("landing_deeds", ("landings", "kinds")),
    Part("island_xy", ("islands", "xy"), 20),
    Part("island_distance", ("islands",), FARTHEST),
    *(Part(name, ("islands", "colours")) for name in ("island_colours", "island_deeds")),
    *(Part(name, ("clouds",)) for name in ("face_up", "shrines")),
    Part("tile_owner", ("clouds", "owners")),
    Part("tile_letter", ("clouds", "letters")),
    Part("looked", ("players", "clouds")),
    Part("at", ("players", "landings")),
    Part("ship", ("players", "ships")),
    Part("favor", ("players",), 99),
    Part("shield", ("players",), box.TOP_SHIELD),
    Part("dice", ("players", "colours"), 3),
    Part("cards", ("players", "colours"), 5),
    Part("injuries", ("players", "colours"), 7),
    Part("gods", ("players", "gods"), TOP_ROW),
    Part("equipment", ("players", "equipment")),
    Part("companions", ("players", "companions")),
    Part("tasks_left", ("players", "tasks"), 3),
    Part("shrine_letters", ("players", "letters")),
    *(Part(name, ("players", "tile_colours")) for name in ("offering_tiles", "monster_tiles")),
    *(Part(name, ("players", "colours")) for name in COLOUR_SETS),
)


def labels_for(players: int) -> dict[str, Sequence[str]]:
    clockwise = seats_clockwise(players)
    absent = tuple(box.COLOURS[colour] for colour in box.PLAYER_COLOURS[players:])
    seats = _counted("seat", players)
    return {**FIXED, "players": clockwise, "seats": seats, "owners": clockwise + absent}
