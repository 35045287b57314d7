"""The judge's work on one moment of a game. Each piece follows from the record alone, so any process can do it."""

from typing import Final

from mythtable.coach.hint import advice_for, coach_luck, is_decided
from mythtable.coach.outlooks import Outlooks
from mythtable.core.abilities.judge import HasCoach, Verdict
from mythtable.core.game import View
from mythtable.core.io.json_fields import Data
from mythtable.core.luck import Luck
from mythtable.core.move import Move
from mythtable.core.records.replay import Replay

GLANCE: Final = 0.25  # of the effort, for the first look at every decision
SUSPECT: Final = 0.01  # a move that seems to cost this much is studied again, in full and with other luck
# GNU Backgammon's three thresholds, as chances to win. A margin's are in the same proportions.
SLIP: Final = 0.02
GRADES: Final = (("blunder", 4 * SLIP), ("mistake", 2 * SLIP), ("slip", SLIP))
AS_GOOD: Final = SLIP / 4
RATINGS: Final = ("best", "good", "slip", "mistake", "blunder")
LOPSIDED: Final = 0.05  # this near to a sure win or loss, even a wasted turn may cost less than a slip


def standing(replay: Replay, moment: int) -> list[float]:
    """Each seat's chance to win, as a spectator saw it."""
    game = replay.game_at(moment, coach_luck())
    return list(HasCoach.of(game._rules).judge().chances(game.view(None), coach_luck()))


def decision(replay: Replay, moment: int, effort: float) -> Data | None:
    """What the move made here cost its seat, by what that seat knew. None if it had no choice."""
    game, played = replay.game_at(moment, coach_luck()), replay.move_at(moment)
    view = game.view(game.to_move)
    return {"moment": moment} | judged(view, played, effort) if len(view.moves) > 1 else None


def judged(view: View, played: Move, effort: float) -> Data:
    """As `answers.Decision`, without the moment."""
    best, made = _compare(view, played, Luck.from_seed(0, "glance"), GLANCE * effort)
    outlooks = Outlooks(view, Luck.from_seed(0, "glance"), GLANCE * effort)
    if best.chance - made.chance >= SUSPECT or (_is_lopsided(best, made) and outlooks.slips(best, made) >= 0.5):
        # With a hint's luck, so that the review agrees with a hint that the player took.
        best, made = _compare(view, played, coach_luck(), effort)
        outlooks = Outlooks(view, coach_luck(), effort)
    cost = round(max(0.0, best.chance - made.chance), 4)
    grade = _grade(cost)
    by_margin = not grade and _is_lopsided(best, made)
    severity = SLIP * outlooks.slips(best, made) if by_margin else cost
    error, better = _grade(severity), None
    # The player's own plan is not known. An error is shown with the best that could follow it, as it was judged.
    advice = advice_for(view, made if error else Verdict(played, made.chance), best)
    if error:
        better = advice_for(view, best, best)
        better["comparison"] = outlooks.comparison(best, made, better, advice)
    return {
        "seat": view.seat,
        "round": view.round,
        "cost": cost,
        "grade": grade,
        "rating": error or ("best" if severity < AS_GOOD else "good"),
        "decided": is_decided(best.chance, made.chance),
        "played": advice,
        "better": better if grade else None,
        "margin": outlooks.margin(best, made) | {"better": better} if by_margin else None,
    }


def better_move(decision: Data) -> Data | None:
    """The advice that answers an error, whether that was in chance or in margin."""
    better: Data | None = (decision["margin"] or decision)["better"]
    return better


def gravity(decision: Data) -> tuple[bool, float]:
    """A key that sorts the worst error last. One that risked the game is worse than any in the margin alone."""
    return not decision["margin"], (decision["margin"] or decision)["cost"]


def _grade(cost: float) -> str | None:
    return next((name for name, least in GRADES if cost >= least), None)


def _is_lopsided(best: Verdict, made: Verdict) -> bool:
    return best.chance < LOPSIDED or made.chance > 1 - LOPSIDED


def _compare(view: View, played: Move, luck: Luck, effort: float) -> tuple[Verdict, Verdict]:
    verdicts = HasCoach.of(view._rules).judge().weigh(view, luck, effort, also=played)
    return verdicts[0], next(verdict for verdict in verdicts if verdict.move == played)
