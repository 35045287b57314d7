"""Each Zeus tile and each item of cargo, with the hexes where the next thing can be done about it."""

from mythtable.core.io.json_fields import Data
from mythtable.core.messages import tr
from mythtable.delphi.rules import components as box
from mythtable.delphi.rules.board import CITY, CLOUD, MONSTER, OFFERING, SITES, TEMPLE
from mythtable.delphi.rules.components import ALL_COLOURS, COLOURS, MEMBERS, TILE_COLOURS, WHITE
from mythtable.delphi.rules.geography.hexes import LABELS
from mythtable.delphi.rules.state import DelphiState

_TO_TEMPLE = tr("It is aboard: take it to the temple of its colour.")
_TO_SITE = tr("It is aboard: raise it on a free site of its colour.")


def grounds(s: DelphiState, seat: int) -> tuple[object, ...]:
    """All that this module reads of a game under way."""
    p = s.players[seat]
    shrines = (tuple(s.tiles), s.shrines, p.shrine_islands, p.shrines_left)
    statues = (p.statues_left, p.statues_aboard, p.statues_raised)
    offerings = (p.offering_tiles, p.offerings_aboard, p.offerings_made)
    return tuple(s.stock), shrines, statues, offerings, p.monster_tiles, p.monsters_slain


def zeus_tiles(s: DelphiState, seat: int) -> list[Data]:
    """Open tiles have the `name` that a move returns them by. A white tile takes the colour that is meant for it."""
    return [*_shrines(s, seat), *_statues(s, seat), *_offerings(s, seat), *_monsters(s, seat)]


def cargo(s: DelphiState, seat: int) -> list[Data]:
    player = s.players[seat]
    if not (player.statues_aboard or player.offerings_aboard):
        return []
    holds = (
        ("statue", player.statues_aboard, SITES, _TO_SITE),
        ("offering", player.offerings_aboard, TEMPLE, _TO_TEMPLE),
    )
    return [
        {"kind": kind, "colour": COLOURS[colour], "hint": hint, "hexes": _serving(s, place, 1 << colour)}
        for kind, aboard, place, hint in holds
        for colour in MEMBERS[aboard]
    ]


def _serving(s: DelphiState, kind: int, colours: int) -> list[str]:
    return [LABELS[island.at] for island in s.setup.board.of_kind[kind] if s.stock[island.number] & colours]


def _done(kind: str, colours: int) -> list[Data]:
    return [{"kind": kind, "colour": COLOURS[colour], "state": "done"} for colour in MEMBERS[colours]]


def _open(name: str, colour: int, hint: str, hexes: list[str], state: str = "open") -> Data:
    kind = name.split()[0]
    return {"kind": kind, "colour": TILE_COLOURS[colour], "state": state, "name": name, "hint": hint, "hexes": hexes}


def _shrines(s: DelphiState, seat: int) -> list[Data]:
    player = s.players[seat]
    built = [s.tiles[cloud] for cloud in MEMBERS[s.shrines] if s.tiles[cloud] // 3 == seat]
    tiles = [{"kind": "shrine", "colour": "white", "state": "done", "letter": _letter(tile)} for tile in built]
    wanted = MEMBERS[player.shrine_islands]
    if len(wanted) > player.shrines_left:
        return tiles + [_shrine(s, wanted)] * player.shrines_left
    return tiles + [_shrine(s, (tile,)) | {"letter": _letter(tile)} for tile in wanted]


def _shrine(s: DelphiState, wanted: tuple[int, ...]) -> Data:
    """The tile that any of these islands completes. Until one is found, it may lie under any unknown cloud."""
    clouds = s.setup.board.of_kind[CLOUD]
    found = [LABELS[cloud.at] for cloud in clouds if s.tiles[cloud.number] in wanted]
    name = "shrine" if s.setup.rulebook else f"shrine {_letter(wanted[0])}"
    if found:
        return _open(name, WHITE, tr("The island is found: build the shrine there."), found)
    unknown = [LABELS[cloud.at] for cloud in clouds if s.tiles[cloud.number] < 0]
    return _open(name, WHITE, tr("The island lies under one of the clouds: explore to find it."), unknown)


def _letter(tile: int) -> str:
    return box.LETTERS[box.ISLAND_LETTERS[tile]]


def _statues(s: DelphiState, seat: int) -> list[Data]:
    player = s.players[seat]
    aboard = [
        _open("statue", colour, _TO_SITE, _serving(s, SITES, 1 << colour), "aboard")
        for colour in MEMBERS[player.statues_aboard]
    ]
    hint = tr("Load a statue of a new colour at a city, and raise it on a site of that colour.")
    waiting = _open("statue", WHITE, hint, _serving(s, CITY, player.statues_needed()))
    return _done("statue", player.statues_raised) + aboard + [waiting] * (player.statues_left - len(aboard))


def _offerings(s: DelphiState, seat: int) -> list[Data]:
    player = s.players[seat]
    tiles = _done("offering", player.offerings_made)
    for tile in MEMBERS[player.offering_tiles]:
        name, fitting = f"offering {TILE_COLOURS[tile]}", _fitting(tile, player.offering_tiles)
        if aboard := player.offerings_aboard & fitting:
            tiles.append(_open(name, MEMBERS[aboard][0], _TO_TEMPLE, _serving(s, TEMPLE, aboard), "aboard"))
        else:
            hint = tr("Load an offering of {colour}, and take it to the temple of its colour.", colour=_shade(tile))
            tiles.append(_open(name, tile, hint, _serving(s, OFFERING, fitting & player.offerings_needed())))
    return tiles


def _monsters(s: DelphiState, seat: int) -> list[Data]:
    player = s.players[seat]
    tiles = _done("monster", player.monsters_slain)
    for tile in MEMBERS[player.monster_tiles]:
        hexes = _serving(s, MONSTER, _fitting(tile, player.monster_tiles) & player.monsters_needed())
        hint = tr("Defeat a monster of {colour}.", colour=_shade(tile))
        tiles.append(_open(f"monster {TILE_COLOURS[tile]}", tile, hint, hexes))
    return tiles


def _fitting(tile: int, open_tiles: int) -> int:
    """The colours that would go to this tile, rather than to another of the open ones."""
    return ALL_COLOURS & ~open_tiles if tile == WHITE else 1 << tile


def _shade(tile: int) -> str:
    return tr("a colour that no other tile of this kind uses") if tile == WHITE else tr("this colour")
