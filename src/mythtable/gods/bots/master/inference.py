"""What a player's past choices say of the cards that they still hold."""

from collections.abc import Sequence
from typing import Final

from mythtable.core.events import Event
from mythtable.gods.bots.master.card_profiles import SORTS, Profile
from mythtable.gods.rules.state import NoteKind

_REMEMBERED: Final = 4  # rounds
_LEAVING: Final[set[NoteKind]] = {"place", "equip", "cast", "discard", "discard-at-random", "replace"}
_ARRIVING: Final[set[NoteKind]] = {"fetch-from-deck", "fetch-from-discards", "return"}
INFORMATIVE: Final = frozenset(
    {*_LEAVING, *_ARRIVING, "round", "draw", "discard-all", "pray", "stand", "collect", "keep"}
)
WITH_FACTS: Final = frozenset({"draw", "stand"})  # of the others it reads only the seat
_CHOICES: Final = {
    "keep": "kept", "place": "placed", "equip": "played", "cast": "played", "discard": "discarded", "collect": "won",
}  # fmt: skip
_MANY: Final = 4  # cards
_NARROWLY: Final = 2  # Faith

# For each choice, how much likelier it makes each of the `SORTS` among the cards that were held through it.
# `bench inference` fits them to games of `master` and `adept`.
FACTORS: Final[dict[str, list[float]]] = {
    "kept": [0.92, 0.99, 1.07, 1.45, 0.99, 0.98, 0.97, 0.77],
    "prayed-with-few": [0.94, 0.98, 1.16, 0.92, 1.06, 0.94, 0.97, 1.1],
    "prayed-with-many": [0.92, 1.07, 0.63, 1.23, 1.07, 0.94, 1.02, 1.18],
    "placed": [0.83, 0.75, 0.91, 1.13, 1.03, 1.19, 1.05, 1.06],
    "played": [1.06, 1.05, 1.27, 0.74, 0.81, 0.98, 1.0, 1.07],
    "discarded": [0.93, 0.98, 0.94, 0.89, 1.18, 1.07, 0.93, 0.95],
    "stayed-in": [1.36, 1.17, 0.89, 1.08, 0.75, 0.94, 0.87, 0.91],
    "gave-up-narrowly": [1.24, 1.23, 0.99, 0.87, 0.98, 0.88, 0.93, 1.0],
    "gave-up": [1.03, 1.13, 1.03, 0.87, 0.78, 1.04, 1.08, 0.98],
    "won": [0.98, 1.02, 1.0, 1.08, 0.91, 1.13, 0.97, 0.85],
}
_SORTS: Final = len(SORTS.split())


class Evidence:
    def __init__(self) -> None:
        # For each choice, the share of the present hand that was held when the player last made it.
        self.shares: Final[dict[str, float]] = {}
        self._odds: Final = [1.0] * _SORTS

    def add(self, choice: str, share: float) -> None:
        if share and choice not in self.shares:
            self.shares[choice] = share
            for sort, factor in enumerate(FACTORS[choice]):
                self._odds[sort] *= 1 + (factor - 1) * share

    def odds(self, card: Profile) -> float:
        """How much likelier the card is to be in the hand."""
        return self._odds[card.sort]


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
        elif kind in _ARRIVING:
            sizes[seat] -= 1
        elif kind == "draw":
            before = max(0, sizes[seat] - _fact(event, "count"))
            shares[seat] *= before / max(1, sizes[seat])
            sizes[seat] = before
        elif kind == "discard-all":
            shares[seat] = 0.0
        else:
            if choice := _choice(event, kind, sizes[seat]):
                evidence[seat].add(choice, shares[seat])
            if kind in _LEAVING:
                sizes[seat] += 1
    return evidence


def _choice(event: Event, kind: str, cards: int) -> str:
    if kind == "stand":
        deficit = _fact(event, "highest") - _fact(event, "faith")
        return "stayed-in" if deficit <= 0 else "gave-up-narrowly" if deficit <= _NARROWLY else "gave-up"
    if kind == "pray":
        return "prayed-with-many" if cards >= _MANY else "prayed-with-few"
    return _CHOICES.get(kind, "")


def _fact(event: Event, name: str) -> int:
    for key, fact in event.facts:
        if key == name and isinstance(fact, int):
            return fact
    return 0
