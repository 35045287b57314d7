"""An act is one part of an effect: what it does to one player or one card. Cards can prevent it or replace it.

Its step has the seat and three numbers: where it comes from, its number, and a place or a second seat.
"""

from typing import Final

from mythtable.gods.cards.statements import Effect

# An act comes from the ability that waits under it, or from one of the game's own rules.
OF_A_CARD: Final = -1
OF_THE_DIE: Final = 0
OF_VICTORY: Final = 1
OF_PRAYER: Final = 2
OF_THE_HAND_LIMIT: Final = 3
OF_TRAILING: Final = 4
ROLL: Final = Effect("transfer", source="supply", destination="island")
COLLECT: Final = Effect("transfer", source="island", destination="reserve")
RULES: Final = (ROLL, COLLECT, Effect("draw"), Effect("discard"), Effect("defeat"))

Act = tuple[int, int, int]  # the seat, the number, and the place or the second seat
