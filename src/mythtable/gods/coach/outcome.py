"""What a move comes to. It is tried on several imagined tables, and only what happens on all of them is told.

So a reason is true of any deck's cards, with no knowledge of their text.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import reduce
from operator import and_
from typing import Final, TypeVar, cast

from mythtable.core.luck import Luck
from mythtable.core.move import Move
from mythtable.gods.cards.terms import ENTITY
from mythtable.gods.rules import faith
from mythtable.gods.rules.moves import DECLINE, END, PRAY, GodsMove
from mythtable.gods.rules.state import BATTLE, INITIAL, GodsNote, GodsState, NoteKind

T = TypeVar("T")
Imagine = Callable[[Luck], GodsState]

_TRIALS: Final = 12
_MOST_STEPS: Final = 200
_TURN_IS_OVER: Final[tuple[NoteKind, ...]] = ("stand", "hand-limit", "collect", "tie", "round", "reveal")


class Outcome:
    def __init__(self, imagine: Imagine, move: GodsMove, line: Sequence[GodsMove]) -> None:
        luck = Luck.from_seed(0, "reason")
        self._after: list[GodsState] = []  # once the play has resolved
        at_last: list[GodsState] = []  # and once the plays that are meant to follow have too
        self._alone = True  # whether nothing else has acted by then
        told = []
        for _ in range(_TRIALS):
            s, rest = imagine(luck), list(line)
            self._seat, self._round = s.to_move, s.round
            s.notes = []
            notes = cast("list[GodsNote]", s.notes)
            _resolve(s, move, rest, luck)
            end = next((n for n, note in enumerate(notes) if self._is_another_matter(note, move)), len(notes))
            self._alone &= end == len(notes)
            told.append(notes[:end])
            self._after.append(s)
            s = s.copy()
            while rest and rest[0].kind != "end" and s.to_move == self._seat and rest[0] in s.moves():
                _resolve(s, rest.pop(0), rest, luck)
            at_last.append(s)
        self.notes: list[GodsNote] = list(reduce(and_, map(Counter, told)).elements())
        self._kinds = [{note[:2] for note in notes} for notes in told]
        self.winners = _same([s.winners for s in self._after]) or ()  # of the game, if it is sure to end
        self.margin, self.last_margin = self.after(self._margin), self._agreed(at_last, self._margin)

    def always(self, kind: NoteKind, seat: int) -> bool:
        """Whether such a thing happens to the seat, though perhaps not to the same card."""
        return all((kind, seat) in kinds for kinds in self._kinds)

    def after(self, read: Callable[[GodsState], T]) -> T | None:
        """What can be read off every table once the play has resolved, if the battle goes on."""
        return self._agreed(self._after, read)

    def _is_another_matter(self, note: GodsNote, move: GodsMove) -> bool:
        """Whether the turn is over, or a card that was waiting for its own moment has begun to act."""
        return note[0] in _TURN_IS_OVER or (note[0] == "trigger" and (note[1] != self._seat or move.kind == "choose"))

    def _margin(self, s: GodsState) -> int | None:
        return faith.margin(s, self._seat) if s.victor < 0 and s.battling >> self._seat & 1 else None

    def _agreed(self, tables: list[GodsState], read: Callable[[GodsState], T]) -> T | None:
        found = [read(s) if (s.phase, s.round) == (BATTLE, self._round) and not s.over else None for s in tables]
        return _same(found) if self._alone else None


def round_ends(imagine: Imagine, move: GodsMove, line: Sequence[GodsMove] = (), again: bool = True) -> list[GodsState]:
    """The tables, with their notes, once the player has made this move, and with `again` has then ended the turn."""
    luck, tables = Luck.from_seed(0, "reason"), []
    for _ in range(_TRIALS):
        s = imagine(luck)
        s.notes, number = [], s.round
        _resolve(s, move, list(line), luck)
        if again and s.round == number and END in s.moves():
            _resolve(s, END, [], luck)
        tables.append(s)
    return tables


def faith_in_play(imagine: Imagine, place: GodsMove) -> tuple[int, int]:
    """The least and the most Faith that the Entity has after the reveal, by who else enters.

    Its own abilities count, but for the optional ones, and no rival Entity's.
    """
    luck, found = Luck.from_seed(0, "reason"), []
    for trial in range(_TRIALS):
        s = imagine(luck)
        seat, number = s.to_move, s.round
        battlers = s.setup.players if trial % 2 else 2
        s.silenced |= (1 << s.setup.players) - 1 & ~(1 << seat)
        s.apply(place)
        while s.phase == INITIAL and s.round == number and not s.over:
            wanted = END if END in s.moves() else PRAY if s.battling.bit_count() >= battlers else _entry(s)
            _resolve(s, wanted, [], luck, declining=True)
        found.append((s.battling.bit_count() > 1, faith.faiths(s)[seat]))
    opposed = max(found)[0]  # a lone battler's Faith does not matter
    amounts = [amount for rivals, amount in found if rivals == opposed]
    return min(amounts), max(amounts)


def _entry(s: GodsState) -> Move:
    """A rival with any card may hold an Entity, so an imagined hand without one trades for one with its deck."""
    hand, cards = s.hands[s.turn], s.setup.cards
    entity = next((card for card in hand.deck if cards[card].type == ENTITY), None)
    if entity is not None and hand.cards and s.moves() == [PRAY]:
        hand.own_deck()[hand.deck.index(entity)], hand.cards[0] = hand.cards[0], entity
        hand.cards.sort()
    return s.moves()[0]


def _same(found: list[T]) -> T | None:
    return found[0] if found.count(found[0]) == len(found) else None


def _resolve(s: GodsState, move: Move, line: list[GodsMove], luck: Luck, declining: bool = False) -> None:
    """Questions are answered as the line says, and otherwise by chance."""
    seat, number = s.to_move, s.round
    s.apply(move)
    for _ in range(_MOST_STEPS):
        if s.over or not s.queue or s.round != number:
            return
        if s.is_chance:
            s.apply(s.draw_lot(luck))
        elif s.to_move == seat and line and line[0] in s.moves():
            s.apply(line.pop(0))
        else:
            s.apply(DECLINE if declining and DECLINE in s.moves() else luck.pick(s.moves()))
