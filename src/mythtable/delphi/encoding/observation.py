"""What a seat knows of a game of Delphi, as one array, in the order of `labels.PARTS`."""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64

from mythtable.core.abilities.encoding import Layout
from mythtable.core.learning.observer import Observer
from mythtable.core.learning.row import Row
from mythtable.core.move import Move
from mythtable.core.state import State
from mythtable.delphi.encoding.labels import FIXED, PROMPTS
from mythtable.delphi.encoding.numbering import number_of
from mythtable.delphi.encoding.places import Places, places_of
from mythtable.delphi.rules import components as box
from mythtable.delphi.rules.actions.action_phase import island_deed
from mythtable.delphi.rules.board import Board
from mythtable.delphi.rules.components import CLOUDS, count_of
from mythtable.delphi.rules.moves import DelphiMove
from mythtable.delphi.rules.player import Player
from mythtable.delphi.rules.state import DelphiState

_PROMPTS: Final = {prompt: number for number, prompt in enumerate(PROMPTS)}
_LANDINGS: Final = len(FIXED["landings"])
_LAIRS: Final = len(FIXED["monster_islands"])
_EQUIPMENT: Final = len(box.EQUIPMENT)
_SHIPS: Final = len(box.SHIPS)
_TASKS: Final = 12
_SPACES_A_TASK: Final = 10  # on the way home


class DelphiObserver(Observer):
    def __init__(self, layout: Layout, board: Board, seat: int | None) -> None:
        self._size: int = layout.size
        self._at: dict[str, int] = layout.starts
        self._looked = self._at["looked"]
        self._seat = -1 if seat is None else seat
        self._first = 0 if seat is None else seat  # a spectator's rows start at seat 0
        self._places: Places = places_of(board)
        self._row: Row | None = None  # until it is needed, since many an observer only numbers some moves
        # The facts from which the parts that few moves change were last written.
        self._berth = -1
        self._stock: list[int] = []
        self._tiles: list[int] = []
        self._clouds = -1
        self._holdings = [-1] * (2 * len(box.PLAYER_COLOURS))

    def numbers(self, state: State, moves: list[Move]) -> list[int]:
        places = self._places
        return [number_of(places, cast(DelphiMove, move)) for move in moves]

    def progress(self, state: State) -> float:
        """Tasks done, where cargo aboard is half of one, and at last the way home."""
        s = cast(DelphiState, state)
        player = s.players[self._first]
        left = player.tasks_left()
        if left:
            return (count_of(player.statues_aboard) / 2 + count_of(player.offerings_aboard) / 2 - left - 1) / _TASKS
        spaces = s.setup.board.voyages(player.at, player.has(box.FLAT_KEEL)).spaces[s.setup.board.zeus]
        return -min(spaces, _SPACES_A_TASK) / _SPACES_A_TASK / _TASKS

    def write(self, state: State, out: memoryview[float]) -> None:
        s, row = cast(DelphiState, state), self._row or self._begin()
        players = s.players[self._first :] + s.players[: self._first] if self._first else s.players
        row.at = 0
        self._course(row, s)
        _supply(row, s)
        row.at = self._looked
        _players(row, players, self._places)
        self._renew(row, s, players)
        if self._seat >= 0:
            self._distances(row, players[0])
        out[:] = row.values

    def _begin(self) -> Row:
        row = self._row = Row(self._size)
        row.at = self._at["landing_xy"]
        row.paste(self._places.landing_xy)
        row.at = self._at["island_xy"]
        row.paste(self._places.island_xy)
        return row

    def _course(self, row: Row, s: DelphiState) -> None:
        count, limit, places, queue = len(s.players), s.setup.max_rounds, self._places, s.queue
        row.one(self._seat, count)
        row.one((s.to_move - self._first) % count if s.to_move >= 0 else -1, count)
        row.one((s.turn - self._first) % count, count)
        row.number(s.round, 100)
        row.number(max(0, limit - s.round) if limit else 100, 100)
        row.bits(int(s.setup.rulebook) | int(s.card_played) << 1 | int(s.extra_used) << 2 | int(s.apollo) << 3, 4)
        prompt: str = queue[-1][0] if queue else "act"
        row.one(_PROMPTS[prompt] if s.to_move >= 0 else -1, len(_PROMPTS))
        waiting: i64 = 0  # two bits for each prompt
        for place in range(len(queue) - 1):
            shift: i64 = 2 * _PROMPTS.get(queue[place][0], -1)
            if shift >= 0 and waiting >> shift & 3 < 3:
                waiting += 1 << shift
        row.digits(waiting, 2, len(_PROMPTS))
        picking = s.to_move >= 0 and prompt in ("peek", "chart", "landfall")
        row.bits(places.clouds(queue[-1][2]) if picking else 0, CLOUDS)
        fight = s.fight
        row.one(-1 if fight is None else 6 * places.number[places.board.islands[fight[0]].at] + fight[1], 6 * _LAIRS)
        row.number(0 if fight is None else fight[2], 9)

    def _distances(self, row: Row, player: Player) -> None:
        """They follow from the map and this seat's ship, but a network would be slow to work them out."""
        flat_keel, reach = player.has(box.FLAT_KEEL), player.reach()
        berth = (player.at << 6 | reach) << 1 | int(flat_keel)
        if berth != self._berth:
            self._berth = berth
            to_landings, to_islands = self._places.distances(player.at, flat_keel, reach)
            row.at = self._at["landing_distance"]
            row.paste(to_landings)
            row.at = self._at["island_distance"]
            row.paste(to_islands)

    def _renew(self, row: Row, s: DelphiState, players: list[Player]) -> None:
        holdings, changed = self._holdings, 0
        for number, player in enumerate(players):
            helpers, duties = _helpers(player), _duties(player)
            if helpers != holdings[2 * number] or duties != holdings[2 * number + 1]:
                holdings[2 * number], holdings[2 * number + 1] = helpers, duties
                changed |= 1 << number
        if changed:
            row.at = self._at["equipment"]
            _holding_parts(row, players)
        seen = s.face_up | (players[0].looked if self._seat >= 0 else 0)
        clouds = (seen << CLOUDS | s.face_up) << CLOUDS | s.shrines
        if changed & 1 or clouds != self._clouds or s.stock != self._stock or s.tiles != self._tiles:
            self._clouds, self._stock, self._tiles = clouds, s.stock.copy(), s.tiles.copy()
            self._renew_islands(row, s, seen, players[0].reach())

    def _renew_islands(self, row: Row, s: DelphiState, seen: int, reach: int) -> None:
        places, count = self._places, len(s.players)
        row.at = self._at["island_colours"]
        for island in places.islands:
            row.bits(s.stock[island.number], 6)
        kinds, shores = bytearray(_LANDINGS), places.shores(reach)
        for island in places.islands:
            colours = island_deed(s, self._seat, island)[1] if self._seat >= 0 else 0
            row.bits(colours, 6)
            if colours:
                for landing in shores[island.number]:
                    kinds[landing] = kinds[landing] | 1 << island.kind
        row.bits(places.clouds(s.face_up), CLOUDS)
        row.bits(places.clouds(s.shrines), CLOUDS)
        # The game's only secrets.
        tiles = [s.tiles[cloud.number] if seen >> cloud.number & 1 else -1 for cloud in places.islands[:CLOUDS]]
        for tile in tiles:
            owner = tile // 3
            row.one((owner - self._first) % count if 0 <= owner < count else owner, 4)
        for tile in tiles:
            row.one(box.ISLAND_LETTERS[tile] if tile >= 0 else -1, 4)
        row.at = self._at["landing_deeds"]
        for mask in bytes(kinds):
            row.bits(mask, 6)


