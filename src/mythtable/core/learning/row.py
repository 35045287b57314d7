"""An array of `float32` that is kept from step to step, so that only what has changed is written.

Compiled, setting a byte of a `bytearray` is a direct call, and setting a value of a `memoryview` a slow general one.
"""

import sys
from array import array
from typing import Final

from mypy_extensions import i64, mypyc_attr

_LEAST: Final = -128
_MOST: Final = 511
_FLOATS: Final = array("f", range(_LEAST, _MOST + 1)).tobytes()
# Whole numbers up to 256 fill only the two high bytes of a float, and the rest of these a third.
_HIGH: Final[i64] = 2 if sys.byteorder == "little" else 0
_THIRD: Final[i64] = 1 if sys.byteorder == "little" else 2
_HIGH_BYTES: Final = [(place, _FLOATS[place - 4 * _LEAST :: 4][:256]) for place in (_HIGH, _HIGH + 1)]  # by value


def packed(values: bytes) -> bytes:
    """Each byte as a `float32`, for `Row.paste`."""
    floats = bytearray(4 * len(values))
    for place, table in _HIGH_BYTES:
        floats[place::4] = values.translate(table)
    return bytes(floats)


@mypyc_attr(acyclic=True)
class Row:
    """Its values are from -128 to 511, and 0 at first. Each stretch must always be written by the same method.

    All but `add` write at the place `at`, and move it on.
    """

    def __init__(self, size: int) -> None:
        self.at: i64 = 0
        self._bytes: Final = bytearray(4 * size)
        self.values: Final = memoryview(self._bytes).cast("f")
        self._shown: Final = [0] * size  # at the start of each stretch, the number from which it was written
        self._large = False  # whether any value has needed a third byte

    def add(self, index: i64, by: i64, high: i64 = _MOST) -> None:
        """The count goes on beyond the bounds at which it is shown."""
        count: i64 = self._shown[index]
        count += by
        self._shown[index] = count
        self._put(index, high if count > high else _LEAST if count < _LEAST else count)

    def paste(self, floats: bytes) -> None:
        start = 4 * self.at
        self._bytes[start : start + len(floats)] = floats
        self.at += len(floats) // 4

    def number(self, value: i64, high: i64 = _MOST) -> None:
        at = self.at
        self.at = at + 1
        if value > high:
            value = high
        before: i64 = self._shown[at]
        if value != before:
            self._shown[at] = value
            self._put(at, value)

    def signed(self, value: int, bound: int) -> None:
        self.number(max(-bound, min(value, bound)))

    def bits(self, mask: i64, width: i64) -> None:
        self.digits(mask, 1, width)

    def one(self, index: i64, width: i64) -> None:
        """A 1 at the index, or nowhere if that is -1."""
        at = self.at
        self.at = at + width
        before: i64 = self._shown[at]
        if index + 1 != before:
            self._shown[at] = index + 1
            if before:
                self._put(at + before - 1, 0)
            if index >= 0:
                self._put(at + index, 1)

    def tally(self, items: list[int]) -> None:
        """How often each of 0 to 5 is among the items, which is never more than 7 times."""
        digits: i64 = 0
        item: i64
        for item in items:
            digits += 1 << 3 * item
        self.digits(digits, 3, 6)

    def digits(self, digits: i64, bits: i64, width: i64) -> None:
        """Values of so many bits each, the lowest first."""
        at = self.at
        self.at = at + width
        before: i64 = self._shown[at]
        if digits != before:
            self._put_digits(at, before, digits, bits)

    def _put_digits(self, at: i64, before: i64, digits: i64, bits: i64) -> None:
        self._shown[at] = digits
        changed, digit = digits ^ before, (1 << bits) - 1
        while changed:
            if changed & digit:
                self._put(at, digits & digit)
            changed >>= bits
            digits >>= bits
            at += 1

    def _put(self, index: i64, value: i64) -> None:
        out, place, source = self._bytes, 4 * index + _HIGH, 4 * (value - _LEAST) + _HIGH
        out[place] = _FLOATS[source]
        out[place + 1] = _FLOATS[source + 1]
        if value > 256 or self._large:
            self._large = True
            out[4 * index + _THIRD] = _FLOATS[4 * (value - _LEAST) + _THIRD]
