"""A beam search of one seat's turn."""

from typing import Final

from mythtable.gods.bots.appraisal.likely import prepares
from mythtable.gods.bots.master.features import Observer
from mythtable.gods.bots.master.lines import THROWS, Line, LinePlayer
from mythtable.gods.bots.master.odds import Valuer, of_result
from mythtable.gods.bots.master.pruning import mark_waste, sensible
from mythtable.gods.rules import faith, flow
from mythtable.gods.rules.hand import less
from mythtable.gods.rules.moves import END, GodsMove
from mythtable.gods.rules.queries import SEATS
from mythtable.gods.rules.state import BATTLE, GodsState

_DEPTH: Final = 10
_MOST_REPLAYED: Final = 400  # tries
_SLACK: Final = 0.25  # how far below the best line another may fall and still be followed, in log-odds
_HASTY_SLACK: Final = 0.12  # the same, if the planner is not persistent
_LEAST_GAIN: Final = 0.015  # a play must do some good, or it stays in the hand
_DOUBT: Final = 5.0  # off a win that came after luck or a rival's choice, so that a sure one is preferred
_MOST_GAMBLES: Final = 4  # lines whose dice are thrown every way
_DECISIVE: Final = 4.0  # log-odds, beyond which one throw would outweigh all the others
_LUCKY_DRAW: Final = 3.0  # the Faith to hope for from a card not yet seen


