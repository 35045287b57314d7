"""Finding the few adjustments that matter, among many.

To try each alone would take thousands of games apiece. Instead every set of games has several, chosen by chance, and a
Bayesian linear regression tells their effects apart, so that each game says something about them all. After each round
only the more promising stay. The regression explains the deck's lead at the end, which tells more than who won.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from mythtable.balance.tuning.adjustments import Adjustment
from mythtable.balance.tuning.samples import GAMES_IN_A_SET, Play
from mythtable.core.luck import Luck

ROUNDS = ((80, 900), (40, 900), (24, 900), (16, 600))  # how many adjustments are left, and the games
_LOG_ODDS_IN_A_DEVIATION = 1.7  # the logistic curve that is closest to the normal one
_LEAST_PUSH = 1.0  # in log-odds: what the adjustments of one set should add up to, to stand out from the noise


def screen(adjustments: Sequence[Adjustment], excess: float, play: Play, luck: Luck) -> list[Adjustment]:
    """The best for taking this excess away, each with its measured effect."""
    direction = -1 if excess > 0 else 1
    precision = np.diag([1 / one.doubt**2 for one in adjustments])
    evidence = precision @ [one.effect for one in adjustments]
    known = list(adjustments)
    for size, games in ROUNDS:
        left = sorted(range(len(known)), key=lambda place: -known[place].promise(direction))[:size]
        push = sum(max(0.0, direction * known[place].effect) for place in left)
        chance = min(0.5, max(_LEAST_PUSH, 2 * abs(excess)) / max(push, _LEAST_PUSH))
        sets = [_pick(known, left, chance, luck) for _ in range(games // GAMES_IN_A_SET)]
        played = play([frozenset((known[place].number, known[place].values[-1]) for place in one) for one in sets])
        rows = [(one, ending) for one, endings in zip(sets, played, strict=True) for ending in endings]
        if not rows:
            break
        design = np.zeros((len(rows), len(known)))
        for row, (one, _) in enumerate(rows):
            design[row, one] = 1
        leads = np.array([ending.lead for _, ending in rows])
        # Each round is measured from its own mean, since effects that add up to much do so with diminishing returns.
        design, leads = design - design.mean(axis=0), (leads - leads.mean()) / max(leads.std(), 1e-9)
        precision += design.T @ design / _LOG_ODDS_IN_A_DEVIATION**2
        evidence += design.T @ leads / _LOG_ODDS_IN_A_DEVIATION
        covariance = np.linalg.inv(precision)
        measured = zip(known, (covariance @ evidence).tolist(), np.sqrt(covariance.diagonal()).tolist(), strict=True)
        known = [replace(one, effect=effect, doubt=doubt) for one, effect, doubt in measured]
        if size < ROUNDS[0][0] and any(direction * one.effect - 2 * one.doubt > abs(excess) for one in known):
            break  # one is enough
    return sorted(known, key=lambda one: -one.promise(direction))[: ROUNDS[-1][0]]


def _pick(known: list[Adjustment], left: list[int], chance: float, luck: Luck) -> list[int]:
    """At most one for each number."""
    drawn = [place for place in luck.shuffled(left) if luck.below(1000) < 1000 * chance]
    return list({known[place].number: place for place in drawn}.values())
