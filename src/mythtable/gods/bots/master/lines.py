"""Playing a seat's own moves on an imagined table, up to a position that the network can value."""

from typing import Final

from mypy_extensions import mypyc_attr

from mythtable.core.build import pause
from mythtable.core.state import CHANCE
from mythtable.gods.bots import answers
from mythtable.gods.bots.master.features import Observer
from mythtable.gods.bots.master.seat_features import NOBODY
from mythtable.gods.rules import faith, flow, phases, plays
from mythtable.gods.rules.hand import less
from mythtable.gods.rules.moves import GodsMove
from mythtable.gods.rules.state import BATTLE, INITIAL, GodsState, StepKind

BETWEEN_ROUNDS: Final[set[StepKind]] = {"roll", "first", "mulligan"}
_MANY_ANSWERS: Final = 32  # to a prompt; sorting so many is as much work as a try
THROWS: Final = 6  # ways for the dice to fall, from the lowest faces to the highest
_MOST_NUMBERS: Final = 6  # that are tried when a card asks for one
_MOST_FORKS: Final = 12  # of one move, by the choices that its card asks for


@mypyc_attr(acyclic=True)
class Line:
    """Some moves of one seat, and where they lead."""

    def __init__(self, state: GodsState, moves: tuple[GodsMove, ...], unseen: tuple[int, ...]) -> None:
        self.state = state
        self.moves = moves
        self.unseen = unseen  # cards drawn on the way are imagined, so the line may not use or count them
        self.plays = 0  # of cards and Active abilities
        self.lucky = False  # whether luck or a rival's choice has had a part
        self.sure = len(moves)  # how many of its moves come before any luck or any rival's choice
        self.open = True  # whether the turn goes on
        self.odds = 0.0
        self.wasteful = False
        self.dice = 0  # that were thrown on the way

    def fork(self) -> "Line":
        twin = Line(self.state.copy(), self.moves, self.unseen)
        twin.plays, twin.lucky, twin.sure, twin.open = self.plays, self.lucky, self.sure, self.open
        twin.dice = self.dice
        return twin

    def follow(self, s: GodsState) -> None:
        """Play its sure moves on a table like the one that it began at."""
        seat = s.to_move
        for move in self.moves[: self.sure]:
            if s.to_move != seat or move not in flow.legal_moves(s):
                return
            s.apply(move)


