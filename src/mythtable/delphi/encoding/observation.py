"""What a seat knows of a game of Delphi, as one array. docs/encodings.md describes the parts."""

from __future__ import annotations

from array import array
from collections.abc import Iterable
from functools import lru_cache
from typing import Final

from mythtable.core.abilities.encoding import Layout, Part
from mythtable.delphi.encoding.labels import PROMPTS
from mythtable.delphi.encoding.places import Places, places_of
from mythtable.delphi.knowledge import DelphiKnowledge
from mythtable.delphi.rules import components as box
from mythtable.delphi.rules.actions.action_phase import island_deed
from mythtable.delphi.rules.board import ISLAND_KINDS, Board
from mythtable.delphi.rules.components import CLOUDS, MEMBERS, TOP_ROW, members
from mythtable.delphi.rules.geography.hexes import COLUMNS
from mythtable.delphi.rules.position import COLOUR_SETS, FLAGS, PILES
from mythtable.delphi.rules.state import DelphiState

_FARTHEST: Final = 40

PARTS: Final = (
    Part("seat", ("seats",)),
    *(Part(name, ("players",)) for name in ("to_move", "turn")),
    *(Part(name, high=100) for name in ("round", "rounds_left")),
    *(Part(name) for name in ("rulebook", *FLAGS)),
    Part("prompt", ("prompts",)),
    Part("waiting", ("prompts",), 3),
    Part("picked", ("clouds",)),
    Part("fight", ("monster_islands", "colours")),
    Part("fight_paid", high=9),
    *(Part(name, ("equipment",)) for name in ("display", "equipment_deck")),
    Part("ships_offered", ("ships",)),
    *(Part(name, ("colours",), 5) for name in ("oracle_deck", "oracle_discards")),
    *(Part(name, ("colours",), 7) for name in ("injury_deck", "injury_discards")),
    Part("statues", ("colours",), 3),
    Part("landing_xy", ("landings", "xy"), 20),
    Part("landing_distance", ("landings",), _FARTHEST),
    Part("landing_deeds", ("landings", "kinds")),
    Part("island_xy", ("islands", "xy"), 20),
    Part("island_distance", ("islands",), _FARTHEST),
    *(Part(name, ("islands", "colours")) for name in ("island_colours", "island_deeds")),
    *(Part(name, ("clouds",)) for name in ("face_up", "shrines")),
    Part("tile_owner", ("clouds", "owners")),
    Part("tile_letter", ("clouds", "letters")),
    Part("looked", ("players", "clouds")),
    Part("at", ("players", "landings")),
    Part("ship", ("players", "ships")),
    Part("favor", ("players",), 99),
    Part("shield", ("players",), box.TOP_SHIELD),
    Part("dice", ("players", "colours"), 3),
    Part("cards", ("players", "colours"), 5),
    Part("injuries", ("players", "colours"), 7),
    Part("gods", ("players", "gods"), TOP_ROW),
    Part("equipment", ("players", "equipment")),
    Part("companions", ("players", "companions")),
    Part("tasks_left", ("players", "tasks"), 3),
    Part("shrine_letters", ("players", "letters")),
    *(Part(name, ("players", "tile_colours")) for name in ("offering_tiles", "monster_tiles")),
    *(Part(name, ("players", "colours")) for name in COLOUR_SETS),
)


def observe(layout: Layout, knowledge: DelphiKnowledge) -> array[float]:
    s, seat, start = knowledge.table, knowledge.seat, layout.starts
    places = places_of(s.setup.board)
    out = _of_the_map(layout, s.setup.board)[:]
    first = seat or 0  # a spectator's rows start at seat 0
    _course(out, start, s, places, first)
    _supply(out, start, s)
    _islands(out, start, s, places, first)
    for row in range(len(s.players)):
        _player(out, start, s, places, (first + row) % len(s.players), row)
    if seat is not None:
        out[start["seat"] + seat] = 1
        _prospects(out, start, s, places, seat)
    return out


def _count(out: array[float], start: int, items: Iterable[int]) -> None:
    for item in items:
        out[start + item] += 1


def _clouds(s: DelphiState, places: Places, mask: int) -> list[int]:
    return [places.number[s.setup.board.islands[cloud].at] for cloud in MEMBERS[mask]]


@lru_cache(maxsize=256)
def _of_the_map(layout: Layout, board: Board) -> array[float]:
    out, places = layout.blank(), places_of(board)
    for part, hexes in (("landing_xy", places.landings), ("island_xy", [island.at for island in places.islands])):
        for number, at in enumerate(hexes):
            row, column = divmod(at, COLUMNS)
            out[layout.starts[part] + 2 * number] = column + row % 2 / 2
            out[layout.starts[part] + 2 * number + 1] = row
    return out


