"""One game's map. It never changes, so copies of a state share it and what has been worked out on it."""

from typing import Final, Literal, cast

from mypy_extensions import i64, mypyc_attr

from mythtable.delphi.rules.components import COLOURS
from mythtable.delphi.rules.geography.hexes import COLUMNS, NEIGHBOURS, ROWS
from mythtable.delphi.rules.moves import NOTHING, DelphiMove, action_at, choice

ISLAND_KINDS: Final = ("cloud", "monster", "offering", "temple", "sites", "city")
IslandKind = Literal[0, 1, 2, 3, 4, 5]
CLOUD: Final = 0
MONSTER: Final = 1
OFFERING: Final = 2
TEMPLE: Final = 3
SITES: Final = 4
CITY: Final = 5
_ALL_KINDS: Final = 63  # as a mask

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


class Voyages:
    """Every voyage from one hex. Bytes keep them within a few lines of the processor's cache."""

    def __init__(self, spaces: bytes, landings: bytes) -> None:
        self.spaces: Final = spaces  # sailed, by the hex of the landing
        # Four bytes for each landing but the start, nearest first: the spaces, its colour, its row and its column.
        self.landings: Final = landings
        self.distances: Final[dict[int, int]] = {}


class _Waters:
    """What has been worked out for a ship on one hex."""

    def __init__(self) -> None:
        self.nearby: Final[dict[int, tuple[Island, ...]]] = {}  # by reach
        self.voyages: Voyages | None = None
        self.flat_keel_voyages: Voyages | None = None


class _Face:
    """A line of `tiles.py`, taken apart."""

    def __init__(self, text: str) -> None:
        word, *names = text.split()
        colours = [COLOURS.index(name) for name in names]
        self.ground: Final = (
            colours[0] if word == "sea" else {"zeus": ANY_LANDING, "shallow": _SHALLOW}.get(word, _LAND)
        )
        self.colours: Final = sum(1 << colour for colour in colours)
        self.marked: Final = word == "lair"
        self.kind: Final = cast("IslandKind", ISLAND_KINDS.index(word)) if word in ISLAND_KINDS else MONSTER


_FACES: Final[dict[str, _Face]] = {}


