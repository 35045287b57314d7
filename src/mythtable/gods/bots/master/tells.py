"""What a player's past choices say of the cards that they still hold."""

from collections.abc import Sequence
from typing import Final

from mythtable.core.events import Event
from mythtable.gods.bots.master.almanac import Profile

_REMEMBERED: Final = 4  # rounds
_LEAVING: Final = ("place", "equip", "cast", "discard", "discard-at-random", "replace")
_ARRIVING: Final = ("fetch-from-deck", "fetch-from-discards", "return")
TELLING: Final = frozenset({*_LEAVING, *_ARRIVING, "round", "draw", "discard-all", "pray", "stand"})


class Tell:
    """A moment at which the player could have used cards and did not."""

    def __init__(self, kind: str, number: int, share: float) -> None:
        self.kind: Final = kind  # "prayed" with `number` cards, "gave up" `number` Faith short, or "stood"
        self.number: Final = number
        self.share: Final = share  # of the present hand that was held then

    def odds(self, card: Profile) -> float:
        """How much likelier this makes it that the card is in the hand."""
        if self.kind == "prayed":
            then = 0.4 if card.entity else 1.0
        elif card.support.gain >= 0.9 or card.support.cards >= 0.9:
            then = 0.3
        elif self.kind == "gave up":
            then = 0.35 if card.support.force() >= self.number else 0.7 if card.support.force() > 0 else 1.0
        else:
            then = 1.0
        return 1 - self.share + self.share * then


def read_tells(history: Sequence[Event], sizes: list[int]) -> list[list[Tell]]:
    """Each seat's tells, found by walking back from hands of these sizes."""
    tells: list[list[Tell]] = [[] for _ in sizes]
    sizes, shares = sizes.copy(), [1.0] * len(sizes)
    rounds = 0
    for event in reversed(history):
        seat, kind = event.seat, event.kind
        if kind == "round":
            rounds += 1
            if rounds == _REMEMBERED:
                break
        if seat is None or shares[seat] < 0.1:
            continue
        if kind in _LEAVING:
            sizes[seat] += 1
        elif kind in _ARRIVING:
            sizes[seat] -= 1
        elif kind == "draw":
            before = max(0, sizes[seat] - _fact(event, "count"))
            shares[seat] *= before / max(1, sizes[seat])
            sizes[seat] = before
        elif kind == "discard-all":
            shares[seat] = 0.0
        elif kind == "pray":
            tells[seat].append(Tell("prayed", sizes[seat], shares[seat]))
        elif kind == "stand":
            short = _fact(event, "highest") - _fact(event, "faith")
            tells[seat].append(Tell("gave up" if short > 0 else "stood", short, shares[seat]))
    return tells


def _fact(event: Event, name: str) -> int:
    for key, fact in event.facts:
        if key == name and isinstance(fact, int):
            return fact
    return 0
