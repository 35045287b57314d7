"""A beam search of one seat's turn."""

from typing import Final

from mythtable.gods import faith, flow
from mythtable.gods.bots.master.lines import Line, Player
from mythtable.gods.bots.master.observer import Observer, known
from mythtable.gods.bots.master.odds import Valuer, of_result
from mythtable.gods.moves import END, GodsMove
from mythtable.gods.state import GodsState
from mythtable.gods.table import BATTLE, INITIAL

_DEPTH: Final = 10
_SLACK: Final = 0.25  # how far below the best line another may fall and still be followed, in log-odds
_LEAST_GAIN: Final = 0.015  # a play must do some good, or it stays in the hand


class Planner:
    def __init__(self, observer: Observer, value: Valuer, width: int, most_tries: int) -> None:
        self.observer: Final = observer
        self.player: Final = Player(observer)
        self._seat: Final = observer.seat
        self._value: Final = value
        self._width: Final = width
        self._most_tries: Final = most_tries

    def plan(self, s: GodsState, firsts: list[GodsMove]) -> list[Line]:
        """Every finished line found that begins with one of these moves, best first."""
        limit = self.player.tries + self._most_tries
        root = Line(s, (), ())
        fresh = [line for move in firsts for line in self.player.after(root, move)]
        finished: list[Line] = []
        met: set[tuple[int, ...]] = set()
        for depth in range(_DEPTH):
            beam = self._select(fresh, finished)
            fresh = []
            for parent in beam if depth + 1 < _DEPTH else []:
                fresh += self._continuations(parent, met, limit)
            if not fresh:
                break
        finished.sort(key=_odds, reverse=True)
        return finished

    def _select(self, fresh: list[Line], finished: list[Line]) -> list[Line]:
        """Value the new lines as they would end, and return those to go on with."""
        ended, standing, trailing = [], [], []
        for line in fresh:
            if not line.open:
                ended.append(line)
                continue
            ending = self.player.after(line, END)[0]
            ended.append(ending)
            if line.state.phase == BATTLE and faith.margin(line.state, self._seat) < 0:
                trailing.append(line)
            else:
                standing.append((line, ending))
        self.appraise(ended + trailing)
        finished += ended
        # The next card may be the one that was drawn, and only the network can guess at that.
        finished += [line for line in trailing if line.unseen]
        for line, ending in standing:
            line.odds = ending.odds
        floor = max([line.odds for line in finished]) - _SLACK
        beam = []
        for lines in ([line for line, _ in standing], trailing):
            lines.sort(key=_odds, reverse=True)
            beam += [line for line in lines[: self._width] if line.odds > floor]
        return beam

    def appraise(self, lines: list[Line]) -> None:
        playing = [line for line in lines if not line.state.over]
        if playing:
            rows = [self.observer.row(line.state, self._seat, line.unseen) for line in playing]
            for number, odds in enumerate(self._value(rows)):
                playing[number].odds = odds
        for line in lines:
            if line.state.over:
                line.odds = of_result(line.state.winners, self._seat)
            for move in line.moves:
                if move.kind in ("cast", "equip", "use"):
                    line.odds -= _LEAST_GAIN

    def _continuations(self, parent: Line, met: set[tuple[int, ...]], limit: int) -> list[Line]:
        s, lines = parent.state, []
        seen = known(s.hands[self._seat].cards, parent.unseen)
        for move in self.sensible(s, flow.legal_moves(s)):
            if move.kind == "end" or (move.kind != "use" and move.card not in seen) or self.player.tries > limit:
                continue
            for line in self.player.after(parent, move):
                key = _outline(line.state, self._seat)
                if key not in met:
                    met.add(key)
                    lines.append(line)
        return lines

    def sensible(self, s: GodsState, moves: list[GodsMove]) -> list[GodsMove]:
        """The moves that could have a point, those that draw cards first."""
        if s.queue:
            return moves
        drawing, others = [], []
        for move in moves:
            if move.kind in ("cast", "equip"):
                profile = self.observer.profile(s, move.card)
                support = profile.support
                if move.kind == "equip" and profile.curse == (move.seat == self._seat) and support.force() > 0:
                    continue
                if s.phase == INITIAL and support.perks() <= 0 and support.lock <= 0:
                    continue
                if support.cards > 0:
                    drawing.append(move)
                    continue
            others.append(move)
        return drawing + others


def _odds(line: Line) -> float:
    return line.odds


def _outline(s: GodsState, seat: int) -> tuple[int, ...]:
    """Enough of a position to tell when two orders of the same plays have come to the same."""
    return (s.island, s.battling, s.silenced, len(s.used), *s.reserves, *faith.sums(s), *s.hands[seat].cards)
