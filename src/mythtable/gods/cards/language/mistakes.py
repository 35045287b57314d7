"""How a text is refused."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from mythtable.core.errors import Mistake
from mythtable.core.messages import joined

Item = TypeVar("Item")
Made = TypeVar("Made")


class Misworded(Exception):
    """Text outside the language."""

    def __init__(self, *mistakes: Mistake) -> None:
        super().__init__(joined(one.message for one in mistakes))
        self.mistakes = list(mistakes)


class Meaningless(Misworded):
    """Words that fit the grammar, with no better reason to give than that they mean nothing together."""


class Unfit(Exception):
    """Phrases that the grammar lets meet, but that mean nothing together. Another reading usually does."""


def misworded(word: str, message: str) -> Misworded:
    return Misworded(Mistake(message, word=word))


def gathered(make: Callable[[Item], Made], items: Iterable[Item]) -> list[Made]:
    """What is made of each item, or the mistakes in all of them."""
    made, mistakes = [], []
    for item in items:
        try:
            made.append(make(item))
        except Misworded as cause:
            mistakes += cause.mistakes
    if mistakes:
        raise Misworded(*dict.fromkeys(mistakes))
    return made
