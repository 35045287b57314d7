"""The one source of chance."""

import struct
from collections import Counter
from hashlib import blake2b

import pytest

import mythtable
from mythtable.core.io.json_fields import Field
from mythtable.core.luck import Luck


def rolls(luck, count=40):
    return [luck.below(1 << 32) for _ in range(count)]


def test_the_numbers_are_those_that_the_formats_page_describes():
    key = bytes(range(32))
    stream = b"".join(blake2b(block.to_bytes(8, "little"), key=key).digest() for block in range(2))
    assert rolls(Luck(key), 32) == list(struct.unpack("<32I", stream))


@pytest.mark.parametrize("limit", [1, 6, 65_537, (1 << 31) + 1, (1 << 32) - 1])
def test_a_number_below_a_limit_is_its_word_scaled(limit):
    luck = Luck.from_seed(limit)
    assert [word * limit >> 32 for word in rolls(luck.copy(), 500)] == [luck.below(limit) for _ in range(500)]


def test_a_seed_keeps_its_key():
    assert Luck.from_seed(255).to_dict() == {"key": blake2b(b"game ff", digest_size=32).hexdigest(), "used": 0}


def test_seeds_and_purposes_give_unrelated_luck():
    sources = [(0,), (1,), (-1,), (1 << 20_000,), (1, "bot"), (None,), (None,)]
    assert len({roll for source in sources for roll in rolls(Luck.from_seed(*source), 2)}) == 2 * len(sources)


@pytest.mark.parametrize("used", [0, 1, 15, 16, 17])
def test_copied_and_stored_luck_goes_on_from_where_it_was(used):
    luck = Luck.from_seed(1)
    rolls(luck, used)
    assert rolls(luck.copy()) == rolls(Luck.read(Field(luck.to_dict(), "luck"))) == rolls(luck)


def test_a_die_is_fair():
    luck = Luck.from_seed(1)
    counts = Counter(luck.below(6) for _ in range(6000))
    assert sorted(counts) == [0, 1, 2, 3, 4, 5]
    assert all(880 < count < 1120 for count in counts.values())


def test_a_shuffle_is_fair_and_leaves_the_original():
    luck, cards = Luck.from_seed(1), ["a", "b", "c"]
    counts = Counter("".join(luck.shuffled(cards)) for _ in range(12_000))
    assert cards == ["a", "b", "c"]
    assert len(counts) == 6
    assert all(1850 < count < 2150 for count in counts.values())


@pytest.mark.parametrize("seed", ["7", 1.5, True, b"7", [7]])
def test_a_seed_is_a_whole_number(game, seed):
    for use in (game.copy, game.view(0).sample, lambda seed: mythtable.new_bot("random", seed)):
        with pytest.raises(mythtable.BadOption, match="A seed is a whole number"):
            use(seed)
