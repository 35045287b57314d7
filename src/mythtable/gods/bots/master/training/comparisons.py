"""Rehearsing rival lines on the same deals, to learn where the network misjudges them."""

from math import fsum, sqrt
from typing import Final

from mythtable.core.luck import Luck
from mythtable.gods.bots.master.lines import Line
from mythtable.gods.bots.master.odds import chance
from mythtable.gods.bots.master.rollouts import Rehearsal
from mythtable.gods.rules.state import GodsState

_TRIES: Final = 1200  # at an effort of 1
_MOST_DEALS: Final = 32  # likewise
_FEWEST_DEALS: Final = 5  # before it may stop early
_CLEAR: Final = 2.0  # standard errors
_TRIFLE: Final = 0.002  # of a win
_TRUST: Final = 0.7  # in endless rehearsals, whose players are hasty
_PRIOR: Final = 1.5  # what the network's own opinion is worth, in deals


class Trial:
    def __init__(self, rehearsal: Rehearsal, lines: list[Line], luck: Luck, effort: float) -> None:
        self._rehearsal: Final = rehearsal
        self._deals: Final[list[tuple[GodsState, Luck]]] = []
        self._outcomes: Final[dict[Line, list[float]]] = {line: [] for line in lines}
        while rehearsal.tries < _TRIES * effort and len(self._deals) < _MOST_DEALS * effort and not self._is_clear():
            deal, draws = rehearsal.deal(luck), Luck.from_seed(luck.seed(), "rehearsal")
            self._deals.append((deal, draws))
            for line, outcomes in self._outcomes.items():
                outcomes.append(rehearsal.outcome(deal, line, draws.copy()))
        # What all the lines share is mostly the luck of these deals.
        self._shared: Final = fsum([self._surprise(line) for line in lines]) / len(lines)

    def correction(self, line: Line) -> float:
        """What to add to the network's chance. A line that is new to the trial meets the same deals."""
        if line not in self._outcomes:
            self._outcomes[line] = [self._rehearsal.outcome(deal, line, draws.copy()) for deal, draws in self._deals]
        return self._surprise(line) - self._shared

    def _surprise(self, line: Line) -> float:
        outcomes = self._outcomes[line]
        return _TRUST * (fsum(outcomes) - len(outcomes) * chance(line.odds)) / (len(outcomes) + _PRIOR)

    def _is_clear(self) -> bool:
        """Whether more deals are unlikely to change the order at the top, or to matter if they did."""
        count = len(self._deals)
        if count < _FEWEST_DEALS:
            return False
        worths = {line: chance(line.odds) + self._surprise(line) for line in self._outcomes}
        best = max(worths, key=worths.__getitem__)
        for line, outcomes in self._outcomes.items():
            gaps = [ours - theirs for ours, theirs in zip(self._outcomes[best], outcomes, strict=True)]
            mean = fsum(gaps) / count
            error = _TRUST * sqrt(fsum([(gap - mean) * (gap - mean) for gap in gaps]) / (count - 1) / count)
            if _CLEAR * error > worths[best] - worths[line] + _TRIFLE:
                return False
        return True
