"""How well dice and cards suit what is to be done from one position, recoloured if need be."""

from typing import Final

from mypy_extensions import mypyc_attr

from mythtable.delphi.bots.master.hex_features import FAVOR_LENGTH, HexFeatures
from mythtable.delphi.rules.actions.prices import Wheel
from mythtable.delphi.rules.components import MEMBERS, count_of

_FREE: Final = 6  # the cheapness of a colour that is held. Each favor takes 1 off, and what cannot be had is 0.
_ROLLED: Final = 64
_CHEAPNESS: Final[dict[int, bytes]] = {}


def _cheapness(wheel: Wheel, wanted: int) -> bytes:
    """Of any of the wanted colours, for each set of colours held. Last, in eighths, that for three dice yet to roll."""
    found = _CHEAPNESS.get(wheel.number << 6 | wanted)
    if found is None:
        each = [max([0] + [_FREE - wheel.prices[held][colour] for colour in MEMBERS[wanted]]) for held in range(6)]
        sets = [0]
        for cheapness in each:
            sets += [max(cheapness, other) for other in sets]
        each.sort()
        rolled = sum([each[rank] * (3 * rank * (rank + 1) + 1) for rank in range(6)]) // 27
        found = _CHEAPNESS[wheel.number << 6 | wanted] = bytes([*sets, rolled])
    return found


@mypyc_attr(acyclic=True)
class ColourFit:
    """`wants` are sets of colours, of which any one would do for some purpose."""

    def __init__(self, at_hex: HexFeatures, wants: list[int], wheel: Wheel, favor: int) -> None:
        self._wants: Final = wants
        self._tables: Final = [_cheapness(wheel, wanted) for wanted in wants]
        self._voyages: Final[list[int]] = []  # the best gain with each colour held
        self._hands: Final[dict[int, bytes]] = {}
        total_price = 0
        for held in range(6):
            best, prices = 0, wheel.prices[held]
            for colour, gain in enumerate(at_hex.gains):
                price = prices[colour]
                total_price += price
                if price <= favor:
                    best = max(best, gain - FAVOR_LENGTH * price)
            self._voyages.append(best)
        ranked = sorted(self._voyages)
        rolled = (91 * ranked[5] + 61 * ranked[4] + 37 * ranked[3] + 19 * ranked[2] + 8 * ranked[1]) // 54
        numbers = [total_price, sum(ranked) // 2, rolled] + [table[_ROLLED] for table in self._tables]
        self.features: Final = bytes(numbers)

    def of_hand(self, colours: int) -> bytes:
        found = self._hands.get(colours)
        if found is None:
            voyage = 0
            for held in MEMBERS[colours]:
                voyage = max(voyage, self._voyages[held])
            wants = self._wants
            numbers = [table[colours] for table in self._tables]
            numbers += [count_of(colours), voyage, count_of(colours & (wants[0] | wants[1] | wants[2]))]
            numbers += [int(numbers[0] == _FREE), int(numbers[1] == _FREE), count_of(colours & wants[-1])]
            found = self._hands[colours] = bytes(numbers)
        return found
