"""A sketch of a new game, or of a state. In a sketch, null means unknown."""

from typing import Final

from mythtable.core.errors import BadRecord
from mythtable.core.io.json_fields import Data, Field
from mythtable.core.messages import tr
from mythtable.core.options import check_options
from mythtable.delphi.editor import tile_map, zeus_tiles
from mythtable.delphi.editor.tile_map import FACES, TileMap
from mythtable.delphi.knowledge import DelphiKnowledge
from mythtable.delphi.rules.components import COLOURS, GODS
from mythtable.delphi.rules.geography.hexes import BY_LABEL, axial
from mythtable.delphi.rules.moves import MONSTER_SIDES
from mythtable.delphi.rules.position import COLOUR_SETS, FLAGS, write_state
from mythtable.delphi.rules.setup import OPTIONS, PLAYER_COUNTS, TITLE
from mythtable.delphi.rules.state import DelphiState

STAGES: Final = ("start", "actions")  # before the injury check, and after it
CLOUD_STATES: Final = ("down", "up", "shrine")
_LISTS: Final = ("cards", "injuries", "equipment", "companions", *COLOUR_SETS)
_AS_IN_A_POSITION: Final = ("ship", "favor", "shield", "dice", "gods", *_LISTS)


def fresh() -> Data:
    """It has room for the most players, so that nothing is lost when their number changes."""
    islands: Data = {spot: {"colours": None} for spot in tile_map.spots_of("monster", "lair", "offering")}
    islands |= {spot: {"colours": []} for spot in tile_map.spots_of("sites")}
    islands |= {spot: {"colour": None} for spot in tile_map.spots_of("temple")}
    islands |= {spot: {"state": "down", "tile": None, "looked": []} for spot in tile_map.spots_of("cloud")}
    return {
        "options": check_options(TITLE, OPTIONS, {}),
        "seat": 0,
        "round": 1,
        "turn": 0,
        "stage": "actions",
        "tiles": tile_map.compact(),
        "islands": islands,
        **{name: [] for name in ("used", "monster_tiles", "display", "oracle_discards", "injury_discards")},
        "players": [_fresh_player(seat) for seat in range(PLAYER_COUNTS[-1])],
    }


def _fresh_player(seat: int) -> Data:
    start = {"spot": tile_map.ZEUS, "ship": None, "dice": None, "favor": 3 + seat, "shield": 0}
    return start | {"gods": dict.fromkeys(GODS, 0)} | {name: [] for name in (*_LISTS, "returned")}


def stage_of(s: DelphiState) -> str | None:
    kinds = [kind for kind, _, _ in s.queue]
    return "actions" if not kinds else "start" if kinds in (["uninjured"], ["end-turn", "recover"]) else None


def sketch(s: DelphiState, seat: int | None) -> Data:
    known, board = write_state(s if seat is None else DelphiKnowledge(s, seat).table), s.setup.board
    data: Data = fresh()
    data |= {"options": dict(s.setup.options), "seat": seat, "tiles": tile_map.tiles_of(board)}
    data |= {"round": s.round, "turn": s.turn, "stage": stage_of(s), "display": known["display"]}
    data["used"] = [flag for flag in FLAGS if known[flag]]
    for pile in ("oracle_discards", "injury_discards"):
        data[pile] = [colour for colour, count in known[pile].items() for _ in range(count)]
    lying = TileMap(Field(data["tiles"], "tiles")).spots
    spots = {label: lying[axial(at)] for label, at in BY_LABEL.items() if axial(at) in lying}
    for label, spot in spots.items():
        if spot in data["islands"]:
            data["islands"][spot] = _island(known, label, FACES[spot], board.faces[BY_LABEL[label]])
    sides, returned = _zeus_tiles(s)
    data["monster_tiles"] = [zeus_tiles.MONSTER_COLOURS[tile] for tile in sides]
    for number, player in enumerate(known["players"]):
        own = {"spot": spots[player["hex"]], "returned": returned[number]}
        data["players"][number] = own | {name: player[name] for name in _AS_IN_A_POSITION}
    return data


def _island(known: Data, label: str, printed: str, face: str) -> Data:
    """A statue island has the colours of the statues that stand on it."""
    kind, *colours = printed.split()
    if kind == "temple":
        return {"colour": face.split()[1]}
    if kind == "sites":
        return {"colours": [one for one in COLOURS if one in colours and one not in known["free_sites"][label]]}
    if kind != "cloud":
        return {"colours": known["offerings" if kind == "offering" else "monsters"][label]}
    cloud = known["islands"][label]
    looked = [seat for seat, player in enumerate(known["players"]) if label in player["looked"]]
    return {"state": CLOUD_STATES[cloud["face_up"] + cloud["shrine"]], "tile": cloud["tile"], "looked": looked}


def _zeus_tiles(s: DelphiState) -> tuple[zeus_tiles.Sides, list[list[str]]]:
    """A state does not say which sides the game began with. Any that fit give the same open tiles."""
    for sides in MONSTER_SIDES:
        returned = [zeus_tiles.returned_by(s, seat, sides) for seat in range(len(s.players))]
        if None not in returned:
            return sides, [tiles or [] for tiles in returned]
    raise BadRecord(tr("These players did not start with the same Zeus tiles, so the editor cannot show them."))
