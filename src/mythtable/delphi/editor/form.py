"""The editor's fields for Delphi, and the map as a page draws it."""

from collections.abc import Iterator
from typing import Final

from mythtable.core.abilities.editor import Entry, Form, Item, Section, items, viewer_entry
from mythtable.core.io.json_fields import Data, Field
from mythtable.core.messages import capitalised, tr
from mythtable.core.options import check_options
from mythtable.delphi.editor import completing, islands, tile_map, zeus_tiles
from mythtable.delphi.editor.sketching import CLOUD_STATES, STAGES
from mythtable.delphi.editor.tile_map import FACES, TileMap
from mythtable.delphi.rules import components as box
from mythtable.delphi.rules.board import Board
from mythtable.delphi.rules.components import COLOURS
from mythtable.delphi.rules.position import FLAGS
from mythtable.delphi.rules.setup import OPTIONS, PLAYER_COUNTS, SEAT_NAMES, TITLE, DelphiSetup
from mythtable.delphi.text import names
from mythtable.delphi.text.legend import legend
from mythtable.delphi.text.names import COLOUR_NAMES

_UNKNOWN: Final = tr("Unknown")
_RULES: Final = next(option for option in OPTIONS if option.name == "rules")
_LISTS: Final = {
    **{art: items(COLOURS, COLOUR_NAMES, art) for art in ("pip", "die", "card", "wound", "statue", "offering")},
    "monster": items(COLOURS, COLOUR_NAMES, "monster"),
    "ships": items(box.SHIPS, map(capitalised, names.SHIP_NAMES), "ship"),
    "equipment": items(box.EQUIPMENT, map(capitalised, names.EQUIPMENT_NAMES), "equipment"),
    "companions": items(box.COMPANIONS, names.COMPANION_NAMES, "companion"),
    "island tiles": items(box.ISLAND_TILES, names.ISLAND_NAMES, "tablet"),
    "cloud": items(CLOUD_STATES, (tr("Face down"), tr("Face up"), tr("With a shrine"))),
    "stages": items(STAGES, (tr("Injury check"), tr("Actions"))),
    "used": items(FLAGS, (tr("An Oracle card"), tr("The extra action"), tr("Apollo"))),
    "rules": [Item(choice.value, choice.label) for choice in _RULES.choices],
    "zeus tiles": [Item(name, names.zeus_tile_name(tile)) for name, tile in zeus_tiles.RETURNABLE.items()],
}
_LISTS["monster sides"] = [item for item in _LISTS["monster"] if item.value in zeus_tiles.MONSTER_COLOURS]
_LISTS.update(
    {
        FACES[spot]: [item for item in _LISTS["statue"] if item.value in FACES[spot].split()]
        for spot in tile_map.spots_of("sites")
    }
)


def form(sketch: Field) -> Form:
    options, tiles = check_options(TITLE, OPTIONS, sketch["options"].mapping()), TileMap(sketch["tiles"])
    count = options["players"]
    labels = {spot: tiles.label(place) for spot, place in tiles.places.items()}
    sea = sorted(tile_map.spots_of("sea"), key=lambda spot: tiles.places.get(spot, (0, 0))[::-1])
    lists = _LISTS | {
        "seats": [Item(seat, name) for seat, name in enumerate(SEAT_NAMES[:count])],
        "sea": [Item(tile_map.ZEUS, names.ZEUS), *(Item(spot, labels[spot]) for spot in sea if spot in labels)],
    }
    order = tr("Red goes first. If your table has other colours, take them in the order of their turns.")
    on_islands = tr("Tap an island to say what is on it. Any that you skip gets its pieces by chance.")
    sections = [
        Section("table", tr("Table"), list(_table()), order),
        Section("map", tr("Map"), ()),
        Section("islands", tr("Islands"), list(_islands(labels, count)), on_islands),
        *(Section(f"seat{seat}", SEAT_NAMES[seat], list(_player(seat)), seat=seat) for seat in range(count)),
    ]
    return Form(sections, lists, _picture(tiles, options))


def _table() -> Iterator[Entry]:
    yield Entry(("options", "players"), tr("Players"), "number", least=PLAYER_COUNTS[0], most=PLAYER_COUNTS[-1])
    yield Entry(("options", "rules"), _RULES.label, "one", "rules", meaning=_RULES.meaning)
    yield viewer_entry()
    yield Entry(("round",), tr("Round"), "number", least=1, most=completing.MOST_ROUNDS)
    yield Entry(("turn",), tr("Whose turn"), "one", "seats")
    yield Entry(("stage",), tr("What comes next"), "one", "stages")
    sides = tr("The two coloured ones that everybody began with. The offering tiles follow from them.")
    yield Entry(("monster_tiles",), tr("Monster tiles"), "set", "monster sides", most=2, meaning=sides)
    yield Entry(("display",), tr("Equipment on display"), "set", "equipment", most=box.DISPLAY_SIZE, by_name=True)
    yield Entry(("used",), tr("Used in this turn"), "set", "used", most=len(FLAGS), rare=True)
    rest = tr("Cards that are neither held nor listed here count as in the deck.")
    for pile, label, art, most in (
        ("oracle_discards", tr("Discarded Oracle cards"), "card", completing.ORACLE_CARDS),
        ("injury_discards", tr("Discarded injuries"), "wound", completing.INJURIES),
    ):
        yield Entry((pile,), label, "pile", art, most=most, meaning=rest, rare=True)


