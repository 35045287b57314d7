"""The one source of chance."""

import secrets
from collections.abc import Sequence
from hashlib import blake2b
from typing import Final, TypeVar

from mypy_extensions import i64, mypyc_attr

from mythtable.core.errors import BadOption
from mythtable.core.io.json_fields import Data, Field
from mythtable.core.messages import tr
from mythtable.core.words import quote

T = TypeVar("T")

_KEY_BYTES: Final = 32


@mypyc_attr(serializable=True)
class Luck:
    """The random numbers that a game's `deal`, its `imagine` and its bots are given. They use no others.

    It is BLAKE2b in counter mode. Unlike `random.Random` it gives the same numbers on every Python, its whole state is
    a key and a count, and the rolls so far tell an onlooker nothing about the next.

    >>> luck = mythtable.Luck.from_seed(1)
    >>> luck.below(6) in range(6), sorted(luck.shuffled("cab"))
    (True, ['a', 'b', 'c'])
    """

    def __init__(self, key: bytes, used: int = 0) -> None:
        self._key = key
        self._used = used
        self._block = b""  # 16 words of 32 bits, each with its lowest byte first

    @staticmethod
    def from_seed(seed: object, purpose: str = "game") -> "Luck":
        """One seed gives unrelated luck for each purpose; no seed gives fresh entropy."""
        if seed is None:
            return Luck(secrets.token_bytes(_KEY_BYTES))
        if isinstance(seed, bool) or not hasattr(seed, "__index__"):
            raise BadOption(f"A seed is a whole number, not {quote(seed)}.")
        return Luck(blake2b(f"{purpose} {seed.__index__():x}".encode(), digest_size=_KEY_BYTES).digest())

    def below(self, limit: int) -> int:
        """A number from 0 to `limit - 1`, for limits up to 2**32."""
        used = self._used
        if not used & 15 or not self._block:
            self._block = blake2b((used >> 4).to_bytes(8, "little"), key=self._key).digest()
        self._used = used + 1
        # word * limit >> 32, by halves. A signal can break into a product of big integers, and mypyc then aborts.
        block, at = self._block, 4 * (used & 15)
        low: i64 = block[at] + 256 * block[at + 1]
        high: i64 = block[at + 2] + 256 * block[at + 3]
        span: i64 = limit
        return (high * span + (low * span >> 16)) >> 16

    def pick(self, items: Sequence[T]) -> T:
        """One of the items, each as likely as another."""
        return items[self.below(len(items))]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        """A new list of the items, in a random order."""
        pile = list(items)
        for last in range(len(pile) - 1, 0, -1):
            other = self.below(last + 1)
            pile[last], pile[other] = pile[other], pile[last]
        return pile

    def seed(self) -> int:
        """A seed for something that needs luck of its own."""
        return self.below(1 << 26) << 26 | self.below(1 << 26)

    def copy(self) -> "Luck":
        return Luck(self._key, self._used)

    def to_dict(self) -> Data:
        return {"key": self._key.hex(), "used": self._used}

    @staticmethod
    def read(field: Field) -> "Luck":
        text = field["key"].text()
        if len(text) != 2 * _KEY_BYTES or set(text) - set("0123456789abcdef"):
            field["key"].refuse(tr("should be {number} hexadecimal digits", number=2 * _KEY_BYTES))
        return Luck(bytes.fromhex(text), field["used"].number(0, 1 << 52))
