"""A state as JSON data, and back. docs/formats.md describes the fields."""

from collections.abc import Sequence
from typing import Final, get_args

from mythtable.core.io.json_fields import Data, Field
from mythtable.core.messages import tr
from mythtable.core.state import OVER
from mythtable.delphi.rules import components as box
from mythtable.delphi.rules import flow
from mythtable.delphi.rules.audit import audit
from mythtable.delphi.rules.board import CITY, CLOUD, ISLAND_KINDS, MONSTER, OFFERING, SITES, Board, Island
from mythtable.delphi.rules.components import COLOURS, GODS, MEMBERS, TOP_ROW, colour_names, members
from mythtable.delphi.rules.geography import hexes
from mythtable.delphi.rules.kinds import StepKind
from mythtable.delphi.rules.player import Player
from mythtable.delphi.rules.setup import DelphiSetup, read_hex
from mythtable.delphi.rules.state import DelphiState, Step

_STOCKS: Final = {"monsters": MONSTER, "offerings": OFFERING, "free_sites": SITES}
PILES: Final = ("oracle_deck", "oracle_discards", "injury_deck", "injury_discards")
COLOUR_SETS: Final = ("statues_aboard", "offerings_aboard", "statues_raised", "offerings_made", "monsters_slain")
# By mask. The server writes a state four times a move, and each time names some forty sets of colours.
_NAMES: Final = [colour_names(mask) for mask in range(1 << len(box.TILE_COLOURS))]
FLAGS: Final = ("card_played", "extra_used", "apollo")
_STEP_KINDS: Final[tuple[StepKind, ...]] = get_args(StepKind)
# What a step's number means, where it has one.
_NAMED_DETAILS: Final[dict[StepKind, Sequence[str]]] = {
    "discard": COLOURS,
    "companion": COLOURS,
    "descend": GODS,
    "stow": box.EQUIPMENT,
}
_ONE_CLOUD: Final[tuple[StepKind, ...]] = ("island", "uncover")
_CLOUDS: Final[tuple[StepKind, ...]] = ("peek", "see", "chart", "landfall")


def write_state(s: DelphiState) -> Data:
    board = s.setup.board
    return {
        "round": s.round,
        "turn": s.turn,
        "over": s.over,
        "winners": list(s.winners),
        "queue": [_write_step(board, step) for step in reversed(s.queue)],
        **{flag: getattr(s, flag) for flag in FLAGS},
        "fight": s.fight and {"hex": _label(board, s.fight[0]), "monster": COLOURS[s.fight[1]], "paid": s.fight[2]},
        "players": [_write_player(board, player) for player in s.players],
        "islands": write_islands(s),
        **{
            name: {hexes.LABELS[i.at]: [*_NAMES[s.stock[i.number]]] for i in board.of_kind[kind]}
            for name, kind in _STOCKS.items()
        },
        "statues": dict(zip(COLOURS, s.statues, strict=True)),
        "display": [box.EQUIPMENT[card] for card in s.display],
        "equipment_deck": [box.EQUIPMENT[card] for card in s.equipment_deck],
        "ships_offered": [box.SHIPS[ship] for ship in MEMBERS[s.ships_offered]],
        **{pile: dict(zip(COLOURS, map(getattr(s, pile).count, range(len(COLOURS))), strict=True)) for pile in PILES},
    }


def write_islands(s: DelphiState) -> Data:
    face_up, shrines, islands = s.face_up, s.shrines, s.setup.board.islands
    return {
        hexes.LABELS[islands[cloud].at]: {
            "tile": box.ISLAND_TILES[tile] if tile >= 0 else None,
            "face_up": face_up >> cloud & 1 == 1,
            "shrine": shrines >> cloud & 1 == 1,
        }
        for cloud, tile in enumerate(s.tiles)
    }


def _label(board: Board, island: int) -> str:
    return hexes.LABELS[board.islands[island].at]


def _write_step(board: Board, step: Step) -> Data:
    kind, seat, detail = step
    data: Data = {"step": kind, "seat": seat}
    if kind in _NAMED_DETAILS:
        data["of"] = _NAMED_DETAILS[kind][detail]
    elif kind in _ONE_CLOUD:
        data["of"] = _label(board, detail)
    elif kind in _CLOUDS:
        data["of"] = [_label(board, cloud) for cloud in MEMBERS[detail]]
    return data


def _write_player(board: Board, player: Player) -> Data:
    return {
        "hex": hexes.LABELS[player.at],
        "ship": box.SHIPS[player.ship] if player.ship >= 0 else None,
        "favor": player.favor,
        "shield": player.shield,
        **{name: [COLOURS[colour] for colour in getattr(player, name)] for name in ("dice", "cards", "injuries")},
        "gods": dict(zip(GODS, player.gods, strict=True)),
        "equipment": [box.EQUIPMENT[card] for card in members(player.equipment)],
        "companions": [box.COMPANIONS[companion] for companion in player.companions()],
        "looked": [_label(board, cloud) for cloud in MEMBERS[player.looked]],
        "shrine_tiles": player.shrines_left,
        "shrine_islands": [box.ISLAND_TILES[tile] for tile in MEMBERS[player.shrine_islands]],
        "statue_tiles": player.statues_left,
        "offering_tiles": [*_NAMES[player.offering_tiles]],
        "monster_tiles": [*_NAMES[player.monster_tiles]],
        **{name: [*_NAMES[getattr(player, name)]] for name in COLOUR_SETS},
    }