def _islands(labels: dict[str, str], players: int) -> Iterator[Entry]:
    for spot, label in labels.items():
        kind, path = FACES[spot].split()[0], ("islands", spot)
        stocks = {
            "monster": (tr("Monsters at {hex}", hex=label), "monster"),
            "lair": (tr("Monsters at {hex}", hex=label), "monster"),
            "offering": (tr("Offerings at {hex}", hex=label), "offering"),
            "sites": (tr("Statues at {hex}", hex=label), FACES[spot]),
        }
        if kind in stocks:
            words, pieces = stocks[kind]
            most = islands.room(spot, players)
            yield Entry((*path, "colours"), words, "set", pieces, most=most, unset=_UNKNOWN, spot=spot)
        elif kind == "temple":
            yield Entry((*path, "colour"), tr("Temple at {hex}", hex=label), "one", "pip", unset=_UNKNOWN, spot=spot)
        elif kind == "cloud":
            yield Entry((*path, "state"), tr("Island at {hex}", hex=label), "one", "cloud", spot=spot)
            yield Entry((*path, "tile"), tr("Its tile"), "one", "island tiles", unset=_UNKNOWN, spot=spot)
            yield Entry((*path, "looked"), tr("Looked at by"), "set", "seats", most=PLAYER_COUNTS[-1], spot=spot)


def _player(seat: int) -> Iterator[Entry]:
    at = ("players", seat)
    yield Entry((*at, "spot"), tr("Where the ship is"), "one", "sea", meaning=tr("Tap its hex on the map."))
    yield Entry((*at, "ship"), tr("Ship tile"), "one", "ships", unset=_UNKNOWN, by_name=True)
    yield Entry((*at, "dice"), tr("Unused dice"), "pile", "die", most=3, unset=_UNKNOWN)
    yield Entry((*at, "favor"), tr("Favor"), "number", most=completing.MOST_FAVOR)
    yield Entry((*at, "shield"), tr("Shield"), "number", most=box.TOP_SHIELD)
    yield Entry((*at, "cards"), tr("Oracle cards"), "pile", "card", most=completing.ORACLE_CARDS)
    yield Entry((*at, "injuries"), tr("Injuries"), "pile", "wound", most=completing.INJURIES)
    for god, name in zip(box.GODS, names.GOD_NAMES, strict=True):
        rows = tr("A god's row runs from 0, the dark clouds, to 6 at the top.") if god == box.GODS[-1] else ""
        yield Entry((*at, "gods", god), name, "number", most=box.TOP_ROW, art=("god", god), meaning=rows)
    for name, label, pieces in (
        ("statues_aboard", tr("Statues aboard"), "statue"),
        ("offerings_aboard", tr("Offerings aboard"), "offering"),
        ("statues_raised", tr("Statues raised"), "statue"),
        ("offerings_made", tr("Offerings made"), "offering"),
        ("monsters_slain", tr("Monsters slain"), "monster"),
    ):
        yield Entry((*at, name), label, "set", pieces, most=3)
    yield Entry((*at, "equipment"), tr("Equipment"), "set", "equipment", most=len(box.EQUIPMENT), by_name=True)
    yield Entry((*at, "companions"), tr("Companions"), "set", "companions", most=len(box.COMPANIONS), by_name=True)
    why = tr("In a short game, or with the pardoned ship.")
    label, most = tr("Zeus tiles returned to the box"), completing.MOST_RETURNED
    yield Entry((*at, "returned"), label, "pile", "zeus tiles", most=most, meaning=why, by_name=True, rare=True)


def _picture(tiles: TileMap, options: Data) -> Data:
    printed = zip(tile_map.SHAPES, tile_map.PRINTED, strict=True)
    return {
        "legend": legend(DelphiSetup(options, Board({}))),
        "tiles": [{"shape": shape, "hexes": list(tile), "faces": list(tile.values())} for shape, tile in printed],
        "compact": tile_map.compact(),
        "origin": tiles.origin,
        "board": {tiles.label(place): face for place, face in tiles.faces.items()},
        "hexes": {spot: tiles.label(place) for spot, place in tiles.places.items()},
        "overlaps": [tiles.label(place) for place in tiles.overlaps],
        "statues": box.STATUES_A_COLOUR,
    }
