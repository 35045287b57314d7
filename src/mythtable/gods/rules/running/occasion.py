"""One event, as it happens or is about to. All that it tells is open to everyone."""

from typing import Final, NamedTuple

from mythtable.gods.cards.terms import EventKind

EQUIPPING: Final = 0  # the amount of a "choose" that gives an Accessory its wearer


class Occasion(NamedTuple):
    """`terms.EventKind` says who `who` and `on` are. A role is an index of `TYPES`, and -1 is none of anything."""

    kind: EventKind
    who: int
    on: int
    amount: int
    place: int  # of the card on the table that it is about
    card: int
    role: int
    by: int  # the player of the card that caused it
    by_card: int
    by_role: int
    battling: int  # who was in the battle then
