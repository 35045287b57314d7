"""Where a ship can sail, each place at its lowest price."""

from __future__ import annotations

from functools import cache, lru_cache
from typing import TYPE_CHECKING, Final

from mythtable.delphi.board import ANY_LANDING, LANDINGS
from mythtable.delphi.components import FLAT_KEEL, MEMBERS
from mythtable.delphi.moves import DelphiMove, action
from mythtable.delphi.prices import CREATURE_RANGE, beyond_range, own_colour

if TYPE_CHECKING:
    from mythtable.delphi.player import Player
    from mythtable.delphi.state import DelphiState

_LONGEST_VOYAGE: Final = 73  # every sea hex, and Zeus


class _Voyages(dict[int, DelphiMove]):
    """The voyages with one source and colour, by landing, made when first needed."""

    def __init__(self, source: int, colour: int) -> None:
        super().__init__()
        self.source = source
        self.colour = colour

    def __missing__(self, at: int) -> DelphiMove:
        move = self[at] = action("sail", self.source, self.colour, at)
        return move


@cache
def _voyages_with(source: int) -> tuple[_Voyages, ...]:
    return tuple(_Voyages(source, colour) for colour in range(6))


@lru_cache(maxsize=2048)
def _fares(own: int, prices: tuple[int, ...], near: int, creatures: int) -> tuple[list[int], list[int]]:
    """For each passage (see `Board.passages`), its lowest price and the colour to sail it as.

    That is the landing's colour, or a creature's, with which a voyage may end anywhere.
    """
    fares: list[int] = []
    colours: list[int] = []
    farthest_free = near + CREATURE_RANGE
    for spaces in range(farthest_free + 1):
        for landing in range(LANDINGS):
            fare, _, _, colour = min(
                (prices[colour] + beyond_range(near, creatures, colour, spaces), colour != own, rank, colour)
                for rank, colour in enumerate((own if landing == ANY_LANDING else landing, *MEMBERS[creatures]))
            )
            fares.append(fare)
            colours.append(colour)
    # From there on every way costs 1 more a space.
    further = range(1, _LONGEST_VOYAGE - farthest_free + 1)
    return fares + [fare + more for more in further for fare in fares[-LANDINGS:]], colours + colours[-LANDINGS:] * len(
        further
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
    fares, colours = _fares(own_colour(source), prices, player.sailing_range(), player.creatures)
    moves, favor = _voyages_with(source), player.favor
    return [moves[colours[passage]][at] for at, passage in landings if fares[passage] <= favor]


def move_ship(s: DelphiState, seat: int, at: int) -> None:
    player = s.players[seat]
    s.note("sail", seat, player.at, at)
    player.at = at
    if at == s.setup.board.zeus:
        s.note("home", seat)
