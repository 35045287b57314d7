"""Where a move leads, in figures that can be set beside another move's."""

from dataclasses import dataclass
from typing import Self

from mythtable.core.messages import tr


@dataclass(frozen=True)
class Claim:
    """One figure in which a move differs from another."""

    kind: str
    own: float
    other: float
    gain: bool  # whether `own` is the better of the two
    sure: bool  # or else it is a mean or an estimate
    text: str


@dataclass(frozen=True)
class Measure:
    kind: str
    label: str
    more_is_better: bool
    share: bool = False  # from 0 to 1, and shown as a percentage
    least: float = 0.3  # a smaller difference is not worth a claim

    def claim(self, own: float, other: float, sure: bool) -> Claim | None:
        if abs(own - other) < self.least:
            return None
        own, other = (round(figure, 2 if self.share else 1) + 0.0 for figure in (own, other))  # never -0
        gain = (own > other) == self.more_is_better
        return Claim(self.kind, own, other, gain, sure, self._words(own, other, sure))

    def _words(self, own: float, other: float, sure: bool) -> str:
        if self.share:
            facts = {"what": self.label, "own": round(100 * own), "other": round(100 * other)}
            if sure:
                return tr("{what}: {own}% instead of {other}%.", **facts)
            return tr("{what}: about {own}% instead of {other}%.", **facts)
        facts = {"what": self.label, "own": own, "other": other}
        if sure:
            return tr("{what}: {own:g} instead of {other:g}.", **facts)
        return tr("{what}: about {own:g} instead of {other:g}.", **facts)


class Outlook:
    """A game overrides this with figures of its own. Both outlooks of a comparison come from one view and one luck."""

    slip = 1.0  # the least margin that it is an error to give away

    def claims(self, other: Self) -> list[Claim]:
        """How this move differs from the other, the weightiest first."""
        return []

    def margin_over(self, other: Self) -> float:
        """By how much this move does better, in a unit that still tells moves apart when the game is decided."""
        return 0.0

    def amount(self, margin: float) -> str:
        """A margin with its unit."""
        return f"{margin:.1f}"