def read_state(setup: DelphiSetup, field: Field) -> DelphiState:
    s, board, count = flow.PlayableState(setup), setup.board, setup.players
    s.round = field["round"].number(1)
    s.turn = field["turn"].seat(count)
    s.winners = tuple(seat.seat(count) for seat in field["winners"].items(0, count))
    s.queue = [_read_step(setup, step) for step in reversed(field["queue"].items(0, 100))]
    for flag in FLAGS:
        setattr(s, flag, field[flag].flag())
    if fight := field.get("fight"):
        lair = _read_island(board, fight["hex"], MONSTER)
        s.fight = (lair.number, fight["monster"].index_in(COLOURS), fight["paid"].number(0, 9))
    for player, data in zip(s.players, field["players"].items(count, count), strict=True):
        _read_player(board, player, data)
    _read_islands(s, field)
    s.display = _numbers(field["display"], box.EQUIPMENT, 6)
    s.equipment_deck = sorted(_numbers(field["equipment_deck"], box.EQUIPMENT, len(box.EQUIPMENT)))
    s.ships_offered = _mask(field["ships_offered"], box.SHIPS)
    for pile in PILES:
        setattr(s, pile, [c for c, name in enumerate(COLOURS) for _ in range(field[pile][name].number(0, 7))])
    if field["over"].flag():
        s.to_move = OVER
    if fault := next(audit(s), None):
        field.refuse_by_rule(fault)
    flow.settle(s)
    return s


def _numbers(field: Field, names: Sequence[str], most: int) -> list[int]:
    return [item.index_in(names) for item in field.items(0, most)]


def _mask_of(field: Field, numbers: list[int]) -> int:
    if len(set(numbers)) < len(numbers):
        field.refuse(tr("names something twice"))
    return sum(1 << number for number in numbers)


def _mask(field: Field, names: Sequence[str]) -> int:
    return _mask_of(field, _numbers(field, names, len(names)))


def _read_island(board: Board, field: Field, kind: int) -> Island:
    island = board.island_at.get(read_hex(field))
    if island is None or island.kind != kind:
        field.expect(tr("the hex of a {kind} island", kind=ISLAND_KINDS[kind]))
    return island


def _read_clouds(board: Board, field: Field, most: int) -> int:
    return _mask_of(field, [_read_island(board, label, CLOUD).number for label in field.items(0, most)])


def _read_step(setup: DelphiSetup, field: Field) -> Step:
    kind = _STEP_KINDS[field["step"].index_in(_STEP_KINDS, tr("a step of this game, such as 'oracle'"))]
    detail = 0
    if kind in _NAMED_DETAILS:
        detail = field["of"].index_in(_NAMED_DETAILS[kind])
    elif kind in _ONE_CLOUD:
        detail = _read_island(setup.board, field["of"], CLOUD).number
    elif kind in _CLOUDS:
        detail = _read_clouds(setup.board, field["of"], 2)
    return kind, field["seat"].seat(setup.players), detail


def _read_islands(s: DelphiState, field: Field) -> None:
    board = s.setup.board
    for island in board.of_kind[CLOUD]:
        cloud = field["islands"][hexes.LABELS[island.at]]
        s.tiles[island.number] = -1 if cloud["tile"].value is None else cloud["tile"].index_in(box.ISLAND_TILES)
        s.face_up |= cloud["face_up"].flag() << island.number
        s.shrines |= cloud["shrine"].flag() << island.number
    for name, kind in _STOCKS.items():
        for island in board.of_kind[kind]:
            s.stock[island.number] = _mask(field[name][hexes.LABELS[island.at]], COLOURS)
    s.statues = [field["statues"][colour].number(0, 3) for colour in COLOURS]
    for city in board.of_kind[CITY]:
        s.stock[city.number] = city.colours if s.statues[MEMBERS[city.colours][0]] else 0


def _read_player(board: Board, player: Player, field: Field) -> None:
    player.at = read_hex(field["hex"])
    if player.at != board.zeus and player.at not in board.sea:
        field["hex"].expect(tr("a sea hex or Zeus' space"))
    player.ship = -1 if field["ship"].value is None else field["ship"].index_in(box.SHIPS)
    player.favor = field["favor"].number()
    player.shield = field["shield"].number(0, box.TOP_SHIELD)
    player.dice = sorted(_numbers(field["dice"], COLOURS, 3))
    player.cards = sorted(_numbers(field["cards"], COLOURS, 30))
    player.injuries = sorted(_numbers(field["injuries"], COLOURS, 42))
    player.gods = [field["gods"][god].number(0, TOP_ROW) for god in GODS]
    player.equipment = _mask(field["equipment"], box.EQUIPMENT)
    companions = members(_mask(field["companions"], box.COMPANIONS))
    player.heroes, player.demigods, player.creatures = (
        sum(1 << companion // 3 for companion in companions if companion % 3 == kind) for kind in range(3)
    )
    player.looked = _read_clouds(board, field["looked"], 12)
    player.shrines_left = field["shrine_tiles"].number(0, 3)
    player.shrine_islands = _mask(field["shrine_islands"], box.ISLAND_TILES)
    player.statues_left = field["statue_tiles"].number(0, 3)
    player.offering_tiles = _mask(field["offering_tiles"], box.TILE_COLOURS)
    player.monster_tiles = _mask(field["monster_tiles"], box.TILE_COLOURS)
    for name in COLOUR_SETS:
        setattr(player, name, _mask(field[name], COLOURS))
