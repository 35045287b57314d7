"""The best few moves for the seat that decides, from its view alone."""

from typing import Final

from mythtable.coach.outlooks import Outlooks
from mythtable.core.abilities.judge import Drawback, HasCoach, Verdict
from mythtable.core.game import View
from mythtable.core.io.json_fields import Data
from mythtable.core.luck import Luck
from mythtable.core.messages import joined, tr

SHOWN: Final = 3
COMPARING: Final = 0.25  # of a review's effort, since a player is waiting
DECIDED: Final = 0.02  # this near to a sure win or loss, chances no longer tell moves apart


def coach_luck() -> Luck:
    """The same at every asking, so that a hint follows from the view, and no part of any game's or bot's luck."""
    return Luck.from_seed(0, "coach")


def hint(view: View, effort: float = 1.0) -> Data:
    """As `answers.Hint`, without the version."""
    verdicts = HasCoach.of(view._rules).judge().weigh(view, coach_luck(), effort)
    moves: list[Data] = []
    chosen: list[Verdict] = []
    for verdict in verdicts:
        if len(moves) < SHOWN:
            advice = advice_for(view, verdict, verdicts[0])
            # Of several ways to pay for one deed, or several orders of one plan, only the best.
            if all(advice["deed"] != shown["deed"] and _deeds(advice) != _deeds(shown) for shown in moves):
                moves.append(advice)
                chosen.append(verdict)
    add_comparisons(Outlooks(view, coach_luck(), COMPARING * effort), chosen, moves)
    return {"moves": moves, "decided": is_decided(*(advice["chance"] for advice in moves))}


def add_comparisons(outlooks: Outlooks, verdicts: list[Verdict], advice: list[Data]) -> None:
    """The first move is the best. It is set beside the second, and each of the others beside it."""
    for place, own in enumerate(advice if advice[1:] else []):
        other = int(not place)
        own["comparison"] = outlooks.comparison(verdicts[place], verdicts[other], own, advice[other])


def _deeds(advice: Data) -> list[str]:
    return sorted(step["deed"] for step in (advice, *advice["plan"]))


def is_decided(*chances: float) -> bool:
    return max(chances) < DECIDED or min(chances) > 1 - DECIDED


def advice_for(view: View, verdict: Verdict, best: Verdict) -> Data:
    reason = view._knowledge.reason(verdict.move, verdict.line)
    why = reason.why
    if isinstance(why, Drawback) and verdict.chance >= best.chance:
        why = joined([why, tr("Even so, it does as well as any move in the coach's search.")])
    return {
        "move": verdict.move.to_dict(),
        "chance": round(verdict.chance, 4),
        "deed": reason.deed,
        "way": reason.way,
        "reason": why,
        "plan": [{"move": move.to_dict(), "deed": deed} for move, deed in reason.plan],
        "comparison": None,
    }