class LinePlayer:
    """Plays for the observer's seat."""

    def __init__(self, observer: Observer) -> None:
        self.observer: Final = observer
        self.seat: Final = observer.seat
        self.tries = 0
        self.throw = THROWS // 2
        self._weight: Final = observer.weight  # of one try
        self._most_forks: Final = max(2, _MOST_FORKS // observer.weight)

    def after(self, line: Line, move: GodsMove) -> list[Line]:
        """The line with this move, once for each answer to what its card asks."""
        pause()
        self.tries += self._weight
        line = line.fork()
        s = line.state
        _append(line, move)
        if move.kind == "end":
            line.open = False
        elif s.queue:
            self._hold_the_turn(line)
            s.apply(move)
        else:
            plays.play(s, move)
            self._hold_the_turn(line)
            flow.settle(s)
        return self._forks(line)

    def at_rest(self, s: GodsState) -> Line:
        """The position once the questions in the queue have had plain answers."""
        line = Line(s.copy(), (), ())
        if s.queue:
            self._hold_the_turn(line)
            self._run(line, None)
            if not line.open:
                self._close(line)
        return line

    def _hold_the_turn(self, line: Line) -> None:
        """Take the end of the turn out of the queue, since a reveal may follow it."""
        queue = line.state.queue
        if line.state.setup.eventful and line.state.phase != INITIAL:
            return  # none follows, and triggers may still come between its steps
        if queue and queue[0][0] in ("end-turn", "check-hand", "next-turn"):
            queue.pop(0)
            line.open = False

    def _forks(self, line: Line) -> list[Line]:
        waiting = [line]
        done: list[Line] = []
        while waiting:
            line = waiting.pop()
            self._run(line, waiting if len(waiting) + len(done) < self._most_forks else None)
            s = line.state
            if not line.open:
                self._close(line)
            elif s.over or s.queue or s.turn != self.seat:
                line.open = False
                self._finish(line)
            done.append(line)
        return done

    def _close(self, line: Line) -> None:
        """End the turn. If that settles the round, go on to the next, so that its last abilities act."""
        s = line.state
        if s.over:
            return
        if s.phase == INITIAL and (s.turn + 1) % s.setup.players == s.first and s.battling and not self._alone(s):
            s.turn = NOBODY
            return
        self._pass(line)
        self._finish(line)

    def _finish(self, line: Line) -> None:
        """Pass the last turn of the round's winner, and the turns of rivals who can do nothing."""
        s = line.state
        while s.phase == BATTLE and not s.over and (s.victor >= 0 or (s.turn != self.seat and _helpless(s, s.turn))):
            self._pass(line)

    def _alone(self, s: GodsState) -> bool:
        return self.seat >= 0 and s.battling == 1 << self.seat

    def _pass(self, line: Line) -> None:
        s = line.state
        if s.setup.eventful and s.phase == BATTLE:
            phases.end_turn(s, s.turn)
        else:
            phases.next_turn(s, s.turn, ())
        flow.settle(s)
        self._run(line, None, quiet=True)

    def _run(self, line: Line, forks: list[Line] | None, quiet: bool = False) -> None:
        """Work through the queue, with middling luck."""
        s = line.state
        while s.queue and s.queue[-1][0] not in BETWEEN_ROUNDS:
            kind, seat, _ = s.queue[-1]
            if s.to_move == CHANCE:
                urn = s.urn()
                card = urn[len(urn) // 2]
                if kind == "chance":  # each further die falls another way, so that they are not all high or all low
                    throw = (self.throw + line.dice * (self.throw // 2 + 3)) % THROWS
                    card = sorted(urn)[(2 * throw + 1) * len(urn) // (2 * THROWS)]
                    line.dice += 1
                if seat == self.seat and kind == "draw":
                    line.unseen += (card,)
                line.lucky = True
                s.apply(s.outcome(card))
                continue
            legal = flow.legal_moves(s)
            self.tries += len(legal) // _MANY_ANSWERS
            options = self.answers(line, legal)
            if seat != self.seat:
                line.lucky = True
            elif forks is not None and len(forks) < self._most_forks:
                for other in options[1 : self._most_forks]:
                    self.tries += self._weight
                    twin = line.fork()
                    _append(twin, other)
                    twin.state.apply(other)
                    forks.append(twin)
            if seat == self.seat and not quiet:
                _append(line, options[0])
            s.apply(options[0])

    def answers(self, line: Line, moves: list[GodsMove]) -> list[GodsMove]:
        """The answers to a prompt that are worth trying, likeliest first."""
        s, kind = line.state, moves[0].kind
        if kind == "number":
            return answers.numbers(moves, _MOST_NUMBERS)
        if kind == "pick":
            picks = answers.picks(s, moves, lambda card: self.observer.profile(s, card).worth)
            most = _MOST_FORKS if answers.asks_which_card(s) else 1
            return picks[:most] + [move for move in picks[most:] if move.kind == "pass"]
        if kind == "discard" and s.setup.eventful and answers.asks_which_card(s):
            return sorted(moves, key=lambda move: self.observer.profile(s, move.card).worth)
        if len(moves) == 1 or kind not in ("discard", "fetch", "place"):
            return moves
        if s.to_move == self.seat and kind != "fetch":
            seen = less(s.hands[self.seat].cards, line.unseen)
            moves = [move for move in moves if move.card in seen] or moves[:1]
        worths = [self.observer.profile(s, move.card).worth for move in moves]
        order = sorted(range(len(moves)), key=worths.__getitem__, reverse=kind != "discard")
        return [moves[number] for number in order[: 1 if kind == "discard" else 2]]


def _helpless(s: GodsState, seat: int) -> bool:
    if s.hands[seat].cards and not (
        faith.forbidden_spells(s) >> seat & 1 and faith.forbidden_accessories(s) >> seat & 1
    ):
        return False
    return not any(piece.owner == seat and piece.face.actives for piece in s.table)


def _append(line: Line, move: GodsMove) -> None:
    line.moves += (move,)
    line.plays += move.kind in ("cast", "equip", "use")
    if not line.lucky:
        line.sure = len(line.moves)
