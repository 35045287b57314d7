"""Everything that Mythtable refuses. When one of these is raised, nothing has changed."""

import re
from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from typing import Any

from mythtable.core.words import printable


@dataclass(frozen=True)
class Mistake:
    """One thing wrong with a deck, in a form that a terminal can list and a page can show in place."""

    message: str  # whole: it repeats the word and the suggestion
    row: int | None = None  # as the spreadsheet numbers it; None for the deck as a whole
    column: str = ""
    word: str = ""
    span: tuple[int, int] | None = None  # of the word in `cell`, in code points
    suggestion: str = ""  # what could stand in the word's place
    fitting: tuple[str, ...] = ()  # every word that could
    cell: str = ""  # as it was read, with its spacing tidied

    @property
    def _place(self) -> str:
        return "" if self.row is None else f"Row {self.row}" + (f", column {self.column}" if self.column else "")

    def _found_in(self, cell: str) -> "Mistake":
        """With its cell, and the word's place there if that is beyond doubt."""
        spans = [match.span() for match in re.finditer(rf"\b{re.escape(self.word)}\b", cell, re.IGNORECASE)]
        return replace(self, cell=cell, span=self.span or (spans[0] if len(spans) == 1 else None))

    def __str__(self) -> str:
        return printable(f"{self._place}: {self.message}" if self._place else self.message)

    def to_dict(self) -> dict[str, Any]:
        return asdict(self) | {"span": self.span and list(self.span), "fitting": list(self.fitting)}


class Error(Exception):
    """The base of every refusal. Its message is written for the person who caused it."""


class IllegalMove(Error):
    """A move, or an undo, that the rules do not allow now."""

    def __init__(self, message: str, suggestions: tuple[str, ...] = ()) -> None:
        super().__init__(message)
        self.suggestions = suggestions


class BadRecord(Error):
    """A record or position that cannot be read, or a file that cannot be written."""


class BadDeck(Error):
    """A deck that cannot be played. `mistakes` has all that is wrong with it."""

    def __init__(self, message: str, mistakes: Iterable[Mistake] = ()) -> None:
        super().__init__(message)
        self.mistakes = tuple(mistakes) or (Mistake(message),)


class BadOption(Error):
    """An unknown game, bot, seat or option, or a value that it does not take."""


class BadWeights(Error):
    """The learned weights of `master` and the coach are missing or damaged."""
