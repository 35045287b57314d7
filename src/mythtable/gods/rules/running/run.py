"""What a running ability remembers. While it waits in the queue, that is a `Frame` of numbers, which all can see."""

from typing import Final

from mypy_extensions import mypyc_attr

Frame = tuple[int, ...]

SHORT_FRAME: Final = 5  # the numbers of an ability that remembers only a player and a card
_FIXED: Final = 15


@mypyc_attr(serializable=True, acyclic=True)
class Run:
    """`place` is its card's on the table, `at` the next instruction, `that` a seat and `it` a place. -1 is none."""

    former: int = -1  # the seat that was chosen before `that`
    them: int = -1  # the seat that was last asked, or is being tested
    card: int = -1  # the one last dealt with
    mark: int = -1  # the tally when the effect that is now resolving began
    those: int = 0  # the seats chosen so far
    many: int = 0
    tally: int = 0  # what all its effects have come to
    short: int = 0  # how many parts of the last effect were not done in full
    roll: int = 0
    heads: int = 0
    slots: Frame = ()  # the players' results, if it notes any, and the progress of its loops
    pending: Frame = ()  # what waits for it: the act that it replaces, or the place of the card that it pays for
    cards: Frame = ()  # those cards
    printed: bool = False  # it reads only printed tags. This is never stored.

    def __init__(self, place: int, ability: int, at: int = 0, that: int = -1, it: int = -1) -> None:
        self.place = place
        self.ability = ability
        self.at = at
        self.that = that
        self.it = it

    def frame(self) -> Frame:
        head: Frame = (self.place, self.ability, self.at, self.that, self.it)
        if self.former == self.them == self.card == self.mark == -1 and not (
            self.those | self.many | self.tally | self.short | self.roll | self.heads
            or self.slots or self.pending or self.cards
        ):  # fmt: skip
            return head
        more: Frame = (
            self.former, self.them, self.card, self.mark, self.those,
            self.many, self.tally, self.short, self.roll, self.heads,
        )  # fmt: skip
        return (*head, *more, len(self.slots), *self.slots, len(self.pending), *self.pending, *self.cards)

    def copy(self) -> "Run":
        twin = run_of(self.frame())
        twin.printed = self.printed
        return twin

    def moved_to(self, place: int, ability: int, at: int = 0) -> "Run":
        """What it remembers, at the start of another ability."""
        twin = self.copy()
        twin.place, twin.ability, twin.at = place, ability, at
        twin.mark, twin.tally, twin.slots, twin.pending = -1, 0, (), ()
        return twin

    def about(self, seat: int) -> "Run":
        twin = self.copy()
        twin.them = seat
        return twin

    def slot(self, number: int) -> int:
        return self.slots[number] if number < len(self.slots) else 0

    def note_result(self, seat: int, number: int) -> None:
        self.keep(seat, number + 1 if number >= 0 else number)  # an empty slot is 0

    def result(self, seat: int) -> int:
        kept = self.slot(seat)
        return kept - 1 if kept > 0 else kept

    def with_results(self) -> int:
        """The seats that have one."""
        return sum([1 << seat for seat in range(5) if self.slot(seat) != 0])

    def keep(self, start: int, *values: int) -> None:
        before = self.slots + (0,) * (start - len(self.slots))
        self.slots = before[:start] + values + before[start + len(values) :]


def run_of(frame: Frame) -> Run:
    run = Run(frame[0], frame[1], frame[2], frame[3], frame[4])
    if len(frame) > SHORT_FRAME:
        run.former, run.them, run.card, run.mark, run.those = frame[5], frame[6], frame[7], frame[8], frame[9]
        run.many, run.tally, run.short, run.roll, run.heads = frame[10], frame[11], frame[12], frame[13], frame[14]
        pending = _FIXED + 1 + frame[_FIXED]
        cards = pending + 1 + frame[pending]
        run.slots, run.pending, run.cards = frame[_FIXED + 1 : pending], frame[pending + 1 : cards], frame[cards:]
    return run


def is_frame(numbers: Frame) -> bool:
    """Whether `run_of` can read them."""
    if len(numbers) <= _FIXED:
        return len(numbers) == SHORT_FRAME
    pending = _FIXED + 1 + numbers[_FIXED]
    return _FIXED < pending < len(numbers) and 0 <= numbers[pending] < len(numbers) - pending


NO_RUN: Final = Run(-1, -1)  # for reading a card that remembers nothing. It is never changed.
