"""What an action costs in favor: recolouring, and sailing beyond the ship's range."""

from typing import Final

from mythtable.delphi.rules.components import CARD, EXTRA, EXTRA_PRICE, FLAT_KEEL, MEMBERS, ROOMY, SHIPS, THRIFTY
from mythtable.delphi.rules.moves import NOTHING, DelphiMove
from mythtable.delphi.rules.player import Player
from mythtable.delphi.rules.state import DelphiState

CREATURE_RANGE: Final = 3
_DEAREST: Final = 5  # recolouring

Prices = tuple[tuple[int, ...], ...]


class Wheel:
    """What recolouring costs one player. `prices` has, for each source, the favor that makes it each colour."""

    def __init__(self, number: int, ship: int, demigods: int, apollo: bool) -> None:
        def turning(start: int, end: int) -> int:
            steps = (end - start) % 6
            if ship == ROOMY:
                steps = min(steps, 6 - steps)
            return max(0, steps - 1) if ship == THRIFTY else steps

        def cheapest(start: int, end: int) -> int:
            return 0 if apollo else min(turning(start, colour) for colour in [end, *MEMBERS[demigods]])

        wheel = tuple(tuple(cheapest(start, end) for end in range(6)) for start in range(6))
        self.number: Final = number
        self.prices: Final[Prices] = (*wheel, *wheel, (EXTRA_PRICE,) * 6)
        self._affordable: Final = bytes(
            [
                sum(1 << colour for colour in range(6) if prices[colour] <= favor)
                for prices in self.prices
                for favor in range(_DEAREST + 1)
            ]
        )

    def affordable(self, source: int, favor: int) -> int:
        """The colours that the source can count as, with this much favor."""
        return self._affordable[source * (_DEAREST + 1) + min(favor, _DEAREST)]


_WHEELS: Final[list[Wheel | None]] = [None] * (len(SHIPS) + 1 << 7)


def wheel_of(s: DelphiState, player: Player) -> Wheel:
    number = (player.ship + 1) << 7 | player.demigods << 1 | int(s.apollo)
    wheel = _WHEELS[number]
    if wheel is None:
        wheel = _WHEELS[number] = Wheel(number, player.ship, player.demigods, s.apollo)
    return wheel


def beyond_range(sailing_range: int, creatures: int, colour: int, spaces: int) -> int:
    """The favor that a voyage of this length costs with a die of this colour."""
    reach = sailing_range + (CREATURE_RANGE if creatures >> colour & 1 else 0)
    return spaces - reach if spaces > reach else 0


def spaces_to(s: DelphiState, player: Player, at: int) -> int:
    return s.setup.board.voyages(player.at, player.has(FLAT_KEEL)).spaces[at]


def price(s: DelphiState, move: DelphiMove) -> int:
    """The whole price of an action, for the player whose turn it is."""
    if move.colour == NOTHING:
        return EXTRA_PRICE if move.source == EXTRA else 0
    player = s.players[s.turn]
    favor = wheel_of(s, player).prices[move.source][move.colour]
    if move.kind == "sail":
        favor += beyond_range(player.sailing_range(), player.creatures, move.colour, spaces_to(s, player, move.at))
    return favor


def own_colour(source: int) -> int:
    """The colour that a source has unchanged. The extra action has none; any serves."""
    return source % CARD
