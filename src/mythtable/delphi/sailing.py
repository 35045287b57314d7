"""Where a ship can sail, each place at its lowest price."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mythtable.delphi.components import FLAT_KEEL, MEMBERS
from mythtable.delphi.moves import DelphiMove, action
from mythtable.delphi.prices import CREATURE_RANGE, beyond_range, colour_prices, own_colour

if TYPE_CHECKING:
    from mythtable.delphi.player import Player
    from mythtable.delphi.state import DelphiState

_MEMO_LIMIT = 4096


def voyages(s: DelphiState, player: Player, source: int) -> tuple[DelphiMove, ...]:
    """Every voyage that the player can afford with this source, nearest first."""
    done = not player.tasks_left()
    memo = s.setup.voyages
    traits = (player.ship, player.equipment, player.demigods, player.creatures, s.apollo)
    key = (player.at, source, player.favor, done, *traits)
    found = memo.get(key)
    if found is None:
        if len(memo) >= _MEMO_LIMIT:
            memo.clear()
        found = memo[key] = _list_voyages(s, player, source, done)
    return found


def _list_voyages(s: DelphiState, player: Player, source: int, done: bool) -> tuple[DelphiMove, ...]:
    board = s.setup.board
    if done and player.at == board.zeus:
        return ()
    prices = colour_prices(s, player)[source]
    favor, near = player.favor, player.sailing_range()
    farthest = near + favor + (CREATURE_RANGE if player.creatures else 0)
    found = []
    for at, spaces in board.distances(player.at, player.has(FLAT_KEEL)).items():
        if spaces > farthest:
            break
        if at == player.at or (at == board.zeus and not done):
            continue
        colour = own_colour(source) if at == board.zeus else board.sea[at]
        if player.creatures:
            colour, cost = cheapest_colour(player, source, prices, colour, spaces)
        else:
            cost = prices[colour] + (spaces - near if spaces > near else 0)
        if cost <= favor:
            found.append(action("sail", source, colour, at))
    return tuple(found)


def cheapest_colour(player: Player, source: int, prices: tuple[int, ...], landing: int, spaces: int) -> tuple[int, int]:
    """The colour to sail as, and the price: the landing's colour, or a creature's, which ends anywhere."""
    best, lowest = landing, prices[landing] + beyond_range(player, landing, spaces)
    for colour in MEMBERS[player.creatures]:
        cost = prices[colour] + beyond_range(player, colour, spaces)
        if cost < lowest or (cost == lowest and colour == own_colour(source)):
            best, lowest = colour, cost
    return best, lowest


def move_ship(s: DelphiState, seat: int, at: int) -> None:
    player = s.players[seat]
    s.note("sail", seat, player.at, at)
    player.at = at
    if at == s.setup.board.zeus:
        s.note("home", seat)
