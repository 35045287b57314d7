"""Expectimax over one turn, best first.

The network judges any moment of a turn, even in mid-fight or mid-reward. So the tree grows only where the play is
likely to go, a few positions at a time, and the same moves in another order meet in one node.
"""

from operator import attrgetter
from typing import Final, get_args

from mypy_extensions import mypyc_attr

from mythtable.core.build import pause
from mythtable.core.learning.network import Network, as_rows
from mythtable.core.state import CHANCE
from mythtable.delphi.bots.master.candidates import candidates
from mythtable.delphi.bots.master.features import digits, features
from mythtable.delphi.bots.master.route_cache import RouteCache
from mythtable.delphi.bots.master.route_position import RoutePosition
from mythtable.delphi.bots.master.win_chances import CARD_TURNS, Objective
from mythtable.delphi.rules import flow
from mythtable.delphi.rules.actions import tasks
from mythtable.delphi.rules.actions.action_phase import sources
from mythtable.delphi.rules.components import ISLAND_LETTERS, TOP_ROW
from mythtable.delphi.rules.gains import can_draw
from mythtable.delphi.rules.kinds import StepKind
from mythtable.delphi.rules.moves import END, NOTHING, DelphiMove
from mythtable.delphi.rules.player import Player
from mythtable.delphi.rules.state import DelphiState

# The leaves with the least cost are searched first. It is the regret of the moves that lead there, plus these.
_UNLIKELY: Final = 0.07  # for an outcome of no likelihood at all
_DEEPER: Final = 0.006
_MOST_REGRET: Final = 0.8
_DEEPEST: Final = 60
_NODES_A_LEAF: Final = 100  # so that a large tree is not walked again for only a few leaves


@mypyc_attr(acyclic=True)
class Node:
    """`turns` are those still needed after this one, less `CARD_TURNS` for each of the `cards` held at Zeus.

    It is `spent` if the turn has ended or can only end, and then it has the worth of that end.
    """

    def __init__(self, before: DelphiState, move: DelphiMove | None, position: RoutePosition, ended: bool) -> None:
        # Most nodes stay leaves, so a node's own state is made again when it is asked for.
        self._state = before
        self._move = move
        self.position: Final = position
        self.ended: Final = ended
        self.spent = ended
        self.home = False
        self.row = b""
        self.turns = 0.0
        self.cards = 0.0
        self.score = 0.0  # what the search minimises
        self.children: list[Node] = _NO_CHILDREN
        self.moves: list[DelphiMove] = _NO_MOVES
        self.odds: list[float] = _NO_ODDS  # of the children, if chance decides
        self.best = 0
        self.visit = 0
        self.cost = 0.0

    @property
    def state(self) -> DelphiState:
        if self._move is not None:
            self._state, self._move = _after(self._state, self._move), None
        return self._state

    def drawn(self, lot: float) -> int:
        """The place of the child that chance picks, for a lot from 0 to just under 1."""
        reach = 0.0
        for place, odds in enumerate(self.odds):
            reach += odds
            if lot < reach:
                return place
        return len(self.odds) - 1


# Shared by all leaves, and never changed.
_NO_CHILDREN: Final[list[Node]] = []
_NO_MOVES: Final[list[DelphiMove]] = []
_NO_ODDS: Final[list[float]] = []


