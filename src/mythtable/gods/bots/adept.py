"""`adept` searches its turn for the cheapest line that is worth the prize, and otherwise gives the battle up."""

from math import fsum
from typing import Final

from mythtable.core.luck import Luck
from mythtable.gods.bots import answers
from mythtable.gods.bots.appraisal.likely import prepares
from mythtable.gods.bots.effort import weight
from mythtable.gods.bots.evaluation import Evaluator
from mythtable.gods.bots.lookahead import Outcome, after, at_turn_end, if_spared, outcomes
from mythtable.gods.cards.terms import ENTITY
from mythtable.gods.knowledge import GodsKnowledge
from mythtable.gods.rules import flow
from mythtable.gods.rules.abilities.sending import on_offer, sending_of
from mythtable.gods.rules.hand import less
from mythtable.gods.rules.moves import END, KEEP, MULLIGAN, PASS, GodsMove
from mythtable.gods.rules.reading import frames
from mythtable.gods.rules.state import INITIAL, GodsState

_BEAM: Final = 3
_DEPTH: Final = 6
_MOST_TRIES: Final = 600  # after which no deeper lines are begun
_UTMOST_TRIES: Final = 2400  # for one decision, whatever the table
_FEW_USES: Final = 2  # of an Active ability, which the beam can follow one by one
_DEEPEST: Final = 2  # choices within choices that are still weighed
_MOST_OUTCOMES: Final = 20  # of a move's dice
_FEW_OUTCOMES: Final = 6  # of those that follow a choice within a choice
_FEW_NUMBERS: Final = 5  # that are tried there, as a number or as how many cards to pick
_PREPARED: Final = 2  # lines that are followed because their last play pays only through later ones
_SLACK: Final = 0.4  # how far below the best line another may fall and still be followed
_LEAST_GAIN: Final = 0.02  # a play must do some good, or it stays in the hand


class Line:
    def __init__(self, promise: float, worth: float, state: GodsState, first: GodsMove, unplayed: list[int]) -> None:
        self.promise: Final = promise  # what guides the search: the worth if trailing were no defeat
        self.worth: Final = worth
        self.state: Final = state
        self.first: Final = first
        self.unplayed: Final = unplayed  # cards drawn on the way are imagined, so the line may not use them
        self.luck = 0.0  # how much better its state is than the dice on the way could be expected to leave it
        self.prepared = False