def _course(out: array[float], start: dict[str, int], s: DelphiState, places: Places, first: int) -> None:
    count, limit = len(s.players), s.setup.max_rounds
    out[start["turn"] + (s.turn - first) % count] = 1
    out[start["round"]] = s.round
    out[start["rounds_left"]] = limit - s.round if limit else 100
    out[start["rulebook"]] = s.setup.rulebook
    for flag in FLAGS:
        out[start[flag]] = getattr(s, flag)
    _count(out, start["waiting"], [PROMPTS.index(step[0]) for step in s.queue[:-1] if step[0] in PROMPTS])
    if s.to_move >= 0:
        prompt, _, detail = s.queue[-1] if s.queue else ("act", 0, 0)
        out[start["to_move"] + (s.to_move - first) % count] = 1
        out[start["prompt"] + PROMPTS.index(prompt)] = 1
        if prompt in ("peek", "chart", "landfall"):
            _count(out, start["picked"], _clouds(s, places, detail))
    if s.fight is not None:
        island, colour, paid = s.fight
        out[start["fight"] + 6 * places.number[s.setup.board.islands[island].at] + colour] = 1
        out[start["fight_paid"]] = paid


def _supply(out: array[float], start: dict[str, int], s: DelphiState) -> None:
    for pile in ("display", "equipment_deck", *PILES):
        _count(out, start[pile], getattr(s, pile))
    _count(out, start["ships_offered"], MEMBERS[s.ships_offered])
    for colour, left in enumerate(s.statues):
        out[start["statues"] + colour] = left


def _islands(out: array[float], start: dict[str, int], s: DelphiState, places: Places, first: int) -> None:
    count = len(s.players)
    for number, island in enumerate(places.islands):
        _count(out, start["island_colours"] + 6 * number, MEMBERS[s.stock[island.number]])
        if number < CLOUDS and (tile := s.tiles[island.number]) >= 0:
            owner = tile // 3
            out[start["tile_owner"] + 4 * number + ((owner - first) % count if owner < count else owner)] = 1
            out[start["tile_letter"] + 4 * number + box.ISLAND_LETTERS[tile]] = 1
    _count(out, start["face_up"], _clouds(s, places, s.face_up))
    _count(out, start["shrines"], _clouds(s, places, s.shrines))


def _player(out: array[float], start: dict[str, int], s: DelphiState, places: Places, seat: int, row: int) -> None:
    player = s.players[seat]
    out[start["at"] + len(places.landings) * row + places.number[player.at]] = 1
    if player.ship >= 0:
        out[start["ship"] + len(box.SHIPS) * row + player.ship] = 1
    out[start["favor"] + row] = player.favor
    out[start["shield"] + row] = player.shield
    for god, height in enumerate(player.gods):
        out[start["gods"] + 6 * row + god] = height
    tiles = (player.offering_tiles.bit_count(), player.monster_tiles.bit_count())
    for task, left in enumerate((player.shrines_left, player.statues_left, *tiles)):
        out[start["tasks_left"] + 4 * row + task] = left
    _count(out, start["looked"] + CLOUDS * row, _clouds(s, places, player.looked))
    _count(out, start["dice"] + 6 * row, player.dice)
    _count(out, start["cards"] + 6 * row, player.cards)
    _count(out, start["injuries"] + 6 * row, player.injuries)
    _count(out, start["equipment"] + len(box.EQUIPMENT) * row, members(player.equipment))
    _count(out, start["companions"] + len(box.COMPANIONS) * row, player.companions())
    letters = [box.ISLAND_LETTERS[tile] for tile in MEMBERS[player.shrine_islands]]
    _count(out, start["shrine_letters"] + 4 * row, letters)
    _count(out, start["offering_tiles"] + 7 * row, MEMBERS[player.offering_tiles])
    _count(out, start["monster_tiles"] + 7 * row, MEMBERS[player.monster_tiles])
    for name in COLOUR_SETS:
        _count(out, start[name] + 6 * row, MEMBERS[getattr(player, name)])


def _prospects(out: array[float], start: dict[str, int], s: DelphiState, places: Places, seat: int) -> None:
    """What follows from the map for this seat's ship, which a network would be slow to work out."""
    player = s.players[seat]
    to_landings, to_islands = _distances(s.setup.board, player.at, player.has(box.FLAT_KEEL), player.reach())
    for part, spaces in (("landing_distance", to_landings), ("island_distance", to_islands)):
        out[start[part] : start[part] + len(spaces)] = spaces
    for number, (island, shore) in enumerate(zip(places.islands, places.shores(player.reach()), strict=True)):
        if colours := island_deed(s, seat, island)[1]:
            _count(out, start["island_deeds"] + 6 * number, MEMBERS[colours])
            for landing in shore:
                out[start["landing_deeds"] + len(ISLAND_KINDS) * landing + island.kind] = 1


@lru_cache(maxsize=1024)
def _distances(board: Board, at: int, flat_keel: bool, reach: int) -> tuple[array[float], array[float]]:
    """To each landing, and to the nearest shore of each island."""
    places, distances = places_of(board), board.distances(at, flat_keel)
    spaces = [distances[landing] for landing in places.landings]
    return array("f", spaces), array("f", [min(spaces[landing] for landing in shore) for shore in places.shores(reach)])
