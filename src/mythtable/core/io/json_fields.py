"""Reading JSON data that may be damaged, so that every complaint names its place."""

from collections.abc import Sequence
from typing import Any, NoReturn

from mythtable.core.errors import BadRecord
from mythtable.core.messages import alternatives, joined, tr, trc
from mythtable.core.words import printable, quote

Data = dict[str, Any]

LARGEST_NUMBER = 1_000_000_000


def without_point(value: object) -> object:
    """3 for 3.0: JSON has one kind of number, and some programs write every one with a point."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


class Field:
    """One value inside a record or position. `field["key"]` leads to a member of an object.

    Each method returns the value if it fits, and otherwise raises a `BadRecord` that names its place.

    >>> field = mythtable.Field({"dice": [3, 9]}, "state")
    >>> [die.number(1, 6) for die in field["dice"].items(0, 2)]
    Traceback (most recent call last):
    mythtable.core.errors.BadRecord: Damaged data: state.dice[1] should be a whole number from 1 to 6, not 9.
    """

    __slots__ = ("path", "value")

    def __init__(self, value: object, path: str) -> None:
        self.value = value
        self.path = path

    def refuse(self, complaint: str) -> NoReturn:
        """Raise `BadRecord` with a complaint such as "is out of order"."""
        # Translators: {place} is a path such as state.dice, and {complaint} goes on: "names something twice".
        raise BadRecord(tr("Damaged data: {place} {complaint}.", place=self.path, complaint=complaint))

    def refuse_by_rule(self, fault: str) -> NoReturn:
        """The fault is a sentence or a phrase."""
        ended = fault if fault.endswith(".") else joined([fault, "."], "")
        raise BadRecord(tr("Damaged data: {place} breaks the rules: {fault}", place=self.path, fault=ended))

    def expect(self, wanted: str) -> NoReturn:
        found = "null" if self.value is None else quote(self.value)
        self.refuse(tr("should be {wanted}, not {found}", wanted=wanted, found=found))

    def mapping(self) -> Data:
        if not isinstance(self.value, dict) or not all(isinstance(key, str) for key in self.value):
            self.expect(tr("an object"))
        return self.value

    def __getitem__(self, key: str) -> "Field":
        if not isinstance(self.value, dict):
            self.expect(tr("an object"))
        if key not in self.value:
            self.refuse(tr("has no '{key}'", key=key))
        return Field(self.value[key], f"{self.path}.{key}")

    def get(self, key: str) -> "Field | None":
        """The member, unless it is missing or null."""
        return None if self.mapping().get(key) is None else self[key]

    def members(self, most: int) -> list[tuple["Field", "Field"]]:
        """Each key and its value."""
        mapping = self.mapping()
        if len(mapping) > most:
            self.refuse(tr("has {number} entries; the most is {most}", number=len(mapping), most=most))
        return [
            (Field(key, tr("a key of {place}", place=self.path)), Field(value, f"{self.path}.{printable(key[:40])}"))
            for key, value in mapping.items()
        ]

    def items(self, least: int, most: int) -> list["Field"]:
        """The entries of a list that has this many."""
        if not isinstance(self.value, list):
            self.expect(tr("a list"))
        if not least <= len(self.value) <= most:
            wanted = least if least == most else tr("{least} to {most}", least=least, most=most)
            self.refuse(tr("should have {wanted} entries, not {found}", wanted=wanted, found=len(self.value)))
        return [Field(item, f"{self.path}[{index}]") for index, item in enumerate(self.value)]

    def number(self, least: int = 0, most: int = LARGEST_NUMBER) -> int:
        """A whole number within these bounds."""
        value = without_point(self.value)
        if isinstance(value, bool) or not isinstance(value, int) or not least <= value <= most:
            self.expect(tr("a whole number from {least} to {most}", least=least, most=most))
        return value

    def flag(self) -> bool:
        """True or false."""
        if not isinstance(self.value, bool):
            self.expect(tr("true or false"))
        return self.value

    def text(self) -> str:
        """A string."""
        if not isinstance(self.value, str):
            self.expect(trc("kind of value", "text"))
        return self.value

    def index_in(self, names: Sequence[str], what: str = "") -> int:
        """The place of this value among the names; `what` describes a list too long to print."""
        if not isinstance(self.value, str) or self.value not in names:
            self.expect(what or alternatives(names))
        return names.index(self.value)

    def seat(self, players: int) -> int:
        return self.number(0, players - 1)

    def seat_or_none(self, players: int) -> int:
        """A seat, or -1 for null."""
        return -1 if self.value is None else self.seat(players)
