"""A game's rules and pieces, laid out to be read and searched."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Article:
    name: str
    text: str
    note: str = ""  # what kind of thing it is
    picture: tuple[str, ...] = ()  # for the game's board to draw: a kind of piece, and which one


@dataclass(frozen=True)
class Chapter:
    title: str
    articles: Sequence[Article]
    preface: str = ""
