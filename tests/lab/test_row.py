"""A row that is written again and again holds what was written last, whatever it held before."""

import random
from array import array

from mythtable.core.learning.row import Row, packed


def test_every_value_is_exact():
    row, values = Row(1), list(range(-128, 512))
    for value in values + random.Random(1).sample(values, len(values)):
        row.at = 0
        row.number(value)
        assert row.values[0] == value
    assert array("f", packed(bytes(range(256)))).tolist() == list(range(256))


def test_nothing_is_left_of_earlier_writes():
    row, rng = Row(40), random.Random(1)
    for _ in range(200):
        mask, index, pasted = rng.getrandbits(22), rng.randrange(-1, 9), rng.randbytes(2)
        items, number = rng.choices(range(6), k=rng.randrange(8)), rng.randint(-20, 20)
        row.at = 0
        row.bits(mask, 22)
        row.one(index, 9)
        row.paste(packed(pasted))
        row.tally(items)
        row.signed(number, 9)
        assert row.values.tolist() == [
            *(mask >> bit & 1 for bit in range(22)),
            *(place == index for place in range(9)),
            *pasted,
            *map(items.count, range(6)),
            max(-9, min(number, 9)),
        ]


def test_a_count_goes_on_beyond_the_bound_at_which_it_is_shown():
    row, shown = Row(1), []
    for by in (2, 3, -1, -2, -2):
        row.add(0, by, 3)
        shown.append(row.values[0])
    assert shown == [2, 3, 3, 2, 0]
