"""What happened in a game, and who saw it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from mythtable.core.io.json_fields import Data, Field
from mythtable.core.state import Note
from mythtable.core.words import printable

Fact = int | str | tuple[str, ...]
Telling = tuple[str, dict[str, Fact]]  # an event's text and facts
_MOST_FACTS = 16


@dataclass(frozen=True, slots=True)
class Event:
    """One thing that happened, as `View.history` lists them.

    >>> game = mythtable.new_game("gods", seed=1, first=0)
    >>> event = game.view(0).history[0]
    >>> event.text, event.audience
    ('Drawn: Huginn and Muninn.', (0,))
    """

    kind: str
    """What sort of event it is, such as `"drawn"`."""
    seat: int | None
    """The seat that it concerns, if any."""
    text: str
    """A sentence for people, which `str(event)` gives too. Its wording may change in any release."""
    facts: tuple[tuple[str, Fact], ...] = ()
    """Pairs of a name and a value, for programs."""
    audience: tuple[int, ...] | None = None
    """The seats that saw it, or None if everybody did."""

    def __str__(self) -> str:
        return self.text

    def _seen_by(self, seat: int | None) -> bool:
        return self.audience is None or seat in self.audience

    def to_dict(self) -> Data:
        """Return the event as JSON data. `facts` is left out if there are none, and `audience` if everybody saw it.

        >>> mythtable.Event("keep", 0, "Norse keeps the opening hand.").to_dict()
        {'kind': 'keep', 'seat': 0, 'text': 'Norse keeps the opening hand.'}
        """
        data: Data = {"kind": self.kind, "seat": self.seat, "text": self.text}
        if self.facts:
            data["facts"] = {name: list(v) if isinstance(v, tuple) else v for name, v in self.facts}
        if self.audience is not None:
            data["audience"] = list(self.audience)
        return data


def read_event(field: Field, players: int) -> Event:
    seat, facts, audience = field.get("seat"), field.get("facts"), field.get("audience")
    return Event(
        printable(field["kind"].text()),
        seat.seat(players) if seat else None,
        printable(field["text"].text()),
        tuple((printable(name.text()), _read_fact(v)) for name, v in facts.members(_MOST_FACTS)) if facts else (),
        tuple(item.seat(players) for item in audience.items(0, players)) if audience else None,
    )


def _read_fact(field: Field) -> Fact:
    if isinstance(field.value, list):
        return tuple(printable(item.text()) for item in field.items(0, len(field.value)))
    return printable(field.value) if isinstance(field.value, str) else field.number(-(1 << 52), 1 << 52)


class Log:
    """A game's events. The rules leave cheap notes, which become events only when somebody reads."""

    def __init__(self, narrate: Callable[[Note], Event], past: Sequence[Event] = (), count: int | None = None) -> None:
        """It starts with the first `count` events of `past`, which may only grow. They are copied when it is read."""
        self.notes: list[Note] = []
        self._narrate = narrate
        self._past = past
        self._borrowed = len(past) if count is None else count
        self._events: list[Event] = []
        self._seen: dict[int | None, tuple[list[Event], int]] = {}

    def __len__(self) -> int:
        return self._borrowed + len(self._events) + len(self.notes)

    def __getstate__(self) -> dict[str, object]:
        """Without what has been added to the past since."""
        return vars(self) | {"_past": self._past[: self._borrowed]}

    def events(self) -> list[Event]:
        if self._borrowed:
            self._events += self._past[: self._borrowed]
            self._past, self._borrowed = (), 0
        if self.notes:
            self._events += [self._narrate(note) for note in self.notes]
            self.notes.clear()
        return self._events

    def seen_by(self, seat: int | None) -> list[Event]:
        """The events that a seat saw. The list only ever grows, so a view can keep it with its length."""
        events = self.events()
        seen, sorted_through = self._seen.get(seat) or ([], 0)
        seen += [e for e in events[sorted_through:] if e._seen_by(seat)]
        self._seen[seat] = (seen, len(events))
        return seen

    def until(self, length: int) -> "Log":
        return Log(self._narrate, self.events(), length)
