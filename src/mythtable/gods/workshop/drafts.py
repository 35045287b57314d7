"""A deck as it is being typed: every cell is text, and any may be wrong."""

import re

from mythtable.core.errors import BadDeck
from mythtable.core.io.json_fields import Data, Field
from mythtable.core.words import fold, plain_marks, printable
from mythtable.gods.cards import deck as decks
from mythtable.gods.cards.card import TYPES
from mythtable.gods.cards.parser import LARGEST_NUMBER
from mythtable.gods.cards.rows import number_in
from mythtable.gods.cards.sheets.reading import read_sheet


def draft_of(deck: Data) -> Data:
    def cell(value: object) -> str:
        return ", ".join(value) if isinstance(value, list) else "" if value is None else str(value)

    return deck | {"cards": [{column: cell(value) for column, value in card.items()} for card in deck["cards"]]}


def number_of(column: str, cell: str) -> int | None:
    if column == "copies" and not cell.strip():
        return 1
    number, least = number_in(plain_marks(cell)), 0 if column == "copies" else -LARGEST_NUMBER
    return number if number is not None and least <= number <= LARGEST_NUMBER else None


def cards_of(draft: Data) -> list[Data]:
    """For a sheet, which takes no control characters and should have its numbers as numbers."""

    def cell(column: str, text: str) -> object:
        if column in ("faith", "copies") and re.fullmatch("[+-]?[0-9]{1,9}|", text):
            return int(text) if text else None
        text = "\n".join(map(_legible, text.splitlines()))
        return [tag.strip() for tag in text.split(",") if tag.strip()] if column == "tags" else text

    rows = decks.rows_in(Field(draft, "deck"))
    return [{column: cell(column, text) for column, text in cells.items()} for _, cells in rows]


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
        draft = {"name": decks.named_after(source), "cards": [_as_typed(cells) for _, cells in sheet.rows]}
    return {"draft": draft, "skipped": sheet.skipped_note}


def _as_typed(cells: dict[str, str]) -> Data:
    """Only the text and the flavor have fields of several lines."""
    card = {column: (", " if column == "tags" else " ").join(cell.splitlines()) for column, cell in cells.items()}
    card_type = fold(card["type"]).title()
    lines = {column: "\n".join(cells[column].splitlines()) for column in ("text", "flavor")}
    return card | lines | {"type": card_type if card_type in TYPES else card["type"]}
