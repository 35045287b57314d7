"""Everything that Mythtable refuses. When one of these is raised, nothing has changed."""

import re
from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from typing import Any

from mythtable.core.messages import joined, tr
from mythtable.core.words import printable


@dataclass(frozen=True)
class Mistake:
    """One thing that is wrong with a deck, as `BadDeck.mistakes` lists them. `str` gives its place and its message."""

    message: str
    """The whole complaint, with its advice."""
    row: int | None = None
    """The row as the spreadsheet numbers it, or None for the deck as a whole."""
    column: str = ""
    """The heading of the column, or empty."""
    word: str = ""
    """What is at fault."""
    span: tuple[int, int] | None = None
    """Where the word starts and ends in `cell`, in code points, or None."""
    suggestion: str = ""
    """What could replace the word, if anything is likely."""
    fitting: tuple[str, ...] = ()
    """All the words that could replace it."""
    cell: str = ""
    """The cell, with its spacing tidied."""
    brief: str = ""
    """The message without its list of the words that fit, or empty if it has none."""
    fixes: tuple[str, ...] = ()
    """For wording with two meanings, what could replace the word to give each of them."""

    @property
    def _place(self) -> str:
        if self.row is None:
            return ""
        if self.column:
            return tr("Row {row}, column {column}", row=self.row, column=self.column)
        return tr("Row {row}", row=self.row)

    def _found_in(self, cell: str) -> "Mistake":
        """With its cell, and the word's place there if that is beyond doubt."""
        spans = [match.span() for match in re.finditer(rf"\b{re.escape(self.word)}\b", cell, re.IGNORECASE)]
        return replace(self, cell=cell, span=self.span or (spans[0] if len(spans) == 1 else None))

    def __str__(self) -> str:
        return str(self._line)

    @property
    def _line(self) -> str:
        line = joined([self._place, self.message], ": ")
        return line if line.isprintable() else printable(line)

    def to_dict(self) -> dict[str, Any]:
        """Return the fields as JSON data, as `mythtable deck check --json` prints them."""
        lists = {"span": self.span and list(self.span), "fitting": list(self.fitting), "fixes": list(self.fixes)}
        return asdict(self) | lists | {"brief": self.brief or self.message}


class Error(Exception):
    """The base of every refusal. Its message names the cause, and nothing has changed when it is raised.

    >>> try:
    ...     mythtable.new_game("delphi", players=9)
    ... except mythtable.Error as refusal:
    ...     print(refusal)
    The option players takes a whole number from 2 to 4, not 9.
    """


class IllegalMove(Error):
    """A move, or an undo, that the rules do not allow now.

    >>> try:
    ...     mythtable.new_game("gods").play("kep")
    ... except mythtable.IllegalMove as refusal:
    ...     print(refusal.suggestions)
    ('keep',)
    """

    def __init__(self, message: str, suggestions: tuple[str, ...] = ()) -> None:
        super().__init__(message)
        self.suggestions = suggestions
        """The texts of the nearest legal moves."""


class BadRecord(Error):
    """A record or position that cannot be read, or a file that cannot be written."""


class BadDeck(Error):
    """A deck that cannot be played.

    >>> from pathlib import Path
    >>> _ = Path("typo.csv").write_text("name,type,faith,copies,text\\nHera,Entty,3,10,")
    >>> try:
    ...     mythtable.new_game("gods", decks=["typo.csv", "greek", "norse"])
    ... except mythtable.BadDeck as refusal:
    ...     print([(one.row, one.column, one.suggestion) for one in refusal.mistakes])
    [(2, 'type', 'Entity')]
    """

    def __init__(self, message: str, mistakes: Iterable[Mistake] = ()) -> None:
        super().__init__(message)
        self.mistakes = tuple(mistakes) or (Mistake(message),)
        """Each `Mistake` that was found."""


class BadOption(Error):
    """An unknown game, bot, seat or option, a value that an option does not take, or an ability that a game lacks."""


class BadWeights(Error):
    """The learned weights of `master`, levels 6 to 8 and the coach are missing or damaged. Other bots need none."""
