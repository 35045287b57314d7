"""Where a ship can sail, each place at its lowest price."""

from typing import Final, Literal

from mypy_extensions import i64

from mythtable.delphi.rules.actions.prices import CREATURE_RANGE, Wheel, beyond_range, own_colour
from mythtable.delphi.rules.board import ANY_LANDING, LANDINGS
from mythtable.delphi.rules.components import FLAT_KEEL, MEMBERS, SOURCES
from mythtable.delphi.rules.geography.hexes import COLUMNS, ROWS
from mythtable.delphi.rules.moves import DelphiMove, action_at
from mythtable.delphi.rules.player import Player
from mythtable.delphi.rules.state import DelphiState

_LONGEST_VOYAGE: Final = 73  # every sea hex, and Zeus
_ROW: Final = 2 * LANDINGS  # of a table of fares
_SPARE_ROWS: Final = 6  # so that a table is seldom made again for a richer player
_MOST_FARES: Final = 2048  # kept, of about 3 kB each
# By source, then by hex and colour. That is two steps fewer through memory than asking each hex's `Action`.
_MADE: Final[list[list[DelphiMove | None]]] = [[None] * (6 * ROWS * COLUMNS) for _ in SOURCES]


class Fares:
    """What one ship's voyages cost, with each source."""

    def __init__(self, wheel: Wheel, near: int, creatures: int) -> None:
        self._wheel: Final = wheel
        self._near: Final = near
        self._creatures: Final = creatures
        self._farthest_free: Final[i64] = near + (CREATURE_RANGE if creatures else 0)
        self._tables: Final = [b""] * len(SOURCES)

    def add_voyages(self, moves: list[DelphiMove], source: int, favor: i64, landings: bytes, homeward: bool) -> None:
        """Those of the landings that this much favor reaches with this source."""
        farthest: i64 = min(self._farthest_free + favor, _LONGEST_VOYAGE)
        table, made = self._tables[source], _MADE[source]
        if len(table) <= _ROW * farthest:
            table = self._tables[source] = self._table(source, farthest + _SPARE_ROWS)
        end: i64 = len(landings)
        for place in range(0, end, 4):
            spaces: i64 = landings[place]
            if spaces > farthest:
                break
            landing: i64 = landings[place + 1]
            entry = _ROW * spaces + 2 * landing
            if table[entry] <= favor and (homeward or landing != ANY_LANDING):
                at: i64 = COLUMNS * landings[place + 2] + landings[place + 3]
                colour: i64 = table[entry + 1]
                move = made[6 * at + colour]
                if move is None:
                    move = made[6 * at + colour] = action_at("sail", at).move(source, colour)
                moves.append(move)

    def _table(self, source: int, farthest: int) -> bytes:
        """Two bytes for each distance and colour of landing: the lowest price, and the colour to sail as.

        That colour is the landing's, or a creature's, with which a voyage may end anywhere.
        """
        own, prices, near, creatures = own_colour(source), self._wheel.prices[source], self._near, self._creatures
        table: list[int] = []
        for spaces in range(self._farthest_free + 1):
            for landing in range(LANDINGS):
                best = own if landing == ANY_LANDING else landing
                lowest = prices[best] + beyond_range(near, creatures, best, spaces)
                for colour in MEMBERS[creatures]:
                    fare = prices[colour] + beyond_range(near, creatures, colour, spaces)
                    if fare < lowest or (fare == lowest and colour == own):
                        best, lowest = colour, fare
                table.append(lowest)
                table.append(best)
        # From there on every way costs 1 more a space.
        for _ in range((farthest - self._farthest_free) * LANDINGS):
            table.append(table[-_ROW] + 1)
            table.append(table[-_ROW])
        return bytes(table)


_FARES: Final[dict[int, Fares]] = {}


def fares_of(player: Player, wheel: Wheel) -> Fares:
    near = player.sailing_range()
    key = wheel.number << 9 | player.creatures << 3 | near
    fares = _FARES.get(key)
    if fares is None:
        if len(_FARES) >= _MOST_FARES:
            _FARES.clear()
        fares = _FARES[key] = Fares(wheel, near, player.creatures)
    return fares


def landings_of(s: DelphiState, player: Player, homeward: bool) -> bytes:
    """Where the ship could land at any price, as `Voyages` lists them. Only a homeward ship may land on Zeus."""
    board = s.setup.board
    if homeward and player.at == board.zeus:
        return b""
    return board.voyages(player.at, player.has(FLAT_KEEL)).landings


def move_ship(s: DelphiState, seat: int, at: int, manner: Literal["sail", "leap"] = "sail") -> None:
    player = s.players[seat]
    s.note(manner, seat, player.at, at)
    player.at = at
    if at == s.setup.board.zeus:
        s.note("home", seat)
