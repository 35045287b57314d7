"""One decision: plan the turn, then compare the plans that come close by rollouts."""

from collections.abc import Sequence
from math import fsum, sqrt
from typing import Final

from mythtable.core.events import Event
from mythtable.core.luck import Luck
from mythtable.gods.bots.master.features import Observer
from mythtable.gods.bots.master.inference import read_evidence
from mythtable.gods.bots.master.lines import Line
from mythtable.gods.bots.master.odds import Valuer, chance
from mythtable.gods.bots.master.planner import Planner
from mythtable.gods.bots.master.pruning import mark_waste
from mythtable.gods.bots.master.rollouts import Rollouts
from mythtable.gods.rules.moves import GodsMove
from mythtable.gods.rules.state import BATTLE, INITIAL, GodsState

_SHOWN: Final = 3
_MOST_COMPARED: Final = 3
_MOST_TRIMMED: Final = 5  # cards
_CLOSE: Final = 0.3  # to the best line, in log-odds
_CLOSE_AT_THE_END: Final = 1.2  # in a round that may end the game, where the network errs most
_DECIDED: Final = 6.0  # log-odds
_LEAST_EFFORT: Final = 0.1  # an effort so low that there are no rollouts
_LEAST_DOUBT: Final = 0.2  # the share of the network's doubt that no rollout takes away
_TRIES: Final = 1700  # in a comparison, at an effort of 1
_AT_THE_END: Final = 2.0  # times the effort, in a round that may end the game
_EQUALS: Final = 3  # in one of so many deals the rivals play as `master`, and in the others as `adept`
_MOST_DEALS: Final = 32  # likewise
_FEWEST_DEALS: Final = 6  # before it may stop early
_CLEAR: Final = 2.0  # standard errors
_NEGLIGIBLE: Final = 0.002  # of a win
_TRUST: Final = 0.9  # in endless rollouts, whose players are hasty
_PRIOR: Final = 3.0  # what the network's own opinion is worth, in deals; less if they agree
_MISJUDGED: Final = 0.002  # the mean square of its error in the gap between two lines

Kind = tuple[int, ...]
Rated = tuple[float, Line]  # with its chance to win


def _may_end(s: GodsState) -> bool:
    return max(s.reserves) + s.island >= s.setup.goal or s.round == s.setup.max_rounds


class Decision:
    """`table` has the mover's own cards, and only the backs of the others."""

    def __init__(self, table: GodsState, history: Sequence[Event], value: Valuer, luck: Luck, effort: float) -> None:
        seat, evidence = table.to_move, read_evidence(history, [len(hand.cards) for hand in table.hands])
        self._seat: Final = seat
        self._rollouts: Final = Rollouts(table, seat, evidence, value)
        self._s: Final = self._rollouts.deal(luck)
        width = 2 if effort < 0.5 else 3 if effort < 2 else 5
        observer = Observer(table, seat, evidence)
        self._planner: Final = Planner(observer, value, width, 100 * width, persistent=True)
        self._lines = self._planner.plan(self._s)
        self._trim()
        self._comparison: Comparison | None = None
        self._corrections: Final[dict[Kind, float]] = {}
        contenders = self._contenders()
        # Between lines that begin alike, the choice can wait for a later move.
        if len({line.moves[0] for line in contenders.values()}) > 1 and effort / observer.weight > _LEAST_EFFORT:
            care = effort * _AT_THE_END if _may_end(table) else effort
            comparison = self._comparison = Comparison(self._rollouts, list(contenders.values()), luck, care)
            self._corrections.update({kind: comparison.correction(line) for kind, line in contenders.items()})
        # A line that was not compared may be as overrated as any that was.
        self._least_correction: Final = min(self._corrections.values(), default=0.0)
        self._thorough: Final = effort >= 0.5

    def weigh(self, also: GodsMove | None) -> list[Rated]:
        """The best line that begins with each of the best few moves, and with `also`."""
        shown = [line.moves[0] for _, line in self._best_of_each()[:_SHOWN]]
        searched = shown[1:] if self._thorough else []
        if also is not None and also != shown[0] and also not in searched:
            searched.append(also)
        # The shared search followed only its favourites, and only one order of the same plays.
        for move in searched:
            self._lines = self._planner.ranked(self._lines + self._planner.lines(self._s, [move]))
        if also is not None and self._comparison is not None:
            line = next(line for line in self._lines if line.moves[0] == also)
            if self._kind(line) not in self._corrections:
                self._corrections[self._kind(line)] = self._comparison.correction(line)
        return [rated for rated in self._best_of_each() if rated[1].moves[0] in (*shown, also)]

    def _trim(self) -> None:
        for _ in range(_MOST_TRIMMED):
            best = self._lines[0]
            self._lines = self._planner.ranked(self._lines + self._planner.trimmed(self._s, best))
            if self._lines[0] is best:
                return

    def _contenders(self) -> dict[Kind, Line]:
        """The best line of each kind that comes close, unless the rest of the round has nothing to tell."""
        s, best = self._s, self._lines[0]
        contenders: dict[Kind, Line] = {}
        entering = s.phase == INITIAL and not (s.battling | s.praying) >> self._seat & 1
        disputing = s.phase == BATTLE and s.victor < 0
        if (entering or disputing) and s.turn == self._seat and abs(best.odds) < _DECIDED:
            floor = best.odds - (_CLOSE_AT_THE_END if _may_end(s) else _CLOSE)
            for line in self._lines:
                if line.odds > floor and not line.wasteful and len(contenders) < _MOST_COMPARED:
                    contenders.setdefault(self._kind(line), line)
        return contenders

    def _kind(self, line: Line) -> Kind:
        """Lines of one kind are much alike, so that rolling out the best of them tells of all."""
        s, first = line.state, line.moves[0]
        if first.kind == "pray" or (first.kind == "place" and not self._s.queue):
            return (first.card,)
        plays = line.plays if s.battling >> self._seat & 1 else 0
        return (s.round, s.battling, s.reserves[self._seat], len(line.unseen), int(line.open), plays)

    def _best_of_each(self) -> list[Rated]:
        """For each first move, best first."""
        best: dict[GodsMove, Rated] = {}
        for rated in sorted([(self._chance(line), line) for line in self._lines], key=lambda rated: -rated[0]):
            best.setdefault(rated[1].moves[0], rated)
        return list(best.values())

    def _chance(self, line: Line) -> float:
        stated = chance(line.odds)
        corrected = stated + self._corrections.get(self._kind(line), self._least_correction)
        least, most = _LEAST_DOUBT * stated, 1 - _LEAST_DOUBT * (1 - stated)
        return stated if line.state.over else max(least, min(most, corrected))


