"""Numbered opponents, in even steps from a beginner's first rival up to `master`."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from mythtable.core.game_type import Ability, Strategy
from mythtable.core.luck import Luck
from mythtable.core.move import Move

LADDER = tuple(f"level{number}" for number in range(1, 9))
BELOW_ADEPT, LIKE_ADEPT, ABOVE_ADEPT, LIKE_MASTER = LADDER[:4], LADDER[4], LADDER[5:7], LADDER[7]

# As a `Strategy`, but it is first told how careless to be.
Careless = Callable[[float, Any, tuple[Any, ...], Luck], Move]


class Attention(NamedTuple):
    """Levels 6 and 7 think as `master` in some rounds, and keep to `adept`'s habits in the rest."""

    share: float  # of the rounds
    effort: float  # of `master`


class HasLadder(Ability):
    """The levels 1 to 8. The first five are among the game's `strategies`, and the others need `HasCoach`."""

    described_as = "numbered levels"

    attention: tuple[Attention, Attention]  # of levels 6 and 7; measure them again whenever `master` changes


def lower_levels(careless: Careless, carelessness: Sequence[float], adept: Strategy) -> dict[str, Strategy]:
    """The first five levels, given how careless each of the first four is."""
    amounts = zip(BELOW_ADEPT, carelessness, strict=True)
    return {**{level: partial(careless, amount) for level, amount in amounts}, LIKE_ADEPT: adept}


def attends(share: float, luck: Luck, round_number: int) -> bool:
    """Whether this round is among that share. They are evenly spaced, so that a level is as strong in every game."""
    start = fraction(lasting_luck(luck, "attention"))
    return (start + share * round_number) % 1 < share


def lasting_luck(luck: Luck, occasion: str) -> Luck:
    """Luck that is the same whenever this bot asks about this occasion.

    A bot remembers nothing, yet a card that it overlooks must stay overlooked for the rest of the round.
    """
    return Luck.from_seed(int.from_bytes(luck._key, "little"), occasion)


def fraction(luck: Luck) -> float:
    """From 0 to just under 1."""
    return luck.below(1024) / 1024
