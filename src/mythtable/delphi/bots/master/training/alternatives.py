"""Other ways in which a turn could have ended, each tried for one more turn on the same luck.

A choice hangs on how such ends differ, and with the luck shared those differences show through little noise.
"""

from mythtable.core.luck import Luck
from mythtable.delphi.bots.master import turn_states
from mythtable.delphi.bots.master.training.examples import ALTERNATIVES, ExampleLog
from mythtable.delphi.bots.master.tree import Node, Tree
from mythtable.delphi.rules import flow, turn
from mythtable.delphi.rules.components import MEMBERS, TOP_ROW
from mythtable.delphi.rules.gains import STEPS, take_step
from mythtable.delphi.rules.state import DelphiState

# In turns, the most by which each try misjudges a move.
_ERRORS = (0.0, 0.1, 0.15, 0.2, 0.25, 0.3, 0.35, 0.4, 0.5, 0.6)
_WORK, _BREADTH = 130, 2
_LOTS = 4  # that the tries share, for the chance within the turn


def compare_ends(tree: Tree, root: Node, luck: Luck, log: ExampleLog) -> None:
    lots = [luck.below(1000) / 1000 for _ in range(_LOTS)]
    ends: dict[object, Node] = {}
    for error in _ERRORS:
        end = _some_end(tree, root, error, lots, luck)
        if not end.home:
            player = end.state.players[end.state.turn]
            ends.setdefault((end.position, player.favor, len(player.cards), *player.gods, *player.injuries), end)
        if len(ends) == ALTERNATIVES:
            break
    if len(ends) < 2:
        return
    between, examples = Luck.from_seed(luck.seed()), []
    for end in ends.values():
        start = _next_turn(tree, end.state, between.copy())
        tree.grow(start, _WORK, _BREADTH)
        examples.append((end.row, log.searched(start, between.copy(), 1)))
    log.alternatives += (examples * ALTERNATIVES)[:ALTERNATIVES]
    if start.row:
        log.examples.append((start.row, log.searched(start, luck)))


def _some_end(tree: Tree, node: Node, error: float, lots: list[float], luck: Luck) -> Node:
    drawn = 0
    while not node.spent:
        if not node.children:
            tree.grow(node, 1, 1)
        if node.odds:
            node, drawn = node.children[node.drawn(lots[drawn % _LOTS])], drawn + 1
        else:
            reach = node.children[node.best].score + error
            near = [child for child in node.children if child.score <= reach]
            node = min(near, key=lambda child: child.score + error * luck.below(100) / 100)
    return node


def _next_turn(tree: Tree, s: DelphiState, luck: Luck) -> Node:
    """After the player's roll, the rivals' rolls and the Titan. The rivals do nothing else."""
    s, seat = s.copy(), s.turn
    player = s.players[seat]
    turn.consult(s, seat, 0, flow.CHANCES["consult"][luck.pick(turn.oracle_dice(s, seat, 0))])
    titan, colours = 1 + luck.below(6), [luck.below(6), luck.below(6)]
    suffer(s, colours[: (titan == 6) + (player.shield < titan)])
    for _ in s.players[1:]:
        rolled = 1 << luck.below(6) | 1 << luck.below(6) | 1 << luck.below(6)
        stepped = [_stepped(s, god) for god in MEMBERS[rolled] if 0 < player.gods[god] < TOP_ROW]
        if len(stepped) > 1:
            stepped.sort(key=lambda one: tree.node_of(turn_states.begun(one.copy(), seat)).score)
        s = stepped[0] if stepped else s
        player = s.players[seat]
    return tree.node_of(turn_states.begun(s, seat))


def suffer(s: DelphiState, colours: list[int]) -> None:
    """The player whose turn it is gets injuries that come from no deck."""
    player = s.players[s.turn]
    player.injuries = sorted(player.injuries + [colour for colour in colours if not player.heroes >> colour & 1])


def _stepped(s: DelphiState, god: int) -> DelphiState:
    s = s.copy()
    take_step(s, s.turn, 0, STEPS[god])
    return s
