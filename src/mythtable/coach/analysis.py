"""The judge's work on one moment of a game. Each piece follows from the record alone, so any process can do it."""

from typing import Final

from mythtable.coach.hint import advice_for, coach_luck, is_decided
from mythtable.core.abilities.judge import HasCoach, Verdict
from mythtable.core.game import View
from mythtable.core.io.json_fields import Data
from mythtable.core.luck import Luck
from mythtable.core.move import Move
from mythtable.core.records.replay import Replay

GLANCE: Final = 0.25  # of the effort, for the first look at every decision
SUSPECT: Final = 0.01  # a move that seems to cost this much is studied again, in full and with other luck
# GNU Backgammon's three thresholds, as chances to win.
GRADES: Final = (("blunder", 0.08), ("mistake", 0.04), ("slip", 0.02))


def standing(replay: Replay, moment: int) -> list[float]:
    """Each seat's chance to win, as a spectator saw it."""
    game = replay.game_at(moment, coach_luck())
    return list(HasCoach.of(game._rules).judge().chances(game.view(None), coach_luck()))


def decision(replay: Replay, moment: int, effort: float) -> Data | None:
    """What the move made here cost its seat, by what that seat knew. None if it had no choice."""
    game, played = replay.game_at(moment, coach_luck()), replay.move_at(moment)
    view = game.view(game.to_move)
    if len(view.moves) < 2:
        return None
    best, made = _compare(view, played, Luck.from_seed(0, "glance"), GLANCE * effort)
    cost = best.chance - made.chance
    if cost >= SUSPECT:
        # With a hint's luck, so that the review agrees with a hint that the player took.
        best, made = _compare(view, played, coach_luck(), effort)
        cost = best.chance - made.chance
    cost = round(max(0.0, cost), 4)
    grade = next((name for name, least in GRADES if cost >= least), None)
    return {
        "moment": moment,
        "seat": view.seat,
        "round": view.round,
        "cost": cost,
        "grade": grade,
        "decided": is_decided(best.chance, made.chance),
        "played": advice_for(view, Verdict(played, made.chance), best),  # its player's plan is not known
        "better": advice_for(view, best, best) if grade else None,
    }


def _compare(view: View, played: Move, luck: Luck, effort: float) -> tuple[Verdict, Verdict]:
    verdicts = HasCoach.of(view._rules).judge().weigh(view, luck, effort, also=played)
    return verdicts[0], next(verdict for verdict in verdicts if verdict.move == played)
