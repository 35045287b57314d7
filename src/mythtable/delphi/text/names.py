"""What the pieces are called. `components` has their ids, in the same order."""

from collections.abc import Iterable
from functools import cache
from typing import Final

from mythtable.core.messages import alternatives, joined, tr, trn
from mythtable.delphi.rules import components as box
from mythtable.delphi.rules.geography.hexes import LABELS
from mythtable.delphi.rules.moves import MONSTER_TILES, NOTHING, OFFERING_TILES, SHRINE_TILES, STATUE_TILE
from mythtable.delphi.rules.player import Player
from mythtable.delphi.rules.setup import SEAT_NAMES
from mythtable.delphi.rules.state import DelphiState

# Translators: a colour stands beside nouns of any gender, as {colour}. Give it a form for each ending that they need.
COLOUR_NAMES: Final = (tr("red"), tr("black"), tr("pink"), tr("blue"), tr("yellow"), tr("green"), tr("white"))
GOD_NAMES: Final = (tr("Aphrodite"), tr("Ares"), tr("Hermes"), tr("Poseidon"), tr("Apollo"), tr("Artemis"))
MONSTER_NAMES: Final = (tr("Cyclops"), tr("Minotaur"), tr("Hydra"), tr("Siren"), tr("Chimera"), tr("Gorgon"))
THE_MONSTERS: Final = (
    *(tr("the red Cyclops"), tr("the black Minotaur"), tr("the pink Hydra")),
    *(tr("the blue Siren"), tr("the yellow Chimera"), tr("the green Gorgon")),
)
ROLE_NAMES: Final = (tr("hero"), tr("demigod"), tr("creature"))
COMPANION_NAMES: Final = (
    *(tr("Odysseus"), tr("Penthesilea"), tr("Phoenix"), tr("Theseus"), tr("Kirke"), tr("Cheiron")),
    *(tr("Aias"), tr("Helena"), tr("Pan"), tr("Achilles"), tr("Herakles"), tr("Nereide")),
    *(tr("Bellerophon"), tr("Minos"), tr("Gryphos"), tr("Hektor"), tr("Perseus"), tr("Pegasus")),
)
SHIP_NAMES: Final = (
    *(tr("armoured ship"), tr("devout ship"), tr("swift ship"), tr("favored ship")),
    *(tr("pardoned ship"), tr("thrifty ship"), tr("outfitted ship"), tr("roomy ship")),
)
EQUIPMENT_NAMES: Final = (
    *(tr("oars"), tr("altar"), tr("skiff"), tr("crane"), tr("gangway")),
    *(tr("pink amulet"), tr("green amulet"), tr("blue amulet"), tr("yellow laurel"), tr("red laurel")),
    *(tr("black laurel"), tr("salve"), tr("flat keel"), tr("bronze hull"), tr("water clock"), tr("hymn")),
    *(tr("sea chart"), tr("warm marble"), tr("cool marble"), tr("warm amphora"), tr("cool amphora"), tr("cornucopia")),
)
LETTER_NAMES: Final = (tr("phi"), tr("psi"), tr("sigma"), tr("omega"))
ISLAND_NAMES: Final = tuple(
    tr("{owner}'s {letter} island", owner=SEAT_NAMES[tile // 3], letter=box.GREEK_LETTERS[letter])
    for tile, letter in enumerate(box.ISLAND_LETTERS)
)
ZEUS: Final = tr("Zeus")


def colours_in(mask: int) -> list[str]:
    return [COLOUR_NAMES[colour] for colour in box.MEMBERS[mask]]


def listing(names: Iterable[str]) -> str:
    return joined(names, ", ")


def place_name(at: int, zeus: int) -> str:
    return ZEUS if at == zeus else LABELS[at]


def role_name(companion: int) -> str:
    return tr("{colour} {role}", colour=COLOUR_NAMES[companion // 3], role=ROLE_NAMES[companion % 3])


def gear_names(player: Player) -> str:
    """The player's equipment and companions."""
    companions = (tr("{name} ({role})", name=COMPANION_NAMES[n], role=role_name(n)) for n in player.companions())
    return listing([*(EQUIPMENT_NAMES[card] for card in box.members(player.equipment)), *companions])


def seat_title(seat: int, you: bool) -> str:
    return tr("{who} (you)", who=SEAT_NAMES[seat]) if you else SEAT_NAMES[seat]


def whereabouts(s: DelphiState, player: Player) -> str:
    ship, place = SHIP_NAMES[player.ship] if player.ship >= 0 else tr("ship"), place_name(player.at, s.setup.board.zeus)
    return listing([tr("{ship} at {place}", ship=ship, place=place), tasks_to_go(player.tasks_left())])


def looked_at(s: DelphiState, player: Player) -> str:
    return " ".join(LABELS[s.setup.board.islands[cloud].at] for cloud in box.MEMBERS[player.looked])


def on_display(s: DelphiState) -> str:
    return tr("On display: {equipment}.", equipment=listing(EQUIPMENT_NAMES[card] for card in s.display))


@cache
def cargo_name(statue: bool, colours: int) -> str:
    """A statue or an offering, of any one of these colours."""
    colour = alternatives(colours_in(colours))
    return tr("{colour} statue", colour=colour) if statue else tr("{colour} offering", colour=colour)


@cache
def source_name(source: int, colour: int = NOTHING) -> str:
    """What pays for an action, and the colour that it counts as if that differs."""
    if colour != NOTHING and (source == box.EXTRA or colour != source % box.CARD):
        # Translators: {source} is "red die", "red card" or "extra action".
        return tr("{source} as {colour}", source=source_name(source), colour=COLOUR_NAMES[colour])
    if source == box.EXTRA:
        return tr("extra action")
    own = COLOUR_NAMES[source % box.CARD]
    return tr("{colour} die", colour=own) if source < box.CARD else tr("{colour} card", colour=own)


def zeus_tile_name(tile: int) -> str:
    if tile >= MONSTER_TILES:
        return tr("{colour} monster tile", colour=COLOUR_NAMES[tile - MONSTER_TILES])
    if tile >= OFFERING_TILES:
        return tr("{colour} offering tile", colour=COLOUR_NAMES[tile - OFFERING_TILES])
    if tile >= SHRINE_TILES:
        return tr("{letter} shrine tile", letter=box.GREEK_LETTERS[tile - SHRINE_TILES])
    return tr("statue tile") if tile == STATUE_TILE else tr("shrine tile")


@cache
def favor_amount(count: int) -> str:
    return trn("{count} favor", "{count} favor", count)


@cache
def space_count(count: int) -> str:
    return trn("{count} space", "{count} spaces", count)


def dice_count(count: int) -> str:
    return trn("{count} die", "{count} dice", count)


def card_count(count: int) -> str:
    return trn("{count} Oracle card", "{count} Oracle cards", count)


@cache
def tasks_to_go(count: int) -> str:
    return trn("{count} task to go", "{count} tasks to go", count) if count else tr("all tasks done")
