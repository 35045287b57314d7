"""Games against itself, turned into training examples.

What the search knows to be the luck of draws, fights and the Oracle is taken out of them, so few games teach much.
"""

from dataclasses import dataclass, field

import numpy as np

from mythtable.core.learning.network import Network, as_rows
from mythtable.core.luck import Luck
from mythtable.core.state import CHANCE
from mythtable.delphi.bots.master import turn_states
from mythtable.delphi.bots.master.features import ROUTE_EQUIPMENT, features
from mythtable.delphi.bots.master.route_cache import RouteCache
from mythtable.delphi.bots.master.route_position import RoutePosition
from mythtable.delphi.bots.master.training.examples import NOWHERE, ZEUS, ExampleLog, Link, Worth
from mythtable.delphi.bots.master.tree import Node, Tree
from mythtable.delphi.bots.master.win_chances import CARD_TURNS, Objective
from mythtable.delphi.bots.search import adept
from mythtable.delphi.knowledge import DelphiKnowledge
from mythtable.delphi.rules import flow
from mythtable.delphi.rules.components import TRIPLES
from mythtable.delphi.rules.kinds import MoveKind
from mythtable.delphi.rules.moves import END, DelphiMove
from mythtable.delphi.rules.state import DelphiState

_FIRST_WORK, _FURTHER_WORK, _BREADTH, _LANDINGS = 240, 50, 4, 3
_REPEATS = 3  # of the example at a turn's end, which is the one that choices hang on
_UNPLAYED = 8  # examples a turn from positions that were searched but not played
_LONGEST_GAME = 20
# Per cent of the choices of each kind that are made at random.
_EXPLORATION: dict[MoveKind, int] = {"take": 20, "recruit": 15, "step": 8, "return": 100}
_ROLL_ODDS = np.array([(1, 3, 6)[len(set(dice)) - 1] / 216 for dice in TRIPLES])


def _worth(node: Node) -> Worth:
    return complex(node.turns, node.cards)


@dataclass
class _Step:
    """One decision. `arrived` is its node's worth when the play came to it, before any further search."""

    rows: list[bytes]
    arrived: Worth
    best: Worth
    expected: Worth  # of the move chosen
    chance_row: bytes  # the row that it leads to, if chance comes next


@dataclass
class _Turn:
    round: int
    luck: Worth  # of the dice that it began with
    steps: list[_Step] = field(default_factory=list)
    last_rows: list[bytes] = field(default_factory=list)


