"""The search for the fewest changes that make a deck fair.

1. Measure the deck as it is.
2. Screen all adjustments at once, for the few that matter.
3. Play the version that the forecast favours, and forecast again, until one seems fair.
4. Confirm it in games that had no part in choosing it. If that fails, go back to 3.
5. Measure what each of its changes does.

It knows nothing of games but what `play` returns.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache
from math import sqrt
from typing import Literal

import numpy as np

from mythtable.balance.result import CLOSE
from mythtable.balance.tuning.adjustments import UNCHANGED, Adjustment, Version
from mythtable.balance.tuning.forecast import Forecast, Prospect
from mythtable.balance.tuning.samples import GAMES_IN_A_SET, Ending, Play, Sample
from mythtable.balance.tuning.screening import screen
from mythtable.core.abilities.card_numbers import CardNumber
from mythtable.core.luck import Luck
from mythtable.reports.intervals import Estimate

Stage = Literal["measuring", "screening", "trying", "confirming", "apportioning"]

_FIRST_GAMES = 900
_STEP = 300  # games between two looks at the figures
# A version passes if, after one of these numbers of games, its 95% interval lies within CLOSE of fair. With only
# three looks, a version that is further off than that passes less than one time in twenty.
_PASSING_LOOKS = (2400, 3600, 4800)
_HOPELESS = 0.018  # an edge with which even the last look would not pass
_APPORTIONING_GAMES = 600
_COUNTERWEIGHTS = 4
_PRICES = (1.6, 0.3)  # of a change, at first and in the end: a long search settles for more of them
_PATIENCE = 3000  # games, over which the price falls
_NEARLY_FAIR, _WELL_KNOWN, _OUT_OF_REACH = 0.04, 0.09, 0.16  # in log-odds, where a point is about 0.05


@dataclass(frozen=True)
class Found:
    version: Version
    fair: bool  # whether it was confirmed
    before: list[Ending]
    after: list[Ending]
    effects: dict[CardNumber, Estimate] = field(default_factory=dict)


@dataclass
class Search:
    play: Play
    adjustments: Callable[[int], Sequence[Adjustment]]  # for moving the win rate up (1) or down (-1)
    is_sound: Callable[[Version], bool]
    luck: Luck
    most_games: int
    games: int = 0
    stage: Stage = "measuring"
    _samples: dict[Version, Sample] = field(default_factory=dict)

    def run(self) -> Found:
        before = self._play(UNCHANGED, _FIRST_GAMES)
        before = self._confirm(UNCHANGED, before, _is_unfair)
        if _passes(before):
            return Found(UNCHANGED, True, before, before)
        self.stage = "screening"
        excess, _ = Sample.of(before).excess
        direction = -1 if excess > 0 else 1
        adjustments = self.adjustments(direction)
        shortlist = screen(adjustments, excess, self._play_sets, self.luck) if adjustments else []
        shortlist += self._counterweights(shortlist, direction)
        version, after = self._try(shortlist) or (UNCHANGED, before)
        if _passes(after) or _is_closer(after, before):
            return Found(version, _passes(after), before, after, self._apportion(version, before, after))
        return Found(UNCHANGED, False, before, before)

    def _counterweights(self, shortlist: list[Adjustment], direction: int) -> list[Adjustment]:
        """Adjustments the other way, for when the one change that matters goes a little too far."""
        listed = {one.number for one in shortlist}
        others = [one for one in self.adjustments(-direction) if one.number not in listed] if shortlist else []
        return [one for one in others if direction * one.effect < 0][:_COUNTERWEIGHTS]

    def _play_sets(self, versions: Sequence[Version]) -> list[list[Ending]]:
        self.games += len(versions) * GAMES_IN_A_SET
        return self.play(versions)

    def _play(self, version: Version, games: int) -> list[Ending]:
        endings = [ending for one in self._play_sets([version] * (games // GAMES_IN_A_SET)) for ending in one]
        self._samples[version] = self._samples.get(version, Sample()) + Sample.of(endings)
        return endings

    @property
    def _games_left(self) -> int:
        return self.most_games - self.games - _APPORTIONING_GAMES

    def _try(self, shortlist: list[Adjustment]) -> tuple[Version, list[Ending]] | None:
        """The version that was confirmed, or else the one that came nearest, and the games of its confirmation."""
        failed: dict[Version, list[Ending]] = {}
        is_sound, start = cache(self.is_sound), self.games
        while shortlist and self._games_left >= _FIRST_GAMES:
            self.stage = "trying"
            price = _PRICES[0] + (_PRICES[1] - _PRICES[0]) * min(1, (self.games - start) / _PATIENCE)
            best = Forecast(shortlist, self._samples).best(price, lambda one: one not in failed and is_sound(one))
            if best is None:
                break
            last_try = self._games_left < _PASSING_LOOKS[1] + _STEP
            last_try |= best.version in self._samples and _is_out_of_reach(best)
            if not last_try and not (abs(best.excess) < _NEARLY_FAIR and best.doubt < _WELL_KNOWN):
                self._play(best.version, _STEP)
                continue
            self.stage = "confirming"
            after = self._confirm(best.version, self._play(best.version, _FIRST_GAMES), _is_hopeless)
            if _passes(after):
                return best.version, after
            failed[best.version] = after
            if last_try:
                break
        return min(failed.items(), key=lambda one: max(map(abs, Sample.of(one[1]).interval)), default=None)

    def _confirm(
        self, version: Version, endings: list[Ending], give_up: Callable[[list[Ending]], bool]
    ) -> list[Ending]:
        while len(endings) < _PASSING_LOOKS[-1] and self._games_left >= _STEP:
            if _passes(endings) or give_up(endings):
                break
            endings = endings + self._play(version, _STEP)
        return endings

    def _apportion(self, version: Version, before: list[Ending], after: list[Ending]) -> dict[CardNumber, Estimate]:
        """Each change's effect on the win rate, by least squares over games with all, none and some of the changes."""
        self.stage = "apportioning"
        changes = sorted(version, key=lambda change: (change[0].row, change[0].column, change[0].start))
        groups = [(UNCHANGED, before), (version, after)]
        if len(changes) > 1:
            halves = (self.luck.shuffled(changes) for _ in range(_APPORTIONING_GAMES // GAMES_IN_A_SET))
            parts = [frozenset(one[: (len(one) + self.luck.below(2)) // 2]) for one in halves]
            groups += zip(parts, self._play_sets(parts), strict=True)
        rows = [([*(change in part for change in changes), True], one) for part, endings in groups for one in endings]
        design = np.array([row for row, _ in rows], float)
        results = np.array([one.won - 1 / one.players for _, one in rows])
        weights = np.linalg.pinv(design)
        effects = weights @ results
        variances = weights**2 @ (results - design @ effects) ** 2  # White's, since even odds scatter the most
        return {number: Estimate(float(effects[n]), sqrt(variances[n])) for n, (number, _) in enumerate(changes)}


def _passes(endings: list[Ending]) -> bool:
    return len(endings) in _PASSING_LOOKS and all(abs(end) <= CLOSE for end in Sample.of(endings).interval)


def _is_unfair(endings: list[Ending]) -> bool:
    """A deck is given more benefit of the doubt than a version of it, since no change is the fewest."""
    low, high = Sample.of(endings).interval
    return low > _HOPELESS / 2 or high < -_HOPELESS / 2


def _is_hopeless(endings: list[Ending]) -> bool:
    """Whether the chance of passing at the last look is under about a quarter, so that games are better spent."""
    sample = Sample.of(endings)
    low, high = sample.interval
    drift = (high - low) / 4 * sqrt(1 - len(endings) / _PASSING_LOOKS[-1])  # of the edge, in the games that are left
    return abs(sample.edge) - 0.7 * drift > _HOPELESS


def _is_out_of_reach(prospect: Prospect) -> bool:
    return abs(prospect.excess) - 2 * prospect.doubt > _OUT_OF_REACH


def _is_closer(after: list[Ending], before: list[Ending]) -> bool:
    return max(map(abs, Sample.of(after).interval)) < abs(Sample.of(before).edge)
