"""The ways in which a deck's numbers may be changed, and a first guess at what each would do."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from math import log, sqrt

from mythtable.core.abilities.card_numbers import CardNumber
from mythtable.core.errors import BadDeck, BadOption
from mythtable.core.io.json_fields import Data
from mythtable.core.messages import joined, tr
from mythtable.core.words import did_you_mean, fold, quote
from mythtable.registry import WORKSHOP

# A deck with some numbers changed, by their new values.
Version = frozenset[tuple[CardNumber, int]]
UNCHANGED: Version = frozenset()

_MOST_TRIED = 80
_USUAL_SIZE = 30  # cards in a deck
_EVERY_VALUE_UP_TO = 12  # and beyond that, ever fewer


@dataclass(frozen=True)
class Adjustment:
    """One number, moved in one direction. Effects are in the log-odds of a win, which add up better than points."""

    number: CardNumber
    values: tuple[int, ...]  # from the nearest to the furthest
    effect: float  # of the furthest
    doubt: float  # the standard deviation of that

    def share(self, value: int) -> float:
        """How much of the effect this value is expected to have."""
        return _distance(self.number.value, value) / _distance(self.number.value, self.values[-1])

    def promise(self, direction: int) -> float:
        """A hopeful guess at how far it moves the deck that way."""
        return direction * self.effect + self.doubt


def _distance(old: int, new: int) -> float:
    """From 30 to 29 is less of a step than from 3 to 2."""
    return log((new + 2) / (old + 2))


def deck_of(deck: Data, version: Version) -> Data:
    return WORKSHOP.renumbered(deck, dict(version))


def is_sound(deck: Data, version: Version) -> bool:
    try:
        WORKSHOP.open(deck_of(deck, version))
    except BadDeck:
        return False
    return True


def rows_named(deck: Data, names: Collection[str]) -> frozenset[int]:
    known = [card["name"] for card in deck["cards"]]
    for name in names:
        if fold(name) not in map(fold, known):
            raise BadOption(joined([tr("The deck has no card {name}.", name=quote(name)), did_you_mean(name, known)]))
    return frozenset(row for row, name in enumerate(known) if fold(name) in map(fold, names))


def adjustments_of(deck: Data, locked: Collection[int], direction: int) -> list[Adjustment]:
    """The most promising ones, with only those values that the card language accepts."""
    size = sum(card["copies"] for card in deck["cards"])
    numbers = (number for number in WORKSHOP.numbers(deck) if number.row not in locked)
    every = [one for number in numbers for one in _both_ways(number, deck["cards"][number.row], size)]
    found = []
    for one in sorted(every, key=lambda one: -one.promise(direction)):
        if values := tuple(value for value in one.values if is_sound(deck, frozenset({(one.number, value)}))):
            share = one.share(values[-1])
            found.append(Adjustment(one.number, values, one.effect * share, one.doubt * share))
        if len(found) == _MOST_TRIED:
            break
    return found


def _both_ways(number: CardNumber, card: Mapping[str, int], size: int) -> Iterator[Adjustment]:
    for end, step in ((number.least, -1), (number.most, 1)):
        steps = range(number.value + step, end + step, step)
        values = tuple(v for v in steps if v <= _EVERY_VALUE_UP_TO or v == end or not v % (v // 8 + 1))
        if not values:
            continue
        if number.column == "copies":
            scale = 0.1 * abs(end - number.value) * _USUAL_SIZE / size
        else:
            scale = 0.3 * abs(_distance(number.value, end)) * sqrt(card["copies"] * _USUAL_SIZE / size)
        yield Adjustment(number, values, step * number.lean * scale, scale)
