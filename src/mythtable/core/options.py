"""A game's options: declared once, then checked the same way from Python, a command line or a record."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal

from mythtable.core.errors import BadOption
from mythtable.core.io.json_fields import Data, without_point
from mythtable.core.messages import alternatives, joined, series, tr
from mythtable.core.words import did_you_mean, quote


@dataclass(frozen=True)
class Choice:
    """One of the words that an option takes."""

    value: str
    label: str
    meaning: str


@dataclass(frozen=True)
class Option:
    """`parse` turns a value, or its text, into the stored form, and raises ValueError if it does not fit.

    The fields after it let a form ask for the option. If it takes a value for each seat, they describe one
    seat's, and the first choice is that of a seat which has made none.
    """

    name: str
    label: str
    meaning: str
    allowed: str
    default: object
    parse: Callable[[object], object]
    kind: Literal["choice", "number", "numbers", "seat"]
    choices: tuple[Choice, ...] = ()
    bounds: tuple[int, int] | None = None
    unset: str | None = None  # what it means to leave out an option that has no default

    def check(self, value: object) -> object:
        if value is None:
            return self.default
        try:
            return self.parse(value)
        except (ValueError, TypeError):
            shown = ",".join(map(quote, value[:12])) if isinstance(value, list | tuple) and value else quote(value)
            raise BadOption(
                tr("The option {name} takes {allowed}, not {shown}.", name=self.name, allowed=self.allowed, shown=shown)
            ) from None


def one_of(name: str, label: str, meaning: str, *choices: Choice) -> Option:
    """An option that takes one of a few words; the first is its default."""
    values = [choice.value for choice in choices]

    def parse(value: object) -> str:
        return values[values.index(value.strip().lower() if isinstance(value, str) else "")]

    return Option(name, label, meaning, alternatives(values), values[0], parse, "choice", choices)


def number(
    name: str, label: str, meaning: str, least: int, most: int, default: int | None = None, unset: str | None = None
) -> Option:
    allowed = tr("a whole number from {least} to {most}", least=least, most=most)
    parse = partial(whole, least=least, most=most)
    return Option(name, label, meaning, allowed, default, parse, "number", bounds=(least, most), unset=unset)


def a_seat(name: str, label: str, meaning: str, most_players: int, unset: str) -> Option:
    """An option that names a seat."""
    allowed = tr("a seat from 0 to {last}", last=most_players - 1)
    parse = partial(whole, least=0, most=most_players - 1)
    return Option(name, label, meaning, allowed, None, parse, "seat", unset=unset)


def whole(value: object, least: int, most: int) -> int:
    value = int(value) if isinstance(value, str) else without_point(value)
    if isinstance(value, bool) or not hasattr(value, "__index__") or not least <= value.__index__() <= most:
        raise ValueError
    return int(value.__index__())


def listed(value: object) -> list[object]:
    """The items of a list, or of its text with commas between them."""
    if isinstance(value, str):
        return [item.strip() for item in value.split(",")]
    if not isinstance(value, list | tuple):
        raise ValueError
    return list(value)


def check_options(title: str, options: Sequence[Option], given: Mapping[str, object]) -> Data:
    """Every option's value, with defaults filled in."""
    names = [option.name for option in options]
    for name in given:
        if name not in names:
            unknown = tr(
                "{title} has no option {name}. It has {choices}.", title=title, name=quote(name), choices=series(names)
            )
            raise BadOption(joined([unknown, did_you_mean(name, names)]))
    return {option.name: option.check(given.get(option.name)) for option in options}
