"""The monsters, offerings and building sites that rivals are heading for. Each serves only whoever comes first."""

from typing import Final

from mythtable.delphi.bots.master.itinerary import STEPS, Itinerary

_TURNS_A_LENGTH: Final = 0.02  # about half of the most that a rival could lose, since it may plan anew


def _wanted(itinerary: Itinerary | None) -> list[tuple[int, int, int]]:
    """For each on it: its island and colour as one number, the dice until then, and the regret of losing it."""
    found, dice = [], 0
    while itinerary is not None:
        dice += itinerary.dice_to_stop
        action = itinerary.stop.action
        if action is not None and action.scarce:
            found.append((6 * action.island + action.colour, dice, itinerary.stop.regret))
        itinerary = itinerary.later
    return found


class Claims:
    """Those of all of one seat's rivals."""

    def __init__(self, itineraries: list[Itinerary], stock: list[int]) -> None:
        self._dice: Final[dict[int, int]] = {}  # until the first rival is there
        self._setbacks: Final[list[tuple[int, float]]] = []
        for itinerary in itineraries:
            for thing, dice, regret in _wanted(itinerary):
                if stock[thing // 6] >> thing % 6 & 1:
                    self._dice[thing] = min(dice, self._dice.get(thing, dice))
                    # What a rival reaches only later could as well be taken from it in a later turn.
                    urgency = 1.0 if dice <= STEPS else 0.4
                    self._setbacks.append((thing, urgency * regret * _TURNS_A_LENGTH / len(itineraries)))

    def setback(self, stock: list[int]) -> float:
        """The turns that a mean rival has lost by what has since been taken."""
        turns = 0.0
        for thing, lost in self._setbacks:
            if not stock[thing // 6] >> thing % 6 & 1:
                turns += lost
        return turns

    def features(self, itinerary: Itinerary) -> bytes:
        """What the seat stands to lose: to a rival's next turn, to one who is nearer, and to one who is farther."""
        soon = nearer = farther = lost = contested = 0
        for thing, own, regret in _wanted(itinerary) if self._dice else []:
            theirs = self._dice.get(thing, -1)
            if theirs >= 0:
                soon += regret if theirs <= STEPS else 0
                nearer += regret if theirs <= own + 1 else 0
                farther += regret if theirs > own + 1 else 0
                lost += int(theirs <= own + 1)
                contested += 1
        return bytes([soon, nearer, farther, lost, contested])


NO_CLAIMS: Final = Claims([], [])
