"""An array of `float32`, put together from ready-made pieces. Compiled, that is far quicker than setting each value."""

from array import array
from typing import Final

from mypy_extensions import i64, mypyc_attr


def _floats(values: list[float]) -> bytes:
    return array("f", values).tobytes()


_LEAST: Final = -128
_NUMBERS: Final = [_floats([number]) for number in range(_LEAST, 512)]
_HALVES: Final = [_floats([number / 2]) for number in range(128)]
_ZEROS: Final = [bytes(4 * width) for width in range(128)]
# By a bit above the highest place, which gives the width, and the mask below it.
_BITS: Final = [_floats([key >> bit & 1 for bit in range(key.bit_length() - 1)]) for key in range(512)]
_OCTAL: Final = [_floats([key & 7, key >> 3 & 7, key >> 6]) for key in range(512)]


@mypyc_attr(acyclic=True)
class Row:
    """Its values are from -128 to 511."""

    def __init__(self) -> None:
        self._pieces: Final[list[bytes]] = []

    def add(self, piece: bytes) -> None:
        """What another row has `packed`."""
        self._pieces.append(piece)

    def number(self, value: i64, high: i64 = 511) -> None:
        self._pieces.append(_NUMBERS[(value if value < high else high) - _LEAST])

    def signed(self, value: int, bound: int) -> None:
        self.number(max(-bound, min(value, bound)))

    def halves(self, count: i64) -> None:
        self._pieces.append(_HALVES[count])

    def zeros(self, width: i64) -> None:
        self._pieces.append(_ZEROS[width])

    def bits(self, mask: i64, width: i64) -> None:
        while width > 8:
            self._pieces.append(_BITS[256 | mask & 255])
            mask >>= 8
            width -= 8
        self._pieces.append(_BITS[1 << width | mask])

    def one(self, index: i64, width: i64) -> None:
        """A 1 at the index, or nowhere if that is negative."""
        if index < 0:
            self.zeros(width)
        elif width <= 8:
            self.bits(1 << index, width)
        else:
            self.zeros(index)
            self.number(1)
            self.zeros(width - index - 1)

    def tally(self, items: list[int]) -> None:
        """How often each of 0 to 5 is among the items, which is never more than 7 times."""
        digits: i64 = 0
        for item in items:
            digits += 1 << 3 * i64(item)
        self._pieces.append(_OCTAL[digits & 511])
        self._pieces.append(_OCTAL[digits >> 9])

    def packed(self) -> bytes:
        return b"".join(self._pieces)
