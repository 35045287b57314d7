"""A game's rules and pieces, in words."""

from typing import Any

from pydantic import Field

from mythtable.server.routes.answers.common import INTERNAL, Answer


class Legend(Answer):
    legend: dict[str, Any] = Field(description=INTERNAL)


class Article(Answer):
    name: str = Field(description="The rule or the piece that it is about.")
    text: str = Field(description="The explanation.")
    note: str = Field(description="A few words to show beside the name.")
    picture: list[str] = Field(description=INTERNAL)
    keywords: str = Field(description="Other words by which a search finds it.")


class Chapter(Answer):
    title: str = Field(description="Its heading.")
    preface: str = Field(description="What holds for all of its articles.")
    articles: list[Article] = Field(description="One for each rule or piece.")


class Reference(Answer):
    chapters: list[Chapter] = Field(description="The rules and the pieces, by subject.")
