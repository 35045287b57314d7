"""A deck's columns, and finding them in a header."""

from collections.abc import Iterator, Sequence
from typing import Final

from mythtable.core.errors import Mistake
from mythtable.core.messages import series, tr
from mythtable.core.words import fold, nearest, quote

COLUMNS: Final = ("name", "type", "faith", "copies", "tags", "text", "flavor")
REQUIRED: Final = ("name", "type", "faith", "copies", "text")
DECK: Final = "deck"  # no column of a card, but it tells when a sheet holds several decks
ROWS_ABOVE_HEADER: Final = 30
MOST_COLUMNS: Final = 1024
_OTHER_NAMES: Final = {
    "name": ("card name",),
    "type": ("card type",),
    "copies": ("quantity", "qty", "count"),
    "tags": ("tag",),
    "text": ("card text", "rules text", "ability", "abilities", "effect"),
    "flavor": ("flavor text",),
    DECK: ("deck name", "decks", "pantheon"),
}
# In Portuguese and German, folded.
_TRANSLATED: Final = {
    "name": ("nome", "nome da carta", "kartenname"),
    "type": ("tipo", "tipo de carta", "typ", "kartentyp"),
    "faith": ("fe", "glaube", "glauben"),
    "copies": ("copias", "quantidade", "qtd", "anzahl", "kopien", "exemplare"),
    "tags": ("etiquetas", "marcadores", "categorias", "merkmale", "schlagworter", "schlagworte"),
    "text": ("texto", "habilidade", "habilidades", "efeito", "kartentext", "regeltext", "fahigkeiten", "effekt"),
    "flavor": ("ambientacao", "texto de ambientacao", "stimmungstext", "flavortext"),
    "printed": ("impresso", "texto impresso", "gedruckt", "gedruckter text"),
    "image": ("imagem", "bild"),
    "crop": ("recorte", "ausschnitt"),
    DECK: ("baralho", "panteao"),
}
# How like a missing column's name another heading must be, to be taken for a slip in typing it.
_SLIP: Final = dict.fromkeys(REQUIRED, 0.7) | {"tags": 0.75, "flavor": 0.85}

# The rows that hold something: each one's number as the spreadsheet shows it, and its cells.
Lines = list[tuple[int, list[str]]]


class Unreadable(Exception):
    """A file in which no table of cards can be found. The message says why."""


def column_names(header: Sequence[str]) -> list[str]:
    """What each cell of a header stands for. A column's own name wins over its other names."""
    names = [fold(cell[:60].replace("_", " ")).strip(" :*").replace("flavour", "flavor") for cell in header]
    meant = {other: column for column, others in _OTHER_NAMES.items() if column not in names for other in others}
    names = [meant.get(name, name) for name in names]
    meant = {other: column for column, others in _TRANSLATED.items() if column not in names for other in others}
    return [meant.get(name, name) for name in names]


def letters_of(place: int) -> str:
    """A column's name in a spreadsheet."""
    return (letters_of(place // 26 - 1) if place >= 26 else "") + chr(ord("A") + place % 26)


def likeness(cells: Sequence[str]) -> int:
    """How many columns the row would name if it were the header."""
    return len(set(column_names(cells[:MOST_COLUMNS])) & set(COLUMNS))


def header_mistakes(row: int, header: Sequence[str]) -> Iterator[Mistake]:
    names = column_names(header)
    spare = [cell for cell, name in zip(header, names, strict=True) if name not in COLUMNS and len(cell) < 60]
    for column in COLUMNS:
        if names.count(column) > 1:
            yield Mistake(tr("The header has {column} twice. Rename or remove one.", column=column), row, word=column)
        elif column in names:
            continue
        elif near := nearest(column, spare, 1, _SLIP[column]):
            slip = quote(near[0])
            fault = tr("The header lacks {column}, and {heading} may be '{column}'.", column=column, heading=slip)
            yield Mistake(fault, row, word=near[0], suggestion=column)
        elif column in REQUIRED:
            fault = tr("The header lacks {column}. The columns are {columns}.", column=column, columns=series(COLUMNS))
            yield Mistake(fault, row)
