"""One player's ship and board, and what follows from them alone."""

from typing import Final

from mypy_extensions import mypyc_attr

from mythtable.delphi.rules import components as box
from mythtable.delphi.rules.board import CITY, CLOUD, MONSTER, OFFERING, SITES, TEMPLE
from mythtable.delphi.rules.components import ALL_COLOURS, TOP_ROW, count_of

_WHITE_TILE: Final = 1 << box.WHITE
_REACH: Final[tuple[tuple[int, int], ...]] = (
    (box.SKIFF, 1 << MONSTER | 1 << CLOUD),
    (box.CRANE, 1 << CITY | 1 << SITES),
    (box.GANGWAY, 1 << OFFERING | 1 << TEMPLE),
)
_REACH_BY_EQUIPMENT: Final = tuple(sum(kinds for card, kinds in _REACH if held >> card & 1) for held in range(32))
_AMULET_COLOURS: Final = [sum(1 << c for card, c in box.AMULETS.items() if held >> card & 1) for held in range(256)]


@mypyc_attr(serializable=True, acyclic=True)
class Player:
    """All of it lies open. Lists of colours are sorted; no colour is aboard twice, so cargo is two masks."""

    def __init__(self, seat: int, at: int) -> None:
        self.at = at
        self.ship = -1
        self.favor = 0
        self.shield = 0
        self.dice: list[int] = []
        self.cards: list[int] = []
        self.injuries: list[int] = []
        self.gods = [0] * 6
        self.equipment = 0
        self.heroes = 0
        self.demigods = 0
        self.creatures = 0
        self.looked = 0  # clouds
        self.statues_aboard = 0
        self.offerings_aboard = 0
        self.shrines_left = 3
        self.shrine_islands = 0b111 << 3 * seat  # the island tiles on which a shrine would count
        self.statues_left = 3
        self.statues_raised = 0
        self.offering_tiles = _WHITE_TILE
        self.offerings_made = 0
        self.monster_tiles = _WHITE_TILE
        self.monsters_slain = 0

    def copy(self) -> "Player":
        twin = Player.__new__(Player)
        twin.at = self.at
        twin.ship = self.ship
        twin.favor = self.favor
        twin.shield = self.shield
        twin.dice = self.dice.copy()
        twin.cards = self.cards.copy()
        twin.injuries = self.injuries.copy()
        twin.gods = self.gods.copy()
        twin.equipment = self.equipment
        twin.heroes = self.heroes
        twin.demigods = self.demigods
        twin.creatures = self.creatures
        twin.looked = self.looked
        twin.statues_aboard = self.statues_aboard
        twin.offerings_aboard = self.offerings_aboard
        twin.shrines_left = self.shrines_left
        twin.shrine_islands = self.shrine_islands
        twin.statues_left = self.statues_left
        twin.statues_raised = self.statues_raised
        twin.offering_tiles = self.offering_tiles
        twin.offerings_made = self.offerings_made
        twin.monster_tiles = self.monster_tiles
        twin.monsters_slain = self.monsters_slain
        return twin

    def has(self, equipment: int) -> bool:
        return self.equipment >> equipment & 1 == 1

    def companions(self) -> list[int]:
        kinds = (self.heroes, self.demigods, self.creatures)
        return [number for number in range(18) if kinds[number % 3] >> number // 3 & 1]

    def top_gods(self) -> int:
        """The gods on the top row."""
        top = 0
        for god, row in enumerate(self.gods):
            top |= int(row == TOP_ROW) << god
        return top

    def most_alike(self) -> int:
        """The most injuries of one colour."""
        most, run, last = 0, 0, -1
        for colour in self.injuries:
            run = run + 1 if colour == last else 1
            most, last = max(most, run), colour
        return most

    def sailing_range(self) -> int:
        return (5 if self.ship == box.SWIFT else 3) + (self.equipment >> box.OARS & 1)

    def hold(self) -> int:
        return (4 if self.ship == box.ROOMY else 2) + (self.equipment >> box.BRONZE_HULL & 1)

    def has_room(self) -> bool:
        return count_of(self.statues_aboard) + count_of(self.offerings_aboard) < self.hold()

    def reach(self) -> int:
        """The kinds of island that this ship can act on from two hexes away."""
        return _REACH_BY_EQUIPMENT[self.equipment & 31]

    def amulets(self) -> int:
        """Their colours."""
        return _AMULET_COLOURS[self.equipment & 255]

    def tasks_left(self) -> int:
        tiles = count_of(self.offering_tiles) + count_of(self.monster_tiles)
        return self.shrines_left + self.statues_left + tiles

    # Only what you need. Every path to a monster, a load or a shrine asks these four.

    def monsters_needed(self) -> int:
        return needed_colours(self.monster_tiles, self.monsters_slain)

    def offerings_needed(self) -> int:
        return loadable_offerings(self.offering_tiles, self.offerings_made, self.offerings_aboard)

    def statues_needed(self) -> int:
        return loadable_statues(self.statues_left, self.statues_raised, self.statues_aboard)

    def needs_shrine_on(self, tile: int) -> bool:
        return self.shrine_islands >> tile & 1 == 1


def needed_colours(tiles: int, used: int) -> int:
    """The colours that would complete one of these open tiles."""
    return ALL_COLOURS & ~used if tiles & _WHITE_TILE else tiles


def without_tile(tiles: int, colour: int) -> int:
    """The open tiles once this colour has completed one: its own if that is open, or else the white."""
    return tiles & ~(1 << colour if tiles >> colour & 1 else _WHITE_TILE)


def loadable_offerings(tiles: int, made: int, aboard: int) -> int:
    """The colours that would still have an open tile of their own, beside those aboard."""
    unclaimed = tiles & ~(aboard | _WHITE_TILE if aboard & ~tiles else aboard)
    return needed_colours(unclaimed, made | aboard)


def loadable_statues(tiles_left: int, raised: int, aboard: int) -> int:
    return ALL_COLOURS & ~(raised | aboard) if count_of(aboard) < tiles_left else 0
