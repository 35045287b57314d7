"""The coach's comparison of any two moves, whichever of them is better."""

from mythtable.coach.hint import add_comparisons, advice_for, coach_luck
from mythtable.coach.outlooks import Outlooks
from mythtable.core.abilities.judge import HasCoach


def compare_moves(view, move, other, effort=1.0):
    """`answers.Advice` on each of two legal moves. Its `comparison` says what it gains and loses beside the other."""
    judge = HasCoach.of(view._rules).judge()
    study = judge.weigh(view, coach_luck(), effort, also=move)
    found = {verdict.move: verdict for verdict in study}
    if other not in found:
        found = {verdict.move: verdict for verdict in judge.weigh(view, coach_luck(), effort, also=other)} | found
    verdicts = [found[move], found[other]]
    advice = [advice_for(view, verdict, study[0]) for verdict in verdicts]
    add_comparisons(Outlooks(view, coach_luck(), effort), verdicts, advice)
    return advice[0], advice[1]
