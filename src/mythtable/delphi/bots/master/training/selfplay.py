"""Games against itself, turned into training examples.

What the search knows to be the luck of draws, fights, the Oracle and the Titan is taken out of them, so few games teach
much.
"""

from dataclasses import dataclass, field
from typing import cast

from mythtable.core.learning.network import Network
from mythtable.core.luck import Luck
from mythtable.core.state import CHANCE
from mythtable.delphi.bots.master import turn_states
from mythtable.delphi.bots.master.claims import Claims
from mythtable.delphi.bots.master.features import features
from mythtable.delphi.bots.master.itinerary import Itinerary
from mythtable.delphi.bots.master.route_cache import RouteCache
from mythtable.delphi.bots.master.training import known_luck
from mythtable.delphi.bots.master.training.alternatives import compare_ends
from mythtable.delphi.bots.master.training.examples import NOWHERE, ZEUS, ExampleLog, Link, Worth, worth_of
from mythtable.delphi.bots.master.tree import Node, Tree
from mythtable.delphi.bots.master.win_chances import CARD_TURNS, Objective
from mythtable.delphi.bots.search import adept
from mythtable.delphi.knowledge import DelphiKnowledge
from mythtable.delphi.rules import flow
from mythtable.delphi.rules.gains import injury_cards
from mythtable.delphi.rules.kinds import MoveKind
from mythtable.delphi.rules.moves import END, DelphiMove
from mythtable.delphi.rules.state import DelphiState

_FIRST_WORK, _FURTHER_WORK, _BREADTH, _LANDINGS = 300, 60, 3, 3
_REPEATS = 3  # of the example at a turn's end, which is the one that choices hang on
_UNPLAYED = 8  # examples a turn from positions that were searched but not played
_LONGEST_GAME = 20
# Per cent of the choices of each kind that are made at random.
_EXPLORATION: dict[MoveKind, int] = {"take": 15, "recruit": 12, "step": 4, "return": 100}


@dataclass
class _Turn:
    round: int
    foreseen: Worth  # at its start, with what each search has added since, and without luck
    first_search: Worth = 0
    end: Worth = 0
    last_rows: list[bytes] = field(default_factory=list)


