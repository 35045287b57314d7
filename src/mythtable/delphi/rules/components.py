"""The pieces in the box, as small numbers. A set of them is a bit mask."""

from itertools import combinations_with_replacement
from typing import Final, Literal, get_args

from mythtable.delphi.rules.kinds import God

# Clockwise round the Oracle wheel. A god, monster or companion has the number of its colour.
COLOURS: Final[tuple[str, ...]] = ("red", "black", "pink", "blue", "yellow", "green")
RED: Final = 0
BLACK: Final = 1
PINK: Final = 2
BLUE: Final = 3
YELLOW: Final = 4
GREEN: Final = 5
ALL_COLOURS: Final = 0b111111
WHITE: Final = 6  # a Zeus tile of any colour
TILE_COLOURS: Final[tuple[str, ...]] = (*COLOURS, "white")
PLAYER_COLOURS: Final = (RED, YELLOW, GREEN, BLUE)
TRIPLES: Final = tuple(combinations_with_replacement(range(6), 3))  # three dice, or three injuries

GODS: Final[tuple[God, ...]] = get_args(God)
APHRODITE: Final = 0
ARES: Final = 1
HERMES: Final = 2
POSEIDON: Final = 3
APOLLO: Final = 4
ARTEMIS: Final = 5
TOP_ROW: Final = 6
TOP_SHIELD: Final = 5

MONSTER_STRENGTH: Final = 9
# The four two-sided Zeus tiles, as (offering side, monster side).
TWO_SIDED_TILES: Final = ((YELLOW, YELLOW), (BLUE, BLUE), (PINK, RED), (GREEN, BLACK))

ORACLE_CARDS_A_COLOUR: Final = 5
INJURIES_A_COLOUR: Final = 7
STATUES_A_COLOUR: Final = 3
DISPLAY_SIZE: Final = 6

# A companion's number is 3 * colour + kind.
CompanionKind = Literal["hero", "demigod", "creature"]
COMPANION_KINDS: Final[tuple[CompanionKind, ...]] = get_args(CompanionKind)
COMPANIONS: Final = (
    *("odysseus", "penthesilea", "phoenix"),
    *("theseus", "kirke", "cheiron"),
    *("aias", "helena", "pan"),
    *("achilles", "herakles", "nereide"),
    *("bellerophon", "minos", "gryphos"),
    *("hektor", "perseus", "pegasus"),
)

LETTERS: Final = ("phi", "psi", "sigma", "omega")
GREEK_LETTERS: Final = "ΦψΣΩ"
Letter = Literal[0, 1, 2, 3]
PHI: Final = 0
PSI: Final = 1
SIGMA: Final = 2
OMEGA: Final = 3
# An island tile's number is 3 * its owner's seat + its place in this table.
ISLAND_LETTERS: Final[tuple[Letter, ...]] = (PHI, PSI, OMEGA, SIGMA, PSI, OMEGA, SIGMA, PHI, PSI, SIGMA, PHI, OMEGA)
ISLAND_TILES: Final = tuple(
    f"{COLOURS[PLAYER_COLOURS[tile // 3]]} {LETTERS[letter]}" for tile, letter in enumerate(ISLAND_LETTERS)
)
CLOUDS: Final = 12
ALL_CLOUDS: Final = (1 << CLOUDS) - 1

# The printed ship tiles and equipment cards have no names; these are the project's own.
SHIPS: Final = ("armoured", "devout", "swift", "favored", "pardoned", "thrifty", "outfitted", "roomy")
ARMOURED: Final = 0
DEVOUT: Final = 1
SWIFT: Final = 2
FAVORED: Final = 3
PARDONED: Final = 4
THRIFTY: Final = 5
OUTFITTED: Final = 6
ROOMY: Final = 7

EQUIPMENT: Final = (
    *("oars", "altar", "skiff", "crane", "gangway"),
    *("pink-amulet", "green-amulet", "blue-amulet", "yellow-laurel", "red-laurel", "black-laurel"),
    *("salve", "flat-keel", "bronze-hull", "water-clock", "hymn", "sea-chart"),
    *("warm-marble", "cool-marble", "warm-amphora", "cool-amphora", "cornucopia"),
)
OARS: Final = 0
ALTAR: Final = 1
SKIFF: Final = 2
CRANE: Final = 3
GANGWAY: Final = 4
AMULETS: Final = {5: PINK, 6: GREEN, 7: BLUE}
LAURELS: Final = {8: YELLOW, 9: RED, 10: BLACK}
SALVE: Final = 11
FLAT_KEEL: Final = 12
BRONZE_HULL: Final = 13
WATER_CLOCK: Final = 14
HYMN: Final = 15
SEA_CHART: Final = 16
_WARM: Final = 1 << RED | 1 << GREEN | 1 << YELLOW
MARBLES: Final = {17: _WARM, 18: ALL_COLOURS ^ _WARM}
AMPHORAE: Final = {19: _WARM, 20: ALL_COLOURS ^ _WARM}
CORNUCOPIA: Final = 21
HYMN_GODS: Final[tuple[int, ...]] = (APHRODITE, HERMES, POSEIDON, ARTEMIS)

# What pays for an action: a die (its colour), an Oracle card (CARD + its colour), or the extra action.
CARD: Final = 6
EXTRA: Final = 12
EXTRA_PRICE: Final = 3
SOURCES: Final = (*COLOURS, *(f"card:{colour}" for colour in COLOURS), "extra")

# MEMBERS[mask] lists the set bits of any mask of colours, clouds or island tiles.
MEMBERS: Final = tuple(tuple(bit for bit in range(CLOUDS) if mask >> bit & 1) for mask in range(1 << CLOUDS))
_COUNTS: Final = bytes([len(bits) for bits in MEMBERS])


def count_of(mask: int) -> int:
    """The size of such a mask. Compiled, `int.bit_count` is a slow general call."""
    return _COUNTS[mask]


def members(mask: int) -> list[int]:
    """The set bits of a mask of any width."""
    return [bit for bit in range(mask.bit_length()) if mask >> bit & 1]


def colour_names(mask: int) -> list[str]:
    return [TILE_COLOURS[colour] for colour in MEMBERS[mask]]
