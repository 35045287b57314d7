"""The ways that a turn can end after a move, if the mover plays on as well as the search knows."""

from collections.abc import Iterator, Sequence
from typing import Final

from mythtable.core.luck import Luck
from mythtable.core.move import Move
from mythtable.delphi.bots.master.tree import Node, Tree
from mythtable.delphi.coach.outlook import TurnEnd
from mythtable.delphi.rules.moves import DelphiMove
from mythtable.delphi.rules.state import DelphiState

_WORK: Final = 200  # positions judged at a decision that is sure to come, and fewer at a less likely one
_BREADTH: Final = 4
_UNLIKELY: Final = 0.05  # below these odds, one outcome of chance stands for all

Steps = tuple[tuple[DelphiState, DelphiMove], ...]


def turn_ends(tree: Tree, node: Node, line: Sequence[Move], luck: Luck) -> list[TurnEnd]:
    """Their odds add up to 1."""
    steps: Steps = ()
    for move in line:
        assert isinstance(move, DelphiMove)
        steps, node = (*steps, (node.state, move)), tree.child(node, move)
    return list(_ends(tree, node, 1.0, steps, luck))


def _ends(tree: Tree, node: Node, odds: float, steps: Steps, luck: Luck) -> Iterator[TurnEnd]:
    if node.ended:
        yield TurnEnd(odds, steps, node.state)
        return
    tree.grow(node, 0 if node.children else round(_WORK * odds), _BREADTH)
    if not node.odds:
        ways = [(node.best, 1.0)]
    elif odds >= _UNLIKELY:
        ways = list(enumerate(node.odds))
    else:
        ways = [(node.drawn(luck.below(1000) / 1000), 1.0)]
    for place, share in ways:
        yield from _ends(tree, node.children[place], odds * share, (*steps, (node.state, node.moves[place])), luck)
