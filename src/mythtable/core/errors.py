"""Everything that Mythtable refuses. When one of these is raised, nothing has changed."""

from collections.abc import Iterable

from mythtable.core.mistakes import Mistake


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
