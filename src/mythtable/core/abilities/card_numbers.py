"""A number on a card, as something that can be changed."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class CardNumber:
    """Its sign is no part of it: the number in "-2 Faith" is 2."""

    row: int  # among all the deck's cards, from 0
    column: Literal["faith", "copies", "text"]
    start: int  # in the text
    value: int
    least: int  # these two bound the values that leave the card recognisable
    most: int
    lean: float  # a guess, from -1 to 1, at whether more of it helps the card's owner
    printed: Literal["follows", "stale"] | None = None  # what a change does to the designer's own wording of the card