class _Seat:
    def __init__(self, network: Network, luck: Luck, log: ExampleLog) -> None:
        self._network, self._luck, self._log = network, luck, log
        self._turns: list[_Turn] = []
        self._trees: list[Tree] = []  # of the latest turn: it takes a new one when its routes are outdated
        self._acting = False

    def decide(self, knowledge: DelphiKnowledge, round_now: int) -> DelphiMove:
        s, seat = knowledge.table, knowledge.table.to_move
        moves = flow.legal_moves(s)
        exploring = self._luck.below(100) < _EXPLORATION.get(moves[0].kind, 0)
        if turn_states.in_opening(s) or (turn_states.at_omen(s) and not self._trees):
            return self._luck.pick(moves) if exploring else adept(knowledge, tuple(moves), self._luck)
        if turn_states.at_omen(s):
            return self._luck.pick(moves[:-1]) if exploring else min(moves[:-1], key=lambda m: self._omen(s, m))
        s = turn_states.turn_of(s, seat)
        if not self._acting or self._turns[-1].round != round_now:
            self._trees = [self._new_tree(s)]
            self._turns.append(_Turn(round_now, self._luck_of_dice(s)))
            self._acting = True
        return self._act(s, exploring)

    def _new_tree(self, s: DelphiState) -> Tree:
        return Tree(RouteCache(s, s.turn), self._network, Objective(), _LANDINGS)

    def _omen(self, s: DelphiState, move: DelphiMove) -> float:
        tree = Tree(self._trees[-1].cache, self._network, Objective(), _LANDINGS)
        return tree.node_of(turn_states.after_omen(s, move)).score

    def _luck_of_dice(self, s: DelphiState) -> Worth:
        s = s.copy()
        player, position, rows = s.players[s.turn], RoutePosition(self._trees[0].cache, s), []
        rolled = TRIPLES.index(tuple(player.dice))
        for dice in TRIPLES:
            player.dice = list(dice)
            rows.append(features(s, position, False))
        worths = self._network(as_rows(rows, self._network.inputs))
        return complex(*(worths[rolled] - _ROLL_ODDS @ worths))

    def _act(self, s: DelphiState, exploring: bool) -> DelphiMove:
        turn, tree = self._turns[-1], self._trees[-1]
        node = tree.node_of(s)
        tree.back_up(node)
        rows, arrived, work = [node.row], _worth(node), _FURTHER_WORK if turn.steps else _FIRST_WORK
        outdated = node.position.new_equipment & ROUTE_EQUIPMENT or node.position.unrouted
        if outdated and not s.queue:
            self._trees.append(tree := self._new_tree(s))
            node = tree.node_of(s)
            rows.append(node.row)
        tree.grow(node, work * (1 if node.children or not turn.steps else 2), _BREADTH)
        move = node.moves[self._luck.below(len(node.moves)) if exploring else node.best]
        chosen = tree.child(node, move)
        best, chance_row = _worth(node), chosen.row if chosen.state.to_move == CHANCE else b""
        if chance_row and not chosen.children:
            tree.grow(chosen, 1, 1)
        turn.steps.append(_Step(rows, arrived, best if exploring else _worth(chosen), _worth(chosen), chance_row))
        if chosen.ended:
            self._end_turn(chosen)
        return move

    def _end_turn(self, last: Node) -> None:
        self._acting = False
        if not last.home:
            s = last.state
            self._turns[-1].last_rows = [features(s, RoutePosition(tree.cache, s), True) for tree in self._trees]
        searched = [(tree, node) for tree in self._trees for node in tree.nodes.values() if node.children]
        for tree, node in self._luck.shuffled(searched)[:_UNPLAYED]:
            tree.back_up(node)
            self._log.add_example(node.row, (ZEUS, _worth(node)))

    def write_examples(self, arrived: bool) -> None:
        """Write the examples of the moves played, from the last turn to the first."""
        log, last = self._log, self._turns[-1]
        onward: Link = (NOWHERE, 0)  # from the next turn's start, with its round added to the turns
        for turn in reversed(self._turns):
            end, link = turn.steps[-1].expected, (onward[0], onward[1] - turn.round)
            place, beyond = (log.add_later(turn.last_rows[-1], link), -end) if turn.last_rows else (ZEUS, 0j)
            for row in turn.last_rows * _REPEATS * (onward[0] != NOWHERE):
                log.add_example(row, link)
            for step in reversed(turn.steps):
                log.add_example(step.chance_row, (place, step.expected + beyond))
                for row in step.rows:
                    log.add_example(row, (place, step.best + beyond))
                beyond += step.best - step.arrived
            onward = place, turn.round + turn.steps[0].arrived + beyond - turn.luck
            for worth in (turn.steps[0].best, end) * arrived:
                log.forecasts.append((worth.real + CARD_TURNS * worth.imag, last.round - turn.round))


def play(s: DelphiState, network: Network, luck: Luck, log: ExampleLog) -> None:
    """The losers sail on until they too are home, or else nothing would be learned of long games."""
    seats = [_Seat(network, luck, log) for _ in s.players]
    done: set[int] = set()
    while len(done) < len(seats) and s.round <= _LONGEST_GAME:
        seat = s.to_move
        if s.over:
            s.to_move = CHANCE
            s.schedule([("titan", s.turn, 0), ("next-round", 0, 0)])
        elif seat == CHANCE:
            s.apply(s.draw_lot(luck))
        elif seat in done:
            s.apply(flow.legal_moves(s)[-1])
        else:
            move = seats[seat].decide(DelphiKnowledge(s, seat), s.round)
            if move is END and s.is_home(seat):
                done.add(seat)
            s.apply(move)
    for seat, learner in enumerate(seats):
        learner.write_examples(seat in done)
