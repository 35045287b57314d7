"""One game's map. It never changes, so copies of a state share it and what has been worked out on it."""

from typing import Final, Literal, cast

from mypy_extensions import mypyc_attr

from mythtable.delphi.rules.components import COLOURS
from mythtable.delphi.rules.geography.hexes import COLUMNS, NEIGHBOURS, ROWS
from mythtable.delphi.rules.moves import NOTHING, Action, DelphiMove, action_at, choice

ISLAND_KINDS: Final = ("cloud", "monster", "offering", "temple", "sites", "city")
IslandKind = Literal[0, 1, 2, 3, 4, 5]
CLOUD: Final = 0
MONSTER: Final = 1
OFFERING: Final = 2
TEMPLE: Final = 3
SITES: Final = 4
CITY: Final = 5

# A voyage lands on one of the six colours, or on Zeus, where any colour serves.
ANY_LANDING: Final = 6
LANDINGS: Final = 7
_SHALLOW: Final = 7
_LAND: Final = 8
_HEXES: Final = ROWS * COLUMNS


@mypyc_attr(serializable=True)
class Island:
    """Anything that a ship acts on from beside it. The 12 clouds have the numbers 0 to 11."""

    def __init__(self, number: int, kind: IslandKind, at: int, colours: int, marked: bool) -> None:
        self.number = number
        self.kind = kind
        self.at = at
        self.colours = colours  # as printed: a cloud's border, a temple, a city, the building sites
        self.marked = marked  # a lair: it starts with two monsters at any player count


class Landings:
    """Where voyages from one hex can end, nearest first, in two lists of one length."""

    def __init__(self) -> None:
        self.sails: Final[list[Action]] = []
        self.passages: Final[list[int]] = []  # the spaces sailed * LANDINGS + the colour landed on


class Board:
    def __init__(self, faces: dict[int, str]) -> None:
        """`faces` has a line of `tiles.py` for each hex, but with a colour on each temple."""
        self.faces = dict(sorted(faces.items()))
        self.sea: dict[int, int] = {}
        self.shallows: set[int] = set()
        self._ground = [_LAND] * _HEXES  # by hex: a landing, _SHALLOW or _LAND
        land: list[tuple[IslandKind, int, int, bool]] = []
        for at, face in self.faces.items():
            kind, *names = face.split()
            colours = [COLOURS.index(name) for name in names]
            if kind == "sea":
                self.sea[at] = self._ground[at] = colours[0]
            elif kind in ("shallow", "zeus"):
                self.shallows.add(at)
                self._ground[at] = ANY_LANDING if kind == "zeus" else _SHALLOW
            else:
                mask = sum(1 << colour for colour in colours)
                island = MONSTER if kind == "lair" else cast("IslandKind", ISLAND_KINDS.index(kind))
                land.append((island, at, mask, kind == "lair"))
        self.zeus = next(at for at, face in self.faces.items() if face == "zeus")
        self.islands = tuple(Island(number, *island) for number, island in enumerate(sorted(land)))
        self.island_at = {island.at: island for island in self.islands}
        self.of_kind = tuple(tuple(i for i in self.islands if i.kind == kind) for kind in range(6))
        self.cities = tuple(sorted(self.of_kind[CITY], key=lambda city: city.colours))
        self.temples = tuple(sorted(self.of_kind[TEMPLE], key=lambda temple: temple.colours))
        self.looks = [action_at("look", cloud.at) for cloud in self.of_kind[CLOUD]]
        self._nearby: dict[int, tuple[Island, ...]] = {}
        self._distances: dict[int, dict[int, int]] = {}
        self._landings: dict[int, Landings] = {}
        self._leaps: list[DelphiMove] = []

    def __reduce__(self) -> tuple[type["Board"], tuple[dict[int, str]]]:
        return Board, (self.faces,)

    def nearby(self, at: int, reach: int) -> tuple[Island, ...]:
        """The islands that a ship here can act on. `reach` is a mask of the kinds that may be two hexes off."""
        key = at << 6 | reach
        islands = self._nearby.get(key)
        if islands is None:
            beside = NEIGHBOURS[at]
            beyond = {far for near in beside if near in self.sea for far in NEIGHBOURS[near]}
            islands = self._nearby[key] = tuple(
                i for i in self.islands if i.at in beside or (reach >> i.kind & 1 and i.at in beyond)
            )
        return islands

    def distances(self, start: int, flat_keel: bool) -> dict[int, int]:
        """The spaces sailed from here to each sea hex and to Zeus, nearest first."""
        key = start << 1 | int(flat_keel)
        found = self._distances.get(key)
        if found is None:
            found = self._distances[key] = self._measure(start, flat_keel)
        return found

    def landings(self, start: int, flat_keel: bool, to_zeus: bool) -> Landings:
        key = start << 2 | int(flat_keel) << 1 | int(to_zeus)
        found = self._landings.get(key)
        if found is None:
            found = Landings()
            for at, spaces in self.distances(start, flat_keel).items():
                if at != start and (to_zeus or at != self.zeus):
                    found.sails.append(action_at("sail", at))
                    found.passages.append(spaces * LANDINGS + self._ground[at])
            self._landings[key] = found
        return found

    def leaps(self) -> list[DelphiMove]:
        """Poseidon's moves, to Zeus and to every sea hex."""
        if not self._leaps:
            self._leaps = [choice("poseidon", NOTHING, at) for at in [self.zeus, *self.sea]]
        return self._leaps

    def _measure(self, start: int, flat_keel: bool) -> dict[int, int]:
        ground, spaces = self._ground, [-1] * _HEXES
        spaces[start] = 0
        stops = [start]  # each as spaces * _HEXES + hex, which sorts nearest first
        frontier = [start]
        while frontier:
            at = frontier.pop(0)
            for beside in NEIGHBOURS[at]:
                if spaces[beside] >= 0 or ground[beside] == _LAND:
                    continue
                if ground[beside] < ANY_LANDING:
                    spaces[beside] = spaces[at] + 1
                    frontier.append(beside)
                elif flat_keel:
                    spaces[beside] = spaces[at]
                    frontier.insert(0, beside)
                else:
                    spaces[beside] = spaces[at] + 1
                if ground[beside] != _SHALLOW:
                    stops.append(spaces[beside] * _HEXES + beside)
        return {stop % _HEXES: stop // _HEXES for stop in sorted(stops)}
