"""A game's rules and pieces, laid out to be read and searched."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from mythtable.core.game_type import Ability


@dataclass(frozen=True)
class Article:
    name: str
    text: str
    note: str = ""  # what kind of thing it is
    picture: tuple[str, ...] = ()  # for the game's board to draw: a kind of piece, and which one
    keywords: str = ""  # other words that find it; they are not shown


@dataclass(frozen=True)
class Chapter:
    title: str
    articles: Sequence[Article]
    preface: str = ""


def with_keywords(chapters: Sequence[Chapter], keywords: Mapping[str, str]) -> list[Chapter]:
    """`keywords` goes by the articles' names."""
    return [
        replace(chapter, articles=[replace(one, keywords=keywords.get(one.name, "")) for one in chapter.articles])
        for chapter in chapters
    ]


class HasReference(Ability, ABC):
    described_as = "reference to its rules and pieces"

    @abstractmethod
    def reference(self, setup: Any) -> list[Chapter]:
        """The rules and the pieces of a game with this setup. It is given no state, so it can tell no secret."""