def adept(knowledge: GodsKnowledge, moves: tuple[GodsMove, ...], luck: Luck) -> GodsMove:
    s = knowledge.imagine(luck)
    search = Search(s)
    if s.queue:
        return search.answer(s, list(moves))
    if moves[-1].kind in ("pray", "place"):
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
        self._eventful = s.setup.eventful
        self._root = s
        self._evaluators = {self.seat: self.evaluator}
        self._last_picks: dict[tuple[int, ...], int] = {}  # in this try: the count of cards to go at which each ends

    def plan(self, s: GodsState) -> GodsMove:
        best = Line(0.0, self._worth(s)[0], s, END, s.hands[self.seat].cards)
        beam = [best]
        for depth in range(1, _DEPTH + 1):
            lines = [line for parent in beam for line in self._continuations(parent, depth)]
            best = max([best, *lines], key=lambda line: line.worth)
            going_on = (line for line in lines if self._goes_on(line))
            distinct = {round(line.promise, 6): line for line in going_on if line.promise > best.worth - _SLACK}
            if self._tries > _MOST_TRIES:
                break
            beam = sorted(distinct.values(), key=lambda line: -line.promise)[:_BEAM]
            if self._eventful:
                prepared = [line for line in lines if line.prepared and line not in beam and self._goes_on(line)]
                beam += sorted(prepared, key=lambda line: -line.promise)[:_PREPARED]
        return best.first

    def _goes_on(self, line: Line) -> bool:
        return line.state.battling >> self.seat & 1 == 1 and not line.state.over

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
            results = self._try(line.state, move)
            s = results[len(results) // 2][1]
            if s.phase == INITIAL and not self._is_urgent(line.state, move, s):
                continue
            lines.append(self._line(line, results, move if depth == 1 else line.first, unplayed, depth))
            if self._eventful:
                lines[-1].prepared = any(prepares(piece.face) for piece in s.table[len(line.state.table) :])
            if move.kind != "use" and self.evaluator.is_played_for_its_actives(move.card):
                lines += self._uses(lines[-1], len(line.state.table), depth)
            elif move.kind == "use" and s.table[move.source].face.abilities[move.ability].cost.uses > _FEW_USES:
                lines += self._uses(lines[-1], move.source, depth)
        return lines

    def _is_urgent(self, before: GodsState, move: GodsMove, s: GodsState) -> bool:
        """Before the reveal nothing is gained by hurrying, but Followers that others might take or a last chance."""
        if s.reserves[self.seat] > before.reserves[self.seat]:
            return True
        face = s.setup.cards[move.card].face
        conditions = [face.abilities[index].only_if for index in face.to_play]
        return any(one is not None and one.kind == "before-reveal" and not one.negated for one in conditions)

    def _line(self, parent: Line, results: list[Outcome], first: GodsMove, unplayed: list[int], depth: int) -> Line:
        """It is worth the mean of the results, and goes on from the middle one."""
        s = results[len(results) // 2][1]
        worth, hoped = self._worth(s)
        promise, luck = max(worth, hoped), 0.0
        if len(results) > 1:
            worths = [self._worth(result) for _, result in results]
            middle, worth = worth, fsum([results[n][0] * pair[0] for n, pair in enumerate(worths)])
            promise = fsum([results[n][0] * max(pair[0], pair[1]) for n, pair in enumerate(worths)])
            luck = max(0.0, middle - worth)
        line = Line(promise - parent.luck, worth - parent.luck - _LEAST_GAIN * depth, s, first, unplayed)
        line.luck = parent.luck + luck
        return line

    def _worth(self, s: GodsState) -> tuple[float, float]:
        """As the evaluator's, with what cards do when the turn ends."""
        worth, hoped = self.evaluator.worth(s)
        if not self._eventful:
            return worth, hoped
        self._nesting += 1
        endings = at_turn_end(s, self.answer, _FEW_OUTCOMES)
        self._tries += self._weight * len(endings)
        total = 0.0
        for chance, ending in endings or [(1.0, s)]:
            spared = if_spared(ending, self.answer)
            if spared is not None:
                self._tries += self._weight
                total += chance * self._hope(self.evaluator, spared)
            else:
                total += chance * (self.evaluator.worth(ending)[0] if endings else worth)
        self._nesting -= 1
        return total, hoped

    def _uses(self, line: Line, place: int, depth: int) -> list[Line]:
        """Use a card for as long as that helps. A step at a time, the beam would drop it before it had paid."""
        lines = []
        while self._tries <= _MOST_TRIES and self._goes_on(line):
            uses = [move for move in flow.legal_moves(line.state) if move.source == place][: self._affordable()]
            tried = [self._line(line, self._try(line.state, one), line.first, line.unplayed, depth + 1) for one in uses]
            best = max([line, *tried], key=lambda one: one.promise)
            if best is line:
                break
            line = best
            lines.append(line)
        return lines

    def _affordable(self) -> int:
        return max(1, (_UTMOST_TRIES - self._tries) // self._weight)

    def answer(self, s: GodsState, moves: list[GodsMove]) -> GodsMove:
        """The best reply to a prompt, for whoever is asked. Another player answers from their imagined hand."""
        seat, kind = s.to_move, moves[0].kind
        hand, evaluator = s.hands[seat].cards, self._evaluator(seat)
        if kind == "keep":
            entities = sum(s.setup.cards[card].type == ENTITY for card in hand)
            return KEEP if 1 <= entities <= 3 else MULLIGAN
        if kind == "fetch":
            return max(moves, key=lambda move: evaluator.hand([*hand, move.card]))
        if kind == "discard" and not (self._eventful and self._weighs_each_card(s)):
            return max(moves, key=lambda move: evaluator.hand(less(hand, (move.card,))))
        if kind == "discard":
            moves = sorted(moves, key=lambda move: -evaluator.hand(less(hand, (move.card,))))
        elif kind == "pick":
            moves = answers.picks(s, moves, evaluator.card)
            if not self._weighs_each_card(s):
                return moves[0] if moves[-1] != PASS or self._picks_more(s, moves[0]) else PASS
        elif kind == "number":
            moves = answers.numbers(moves, _FEW_NUMBERS if self._nesting else _MOST_OUTCOMES)
        if self._tries > _MOST_TRIES or self._nesting > _DEEPEST or len(moves) == 1:
            return moves[0]
        return max(moves[: self._affordable()], key=lambda move: self._expected(evaluator, self._try(s, move)))

    def _picks_more(self, s: GodsState, best: GodsMove) -> bool:
        """How many cards to pick is settled once. To weigh each in turn would double the work with every card."""
        run, sending = frames.resolving(s)[0], sending_of(s.queue[-1][2])
        key, left = (run.place, run.ability, run.at, sending.holder), sending.number
        if key not in self._last_picks:
            if self._tries > _MOST_TRIES or self._nesting > _DEEPEST:
                return True
            evaluator, worths = self._evaluator(s.to_move), {}
            for count in answers.evenly(min(left, len(on_offer(s))) + 1, _FEW_NUMBERS):
                self._last_picks[key] = left - count
                worths[count] = self._expected(evaluator, self._try(s, best if count else PASS))
            self._last_picks[key] = left - max(worths, key=worths.__getitem__)
        return left > self._last_picks[key]

    def _weighs_each_card(self, s: GodsState) -> bool:
        """A trigger may tell cards apart too, but to find that out is worth its time only for a real question."""
        return (self._nesting == 0 and bool(s.table)) or answers.asks_which_card(s)

    def _evaluator(self, seat: int) -> Evaluator:
        if seat not in self._evaluators:
            self._evaluators[seat] = Evaluator(self._root, seat)
        return self._evaluators[seat]

    def _expected(self, evaluator: Evaluator, results: list[Outcome]) -> float:
        if len(results) == 1:
            return self._hope(evaluator, results[0][1])
        return fsum([chance * self._hope(evaluator, s) for chance, s in results])

    def _hope(self, evaluator: Evaluator, s: GodsState) -> float:
        """For a player who has still to finish their turn."""
        worth, hoped = evaluator.worth(s)
        return worth if self._eventful and not evaluator.can_catch_up(s) else max(worth, hoped)

    def _try(self, s: GodsState, move: GodsMove) -> list[Outcome]:
        self._tries += self._weight
        self._nesting += 1
        if self._eventful:
            most = 1 if self._tries > _MOST_TRIES else _MOST_OUTCOMES if self._nesting == 1 else _FEW_OUTCOMES
            last_picks = self._last_picks.copy()
            results = outcomes(s, move, self.answer, most)
            self._last_picks = last_picks
            self._tries += self._weight * (len(results) - 1)
        else:
            results = [(1.0, after(s, move, self.answer))]
        self._nesting -= 1
        return results
