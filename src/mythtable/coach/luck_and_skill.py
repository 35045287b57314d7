"""Luck apart from skill: for each seat, start + own_errors + rivals_errors + luck = end."""

from collections.abc import Sequence
from math import fsum

from mythtable.coach.analysis import GRADES, RATINGS
from mythtable.core.io.json_fields import Data


def ledger(seat: int, chances: Sequence[Sequence[float]], decisions: Sequence[Data], whole: bool) -> Data:
    """Unless every seat's decisions were judged (`whole`), rivals' errors cannot be told from luck: both are None."""
    own = [one for one in decisions if one["seat"] == seat]
    telling = [one for one in own if not one["decided"]]
    start, end = chances[0][seat], chances[-1][seat]
    own_errors = round(0.0 - fsum(one["cost"] for one in own), 4)
    rivals = [one for one in decisions if one["seat"] != seat]
    rivals_errors = round(fsum(_share(seat, one, chances[one["moment"]]) for one in rivals), 4)
    return {
        "seat": seat,
        "start": start,
        "own_errors": own_errors,
        "rivals_errors": rivals_errors if whole else None,
        "luck": round(end - start - own_errors - rivals_errors, 4) if whole else None,
        "end": end,
        "decisions": len(telling),
        "mean_cost": round(fsum(one["cost"] for one in telling) / len(telling), 4) if telling else None,
        "grades": {name: sum(one["grade"] == name for one in own) for name, _ in GRADES},
        "ratings": {name: sum(one["rating"] == name for one in own) for name in RATINGS},
    }


def _share(seat: int, decision: Data, chances: Sequence[float]) -> float:
    """What a mover throws away goes to the others, in proportion to their chances."""
    rest = 1 - chances[decision["seat"]]  # which includes any chance that nobody wins
    share = min(1.0, chances[seat] / rest) if rest > 0 else 1 / (len(chances) - 1)
    return float(decision["cost"] * share)
