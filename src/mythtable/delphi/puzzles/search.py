"""`master`'s tree of one turn, from which the moves with some aim can be taken out.

A leaf is still judged as if those moves were allowed, so a plan without them is overrated, and some ideas go unnoticed.
"""

from typing import Final

from mythtable.core.abilities.puzzles import Plan, TurnSearch
from mythtable.core.game import View
from mythtable.delphi.bots.master.conditions import search_conditions
from mythtable.delphi.bots.master.judge import JUDGE
from mythtable.delphi.bots.master.tree import Node
from mythtable.delphi.knowledge import DelphiKnowledge
from mythtable.delphi.puzzles.aims import aims_of
from mythtable.delphi.rules.moves import DelphiMove

_WORK: Final = 800  # positions judged for each plan, at an effort of 1
_BREADTH: Final = 6


class DelphiSearch(TurnSearch):
    def __init__(self, view: View, effort: float) -> None:
        assert isinstance(view._knowledge, DelphiKnowledge)
        self._table, self._work = view._knowledge.table, round(effort * _WORK)
        with search_conditions():
            self._tree, self._root, self._race = JUDGE.turn_tree(view)
        self._whole: dict[Node, tuple[list[DelphiMove], list[Node]]] = {}  # with nothing taken out

    def best(self, without: str | None = None) -> Plan | None:
        tree, root = self._tree, self._root
        goal, size, pruned = len(tree.nodes) + self._work, 0, set[Node]()
        with search_conditions():
            while True:
                for node in [node for node in tree.nodes.values() if node.children and node not in pruned]:
                    pruned.add(node)
                    self._prune(node, without)
                if size == len(tree.nodes) or len(tree.nodes) >= goal:
                    break
                size = len(tree.nodes)
                tree.grow(root, 1, _BREADTH)
            tree.back_up(root)
        return self._plan(without)

    def _prune(self, node: Node, without: str | None) -> None:
        moves, children = self._whole.setdefault(node, (node.moves, node.children))
        every = range(len(moves))
        # The outcomes of chance have no aims, and a question that has no other answer keeps the one that it has.
        kept = [n for n in every if without is None or without not in aims_of(node.state, moves[n])] or every
        node.moves, node.children = [moves[n] for n in kept], [children[n] for n in kept]

    def _plan(self, without: str | None) -> Plan | None:
        node, s, moves = self._root, self._table.copy(), []
        while node.children and s.to_move == self._table.to_move:
            move, node = node.moves[node.best], node.children[node.best]
            if without in aims_of(s, move):
                return None
            moves.append(move)
            s.apply(move)
        return Plan(self._race.chance_of(self._root.score, self._root.turns), tuple(moves)) if moves else None
