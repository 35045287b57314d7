"""`master`'s plans for one turn, with a search from each first move, so that second-best ideas get their due."""

from typing import Final, cast

from mythtable.core.abilities.puzzles import Plan, TurnSearch
from mythtable.core.game import View
from mythtable.core.learning.network import one_thread
from mythtable.core.luck import Luck
from mythtable.gods.bots.master.features import Observer
from mythtable.gods.bots.master.inference import read_evidence
from mythtable.gods.bots.master.judge import judge
from mythtable.gods.bots.master.lines import Line
from mythtable.gods.bots.master.odds import chance
from mythtable.gods.bots.master.planner import Planner
from mythtable.gods.bots.master.pruning import sensible
from mythtable.gods.knowledge import GodsKnowledge
from mythtable.gods.puzzles.aims import aims_of
from mythtable.gods.rules import flow
from mythtable.gods.rules.moves import GodsMove

_THOROUGH: Final = 1.0  # the least effort at which each first move has a search of its own


class GodsSearch(TurnSearch):
    def __init__(self, view: View, luck: Luck, effort: float) -> None:
        knowledge = cast("GodsKnowledge", view._knowledge)
        table, s = knowledge.table, knowledge.imagine(luck)
        observer = Observer(table, view.seat, read_evidence(view.history, [len(hand.cards) for hand in table.hands]))
        width = 2 if effort < _THOROUGH else 5
        planner = Planner(observer, judge()._value, width, 100 * width, persistent=True)
        firsts = sensible(observer, s, flow.legal_moves(s))
        with one_thread():
            lines = planner.lines(s, firsts)
            for move in firsts if effort >= _THOROUGH else ():
                lines += planner.lines(s, [move])
        self._s, self._lines = s, planner.ranked(lines)

    def best(self, without: str | None = None) -> Plan | None:
        for line in self._lines:
            moves, aims = self._played(line)
            if without not in aims:
                return Plan(chance(line.odds), moves)
        return None

    def _played(self, line: Line) -> tuple[tuple[GodsMove, ...], set[str]]:
        """Its moves as far as they are sure, and its aims as far as they are known."""
        s, aims, sure = self._s.copy(), set[str](), 0
        while sure < line.sure and (s.to_move, s.round, s.phase) == (self._s.to_move, self._s.round, self._s.phase):
            aims.update(aims_of(s, line.moves[sure]))
            s.apply(line.moves[sure])
            sure += 1
        aims.update(aim for move in line.moves[sure:] if move.kind != "end" for aim in aims_of(self._s, move))
        return line.moves[:sure], aims