class _Seat:
    def __init__(self, network: Network, luck: Luck, log: ExampleLog, rivals: list["_Seat"]) -> None:
        self._network, self._luck, self._log, self._rivals = network, luck, log, rivals
        self._turns: list[_Turn] = []
        self._trees: list[Tree] = []  # of the latest turn: it takes a new one when its routes are outdated
        self._played: list[tuple[Tree, Node]] = []  # in that turn
        self._last: Node | None = None  # the end of the latest whole turn
        self._titan_luck: Worth = 0

    def itinerary(self) -> Itinerary | None:
        return self._last.position.itinerary if self._last else None

    def decide(self, knowledge: DelphiKnowledge, round_now: int) -> DelphiMove:
        s, seat = knowledge.table, knowledge.table.to_move
        moves = flow.legal_moves(s)
        exploring = self._luck.below(100) < _EXPLORATION.get(moves[0].kind, 0)
        if turn_states.in_opening(s) or (turn_states.at_omen(s) and not self._trees):
            return self._luck.pick(moves) if exploring else adept(knowledge, tuple(moves), self._luck)
        if turn_states.at_omen(s):
            return self._luck.pick(moves[:-1]) if exploring else min(moves[:-1], key=lambda m: self._omen(s, m))
        s = turn_states.turn_of(s, seat)
        if not self._turns or self._turns[-1].round != round_now:
            self._begin_turn(s, round_now)
        return self._act(s, exploring)

    def meet_titan(self, dice: list[int], deck: list[int], drawn: list[int]) -> None:
        if self._last and not self._last.home and deck:
            s = self._last.state.copy()
            s.players[s.turn].dice = dice
            self._titan_luck += known_luck.of_titan(s, self._last.position, self._network, deck, drawn)

    def _new_tree(self, s: DelphiState) -> Tree:
        itineraries = [found for rival in self._rivals if rival is not self and (found := rival.itinerary())]
        return Tree(RouteCache(s, s.turn, Claims(itineraries, s.stock)), self._network, Objective(), _LANDINGS)

    def _omen(self, s: DelphiState, move: DelphiMove) -> float:
        return self._trees[-1].node_of(turn_states.after_omen(s, move)).score

    def _begin_turn(self, s: DelphiState, round_now: int) -> None:
        self._trees, self._played = [self._new_tree(s)], []
        root = self._trees[0].node_of(s)
        luck = known_luck.of_dice(s, root.position, self._network) + self._titan_luck
        self._turns.append(_Turn(round_now, worth_of(root) - luck))
        self._titan_luck = 0

    def _act(self, s: DelphiState, exploring: bool) -> DelphiMove:
        turn, tree = self._turns[-1], self._trees[-1]
        node = arrival = tree.node_of(s)
        tree.back_up(node)
        turn.foreseen -= worth_of(node)
        if node.position.is_outdated() and not s.queue:
            self._trees.append(tree := self._new_tree(s))
            node = tree.node_of(s)
        work = _FURTHER_WORK * (1 if node.children else 2) if self._played else _FIRST_WORK
        tree.grow(node, work, _BREADTH)
        if arrival is not node and arrival.row:
            self._log.examples.append((arrival.row, self._log.searched(node, self._luck)))
        move = node.moves[self._luck.below(len(node.moves)) if exploring else node.best]
        chosen = tree.child(node, move)
        turn.foreseen += worth_of(node)
        turn.first_search = turn.first_search if self._played else worth_of(node)
        self._played.append((tree, node))
        if not chosen.spent and not chosen.children:
            turn.foreseen -= worth_of(chosen)
            tree.grow(chosen, 1, 1)
            turn.foreseen += worth_of(chosen)
        if chosen.ended:
            self._end_turn(chosen)
        return move

    def _end_turn(self, last: Node) -> None:
        turn, log = self._turns[-1], self._log
        self._last, turn.end = last, worth_of(last)
        if not last.home:
            turn.last_rows = [features(last.state, tree.position(last.state), True) for tree in self._trees]
        for tree, node in reversed(self._played):
            tree.back_up(node)
        searched = [node for tree in self._trees for node in tree.nodes.values() if node.children]
        for node in dict.fromkeys([node for _, node in self._played] + self._luck.shuffled(searched)[:_UNPLAYED]):
            if node.row and not node.spent:
                log.examples.append((node.row, log.searched(node, self._luck)))
        compare_ends(*self._played[0], self._luck, log)

    def write_examples(self, arrived: bool) -> None:
        """Write what each turn's end came to, from the last turn to the first."""
        log, last = self._log, self._turns[-1]
        onward: Link = (NOWHERE, 0)  # from the next turn's start, with its round added to the turns
        for turn in reversed(self._turns):
            link = (onward[0], onward[1] - turn.round)
            place, beyond = (log.add_later(turn.last_rows[-1], link), -turn.end) if turn.last_rows else (ZEUS, 0j)
            if onward[0] != NOWHERE:
                log.examples += [(row, link) for row in turn.last_rows * _REPEATS]
            onward = place, turn.round + turn.foreseen + beyond
            for worth in (turn.first_search, turn.end) * arrived:
                log.forecasts.append((worth.real + CARD_TURNS * worth.imag, last.round - turn.round))


def _titan(s: DelphiState, seats: list[_Seat], luck: Luck) -> None:
    deck = injury_cards(s, 0, 0).copy()
    drawn: list[list[int]] = [[] for _ in seats]
    s.apply(s.draw_lot(luck))
    while s.queue and s.queue[-1][0] == "injury":
        injury = cast("DelphiMove", s.draw_lot(luck))
        drawn[s.queue[-1][1]].append(injury.item)
        s.apply(injury)
    for seat, player, colours in zip(seats, s.players, drawn, strict=True):
        seat.meet_titan(player.dice.copy(), deck, colours)


def play(s: DelphiState, network: Network, luck: Luck, log: ExampleLog) -> None:
    """The losers sail on until they too are home, or else nothing would be learned of long games."""
    seats: list[_Seat] = []
    seats += [_Seat(network, luck, log, seats) for _ in s.players]
    done: set[int] = set()
    while len(done) < len(seats) and s.round <= _LONGEST_GAME:
        seat = s.to_move
        if s.over:
            s.to_move = CHANCE
            s.schedule([("titan", s.turn, 0), ("next-round", 0, 0)])
        elif seat == CHANCE and s.queue[-1][0] == "titan":
            _titan(s, seats, luck)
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
    seats.clear()  # they refer to one another, and the garbage collector is off