class Board:
    def __init__(self, faces: dict[int, str]) -> None:
        """`faces` has a line of `tiles.py` for each hex, but with a colour on each temple."""
        self.faces = {at: faces[at] for at in sorted(faces)}
        self.sea: dict[int, int] = {}
        self.shallows: set[int] = set()
        self.zeus = NOTHING
        ground = bytearray([_LAND]) * _HEXES
        land: list[list[Island]] = [[], [], [], [], [], []]
        for at, text in self.faces.items():
            face = _FACES.get(text) or _FACES.setdefault(text, _Face(text))
            ground[at] = face.ground
            if face.ground < ANY_LANDING:
                self.sea[at] = face.ground
            elif face.ground == _LAND:
                land[face.kind].append(Island(NOTHING, face.kind, at, face.colours, face.marked))
            else:
                self.shallows.add(at)
                if face.ground == ANY_LANDING:
                    self.zeus = at
        self._ground = bytes(ground)  # by hex: a landing, _SHALLOW or _LAND
        self._stops = sorted([self.zeus, *self.sea])
        self.of_kind = tuple([tuple(islands) for islands in land])
        self.islands = tuple([island for islands in land for island in islands])
        for number, island in enumerate(self.islands):
            island.number = number
        self.island_at = {island.at: island for island in self.islands}
        self.cities = tuple(sorted(self.of_kind[CITY], key=lambda city: city.colours))
        self.temples = tuple(sorted(self.of_kind[TEMPLE], key=lambda temple: temple.colours))
        self.looks = [action_at("look", cloud.at) for cloud in self.of_kind[CLOUD]]
        self._waters: list[_Waters | None] = [None] * _HEXES
        self._leaps: list[DelphiMove] = []

    def __reduce__(self) -> tuple[type["Board"], tuple[dict[int, str]]]:
        return Board, (self.faces,)

    def nearby(self, at: int, reach: int) -> tuple[Island, ...]:
        """The islands that a ship here can act on. `reach` is a mask of the kinds that may be two hexes off."""
        known = self._waters_at(at).nearby
        islands = known.get(reach)
        if islands is None:
            found = self._beside(at, _ALL_KINDS)
            for near in NEIGHBOURS[at] if reach else ():
                if self._ground[near] < ANY_LANDING:
                    found |= self._beside(near, reach)
            islands = known[reach] = tuple([island for island in self.islands if found >> island.number & 1])
        return islands

    def distances(self, start: int, flat_keel: bool) -> dict[int, int]:
        """The spaces sailed from here to each sea hex and to Zeus, nearest first."""
        voyages = self.voyages(start, flat_keel)
        if not voyages.distances:
            stops = sorted([voyages.spaces[at] * _HEXES + at for at in self._stops])
            voyages.distances.update({stop % _HEXES: stop // _HEXES for stop in stops})
        return voyages.distances

    def voyages(self, start: int, flat_keel: bool) -> Voyages:
        waters = self._waters_at(start)
        found = waters.flat_keel_voyages if flat_keel else waters.voyages
        if found is None:
            found = self._measure(start, flat_keel)
            if flat_keel:
                waters.flat_keel_voyages = found
            else:
                waters.voyages = found
        return found

    def leaps(self) -> list[DelphiMove]:
        """Poseidon's moves, to Zeus and to every sea hex."""
        if not self._leaps:
            self._leaps = [choice("poseidon", NOTHING, at) for at in [self.zeus, *self.sea]]
        return self._leaps

    def _beside(self, at: int, kinds: int) -> int:
        """The islands of these kinds that touch a hex, as a mask of their numbers."""
        found = 0
        for near in NEIGHBOURS[at]:
            island = self.island_at.get(near) if self._ground[near] == _LAND else None
            if island is not None and kinds >> island.kind & 1:
                found |= 1 << island.number
        return found

    def _waters_at(self, at: int) -> _Waters:
        waters = self._waters[at]
        if waters is None:
            waters = self._waters[at] = _Waters()
        return waters

    def _measure(self, start: int, flat_keel: bool) -> Voyages:
        ground, spaces = bytearray(self._ground), bytearray(_HEXES)  # a hex that has been reached turns to land
        ground[start] = _LAND
        frontier, done = [start], 0
        beside: i64
        while done < len(frontier):
            at = frontier[done]
            done += 1
            sailed: i64 = spaces[at]
            for beside in NEIGHBOURS[at]:
                there: i64 = ground[beside]
                if there == _LAND:
                    continue
                ground[beside] = _LAND
                if there < ANY_LANDING:
                    spaces[beside] = sailed + 1
                    frontier.append(beside)
                elif flat_keel:
                    spaces[beside] = sailed
                    frontier.insert(done, beside)
                else:
                    spaces[beside] = sailed + 1
        measured = bytes(spaces)
        return Voyages(measured, self._nearest_first(start, measured))

    def _nearest_first(self, start: i64, spaces: bytes) -> bytes:
        """A counting sort, which keeps equals in reading order. Compiled, += on an item is a slow call."""
        places = bytearray(len(self._stops) + 1)
        at: i64
        for at in self._stops:
            if at != start:
                farther: i64 = spaces[at] + 1
                places[farther] = places[farther] + 1
        nearer: i64 = 0
        distance: i64 = 0
        while nearer < len(self._stops) - 1:
            nearer += places[distance]
            places[distance] = nearer
            distance += 1
        landings = bytearray(4 * nearer)
        for at in self._stops:
            if at != start:
                distance = spaces[at]
                place: i64 = places[distance]
                places[distance] = place + 1
                landings[4 * place] = distance
                landings[4 * place + 1] = self._ground[at]
                landings[4 * place + 2] = at // COLUMNS
                landings[4 * place + 3] = at % COLUMNS
        return bytes(landings)