class Planner:
    """A `persistent` one follows up a fight or a gain of Followers, even if the network rates its first steps low."""

    def __init__(
        self, observer: Observer, value: Valuer, width: int, most_tries: int, persistent: bool = False
    ) -> None:
        self._dogged: Final = persistent
        self.player: Final = LinePlayer(observer)
        self._observer: Final = observer
        self._seat: Final = observer.seat
        self._value: Final = value
        self._width: Final = width
        self._most_tries: Final = most_tries

    def plan(self, s: GodsState) -> list[Line]:
        """Every line that was found, best first."""
        return self.ranked(self.lines(s, sensible(self._observer, s, flow.legal_moves(s))))

    def ranked(self, lines: list[Line]) -> list[Line]:
        mark_waste(lines, self._seat)
        return sorted(lines, key=_odds, reverse=True)

    def lines(self, s: GodsState, firsts: list[GodsMove]) -> list[Line]:
        """Lines that begin with these moves."""
        limit = self.player.tries + self._most_tries
        root, fresh = Line(s, (), ()), []
        # Even a huge hand has bounded work. The last move is `end` or `pray`, and is always tried.
        for move in firsts:
            if self.player.tries <= limit or move is firsts[-1]:
                fresh += self.player.after(root, move)
        finished: list[Line] = []
        met: set[tuple[int, ...]] = set()
        for depth in range(_DEPTH):
            beam = self._select(fresh, finished, depth, depth == 0 and (self._dogged or bool(s.queue)))
            if self._dogged:
                beam += [line for line in self._long_shots(s, fresh) if line not in beam]
            fresh = []
            for parent in beam if depth + 1 < _DEPTH else []:
                fresh += self._continuations(parent, met, limit)
            if not fresh:
                break
        if self._dogged and s.setup.eventful:
            finished = self._with_every_throw(s, finished)
        return finished

    def _with_every_throw(self, s: GodsState, lines: list[Line]) -> list[Line]:
        """The best few lines that throw dice get their mean odds. The others, which had one throw only, are dropped."""
        gambles = sorted([line for line in lines if line.dice], key=_odds, reverse=True)
        kept: dict[tuple[GodsMove, ...], Line] = {}
        for line in gambles:
            sure = line.moves[: line.sure]
            if sure not in kept and len(kept) < _MOST_GAMBLES:
                kept[sure] = line
                line.odds = self._mean_odds(s, line)
        lines = [line for line in lines if not line.dice] + list(kept.values())
        # Whoever asked about a move must get a line that begins with it.
        for line in gambles:
            if not any(other.moves[0] == line.moves[0] for other in lines):
                line.odds = min(line.odds, min([other.odds for other in kept.values()]))
                lines.append(line)
        return lines

    def _mean_odds(self, s: GodsState, line: Line) -> float:
        """After each throw the player goes on as planned, or stops if that is better."""
        total, usual = 0.0, self.player.throw
        for throw in range(THROWS):
            self.player.throw = throw
            tried = [self._replayed(s, moves) for moves in (line.moves, (*line.moves[: line.sure], END))]
            found = [one for one in tried if one is not None]
            self.appraise(found)
            odds = max([one.odds for one in found]) if found else line.odds
            total += max(line.odds - 2 * _DECISIVE, min(line.odds + _DECISIVE, odds))
        self.player.throw = usual
        return total / THROWS

    def trimmed(self, s: GodsState, line: Line) -> list[Line]:
        """The line without each of its cards in turn. A narrow beam can reach a good end by a dear road."""
        found, limit = [], self.player.tries + _MOST_REPLAYED
        for at, move in enumerate(line.moves):
            if move.kind in ("cast", "equip") and line.plays > 1 and self.player.tries <= limit:
                shorter = self._replayed(s, line.moves[:at] + line.moves[at + 1 :])
                if shorter is not None:
                    found.append(shorter)
        self.appraise(found)
        return [shorter for shorter in found if not shorter.dice]

    def _replayed(self, s: GodsState, moves: tuple[GodsMove, ...]) -> Line | None:
        """None unless they are all legal and finish the turn."""
        line = Line(s, (), ())
        while line.open and len(line.moves) < len(moves):
            move, legal = moves[len(line.moves)], flow.legal_moves(line.state)
            seen = less(line.state.hands[self._seat].cards, line.unseen)
            if move not in legal or (move.kind in ("cast", "equip") and move.card not in seen):
                return None
            forks = self.player.after(line, legal[legal.index(move)])
            alike = [fork for fork in forks if fork.moves == moves[: len(fork.moves)]]
            if not alike:
                return None
            line = alike[0]
        return None if line.open else line

    def _select(self, fresh: list[Line], finished: list[Line], depth: int, every: bool) -> list[Line]:
        """Value the new lines as they would end, `every` one or those that could pay. Returns those to go on with."""
        ended, standing, trailing = [], [], []
        for line in fresh:
            if not line.open:
                ended.append(line)
            elif line.state.phase == BATTLE and faith.margin(line.state, self._seat) < 0:
                trailing.append(line)
                if every or self._outlasts_defeat(line):
                    ended.append(self.player.after(line, END)[0])
            else:
                ended.append(self.player.after(line, END)[0])
                standing.append((line, ended[-1]))
        self.appraise(ended + trailing)
        finished += ended
        finished += [line for line in trailing if self._draws_in_hope(line, depth)]
        for line, ending in standing:
            line.odds = ending.odds
        floor = max([line.odds for line in finished]) - (_SLACK if self._dogged else _HASTY_SLACK)
        beam = []
        for lines in ([line for line, _ in standing], trailing):
            lines.sort(key=_odds, reverse=True)
            beam += [line for line in lines[: self._width] if line.odds > floor]
        return beam

    def _long_shots(self, start: GodsState, fresh: list[Line]) -> list[Line]:
        seat, fights, gains, prepared, armed = self._seat, [], [], [], []
        for line in fresh:
            s = line.state
            if not line.open or s.phase != BATTLE:
                continue
            if faith.margin(s, seat) < 0 <= self._reach(line):
                fights.append(line)
            elif s.victor < 0 and self._holds_a_knockout(line):  # whose condition further plays may meet
                armed.append(line)
            gained = 2 * (s.reserves[seat] - start.reserves[seat]) + s.island - start.island
            if gained > 0 or self._promises_followers(line):
                gains.append(line)
            elif s.setup.eventful and any(piece.owner == seat and prepares(piece.face) for piece in s.table):
                prepared.append(line)
        fights.sort(key=_odds, reverse=True)
        gains.sort(key=_odds, reverse=True)
        prepared.sort(key=_odds, reverse=True)
        armed.sort(key=_odds, reverse=True)
        found = fights[: self._width] + gains[: self._width]
        found += [line for line in prepared[:2] if line not in fights]
        return found + [line for line in armed[:1] if line not in found]

    def _holds_a_knockout(self, line: Line) -> bool:
        s = line.state
        cards = less(s.hands[self._seat].cards, line.unseen)
        return any(self._observer.profile(s, card).support.knockout > 0 for card in cards)

    def _promises_followers(self, line: Line) -> bool:
        """Whether its last play put down a card that is still to be used, and that brings Followers."""
        s, move = line.state, line.moves[-1]
        if move.kind not in ("cast", "equip") or not s.table[-1].face.actives:
            return False
        return self._observer.profile(s, move.card).support.gain > 0

    def _outlasts_defeat(self, line: Line) -> bool:
        """Whether the line's last play could still matter if its player gave up now."""
        s, move = line.state, line.moves[-1]
        if move.kind not in ("cast", "equip") or len(SEATS[0][s.battling]) > 2:
            return True
        face = s.table[-1].face
        if face.triggers or face.replacements:  # it may act as the turn ends, or stand in for the defeat
            return True
        return self._observer.profile(s, move.card).support.benefit() != 0

    def _draws_in_hope(self, line: Line, depth: int) -> bool:
        """Whether a line that trails may stop at its draw, since the new cards could save it."""
        if not line.unseen or line.sure < len(line.moves) or depth > (1 if line.moves[-1].kind == "use" else 0):
            return False
        return self._reach(line) >= 0

    def _reach(self, line: Line) -> float:
        """The margin to hope for if every card that may be played were."""
        s = line.state
        no_spells = faith.forbidden_spells(s) >> self._seat & 1
        no_accessories = faith.forbidden_accessories(s) >> self._seat & 1
        hope = _LUCKY_DRAW * len(line.unseen) * (2 - no_spells - no_accessories) / 2
        for card in less(s.hands[self._seat].cards, line.unseen):
            profile = self._observer.profile(s, card)
            if not (no_spells if profile.spell else no_accessories):
                hope += max(0.0, profile.support.force())
        return hope + faith.margin(s, self._seat)

    def appraise(self, lines: list[Line]) -> None:
        playing = [line for line in lines if not line.state.over]
        if playing:
            rows = [self._observer.row(line.state, self._seat, line.unseen) for line in playing]
            for number, odds in enumerate(self._value(rows)):
                playing[number].odds = odds
        for line in lines:
            if line.state.over:
                line.odds = of_result(line.state.winners, self._seat)
                if line.lucky and line.state.winners == (self._seat,):
                    line.odds -= _DOUBT
            line.odds -= _LEAST_GAIN * line.plays

    def _continuations(self, parent: Line, met: set[tuple[int, ...]], limit: int) -> list[Line]:
        if self.player.tries > limit:
            return []
        s, lines = parent.state, []
        seen = less(s.hands[self._seat].cards, parent.unseen)
        for move in sensible(self._observer, s, flow.legal_moves(s)):
            if move.kind == "end" or (move.kind != "use" and move.card not in seen) or self.player.tries > limit:
                continue
            for line in self.player.after(parent, move):
                key = _outline(line.state, self._seat)
                if key not in met:
                    met.add(key)
                    lines.append(line)
        return lines


def _odds(line: Line) -> float:
    return line.odds


def _outline(s: GodsState, seat: int) -> tuple[int, ...]:
    """Enough of a position to tell when two orders of the same plays have come to the same."""
    used = len(s.used) + (len(s.table) << 10 if s.setup.eventful else 0)
    return (s.island, s.battling, s.silenced, used, *s.reserves, *faith.sums(s), *s.hands[seat].cards)
