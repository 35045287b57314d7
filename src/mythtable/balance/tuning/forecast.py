"""Forecasting how strong any version of a deck is, from the screening and from the versions that have been played.

It is a Gaussian process. A version's log-odds are the unchanged deck's plus an effect for each change. The effect grows
with the size of the change, along a line from which it may stray, so each version that is played teaches something of
its neighbours too.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from mythtable.balance.tuning.adjustments import Adjustment, Version
from mythtable.balance.tuning.samples import Sample

_AIM = 0.06  # in log-odds, about 1.2 points: a version must be so close to fair, or its confirmation is likely to fail
_STRAYING = 0.5  # from the line, as a share of the effect
_MISJUDGED = 0.3  # the share by which the screening may have overrated or underrated all effects at once
_GENTLENESS = 0.2  # the price of taking a number as far as it can go
_BEAM = 60


@dataclass(frozen=True)
class Prospect:
    version: Version
    excess: float  # in log-odds
    doubt: float


class Forecast:
    def __init__(self, adjustments: Sequence[Adjustment], samples: Mapping[Version, Sample]) -> None:
        """The samples include that of the unchanged deck."""
        options = [(place, one, value) for place, one in enumerate(adjustments) for value in one.values]
        self._changes = [(one.number, value) for _, one, value in options]
        self._shares = np.array([one.share(value) for _, one, value in options])
        place, effect, doubt = np.array([(place, one.effect, one.doubt) for place, one, _ in options]).T
        # Each change has a place in these, and the unchanged deck has the last.
        mean, covariance = np.zeros(len(options) + 1), np.zeros((len(options) + 1,) * 2)
        mean[:-1] = effect * self._shares
        line = np.outer(doubt * self._shares, doubt * self._shares)
        straying = _STRAYING**2 * (effect**2 + doubt**2) * np.minimum.outer(self._shares, self._shares)
        covariance[:-1, :-1] = np.equal.outer(place, place) * (line + straying)
        covariance += np.outer(_MISJUDGED * mean, _MISJUDGED * mean)
        covariance[-1, -1] = 100
        played = np.array([[*(change in version for change in self._changes), True] for version in samples], float)
        excess, noise = np.array([sample.excess for sample in samples.values()]).T
        gain = np.linalg.solve(played @ covariance @ played.T + np.diag(noise), played @ covariance).T
        self._mean = mean + gain @ (excess - played @ mean)
        self._covariance = covariance - gain @ played @ covariance

    def best(self, price: float, allowed: Callable[[Version], bool]) -> Prospect | None:
        """The version that is likeliest to be fair, where each change has this price in the log of that chance."""
        found: list[tuple[float, Prospect]] = []
        beam: list[frozenset[int]] = [frozenset()]
        while beam and not (found and max(merit for merit, _ in found) > -price * (len(beam[0]) + 1)):
            longer = dict(self._extensions(beam))
            beam = sorted(longer, key=lambda places: -longer[places][0])[:_BEAM]
            for places in beam:
                merit, excess, doubt = longer[places]
                if allowed(version := frozenset(self._changes[place] for place in places)):
                    found.append((merit - price * len(places), Prospect(version, excess, doubt)))
                    break
        return max(found, key=lambda one: one[0])[1] if found else None

    def _extensions(self, beam: list[frozenset[int]]) -> Iterator[tuple[frozenset[int], tuple[float, float, float]]]:
        """The best versions with one more change than these, each with its merit, its excess and the doubt of that."""
        for places in beam:
            have = [*sorted(places), -1]
            links = self._covariance[have].sum(axis=0)
            excess = self._mean[have].sum() + self._mean[:-1]
            variance = np.maximum(0, links[have].sum() + (2 * links + self._covariance.diagonal())[:-1])
            spread = variance + _AIM**2
            merit = -(excess**2 / spread + np.log(spread / _AIM**2)) / 2
            merit -= _GENTLENESS * (self._shares[have[:-1]].sum() + self._shares)
            taken = {self._changes[place][0] for place in places}
            for place in np.argsort(-merit, kind="stable").tolist():
                if self._changes[place][0] not in taken:
                    yield places | {place}, (float(merit[place]), float(excess[place]), float(variance[place] ** 0.5))