# Between them, these two numbers hold all of a player that `_holding_parts` and `island_deed` read.


def _helpers(p: Player) -> int:
    return (((p.equipment << 6 | p.heroes) << 6 | p.demigods) << 6 | p.creatures) << 8 | p.ship + 1


def _duties(p: Player) -> int:
    tiles = (((p.shrine_islands << 2 | p.shrines_left) << 2 | p.statues_left) << 7 | p.offering_tiles) << 7
    cargo = ((tiles | p.monster_tiles) << 6 | p.statues_aboard) << 6 | p.offerings_aboard
    return ((cargo << 6 | p.statues_raised) << 6 | p.offerings_made) << 6 | p.monsters_slain


def _mask(items: list[int]) -> i64:
    mask: i64 = 0
    item: i64
    for item in items:
        mask |= 1 << item
    return mask


def _supply(row: Row, s: DelphiState) -> None:
    row.bits(_mask(s.display), _EQUIPMENT)
    row.bits(_mask(s.equipment_deck), _EQUIPMENT)
    row.bits(s.ships_offered, _SHIPS)
    row.tally(s.oracle_deck)
    row.tally(s.oracle_discards)
    row.tally(s.injury_deck)
    row.tally(s.injury_discards)
    for left in s.statues:
        row.number(left)


def _letters(player: Player) -> i64:
    return _mask([box.ISLAND_LETTERS[tile] for tile in box.MEMBERS[player.shrine_islands]])


def _players(row: Row, players: list[Player], places: Places) -> None:
    for player in players:
        row.bits(places.clouds(player.looked), CLOUDS)
    for player in players:
        row.one(places.number[player.at], _LANDINGS)
    for player in players:
        row.one(player.ship, _SHIPS)
    for player in players:
        row.number(player.favor, 99)
    for player in players:
        row.number(player.shield, box.TOP_SHIELD)
    for player in players:
        row.tally(player.dice)
    for player in players:
        row.tally(player.cards)
    for player in players:
        row.tally(player.injuries)
    for player in players:
        for height in player.gods:
            row.number(height)


def _holding_parts(row: Row, players: list[Player]) -> None:
    for player in players:
        row.bits(player.equipment, _EQUIPMENT)
    for player in players:
        row.bits(_mask(player.companions()), 18)
    for player in players:
        row.number(player.shrines_left, 3)
        row.number(player.statues_left, 3)
        row.number(count_of(player.offering_tiles), 3)
        row.number(count_of(player.monster_tiles), 3)
    for player in players:
        row.bits(_letters(player), 4)
    for player in players:
        row.bits(player.offering_tiles, 7)
    for player in players:
        row.bits(player.monster_tiles, 7)
    for player in players:
        row.bits(player.statues_aboard, 6)
    for player in players:
        row.bits(player.offerings_aboard, 6)
    for player in players:
        row.bits(player.statues_raised, 6)
    for player in players:
        row.bits(player.offerings_made, 6)
    for player in players:
        row.bits(player.monsters_slain, 6)
