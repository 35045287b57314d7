"""Setting up a position by hand.

A sketch is a position as far as somebody knows it, as JSON data. It may leave things unknown, and it may be
impossible. A game describes a form whose fields change it, and completes it by sampling what is unknown.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from mythtable.core.game_type import Ability
from mythtable.core.io.json_fields import Data, Field
from mythtable.core.luck import Luck
from mythtable.core.messages import tr, trc
from mythtable.core.state import State

Path = tuple[str | int, ...]


@dataclass(frozen=True)
class Item:
    """One value that a field can take."""

    value: str | int | bool
    label: str
    art: tuple[str | int, ...] = ()  # which piece the game's page draws for it


@dataclass(frozen=True)
class Entry:
    """One field of the form. It holds a number, one of the `items`, a set of them, or a pile, which allows repeats."""

    path: Path  # to its value in the sketch
    label: str
    kind: Literal["number", "one", "set", "pile"]
    items: str = ""  # the name of one of the form's lists
    least: int = 0
    most: int = 0  # the largest number, or how many items fit
    unset: str = ""  # what null is called, if the field may be null
    meaning: str = ""
    art: tuple[str | int, ...] = ()
    by_name: bool = False  # the items are too many for a row, or not known by their pictures
    rare: bool = False  # it is folded away
    spot: str = ""  # it is shown only while this part of the picture is chosen


@dataclass(frozen=True)
class Section:
    name: str
    title: str
    entries: Sequence[Entry]
    meaning: str = ""
    seat: int | None = None


@dataclass(frozen=True)
class Form:
    sections: Sequence[Section]
    lists: dict[str, list[Item]]
    picture: Data  # what the game's page needs to draw the sketch


@dataclass
class Completion:
    """The `state` is a possible position only if there are no `faults`, whatever the luck."""

    state: State | None = None
    faults: list[str] = field(default_factory=list)
    unknown: list[str] = field(default_factory=list)  # what was sampled, each as a noun phrase


class Editor(ABC):
    """Every sketch has `options`, with `players` among them, and the `seat` whose knowledge it is, or null."""

    @abstractmethod
    def fresh(self) -> Data:
        """A game at its first turn, with all that chance has dealt unknown."""

    @abstractmethod
    def can_sketch(self, state: Any) -> bool:
        """A sketch holds a player's turn, but no question that is open within one."""

    @abstractmethod
    def sketch(self, state: Any, seat: int | None) -> Data:
        """What this seat knows, or with None everything."""

    def left_out(self, state: Any) -> str:
        """A sentence on what its sketch does not hold, if there is anything."""
        return ""

    @abstractmethod
    def complete(self, sketch: Field, luck: Luck) -> Completion:
        """It raises `BadRecord` only for data that the form cannot have made."""

    @abstractmethod
    def form(self, sketch: Field, completion: Completion) -> Form: ...


class HasEditor(Ability, ABC):
    described_as = tr("position editor")

    @abstractmethod
    def editor(self) -> Editor: ...


def items(values: Iterable[str], labels: Iterable[str], *art: str) -> list[Item]:
    """Each one's art is this, followed by its value."""
    pairs = zip(values, labels, strict=False)
    return [Item(value, label, (*art, value) if art else ()) for value, label in pairs]


def viewer_entry() -> Entry:
    meaning = tr("A study starts from what this player knows.")
    return Entry(("seat",), tr("Your seat"), "one", "seats", unset=trc("seat", "None"), meaning=meaning)


def seat_faults(players: int, *seats: int) -> list[str]:
    """For a sketch that names a seat, and has since been given fewer players."""
    gone = sorted({seat for seat in seats if seat >= players})
    return [tr("Seat {number} is chosen under Table, but nobody sits there.", number=seat + 1) for seat in gone]
