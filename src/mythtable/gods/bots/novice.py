"""`novice` battles whenever it can, and throws cards at any dispute, whatever the prize or the odds."""

from typing import Final

from mythtable.core.luck import Luck
from mythtable.gods.bots.effort import weight
from mythtable.gods.bots.lookahead import after
from mythtable.gods.knowledge import GodsKnowledge
from mythtable.gods.rules import faith
from mythtable.gods.rules.moves import END, KEEP, PRAY, GodsMove
from mythtable.gods.rules.state import BATTLE, GodsState

_MOST_TRIES: Final = 600


def novice(knowledge: GodsKnowledge, moves: tuple[GodsMove, ...], luck: Luck) -> GodsMove:
    s = knowledge.imagine(luck)
    seat = s.to_move
    if s.queue:
        return KEEP if KEEP in moves else luck.pick(moves)
    if moves[0].kind == "place":
        return max([move for move in moves if move != PRAY], key=lambda move: s.setup.cards[move.card].face.faith)
    if s.phase != BATTLE:
        return moves[-1]
    margin = faith.margin(s, seat)
    needed = s.victor < 0 and margin <= 0

    def helps(result: GodsState) -> bool:
        climbs = needed and result.battling >> seat & 1 == 1 and faith.margin(result, seat) > margin
        return climbs or result.reserves[seat] > s.reserves[seat]

    tried = moves[:-1][: 1 + _MOST_TRIES // weight(s)]
    helpful = [move for move in tried if helps(after(s, move, lambda _, options: options[0]))]
    return luck.pick(helpful) if helpful else END
