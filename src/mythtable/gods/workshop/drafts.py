"""A deck as it is being typed: every cell is text, and any may be wrong."""

import re
from collections.abc import Iterator, Sequence

from mythtable.core.errors import BadDeck
from mythtable.core.io.json_fields import Data, Field
from mythtable.core.words import plain_marks, printable
from mythtable.gods.cards import deck as decks
from mythtable.gods.cards.card import Card
from mythtable.gods.cards.language.tokens import LARGEST_NUMBER
from mythtable.gods.cards.other_languages import type_in
from mythtable.gods.cards.rows import Budget, RowReading, extras_in, known_in, number_in
from mythtable.gods.cards.sheets.columns import COLUMNS
from mythtable.gods.cards.sheets.reading import read_sheet
from mythtable.gods.cards.terms import TYPES
from mythtable.gods.text.card_text import shown
from mythtable.gods.text.reading.outline import reading
from mythtable.gods.workshop.sheet_notes import note_on


def draft_of(deck: Data) -> Data:
    def cell(value: object) -> str:
        return ", ".join(value) if isinstance(value, list) else "" if value is None else str(value)

    return deck | {"cards": [{column: cell(value) for column, value in card.items()} for card in deck["cards"]]}


def number_of(column: str, cell: str) -> int | None:
    if column == "copies" and not cell.strip():
        return 1
    number, least = number_in(plain_marks(cell)), 0 if column == "copies" else -LARGEST_NUMBER
    return number if number is not None and least <= number <= LARGEST_NUMBER else None


def _cards(draft: Data, places: Sequence[int] | None = None) -> Iterator[Card | None]:
    """Those at these places, or else all. One with a mistake is None."""
    rows = decks.rows_in(Field(draft, "deck"))
    known = known_in(cells for _, cells in rows)
    budget = Budget()
    for place in range(len(rows)) if places is None else places:
        yield RowReading(*rows[place], known, budget).card if place < len(rows) else None


def readings(draft: Data, places: Sequence[int]) -> list[list[Data]]:
    return [[line._asdict() for line in reading(card)] if card else [] for card in _cards(draft, places)]


def faces(draft: Data) -> list[Data | None]:
    return [shown(card) if card else None for card in _cards(draft)]


def cards_of(draft: Data) -> list[Data]:
    """For a sheet, which takes no control characters and should have its numbers as numbers."""

    def cell(column: str, text: str) -> object:
        if column in ("faith", "copies") and re.fullmatch("[+-]?[0-9]{1,9}|", text):
            return int(text) if text else None
        text = "\n".join(map(_legible, text.splitlines()))
        return [tag.strip() for tag in text.split(",") if tag.strip()] if column == "tags" else text

    rows = decks.rows_in(Field(draft, "deck"))
    return [{column: cell(column, text) for column, text in cells.items()} for _, cells in rows]


def back_of(draft: Data) -> Data:
    return {key: _legible(cell) for key, cell in decks.back_in(Field(draft, "deck")).items()}


def _legible(line: str) -> str:
    return re.sub("[\x00-\x1f\ud800-\udfff\ufffe\uffff]", " ", line)


def read_draft(file_name: str, raw: bytes) -> Data:
    """A sheet's cards with their mistakes, to be mended. What saving has spoilt can be mended only in the file."""
    source = printable(file_name)
    sheet = read_sheet(source, raw)
    try:
        draft = draft_of(decks.from_sheet(source, sheet).with_parked())
    except BadDeck:
        if sheet.spoilt:
            raise decks.refusal(source, sheet.spoilt) from None
        if not 0 < len(sheet.rows) <= decks.MOST_CARDS:
            raise
        draft = {"name": decks.named_after(source), "cards": [as_typed(cells) for _, cells in sheet.rows]}
        if back := extras_in(sheet.back or {}):
            draft["back"] = back
    return {"draft": draft, "skipped": note_on(sheet)}


def as_typed(cells: dict[str, str]) -> Data:
    """Of the standard columns, only the text and the flavor have fields of several lines."""
    marks = {"tags": ", ", "text": "\n", "flavor": "\n"}
    card = {
        column: marks.get(column, " ").join(cell.splitlines()) for column, cell in cells.items() if column in COLUMNS
    }
    if (card_type := type_in(card.get("type", ""))) in TYPES:
        card["type"] = card_type
    return cells | card