class Tree:
    def __init__(self, cache: RouteCache, network: Network, objective: Objective, landings: int) -> None:
        self.cache: Final = cache
        self.objective: Final = objective
        self.nodes: Final[dict[object, Node]] = {}
        self._positions: Final[dict[object, RoutePosition]] = {}
        self._network: Final = network
        self._landings: Final = landings
        self._unjudged: list[Node] = []
        self._visit = 0

    def node_of(self, s: DelphiState) -> Node:
        """The node of a state that `turn_states` has made."""
        node = self._node(s, s, None)
        self._judge()
        return node

    def child(self, node: Node, move: DelphiMove) -> Node:
        """Where a legal move leads, be it a candidate or not."""
        if not node.children:
            self._expand(node)
        if move not in node.moves:
            node.moves.append(move)
            node.children.append(self._child(node.state, move))
        self._judge()
        return node.children[node.moves.index(move)]

    def grow(self, root: Node, work: int, breadth: int) -> None:
        """Judge about `work` more positions, from at least `breadth` leaves at a time."""
        start, goal = len(self.nodes), len(self.nodes) + work
        self.back_up(root)
        while not root.ended and (len(self.nodes) < goal or not root.children):
            leaves: list[Node] = []
            self._visit += 1
            self._gather(root, 0.0, 0, leaves)
            if not leaves:
                return
            leaves.sort(key=attrgetter("cost"))
            for leaf in leaves[: max(breadth, (len(self.nodes) - start) // _NODES_A_LEAF)]:
                self._expand(leaf)
            self._judge()
            self.back_up(root)

    def back_up(self, root: Node) -> None:
        self._visit += 1
        self._back_up(root)

    def _back_up(self, node: Node) -> None:
        node.visit = self._visit
        for child in node.children:
            if child.children and child.visit != self._visit:
                self._back_up(child)
        if node.odds:
            node.turns = node.cards = node.score = 0.0
            for place, child in enumerate(node.children):
                odds = node.odds[place]
                node.turns += odds * child.turns
                node.cards += odds * child.cards
                node.score += odds * child.score
        elif node.children:
            best = node.children[0]
            node.best = 0
            for place, child in enumerate(node.children):
                if child.score < best.score:
                    best, node.best = child, place
            node.turns, node.cards, node.score = best.turns, best.cards, best.score

    def _gather(self, node: Node, cost: float, depth: int, leaves: list[Node]) -> None:
        """The leaves, each with the least regret and ill luck by which the play could come to it."""
        seen = node.visit == self._visit
        if seen and cost >= node.cost:
            return
        node.visit, node.cost = self._visit, cost
        if not node.children and not seen:
            leaves.append(node)
        for place, child in enumerate(node.children):
            step = _UNLIKELY * (1 - node.odds[place]) if node.odds else child.score - node.score
            if not child.spent and cost + step < _MOST_REGRET and depth < _DEEPEST:
                self._gather(child, cost + step + _DEEPER, depth + 1, leaves)

    def _expand(self, node: Node) -> None:
        pause()
        s = node.state
        if s.to_move == CHANCE:
            node.moves, node.odds = outcomes(s)
        else:
            node.moves = candidates(s, node.position, self._landings)
        node.children = [self._child(s, move) for move in node.moves]

    def _child(self, s: DelphiState, move: DelphiMove) -> Node:
        return self._node(_after(s, move), s, move)

    def _node(self, s: DelphiState, before: DelphiState, move: DelphiMove | None) -> Node:
        ended, position = move is not None and _ends_turn(move), self.position(s)
        key = _key(s, position, ended)
        node = self.nodes.get(key)
        if node is not None:
            return node
        node = self.nodes[key] = Node(before, move, position, ended)
        if s.is_home(s.turn):
            node.home, cards = True, _cards_at_zeus(s, ended)
            self._rate(node, -CARD_TURNS * cards, cards)
            return node
        if move is not None and not ended and _can_only_end(s):
            node.spent = True
            _end_turn(s)
        node.row = features(s, position, node.spent)
        self._unjudged.append(node)
        return node

    def position(self, s: DelphiState) -> RoutePosition:
        key = _position_key(s)
        found = self._positions.get(key)
        if found is None:
            found = self._positions[key] = RoutePosition(self.cache, s)
        return found

    def _judge(self) -> None:
        nodes, self._unjudged = self._unjudged, []
        if nodes:
            rows = as_rows([node.row for node in nodes], self._network.inputs)
            outputs: list[float] = self._network(rows).ravel().tolist()
            for place, node in enumerate(nodes):
                self._rate(node, outputs[2 * place], outputs[2 * place + 1])

    def _rate(self, node: Node, turns: float, cards: float) -> None:
        node.cards = max(0.0, cards)
        if not node.home:
            # Waiting must never look better than arriving. The floor slopes, or there would be nothing to go by.
            least = int(node.spent) - CARD_TURNS * (self.cache.cards + 2)
            turns = max(turns, least + (turns - least) / 3)
        node.turns = turns
        node.score = self.objective.score(
            turns - (0.0 if node.home else node.position.setback), node.cards, node.spent, node.home
        )


def _ends_turn(move: DelphiMove) -> bool:
    return move is END or move.kind == "recover"


def _end_turn(s: DelphiState) -> None:
    s.players[s.turn].dice = []
    s.card_played = s.extra_used = s.apollo = False


def _after(s: DelphiState, move: DelphiMove) -> DelphiState:
    s = s.copy()
    if move is not END:
        s.apply(move)
    if s.queue and s.queue[-1][0] == "display":  # the card turned up can hardly be won in the same turn
        s.queue.pop()
        flow.settle(s)
    if _ends_turn(move):
        _end_turn(s)
    return s


def _can_only_end(s: DelphiState) -> bool:
    player = s.players[s.turn]
    return not s.queue and not player.dice and not len(sources(s, player)) and not player.top_gods()


def cards_held(player: Player) -> float:
    """With favor to break a tie."""
    return len(player.cards) + min(player.favor, 99) / 10_000


def _cards_at_zeus(s: DelphiState, ended: bool) -> float:
    """With a card for each die and god that is left. The search finds what else there is."""
    player = s.players[s.turn]
    waiting = [step[0] for step in s.queue]
    spare = len(player.dice) + player.gods.count(TOP_ROW) + waiting.count("oracle") - waiting.count("descend")
    return cards_held(player) + (0.999 * spare if can_draw(s) and not ended else 0.0)


def outcomes(s: DelphiState) -> tuple[list[DelphiMove], list[float]]:
    """With their true odds. Those that the player could not tell apart by their worth count as one."""
    kind, urn = s.queue[-1][0], s.urn()
    player, needed = s.players[s.turn], tasks.strength(s, s.turn)
    counts: dict[int, int] = {}
    moves: list[DelphiMove] = []
    for lot in urn:
        sort = lot
        if kind == "battle":
            sort = 9 if lot >= needed else min(lot, 1)
        elif kind == "island":
            looking = s.queue[-2][0] == "see"
            sort = NOTHING if player.needs_shrine_on(lot) else 0 if looking else ISLAND_LETTERS[lot]
        if sort not in counts:
            moves.append(flow.CHANCES[kind][lot])
        counts[sort] = counts.get(sort, 0) + 1
    return moves, [count / len(urn) for count in counts.values()]


_STEP_NUMBERS: Final = {kind: number for number, kind in enumerate(get_args(StepKind))}


def _position_key(s: DelphiState) -> object:
    p = s.players[s.turn]
    own = 0
    for tile in s.tiles:
        own = own << 2 | (0 if tile < 0 else 1 + (p.shrine_islands >> tile & 1))
    cargo = ((p.statues_aboard << 6 | p.statues_raised) << 6 | p.offerings_aboard) << 6 | p.offerings_made
    return (
        ((own << 12 | s.face_up) << 2 | p.shrines_left) << 12 | p.at,
        ((p.equipment << 6 | p.heroes) << 6 | p.demigods) << 6 | p.creatures,
        (cargo << 6 | p.monsters_slain) << 3 | (0 if s.fight is None else 1 + s.fight[1]),
    )


def _key(s: DelphiState, position: RoutePosition, ended: bool) -> object:
    p = s.players[s.turn]
    flags = int(ended) | int(s.card_played) << 1 | int(s.extra_used) << 2 | int(s.apollo) << 3
    queue = 0 if s.fight is None else 1 + s.fight[2]
    for kind, _, detail in s.queue:
        queue = (queue << 12 | detail) << 6 | 1 + _STEP_NUMBERS[kind]
    means = ((((p.favor << 4 | flags) << 3 | p.shield) << 12 | p.looked) << 19 | digits(p.gods)) << 10 | digits(p.dice)
    return position, means, digits(p.cards), digits(p.injuries), queue
