"""From the turns that each seat still needs to its chance of winning."""

from math import floor, sqrt
from typing import Final

# What one more Oracle card at Zeus is worth, in turns: about one race in four is settled by the cards.
CARD_TURNS: Final = 0.17
# The table of spreads has a row for each half turn expected, with the odds of each number of turns really needed.
ROWS_A_TURN: Final = 2

_CARD_VARIANCE: Final = 1.5  # the variance of a player's cards at Zeus, until the ship is there
_COST_OF_A_TURN: Final = 0.02  # in chance of winning, so that a race that is won or lost is still run properly


class Objective:
    """What a search minimises. This one is the turns still needed, whatever the rivals do."""

    def score(self, turns: float, cards: float, ended: bool, home: bool) -> float:
        return turns


class Forecast:
    """The turns that one seat still needs, and its cards at Zeus. It has `waited` if its turn in this round is over."""

    def __init__(self, turns: float, cards: float, home: bool, waited: bool) -> None:
        self.turns: Final = turns
        self.cards: Final = cards
        self.home: Final = home
        self.waited: Final = waited and not home


def _needed(turns: float, cards: float) -> float:
    return max(0.0, turns + CARD_TURNS * cards)


def _arrivals(spreads: list[list[float]], row: int) -> list[float]:
    """The odds of needing 0, 1, 2... more turns. Past the table's end its last rows are moved along."""
    later = max(0, (row - len(spreads)) // ROWS_A_TURN + 1)
    return [0.0] * later + spreads[row - later * ROWS_A_TURN]


def _arrivals_of(spreads: list[list[float]], forecast: Forecast) -> list[float]:
    """By the rounds from this one."""
    if forecast.home:
        return [1.0]
    place = _needed(forecast.turns, forecast.cards) * ROWS_A_TURN
    row = floor(place)
    lower, upper = _arrivals(spreads, row), _arrivals(spreads, row + 1)
    lower += [0.0] * (len(upper) - len(lower))
    upper += [0.0] * (len(lower) - len(upper))
    between = [low + (place - row) * (high - low) for low, high in zip(lower, upper, strict=True)]
    return [0.0] * forecast.waited + between


class Race(Objective):
    """One seat against its rivals as they stand now.

    Its chance falls ever faster as it loses a lead, and ever slower once it is behind. So a search that takes the mean
    of chances, not of turns, plays safe in front and gambles at the back.
    """

    def __init__(self, spreads: list[list[float]], own: Forecast, rivals: list[Forecast], rounds_left: int) -> None:
        self._spreads = spreads
        self._own = own
        self._rounds_left = rounds_left  # after this one, before the round limit
        self._rivals = rivals
        self._arrivals = [_arrivals_of(spreads, rival) for rival in rivals]
        self._rows: dict[int, list[float]] = {}
        self._per_turn = _COST_OF_A_TURN + self.chance(own.turns - 0.5, own.cards, False, False)
        self._per_turn -= self.chance(own.turns + 0.5, own.cards, False, False)

    def score(self, turns: float, cards: float, ended: bool, home: bool) -> float:
        """In about the turns that it would take to make up the difference."""
        return (_COST_OF_A_TURN * turns - self.chance(turns, cards, ended, home)) / self._per_turn

    def chance_of(self, score: float, turns: float) -> float:
        return max(0.0, min(1.0, _COST_OF_A_TURN * turns - score * self._per_turn))

    def chance(self, turns: float, cards: float, ended: bool, home: bool) -> float:
        if home:
            return self._with_ties(self._standing(-1, False), cards, 0.0)
        # Far from Zeus, the cards foreseen there differ between moves by little but noise.
        near = max(0.0, min(1.0, (3.5 - self._own.turns) / 2))
        cards = self._own.cards + near * (cards - self._own.cards)
        place = _needed(turns, cards) * ROWS_A_TURN
        row = floor(place)
        lower = self._with_ties(self._standing(row, ended), cards, _CARD_VARIANCE)
        return lower + (place - row) * (self._with_ties(self._standing(row + 1, ended), cards, _CARD_VARIANCE) - lower)

    def _with_ties(self, standing: list[float], cards: float, own_variance: float) -> float:
        chance = standing[0]
        for place, rival in enumerate(self._rivals):
            lead, variance = cards - rival.cards, own_variance + (0.0 if rival.home else _CARD_VARIANCE)
            share = 0.5 + 0.5 * lead / sqrt(lead * lead + 1.2 * variance + 1e-12)
            chance += standing[1 + place] * share
        return chance

    def _standing(self, row: int, ended: bool) -> list[float]:
        """The chance of arriving alone and first, and then of arriving first together with each rival."""
        key = 2 * row + int(ended)
        found = self._rows.get(key)
        if found is None:
            own = [1.0] if row < 0 else [0.0] * self._own.waited + _arrivals(self._spreads, row)
            if ended:
                own = [0.0, own[0] + own[1], *own[2:]]
            found = self._rows[key] = [0.0] * (1 + len(self._rivals))
            later = [1.0] * len(self._rivals)
            for rounds, odds in enumerate(own[: self._rounds_left + 1]):
                level = [arrivals[rounds] if rounds < len(arrivals) else 0.0 for arrivals in self._arrivals]
                later = [max(0.0, before - now) for before, now in zip(later, level, strict=True)]
                for place, share in enumerate(_shares(later, level)):
                    found[place] += odds * share
        return found


def _shares(later: list[float], level: list[float]) -> list[float]:
    """That all rivals are later, and that just each one is level. A tie of three counts as a third of one with each."""
    shares = [1.0] * (1 + len(later))
    for rival in range(len(later)):
        shares[0] *= later[rival]
        for other in range(len(later)):
            shares[1 + other] *= level[rival] if other == rival else later[rival] + level[rival] / 3
    return shares
