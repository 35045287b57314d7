"""Luck apart from skill: for each seat, start + skill + gifts + luck = end."""

from collections.abc import Sequence
from math import fsum

from mythtable.core.reading import Data
from mythtable.lab.coach.study import GRADES


def ledger(seat: int, chances: Sequence[Sequence[float]], decisions: Sequence[Data], whole: bool) -> Data:
    """Unless every seat's decisions were judged (`whole`), gifts cannot be told from luck, and both are None."""
    own = [one for one in decisions if one["seat"] == seat]
    telling = [one for one in own if not one["decided"]]
    start, end = chances[0][seat], chances[-1][seat]
    skill = round(0.0 - fsum(one["cost"] for one in own), 4)
    gifts = round(fsum(_gift(seat, one, chances[one["moment"]]) for one in decisions if one["seat"] != seat), 4)
    return {
        "seat": seat,
        "start": start,
        "skill": skill,
        "gifts": gifts if whole else None,
        "luck": round(end - start - skill - gifts, 4) if whole else None,
        "end": end,
        "decisions": len(telling),
        "mean_cost": round(fsum(one["cost"] for one in telling) / len(telling), 4) if telling else None,
        "grades": {name: sum(one["grade"] == name for one in own) for name, _ in GRADES},
    }


def _gift(seat: int, decision: Data, chances: Sequence[float]) -> float:
    """What a mover throws away goes to the others, in proportion to their chances."""
    rest = 1 - chances[decision["seat"]]  # which includes any chance that nobody wins
    share = min(1.0, chances[seat] / rest) if rest > 0 else 1 / (len(chances) - 1)
    return float(decision["cost"] * share)
