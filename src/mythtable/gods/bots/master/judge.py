"""The card game's `Judge`."""

from functools import cache, cached_property
from math import fsum
from pathlib import Path
from typing import cast

from mythtable.core.judge import Judge, Schooling, Verdict
from mythtable.core.luck import Luck
from mythtable.core.move import Move
from mythtable.core.network import Network, one_thread, read_weights
from mythtable.core.view import View
from mythtable.gods.bots.master.lines import Line, Player
from mythtable.gods.bots.master.observer import LAYOUT, Observer
from mythtable.gods.bots.master.odds import chance
from mythtable.gods.bots.master.planner import Planner
from mythtable.gods.bots.master.value import Value
from mythtable.gods.moves import GodsMove
from mythtable.gods.view import GodsKnowledge

WEIGHTS = Path(__file__).with_name("master.weights")
_SHOWN = 3


class GodsJudge(Judge):
    def __init__(self, weights: Path = WEIGHTS) -> None:
        self._weights = weights

    @cached_property
    def _value(self) -> Value:
        return Value(Network(read_weights(self._weights, LAYOUT, "gods")["value"]))

    def weigh(self, view: View, luck: Luck, effort: float = 1.0, also: Move | None = None) -> list[Verdict]:
        knowledge = cast("GodsKnowledge", view.knowledge)
        s, moves = knowledge.imagine(luck), cast("list[GodsMove]", list(view.moves))
        planner = Planner(Observer(knowledge.table, view.seat, view.history), self._value, 3, 300)
        best: dict[Move, Line] = {}
        with one_thread():
            for line in planner.plan(s, planner.sensible(s, moves)):
                best.setdefault(line.moves[0], line)
            shown = list(best)[:_SHOWN]
            shown += [move for move in moves if move == also and move not in shown]
            for move in shown[1:]:
                line = planner.plan(s, [cast("GodsMove", move)])[0]
                if move not in best or line.odds > best[move].odds:
                    best[move] = line
        lines = sorted((best[move] for move in shown), key=lambda line: -line.odds)
        return [Verdict(line.moves[0], chance(line.odds), line.moves[1 : line.sure]) for line in lines]

    def chances(self, view: View, luck: Luck) -> tuple[float, ...]:
        knowledge = cast("GodsKnowledge", view.knowledge)
        observer = Observer(knowledge.table, view.seat, view.history)
        line = Player(observer).at_rest(knowledge.imagine(luck))
        s = line.state
        if s.over:
            return tuple((seat in s.winners) / len(s.winners) for seat in range(s.setup.players))
        with one_thread():
            chances = [chance(odds) + 1e-9 for odds in self._value(observer.rows(s, line.unseen))]
        return tuple(one / fsum(chances) for one in chances)

    def train(self, schooling: Schooling) -> bytes:
        from mythtable.gods.bots.master.training import train

        return train(schooling)


@cache
def judge() -> GodsJudge:
    return GodsJudge()
