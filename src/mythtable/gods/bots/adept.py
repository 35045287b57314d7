"""`adept` searches its turn for the cheapest line that is worth the prize, and otherwise gives the battle up."""

from typing import Final

from mythtable.core.luck import Luck
from mythtable.gods.bots.effort import weight
from mythtable.gods.bots.evaluation import Evaluator
from mythtable.gods.bots.lookahead import after
from mythtable.gods.cards.card import ENTITY
from mythtable.gods.knowledge import GodsKnowledge
from mythtable.gods.rules import flow
from mythtable.gods.rules.hand import less
from mythtable.gods.rules.moves import END, KEEP, MULLIGAN, GodsMove
from mythtable.gods.rules.state import INITIAL, GodsState

_BEAM: Final = 3
_DEPTH: Final = 6
_MOST_TRIES: Final = 600  # after which no deeper lines are begun
_UTMOST_TRIES: Final = 2400  # for one decision, whatever the table
_FEW_USES: Final = 2  # of an Active ability, which the beam can follow one by one
_DEEPEST: Final = 2  # choices within choices that are still weighed
_SLACK: Final = 0.4  # how far below the best line another may fall and still be followed
_LEAST_GAIN: Final = 0.02  # a play must do some good, or it stays in the hand


class Line:
    def __init__(self, promise: float, worth: float, state: GodsState, first: GodsMove, unplayed: list[int]) -> None:
        self.promise: Final = promise  # what guides the search: the worth if trailing were no defeat
        self.worth: Final = worth
        self.state: Final = state
        self.first: Final = first
        self.unplayed: Final = unplayed  # cards drawn on the way are imagined, so the line may not use them


def adept(knowledge: GodsKnowledge, moves: tuple[GodsMove, ...], luck: Luck) -> GodsMove:
    s = knowledge.imagine(luck)
    search = Search(s)
    if s.queue:
        return search.answer(s, list(moves))
    if moves[-1].kind == "pray":
        evaluator = search.evaluator
        return max(moves, key=lambda m: evaluator.of_prayer(s) if m.kind == "pray" else evaluator.of_battle(s, m.card))
    return search.plan(s)


class Search:
    def __init__(self, s: GodsState) -> None:
        self.seat = s.to_move
        self.evaluator = Evaluator(s, self.seat)
        self._tries = 0
        self._weight = weight(s)
        self._nesting = 0

    def plan(self, s: GodsState) -> GodsMove:
        best = Line(0.0, self.evaluator.worth(s)[0], s, END, s.hands[self.seat].cards)
        beam = [best]
        for depth in range(1, _DEPTH + 1):
            lines = [line for parent in beam for line in self._continuations(parent, depth)]
            best = max([best, *lines], key=lambda line: line.worth)
            going_on = (line for line in lines if line.state.battling >> self.seat & 1 and not line.state.over)
            distinct = {round(line.promise, 6): line for line in going_on if line.promise > best.worth - _SLACK}
            if self._tries > _MOST_TRIES:
                break
            beam = sorted(distinct.values(), key=lambda line: -line.promise)[:_BEAM]
        return best.first

    def _continuations(self, line: Line, depth: int) -> list[Line]:
        lines = []
        for move in flow.legal_moves(line.state) if self._tries <= _UTMOST_TRIES else []:
            if self._tries > _UTMOST_TRIES:
                break
            unplayed = line.unplayed
            if move.kind in ("cast", "equip"):
                if move.card not in unplayed:
                    continue
                unplayed = less(unplayed, (move.card,))
            elif move.kind == "end":
                continue
            s = self._try(line.state, move)
            # Before the reveal nothing is gained by hurrying, except Followers that others might take.
            if s.phase == INITIAL and s.reserves[self.seat] <= line.state.reserves[self.seat]:
                continue
            lines.append(self._line(s, move if depth == 1 else line.first, unplayed, depth))
            if move.kind != "use" and self.evaluator.is_played_for_its_actives(move.card):
                lines += self._uses(lines[-1], len(line.state.table), depth)
            elif move.kind == "use" and s.table[move.source].face.abilities[move.ability].cost.uses > _FEW_USES:
                lines += self._uses(lines[-1], move.source, depth)
        return lines

    def _line(self, s: GodsState, first: GodsMove, unplayed: list[int], depth: int) -> Line:
        worth, hoped = self.evaluator.worth(s)
        return Line(max(worth, hoped), worth - _LEAST_GAIN * depth, s, first, unplayed)

    def _uses(self, line: Line, place: int, depth: int) -> list[Line]:
        """Use a card for as long as that helps. A step at a time, the beam would drop it before it had paid."""
        lines = []
        while self._tries <= _MOST_TRIES and line.state.battling >> self.seat & 1 and not line.state.over:
            uses = [move for move in flow.legal_moves(line.state) if move.source == place][: self._affordable()]
            tried = [self._line(self._try(line.state, use), line.first, line.unplayed, depth + 1) for use in uses]
            best = max([line, *tried], key=lambda one: one.promise)
            if best is line:
                break
            line = best
            lines.append(line)
        return lines

    def _affordable(self) -> int:
        return max(1, (_UTMOST_TRIES - self._tries) // self._weight)

    def answer(self, s: GodsState, moves: list[GodsMove]) -> GodsMove:
        """The best reply to a prompt."""
        kind, hand, evaluator = moves[0].kind, s.hands[self.seat].cards, self.evaluator
        if kind == "keep":
            entities = sum(s.setup.cards[card].type == ENTITY for card in hand)
            return KEEP if 1 <= entities <= 3 else MULLIGAN
        if kind == "discard":
            return max(moves, key=lambda move: evaluator.hand(less(hand, (move.card,))))
        if kind == "fetch":
            return max(moves, key=lambda move: evaluator.hand([*hand, move.card]))
        if self._tries > _MOST_TRIES or self._nesting > _DEEPEST:
            return moves[0]
        return max(moves[: self._affordable()], key=lambda move: max(evaluator.worth(self._try(s, move))))

    def _try(self, s: GodsState, move: GodsMove) -> GodsState:
        self._tries += self._weight
        self._nesting += 1
        result = after(s, move, self.answer)
        self._nesting -= 1
        return result
