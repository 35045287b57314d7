"""What a play comes to. It is tried on several imagined tables, and only what happens on all of them is told.

So a reason is true of any deck's cards, with no knowledge of their text.
"""

from collections.abc import Callable, Sequence
from typing import Final, TypeVar

from mythtable.core.luck import Luck
from mythtable.core.state import Note
from mythtable.gods import faith
from mythtable.gods.moves import GodsMove
from mythtable.gods.state import GodsState
from mythtable.gods.table import BATTLE

T = TypeVar("T")

_TRIALS: Final = 12
_MOST_STEPS: Final = 200
_TURN_IS_OVER: Final = ("stand", "hand-limit", "collect", "tie", "round", "reveal")


class Outcome:
    def __init__(self, imagine: Callable[[Luck], GodsState], move: GodsMove, line: Sequence[GodsMove]) -> None:
        luck = Luck.from_seed(0, "reason")
        self._after: list[GodsState] = []  # once the play has resolved
        self._at_last: list[GodsState] = []  # and once the plays that are meant to follow have too
        self._alone = True  # whether nothing else has acted by then
        told = []
        for _ in range(_TRIALS):
            s, rest = imagine(luck), list(line)
            self._seat, self._round = s.to_move, s.round
            notes: list[Note] = []
            s.notes = notes
            self._resolve(s, move, rest, luck)
            end = next((n for n, note in enumerate(notes) if self._is_another_matter(note, move)), len(notes))
            self._alone &= end == len(notes)
            told.append(notes[:end])
            self._after.append(s)
            s = s.copy()
            while rest and rest[0].kind != "end" and s.to_move == self._seat and rest[0] in s.moves():
                self._resolve(s, rest.pop(0), rest, luck)
            self._at_last.append(s)
        self.notes = [note for note in told[0] if all(note in notes for notes in told)]
        self._kinds = [{note[:2] for note in notes} for notes in told]

    def always(self, kind: str, seat: int) -> bool:
        """Whether such a thing happens to the seat, though perhaps not to the same card."""
        return all((kind, seat) in kinds for kinds in self._kinds)

    @property
    def wins(self) -> bool:
        return all(s.over and s.winners == (self._seat,) for s in self._after)

    @property
    def faiths(self) -> list[int] | None:
        return self._agreed(self._after, faith.faiths)

    @property
    def island(self) -> int | None:
        return self._agreed(self._after, lambda s: s.island)

    @property
    def margin(self) -> int | None:
        return self._agreed(self._after, self._margin)

    @property
    def last_margin(self) -> int | None:
        return self._agreed(self._at_last, self._margin)

    def _is_another_matter(self, note: Note, move: GodsMove) -> bool:
        """Whether the turn is over, or a card that was waiting for its own moment has begun to act."""
        return note[0] in _TURN_IS_OVER or (note[0] == "trigger" and (note[1] != self._seat or move.kind == "choose"))

    def _margin(self, s: GodsState) -> int | None:
        return faith.margin(s, self._seat) if s.victor < 0 and s.battling >> self._seat & 1 else None

    def _agreed(self, tables: list[GodsState], read: Callable[[GodsState], T]) -> T | None:
        found = [read(s) if (s.phase, s.round) == (BATTLE, self._round) and not s.over else None for s in tables]
        return found[0] if self._alone and found.count(found[0]) == len(found) else None

    def _resolve(self, s: GodsState, move: GodsMove, line: list[GodsMove], luck: Luck) -> None:
        """Questions are answered as the line says, and otherwise by chance."""
        s.apply(move)
        for _ in range(_MOST_STEPS):
            if s.over or not s.queue or s.round != self._round:
                return
            if s.is_chance:
                s.apply(s.draw_lot(luck))
            elif s.to_move == self._seat and line and line[0] in s.moves():
                s.apply(line.pop(0))
            else:
                s.apply(luck.pick(s.moves()))
