"""Where a ship can sail, each place at its lowest price."""

from __future__ import annotations

from functools import cache, lru_cache
from typing import TYPE_CHECKING, Final, NamedTuple

from mythtable.delphi.board import ANY_LANDING, LANDINGS
from mythtable.delphi.components import FLAT_KEEL, MEMBERS
from mythtable.delphi.moves import DelphiMove, action
from mythtable.delphi.prices import CREATURE_RANGE, beyond_range, own_colour

if TYPE_CHECKING:
    from mythtable.delphi.player import Player
    from mythtable.delphi.state import DelphiState

_LONGEST_VOYAGE: Final = 73  # every sea hex, and Zeus


class Fares(NamedTuple):
    """For one source and ship, by passage (see `Board.passages`)."""

    prices: list[int]
    colours: list[int]  # to sail as: the landing's, or a creature's, with which a voyage may end anywhere
    moves: list[dict[int, DelphiMove]]  # by landing, filled as needed


@cache
def _made(source: int, colour: int) -> dict[int, DelphiMove]:
    return {}


@lru_cache(maxsize=1024)
def _fares(source: int, prices: tuple[int, ...], near: int, creatures: int) -> Fares:
    own = own_colour(source)
    fares: list[int] = []
    colours: list[int] = []
    farthest_free = near + CREATURE_RANGE
    for spaces in range(farthest_free + 1):
        for landing in range(LANDINGS):
            best = own if landing == ANY_LANDING else landing
            lowest = prices[best] + beyond_range(near, creatures, best, spaces)
            for colour in MEMBERS[creatures]:
                fare = prices[colour] + beyond_range(near, creatures, colour, spaces)
                if fare < lowest or (fare == lowest and colour == own):
                    best, lowest = colour, fare
            fares.append(lowest)
            colours.append(best)
    moves = [_made(source, colour) for colour in colours]
    # From there on every way costs 1 more a space.
    further = range(1, _LONGEST_VOYAGE - farthest_free + 1)
    return Fares(
        fares + [fare + more for more in further for fare in fares[-LANDINGS:]],
        colours + colours[-LANDINGS:] * len(further),
        moves + moves[-LANDINGS:] * len(further),
    )


def passages(s: DelphiState, player: Player) -> list[tuple[int, int]]:
    """The landings that the ship might reach at all, nearest first."""
    board = s.setup.board
    homeward = not player.tasks_left()
    if homeward and player.at == board.zeus:
        return []
    farthest = player.sailing_range() + player.favor + (CREATURE_RANGE if player.creatures else 0)
    return board.passages(player.at, player.has(FLAT_KEEL), homeward, farthest)


def voyages(player: Player, source: int, prices: tuple[int, ...], landings: list[tuple[int, int]]) -> list[DelphiMove]:
    """Those of the passages that the player can afford with this source."""
    fares, colours, moves = _fares(source, prices, player.sailing_range(), player.creatures)
    favor = player.favor
    try:
        return [moves[passage][at] for at, passage in landings if fares[passage] <= favor]
    except KeyError:
        for at, passage in landings:
            if at not in moves[passage]:
                moves[passage][at] = action("sail", source, colours[passage], at)
        return voyages(player, source, prices, landings)


def move_ship(s: DelphiState, seat: int, at: int) -> None:
    player = s.players[seat]
    s.note("sail", seat, player.at, at)
    player.at = at
    if at == s.setup.board.zeus:
        s.note("home", seat)
