"""What the workshop's internal routes answer. The client's types are generated from these models."""

from typing import Any, Literal

from pydantic import ConfigDict, Field

from mythtable.server.routes.answers import Answer, Job

Interval = tuple[float, float]


class Row(Answer):
    name: str
    type: str
    faith: str
    copies: str
    tags: str
    text: str
    flavor: str


class Draft(Answer):
    """A deck as it is typed. The server takes it wherever it takes a deck."""

    name: str
    cards: list[Row]


class Sheet(Answer):
    """`skipped` is a sentence that names the rows that were not read as cards, or else empty."""

    draft: Draft
    skipped: str


class Edit(Answer):
    """A kept draft. `history` has each page's last edit, and `version` is that of the saved deck that it changes."""

    draft: Draft | None = Field(description="Null if it has since been saved or deleted.")
    edited: int
    history: dict[str, int]
    version: int | None


class Owned(Answer):
    """The version of each of a browser's decks, and the time of each of its drafts."""

    decks: dict[str, int]
    drafts: dict[str, int]


class Workshop(Answer):
    """Each of the `examples` is a wish and its text. `sizes` are the fewest and the most cards of a deck."""

    game: str
    option: str
    starter: dict[str, Any]
    built_in: list[dict[str, Any]]
    keywords: dict[str, str]
    examples: dict[str, list[list[str]]]  # by topic: a wish, and the text for it
    topics: dict[str, str]  # the name of each
    tags: list[str]
    longest: dict[Literal["name", "tags", "text", "flavor"], int]
    sizes: list[int]  # the fewest cards, and the most


class Completion(Answer):
    label: str
    replaces: int
    text: str
    meaning: str


class _Figures(Answer):
    """Only what the page reads is described. The rest is as `deck balance --json` gives it."""

    model_config = ConfigDict(extra="allow")


class Wins(_Figures):
    players: int
    win_rate: float
    interval: Interval


class CardFigures(_Figures):
    name: str
    play_rate: float | None
    worth: float | None
    worth_interval: Interval | None
    verdict: str | None


class DeckFigures(_Figures):
    wins: list[Wins]
    cards: list[CardFigures]


class Balance(_Figures):
    seed: int
    headline: str
    lead: str
    precision: str
    verdicts: dict[str, str]
    decks: list[DeckFigures]


class Balancing(Job):
    result: Balance | None
