"""Where a ship can sail, each place at its lowest price."""

from typing import Final, Literal

from mythtable.delphi.rules.actions.prices import CREATURE_RANGE, Wheel, beyond_range, own_colour
from mythtable.delphi.rules.board import ANY_LANDING, LANDINGS, Landings
from mythtable.delphi.rules.components import FLAT_KEEL, MEMBERS
from mythtable.delphi.rules.moves import DelphiMove
from mythtable.delphi.rules.player import Player
from mythtable.delphi.rules.state import DelphiState

_LONGEST_VOYAGE: Final = 73  # every sea hex, and Zeus
_MOST_FARES: Final = 2048  # tables kept, of about 8 kB each


class Fares:
    """For one source and ship, by passage (see `Landings`): the lowest price, and the colour to sail as.

    That colour is the landing's, or a creature's, with which a voyage may end anywhere.
    """

    def __init__(self, source: int, prices: tuple[int, ...], near: int, creatures: int) -> None:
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
        # From there on every way costs 1 more a space.
        further, last = _LONGEST_VOYAGE - farthest_free, fares[-LANDINGS:]
        self.prices: Final = fares + [fare + more for more in range(1, further + 1) for fare in last]
        self.colours: Final = colours + colours[-LANDINGS:] * further


_FARES: Final[dict[int, Fares]] = {}


def fares_of(player: Player, wheel: Wheel, source: int) -> Fares:
    near = player.sailing_range()
    key = wheel.number << 13 | player.creatures << 7 | near << 4 | source
    fares = _FARES.get(key)
    if fares is None:
        if len(_FARES) >= _MOST_FARES:
            _FARES.clear()
        fares = _FARES[key] = Fares(source, wheel.prices[source], near, player.creatures)
    return fares


def landings_of(s: DelphiState, player: Player) -> Landings:
    """Where the ship could land at any price, nearest first."""
    board = s.setup.board
    homeward = not player.tasks_left()
    if homeward and player.at == board.zeus:
        return Landings()
    return board.landings(player.at, player.has(FLAT_KEEL), homeward)


def add_voyages(moves: list[DelphiMove], player: Player, wheel: Wheel, source: int, landings: Landings) -> None:
    """Those of the landings that the player can afford with this source."""
    fares, favor = fares_of(player, wheel, source), player.favor
    prices, colours = fares.prices, fares.colours
    too_far = (player.sailing_range() + favor + (CREATURE_RANGE if player.creatures else 0) + 1) * LANDINGS
    for place, passage in enumerate(landings.passages):
        if passage >= too_far:
            break
        if prices[passage] <= favor:
            moves.append(landings.sails[place].move(source, colours[passage]))


def move_ship(s: DelphiState, seat: int, at: int, manner: Literal["sail", "leap"] = "sail") -> None:
    player = s.players[seat]
    s.note(manner, seat, player.at, at)
    player.at = at
    if at == s.setup.board.zeus:
        s.note("home", seat)
