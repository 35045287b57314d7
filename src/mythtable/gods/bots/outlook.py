"""A move's outlook, with `adept` in every seat once the move's own plan is played."""

from typing import Final, cast

from mythtable.core.abilities.judge import Verdict
from mythtable.core.game import View
from mythtable.core.luck import Luck
from mythtable.core.move import Move
from mythtable.gods.bots.adept import adept
from mythtable.gods.bots.effort import weight
from mythtable.gods.coach.outlook import GodsOutlook
from mythtable.gods.knowledge import GodsKnowledge
from mythtable.gods.rules import flow
from mythtable.gods.rules.state import GodsState

_DEALS: Final = 40  # at an effort of 1
_FEWEST_DEALS: Final = 8


def outlook(view: View, verdict: Verdict, luck: Luck, effort: float) -> GodsOutlook:
    knowledge = cast("GodsKnowledge", view._knowledge)
    affordable = _DEALS / weight(knowledge.table)
    # On a table of hundreds of cards even the fewest deals would take minutes, so there moves are not compared.
    deals = max(_FEWEST_DEALS, round(affordable * effort)) if affordable >= _FEWEST_DEALS else 0
    seeds = [luck.seed() for _ in range(deals)]
    return GodsOutlook(knowledge.table, knowledge.imagine, (verdict.move, *verdict.line), _choose, seeds)


def _choose(s: GodsState, luck: Luck) -> Move:
    return adept(GodsKnowledge(s, s.to_move), tuple(flow.legal_moves(s)), luck)
