"""Levels 1 to 4 search as `adept` does, but with a learner's faults. One number says how often and how badly.

They mind only some kinds of task, plan few moves ahead, overlook things for a whole turn, are drawn to loot, have
favourite actions, and misjudge close options. Yet every voyage takes them nearer to a task.
"""

from typing import Final, get_args

from mythtable.core.abilities.ladder import fraction, lasting_luck
from mythtable.core.luck import Luck
from mythtable.delphi.bots.search import Line, Search, adept
from mythtable.delphi.knowledge import DelphiKnowledge
from mythtable.delphi.rules.kinds import God
from mythtable.delphi.rules.moves import END, DelphiMove
from mythtable.delphi.rules.player import Player
from mythtable.delphi.rules.state import DelphiState

CARELESSNESS: Final = (0.8, 0.61, 0.43, 0.27)  # of levels 1 to 4; `./run bench ladder` measures the steps

# At a carelessness of 1:
_OVERLOOKS: Final = 0.7  # the share of turns in which it forgets its cards; and so for gods, favor and injuries
_HABIT: Final = 0.6  # dice by which it may overrate one kind of action, all game long
_MISJUDGES: Final = 0.8  # dice, between close options
_GREED: Final = 0.5  # dice that exploring seems to be worth beyond its reward

_FURTHEST: Final = 3  # moves that it ever plans
_BEAM: Final = 3
_RICH: Final = 6  # favor, at which nobody spends a die on more


def careless(carelessness: float, knowledge: DelphiKnowledge, moves: tuple[DelphiMove, ...], luck: Luck) -> DelphiMove:
    if not knowledge.table.queue:
        return _Turn(carelessness, knowledge.table, luck).choose(moves)
    # Any ship, equipment or companion is of some use, and a learner cannot tell which is of most.
    if all(move.kind in ("draft", "take", "recruit") for move in moves) and fraction(luck) < carelessness:
        return luck.pick(moves)
    return adept(knowledge, moves, luck)


class _Turn:
    def __init__(self, carelessness: float, table: DelphiState, luck: Luck) -> None:
        self._carelessness, self._luck = carelessness, luck
        lapses = lasting_luck(luck, f"round {table.round}")
        cards, gods, favor, injuries = (fraction(lapses) < _OVERLOOKS * carelessness for _ in range(4))
        self._depth = _FURTHEST - int((_FURTHEST - 1) * min(1.0, 2 * carelessness) + fraction(lapses))
        seen = self._seen = table.copy()
        player = seen.players[seen.turn]
        self._ignored: set[str] = {"favor"} if player.favor >= _RICH else set()
        # On the way home the end is in sight, and everybody looks for whatever gets them there.
        if player.tasks_left():
            seen.card_played |= cards
            self._ignored.update((*get_args(God), "trade") if gods else (), ("heal", "aphrodite") if injuries else ())
            if favor and len(player.dice) > 1:  # it thinks again before its last die, or whole turns would be lost
                player.favor = 0
            _narrow_tasks(player, carelessness, lasting_luck(luck, "tasks"))
        self._search = Search(seen)

    def choose(self, moves: tuple[DelphiMove, ...]) -> DelphiMove:
        start = self._search.start(self._seen)
        lines = [line for line in self._continuations(start) if line.moves[0] in moves and self._has_point(line)]
        best = {line.moves[0]: line.score for line in lines}
        for _ in range(self._depth - 1):
            beam = sorted((line for line in lines if line.state), key=lambda line: -line.score)[:_BEAM]
            lines = [line for parent in beam for line in self._continuations(parent)]
            for line in lines:
                best[line.moves[0]] = max(best[line.moves[0]], line.score)
        if not self._seen.players[self._seen.turn].dice:
            best = {move: score for move, score in best.items() if score > start.score}
        if not best:
            return self._last_resort(moves)
        return max(best, key=lambda move: best[move] + self._error(move))

    def _continuations(self, line: Line) -> list[Line]:
        return [longer for longer in self._search.continuations(line) if longer.moves[-1].kind not in self._ignored]

    def _has_point(self, line: Line) -> bool:
        """A voyage must shorten what is left, so that no misjudgment can send the ship to and fro."""
        move, seen = line.moves[0], self._seen
        if move.kind not in ("sail", "poseidon"):
            return True
        here, there = self._search.evaluator.places(seen, [seen.players[seen.turn].at, move.at])
        return there > here

    def _error(self, move: DelphiMove) -> float:
        habit = _HABIT * fraction(lasting_luck(self._luck, f"liking for {move.kind}"))
        return self._carelessness * (habit + _GREED * (move.kind == "explore") + _MISJUDGES * fraction(self._luck))

    def _last_resort(self, moves: tuple[DelphiMove, ...]) -> DelphiMove:
        """A die is never left unused, even if it only adds to a pile of favor."""
        if not self._seen.players[self._seen.turn].dice:
            return END
        return next(move for move in moves if move.kind == "favor")


def _narrow_tasks(player: Player, carelessness: float, luck: Luck) -> None:
    """Put all but its favourite kinds of task out of mind until those are done. Cargo and shrines stay in mind."""
    left = {"statues": player.statues_left, "offerings": player.offering_tiles, "monsters": player.monster_tiles}
    liked = [kind for kind in luck.shuffled(list(left)) if left[kind]]
    later = liked[3 - int(2 * carelessness + fraction(luck)) :]
    if "statues" in later and not player.statues_aboard:
        player.statues_left = 0
    if "offerings" in later and not player.offerings_aboard:
        player.offering_tiles = 0
    if "monsters" in later:
        player.monster_tiles = 0
