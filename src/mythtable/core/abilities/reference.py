"""A game's rules and pieces, laid out to be read and searched."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace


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
