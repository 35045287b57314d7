"""How often an ability can still be used, or fire."""

from typing import TypeVar

from mythtable.gods.cards.statements import ACTIVE, MOST_FIRINGS
from mythtable.gods.rules.state import GodsState, Numbers

Use = TypeVar("Use")


def left(s: GodsState, place: int, index: int) -> int:
    """Whatever else its card allows, a round allows only so many, and so every round ends."""
    ability = s.table[place].face.abilities[index]
    cost, used = ability.cost, s.used.count((place, index))
    most = max(cost.uses, MOST_FIRINGS) if ability.when == ACTIVE else MOST_FIRINGS
    return min(most - used, cost.uses - (used if cost.period == "round" else so_far(s, place, index)))


def so_far(s: GodsState, place: int, index: int) -> int:
    """Its uses in its own period."""
    period = s.table[place].face.abilities[index].cost.period
    if period == "game":
        return s.used_in_game.count(_across_rounds(s, place, index))
    return (s.used if period == "round" else s.used_in_turn).count((place, index))


def _across_rounds(s: GodsState, place: int, index: int) -> Numbers:
    """A player's copies of a card cannot be told apart, so they share what a game allows."""
    piece = s.table[place]
    return (piece.owner, piece.card, index, *piece.face.path)


def use(s: GodsState, place: int, index: int) -> None:
    s.used += ((place, index),)
    period = s.table[place].face.abilities[index].cost.period
    if period == "turn":
        s.used_in_turn += ((place, index),)
    elif period == "game":
        s.used_in_game += (_across_rounds(s, place, index),)


def give_back(s: GodsState, place: int, index: int) -> None:
    """An offer that was declined was no use."""
    s.used = tuple(_less(list(s.used), (place, index)))
    s.used_in_turn = tuple(_less(list(s.used_in_turn), (place, index)))
    s.used_in_game = tuple(_less(list(s.used_in_game), _across_rounds(s, place, index)))


def _less(uses: list[Use], one: Use) -> list[Use]:
    if one in uses:
        uses.remove(one)
    return uses
