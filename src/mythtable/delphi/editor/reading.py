"""A sketch's lists of names, as the state's numbers."""

from collections.abc import Sequence

from mythtable.core.io.json_fields import Field


def numbers(field: Field, names: Sequence[str], most: int) -> list[int]:
    return sorted(item.index_in(names) for item in field.items(0, most))


def mask(field: Field, names: Sequence[str]) -> int:
    return sum({1 << number for number in numbers(field, names, len(names))})
