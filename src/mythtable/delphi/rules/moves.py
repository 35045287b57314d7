"""Moves, chance outcomes and their text. Each is made once and shared by every game."""

from itertools import combinations
from typing import Final

from mypy_extensions import mypyc_attr

from mythtable.core.io.json_fields import Data
from mythtable.core.move import Move
from mythtable.delphi.rules import components as box
from mythtable.delphi.rules.components import CARD, COLOURS, EXTRA, GODS, SOURCES
from mythtable.delphi.rules.geography.hexes import LABELS
from mythtable.delphi.rules.kinds import ActionKind, MoveKind

NOTHING: Final = -1

# The Zeus tiles that can go back to the box, and where each group starts in this list.
ZEUS_TILES: Final = (
    "statue",
    "shrine",
    *(f"shrine {letter}" for letter in box.LETTERS),
    *(f"offering {colour}" for colour in box.TILE_COLOURS),
    *(f"monster {colour}" for colour in box.TILE_COLOURS),
)
STATUE_TILE: Final = 0
ANY_SHRINE_TILE: Final = 1
SHRINE_TILES: Final = 2
OFFERING_TILES: Final = 6
MONSTER_TILES: Final = 13

# Which two of the two-sided Zeus tiles show a monster.
MONSTER_SIDES: Final = tuple(combinations(range(4), 2))

_TRIPLES: Final = tuple(" ".join(COLOURS[colour] for colour in triple) for triple in box.TRIPLES)
_NUMBERS: Final = tuple(str(number) for number in range(10))
_SIDES: Final = tuple(" ".join(COLOURS[box.TWO_SIDED_TILES[t][1]] for t in pair) for pair in MONSTER_SIDES)

# For each kind of move that names an item: what the item is, and the names that its number selects.
_ITEMS: Final[dict[MoveKind, tuple[str, tuple[str, ...]]]] = {
    **dict.fromkeys(("step", "exalt", "trade"), ("god", GODS)),
    **dict.fromkeys(("ares", "hermes", "cure", "stow", "oracle", "injury"), ("colour", COLOURS)),
    **dict.fromkeys(("recover", "roll"), ("colours", _TRIPLES)),
    **dict.fromkeys(("take", "display"), ("equipment", box.EQUIPMENT)),
    **dict.fromkeys(("draft", "ship"), ("ship", box.SHIPS)),
    **dict.fromkeys(("return", "remove"), ("tile", ZEUS_TILES)),
    **dict.fromkeys(("titan", "battle"), ("roll", _NUMBERS)),
    "recruit": ("companion", box.COMPANIONS),
    "island": ("tile", box.ISLAND_TILES),
    "monsters": ("colours", _SIDES),
}


@mypyc_attr(acyclic=True)
class DelphiMove(Move):
    """`source` pays for an action, which counts as `colour`; `at` is a hex and `item` anything else."""

    kind: MoveKind

    def __init__(self, kind: MoveKind, source: int, colour: int, item: int, at: int) -> None:
        words: list[str] = [kind]
        if source != NOTHING:
            recoloured = colour != NOTHING and (source == EXTRA or colour != source % CARD)
            words.append(f"{SOURCES[source]}>{COLOURS[colour]}" if recoloured else SOURCES[source])
        if item != NOTHING:
            words.append(_ITEMS[kind][1][item])
        if at != NOTHING:
            words.append(LABELS[at])
        super().__init__(kind, " ".join(words))
        self.source = source
        self.colour = colour
        self.item = item
        self.at = at

    def to_dict(self) -> Data:
        data = super().to_dict()
        if self.source == EXTRA:
            data["extra"] = True
        elif self.source != NOTHING:
            data["die" if self.source < CARD else "card"] = COLOURS[self.source % CARD]
        if self.colour != NOTHING:
            data["colour"] = COLOURS[self.colour]
        if self.item != NOTHING:
            part, names = _ITEMS[self.kind]
            data[part] = names[self.item].split() if part == "colours" else names[self.item]
        if self.at != NOTHING:
            data["hex"] = LABELS[self.at]
        return data


class Action:
    """One kind of action at one hex, or at none, and its moves: one for each way to pay."""

    def __init__(self, kind: ActionKind, at: int) -> None:
        self.kind: Final = kind
        self.at: Final = at
        self._made: Final[list[DelphiMove | None]] = [None] * (8 * len(SOURCES))

    def move(self, source: int, colour: int = NOTHING) -> DelphiMove:
        way = 8 * source + colour + 1
        move = self._made[way]
        if move is None:
            move = self._made[way] = DelphiMove(self.kind, source, colour, NOTHING, self.at)
        return move


# By kind, then by a number. Compiled, that is several times as fast as `functools.cache`.
_ACTIONS: Final[dict[ActionKind, dict[int, Action]]] = {}
_CHOICES: Final[dict[MoveKind, dict[int, DelphiMove]]] = {}


def action_at(kind: ActionKind, at: int = NOTHING) -> Action:
    """What a die, an Oracle card or the extra action is spent on."""
    made = _ACTIONS.get(kind) or _ACTIONS.setdefault(kind, {})
    return made.get(at) or made.setdefault(at, Action(kind, at))


def choice(kind: MoveKind, item: int = NOTHING, at: int = NOTHING) -> DelphiMove:
    """Any other move, or an outcome of chance."""
    made, key = _CHOICES.get(kind) or _CHOICES.setdefault(kind, {}), (at + 1) * 64 + item
    return made.get(key) or made.setdefault(key, DelphiMove(kind, NOTHING, NOTHING, item, at))


def by_item(kind: MoveKind) -> tuple[DelphiMove, ...]:
    """Every move of a kind that names only an item, by the item's number."""
    return tuple(choice(kind, item) for item in range(len(_ITEMS[kind][1])))


END: Final = choice("end")
PASS: Final = choice("pass")
