"""One game's map. It never changes, so copies of a state share it and what has been worked out on it."""

from bisect import bisect_right
from collections import deque
from typing import Final, NamedTuple

from mythtable.delphi.components import COLOURS
from mythtable.delphi.hexes import NEIGHBOURS

ISLAND_KINDS: Final = ("cloud", "monster", "offering", "temple", "sites", "city")
CLOUD, MONSTER, OFFERING, TEMPLE, SITES, CITY = range(6)

# A voyage lands on one of the six colours, or on Zeus, where any colour serves.
ANY_LANDING: Final = 6
LANDINGS: Final = 7


class Island(NamedTuple):
    """Anything that a ship acts on from beside it. The 12 clouds have the numbers 0 to 11."""

    number: int
    kind: int
    at: int
    colours: int  # as printed: a cloud's border, a temple, a city, the building sites
    marked: bool  # a lair: it starts with two monsters at any player count


class Board:
    def __init__(self, faces: dict[int, str]) -> None:
        """`faces` has a line of `tiles.py` for each hex, but with a colour on each temple."""
        self.faces = dict(sorted(faces.items()))
        self.sea: dict[int, int] = {}
        self.shallows: set[int] = set()
        land: list[tuple[int, int, int, bool]] = []
        for at, face in self.faces.items():
            kind, *names = face.split()
            colours = [COLOURS.index(name) for name in names]
            if kind == "sea":
                self.sea[at] = colours[0]
            elif kind in ("shallow", "zeus"):
                self.shallows.add(at)
            else:
                mask = sum(1 << colour for colour in colours)
                land.append((MONSTER if kind == "lair" else ISLAND_KINDS.index(kind), at, mask, kind == "lair"))
        self.zeus = next(at for at, face in self.faces.items() if face == "zeus")
        self.islands = tuple(Island(number, *island) for number, island in enumerate(sorted(land)))
        self.island_at = {island.at: island for island in self.islands}
        self.of_kind = tuple(tuple(i for i in self.islands if i.kind == kind) for kind in range(6))
        self.cities = tuple(sorted(self.of_kind[CITY], key=lambda city: city.colours))
        self.temples = tuple(sorted(self.of_kind[TEMPLE], key=lambda temple: temple.colours))
        self._nearby: dict[int, tuple[Island, ...]] = {}
        self._distances: dict[int, dict[int, int]] = {}
        self._passages: dict[int, tuple[list[tuple[int, int]], list[int]]] = {}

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
        key = start << 1 | flat_keel
        found = self._distances.get(key)
        if found is None:
            found = self._distances[key] = self._measure(start, flat_keel)
        return found

    def passages(self, start: int, flat_keel: bool, to_zeus: bool, farthest: int) -> list[tuple[int, int]]:
        """Each other hex within so many spaces, nearest first, with its passage: spaces * LANDINGS + colour."""
        key = start << 2 | flat_keel << 1 | to_zeus
        found = self._passages.get(key)
        if found is None:
            distances = self.distances(start, flat_keel)
            landings = [at for at in distances if at != start and (to_zeus or at != self.zeus)]
            passages = [(at, distances[at] * LANDINGS + self.sea.get(at, ANY_LANDING)) for at in landings]
            found = self._passages[key] = (passages, [distances[at] for at in landings])
        return found[0][: bisect_right(found[1], farthest)]

    def _measure(self, start: int, flat_keel: bool) -> dict[int, int]:
        spaces = {start: 0}
        frontier = deque([start])
        while frontier:
            at = frontier.popleft()
            for beside in NEIGHBOURS[at]:
                if beside in spaces:
                    continue
                if beside in self.sea:
                    spaces[beside] = spaces[at] + 1
                    frontier.append(beside)
                elif flat_keel and beside in self.shallows:
                    spaces[beside] = spaces[at]
                    frontier.appendleft(beside)
                elif beside == self.zeus:
                    spaces[beside] = spaces[at] + 1
        stops = sorted([(far, at) for at, far in spaces.items() if at in self.sea or at == self.zeus])
        return {at: far for far, at in stops}
