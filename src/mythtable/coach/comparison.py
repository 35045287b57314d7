"""Moves that a player asks about, beside the coach's own choice."""

from collections.abc import Sequence

from mythtable.coach.hint import add_comparisons, advice_for, coach_luck
from mythtable.coach.outlooks import Outlooks
from mythtable.core.abilities.judge import HasCoach
from mythtable.core.game import View
from mythtable.core.io.json_fields import Data
from mythtable.core.move import Move


def compare(view: View, moves: Sequence[Move]) -> tuple[list[Data], Data | None]:
    """Advice on each of these moves, best first, and on the coach's choice if that is none of them."""
    studies = {move: HasCoach.of(view._rules).judge().weigh(view, coach_luck(), also=move) for move in moves}
    asked = [next(verdict for verdict in study if verdict.move == move) for move, study in studies.items()]
    asked.sort(key=lambda verdict: -verdict.chance)
    best = studies[asked[0].move][0]
    verdicts = asked if best.move in moves else [best, *asked]
    advice = [advice_for(view, verdict, best) for verdict in verdicts]
    add_comparisons(Outlooks(view, coach_luck()), verdicts, advice)
    return (advice, None) if best.move in moves else (advice[1:], advice[0])
