"""Lists that are kept in order."""

from itertools import combinations_with_replacement

import pytest

from mythtable.core import piles


@pytest.mark.parametrize("card", range(-1, 4))
def test_a_pile_stays_in_order(card):
    for size in range(5):
        for cards in combinations_with_replacement(range(3), size):
            pile = list(cards)
            piles.put(pile, card)
            assert pile == sorted([*cards, card])
            piles.take(pile, card)
            assert pile == list(cards)
            if card not in cards:
                with pytest.raises(ValueError, match="not in list"):
                    piles.take(pile, card)