class Comparison:
    """Rolls out rival lines on the same deals, to learn where the network misjudges them."""

    def __init__(self, rollouts: Rollouts, lines: list[Line], luck: Luck, effort: float) -> None:
        self._rollouts: Final = rollouts
        self._deals: Final[list[tuple[GodsState, Luck]]] = []
        self._endings: Final[list[list[Line]]] = []  # of each deal
        self._outcomes: Final[dict[Line, list[float]]] = {line: [] for line in lines}
        self._prior = _PRIOR
        while rollouts.tries < _TRIES * effort and len(self._deals) < _MOST_DEALS * effort and not self._is_clear():
            self._deals.append((rollouts.deal(luck), Luck.from_seed(luck.seed(), "rehearsal")))
            self._endings.append([])
            self._roll_out(lines, len(self._deals) - 1)
            scatter = max(self._scatter(lines[0], line) for line in lines)
            self._prior = min(_PRIOR, (_PRIOR + scatter / _MISJUDGED) / len(self._deals))
        # What all the lines share is mostly the luck of these deals.
        self._shared: Final = fsum([self._surprise(line) for line in lines]) / len(lines)

    def correction(self, line: Line) -> float:
        """What to add to the network's chance. A line that is new to the comparison meets the same deals."""
        if line not in self._outcomes:
            self._outcomes[line] = []
            for number in range(len(self._deals)):
                self._roll_out([line], number)
        return self._surprise(line) - self._shared

    def _roll_out(self, lines: list[Line], number: int) -> None:
        deal, draws = self._deals[number]
        endings = [self._rollouts.ending(deal, line, draws.copy(), adepts=number % _EQUALS != 1) for line in lines]
        self._endings[number] += endings
        mark_waste(self._endings[number], deal.to_move)
        for line, ending in zip(lines, endings, strict=True):
            self._outcomes[line].append(chance(ending.odds))

    def _surprise(self, line: Line) -> float:
        outcomes = self._outcomes[line]
        return _TRUST * (fsum(outcomes) - len(outcomes) * chance(line.odds)) / (len(outcomes) + self._prior)

    def _scatter(self, one: Line, other: Line) -> float:
        """The sum of the squares by which their gap in each deal differs from its mean."""
        gaps = [ours - theirs for ours, theirs in zip(self._outcomes[one], self._outcomes[other], strict=True)]
        mean = fsum(gaps) / len(gaps)
        return fsum([(gap - mean) * (gap - mean) for gap in gaps])

    def _is_clear(self) -> bool:
        """Whether more deals are unlikely to change the order at the top, or to matter if they did."""
        count = len(self._deals)
        if count < _FEWEST_DEALS:
            return False
        worths = {line: chance(line.odds) + self._surprise(line) for line in self._outcomes}
        best = max(worths, key=worths.__getitem__)
        for line in self._outcomes:
            error = _TRUST * sqrt(self._scatter(best, line) / (count - 1) / count)
            if _CLEAR * error > worths[best] - worths[line] + _NEGLIGIBLE:
                return False
        return True
