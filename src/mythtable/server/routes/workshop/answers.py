"""What the workshop's internal routes answer. The client's types are generated from these models."""

from typing import Any, Literal

from pydantic import ConfigDict, Field

from mythtable.server.routes.answers import Answer, Job

Interval = tuple[float, float]


class Artwork(Answer):
    """A key that starts with `other:` holds the cell of one of the designer's own columns."""

    model_config = ConfigDict(extra="allow")

    image: str = Field(default="", description="The name of the designer's file.")
    crop: str = ""
    picture: str = Field(default="", description="The id of what the server made of that file.")


class Row(Artwork):
    name: str
    type: str
    faith: str
    copies: str
    tags: str
    text: str
    flavor: str
    printed: str = ""


class Draft(Answer):
    """A deck as it is typed. The server takes it wherever it takes a deck."""

    name: str
    cards: list[Row]
    back: Artwork = Artwork()


class PastedCells(Answer):
    """Each of the `columns` is a card's key, or empty for one that is left out."""

    columns: list[str]
    headings: list[str]
    rows: list[list[str]]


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
    titles: dict[str, str]  # of the built-in decks, by name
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


class Line(Answer):
    depth: int
    text: str


class Face(Answer):
    name: str
    tags: list[str]
    flavor: str
    lines: list[str]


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
    effect: float | None
    effect_interval: Interval | None
    verdict: str | None


class DeckFigures(_Figures):
    wins: list[Wins]
    cards: list[CardFigures]


class Balance(_Figures):
    seed: int
    headline: str
    lead: str
    precision: str
    key: str
    ranking: list[str]  # the cards' names, any culprits first
    verdicts: dict[str, str]
    decks: list[DeckFigures]


class Balancing(Job):
    result: Balance | None


class Standing(_Figures):
    wins: list[Wins]


class CardChange(_Figures):
    card: str
    words: str
    effect: float
    effect_interval: Interval


class RowEdit(Answer):
    """New cells for a card of the draft, which counts its rows from 0."""

    row: int
    cells: dict[str, str]


class Tuned(Answer):
    """What the page does not read is as `deck tune --json` gives it."""

    model_config = ConfigDict(extra="allow")

    seed: int
    fair: bool
    headline: str
    lead: str
    warning: str
    after: Standing
    changes: list[CardChange]
    edits: list[RowEdit]


class Tuning(Job):
    result: Tuned | None
