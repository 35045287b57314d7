"""Lists of small numbers that are kept in order, such as decks and hands."""

from bisect import insort

from mypy_extensions import i64

from mythtable.core.build import COMPILED


def _place(pile: list[int], card: i64) -> i64:
    low: i64 = 0
    high: i64 = len(pile)
    while low < high:
        middle = low + high >> 1
        there: i64 = pile[middle]
        if there < card:
            low = middle + 1
        else:
            high = middle
    return low


def put(pile: list[int], card: int) -> None:
    pile.insert(_place(pile, card), card)


def take(pile: list[int], card: int) -> None:
    place = _place(pile, card)
    if place == len(pile) or pile[place] != card:
        raise ValueError(f"{card} is not in list")
    pile.pop(place)


# Compiled, these are several times as fast as the library's, which compare through general calls. Plain, they lose.
if not COMPILED:
    globals().update(put=insort, take=list.remove)
