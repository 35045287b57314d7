"""What a player's past choices say of the cards that they still hold."""

from collections.abc import Sequence
from typing import Final

from mythtable.core.events import Event
from mythtable.gods.bots.master.card_profiles import Profile
from mythtable.gods.rules.state import NoteKind

_REMEMBERED: Final = 3  # rounds
_LEAVING: Final[set[NoteKind]] = {"place", "equip", "cast", "discard", "discard-at-random", "replace"}
_ARRIVING: Final[set[NoteKind]] = {"fetch-from-deck", "fetch-from-discards", "return"}
INFORMATIVE: Final = frozenset({*_LEAVING, *_ARRIVING, "round", "draw", "discard-all", "pray", "stand"})
_MANY: Final = 4  # cards


class Evidence:
    """Each figure is the share of the present hand that was held when the player last made that choice."""

    def __init__(self) -> None:
        self.ended_turn = 0.0
        self.gave_up = 0.0
        self.prayed = 0.0
        self.prayed_with_many = 0.0

    def odds(self, card: Profile) -> float:
        """How much likelier the card is to be in the hand. The factors fit the games of `master` and `adept`."""
        odds, support = 1.0, card.support
        if support.cards >= 0.9:
            odds *= 1 - 0.3 * self.ended_turn
        if support.gain >= 0.9:
            odds *= 1 - 0.35 * self.ended_turn
        if support.force() > 0:
            odds *= (1 - 0.12 * self.gave_up) * (1 + 0.15 * self.prayed_with_many)
        return odds * (1 - 0.2 * self.prayed) if card.entity else odds


def read_evidence(history: Sequence[Event], sizes: list[int]) -> list[Evidence]:
    """Each seat's, found by walking back from hands of these sizes."""
    evidence = [Evidence() for _ in sizes]
    sizes, shares, rounds = sizes.copy(), [1.0] * len(sizes), 0
    for event in reversed(history):
        seat, kind = event.seat, event.kind
        if kind == "round":
            rounds += 1
            if rounds == _REMEMBERED:
                break
        elif seat is None:
            continue
        elif kind in _LEAVING:
            sizes[seat] += 1
        elif kind in _ARRIVING:
            sizes[seat] -= 1
        elif kind == "draw":
            before = max(0, sizes[seat] - _fact(event, "count"))
            shares[seat] *= before / max(1, sizes[seat])
            sizes[seat] = before
        elif kind == "discard-all":
            shares[seat] = 0.0
        elif kind == "pray" and not evidence[seat].prayed:
            evidence[seat].prayed = shares[seat]
            evidence[seat].prayed_with_many = shares[seat] if sizes[seat] >= _MANY else 0.0
        elif kind == "stand":
            evidence[seat].ended_turn = max(evidence[seat].ended_turn, shares[seat])
            if _fact(event, "faith") < _fact(event, "highest"):
                evidence[seat].gave_up = max(evidence[seat].gave_up, shares[seat])
    return evidence


def _fact(event: Event, name: str) -> int:
    for key, fact in event.facts:
        if key == name and isinstance(fact, int):
            return fact
    return 0
