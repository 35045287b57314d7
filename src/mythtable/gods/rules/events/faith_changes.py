"""The gains and losses of Faith that triggers hear: what really changes, through an effect or a card in play."""

from typing import Final

from mythtable.gods.cards.terms import ENTITY
from mythtable.gods.cards.verbs import OF_CARDS, Instruction
from mythtable.gods.rules import faith
from mythtable.gods.rules.events import triggers
from mythtable.gods.rules.piece import GONE, IN_PLAY, Piece
from mythtable.gods.rules.queries import SEATS
from mythtable.gods.rules.reading import occasions
from mythtable.gods.rules.running.occasion import Occasion
from mythtable.gods.rules.state import BATTLE, GodsState

# These change what the cards in play give.
INDIRECT: Final[set[Instruction]] = {*OF_CARDS, "silence", "unsilence", "cleanse", "copy", "gain-abilities"}


def of_a_change(s: GodsState, seat: int, change: int) -> list[Occasion]:
    """One that an effect is about to make."""
    now = faith.sums(s)[seat]
    return _between(s, seat, now, now + change)


def _between(s: GodsState, seat: int, before: int, after: int) -> list[Occasion]:
    """Faith stops at 0. Before the reveal nobody may know where that is, so the whole change counts."""
    return occasions.of_faith(s, seat, after - before if s.phase < BATTLE else max(0, after) - max(0, before))


def hear_since(s: GodsState, before: list[int], cause: Piece) -> None:
    """`before` are the sums as they were."""
    after = faith.sums(s)
    for seat in SEATS[cause.owner][s.battling]:
        _hear(s, seat, before[seat], after[seat], cause, -1)


def hear_arrival(s: GodsState, place: int) -> None:
    """An Entity begins with its own Faith. Those that turn over together count one after another."""
    piece = s.table[place]
    if piece.status != IN_PLAY:
        return
    later = [numbers[0] for kind, _, numbers in s.queue if kind == "announce"] if piece.role == ENTITY else []
    for seat in SEATS[piece.owner][s.battling]:
        if piece.role != ENTITY or seat != piece.owner:
            absent = [one for one in later if s.table[one].owner != seat]
            _hear(s, seat, _without(s, [place, *absent])[seat], _without(s, absent)[seat], piece, place)


def hear_spending(s: GodsState, place: int) -> None:
    """The card is about to be spent as a cost."""
    piece = s.table[place]
    if piece.role != ENTITY:
        before, after = faith.sums(s), _without(s, [place])
        for seat in SEATS[piece.owner][s.battling]:
            _hear(s, seat, before[seat], after[seat], piece, place)


def _without(s: GodsState, places: list[int]) -> list[int]:
    other = s.copy() if places else s
    for place in places:
        other.table[place] = s.table[place].with_status(GONE)
    return faith.sums(other)


def _hear(s: GodsState, seat: int, before: int, after: int, cause: Piece, deaf: int) -> None:
    if s.phase <= BATTLE:
        triggers.hear(s, [occasions.caused(s, one, cause) for one in _between(s, seat, before, after)], deaf)
