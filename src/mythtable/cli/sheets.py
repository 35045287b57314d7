"""Opening a deck that a command names, with its pictures, and writing one."""

import os
from collections import Counter
from pathlib import Path
from typing import Annotated, Final

import typer

from mythtable.cli.screen import tell
from mythtable.core.errors import BadDeck
from mythtable.core.io.files import FilePath, create, name_of
from mythtable.core.io.json_fields import Data
from mythtable.core.messages import alternatives, joined, tr, trn
from mythtable.core.words import did_you_mean, fold, quote
from mythtable.registry import WORKSHOP

_SUFFIXES: Final = (".xlsx", ".ods", ".xls", ".csv", ".tsv", ".zip")

DeckFile = Annotated[
    str,
    typer.Argument(
        help="An xlsx, ods, xls, CSV or TSV file, a zip of one with its pictures, or a built-in deck's name.",
        show_default=False,
    ),
]


def open_deck(name: str) -> Data:
    return WORKSHOP.open(existing(name))


class PictureFiles(dict[str, bytes]):
    """A deck's pictures, by their ids."""

    def keep(self, raw: bytes) -> str:
        from mythtable.core.io.pictures import picture_id, prepared  # few commands need Pillow

        picture = prepared(raw)
        self[picture_id(picture)] = picture
        return picture_id(picture)


def write_deck(deck: Data, path: FilePath, source: str | None) -> None:
    """Write a new file for a deck that came from `source`. Only a zip gets a copy of the pictures."""
    name = name_of(path, BadDeck)
    is_zip = name.lower().endswith(".zip")
    pictures = PictureFiles()
    deck, left_out = WORKSHOP.illustrate(deck, source, pictures.keep) if source and is_zip else (deck, "")
    create(path, WORKSHOP.write(deck, name, pictures), BadDeck)
    if left_out:
        tell(left_out, stderr=True)
    if not source or is_zip or not any(card.get("image") for card in deck["cards"]):
        return
    if source.lower().endswith(".zip") or Path(source).resolve().parent != Path(path).resolve().parent:
        tell(tr("The pictures were not copied. Put them beside {file}, or write a .zip.", file=name), stderr=True)


def size_of(deck: Data) -> str:
    types: Counter[str] = Counter()
    cards = WORKSHOP.in_play(deck)["cards"]
    for card in cards:
        types[card["type"]] += card["copies"]
    shares = joined((joined([WORKSHOP.card_types[kind], count]) for kind, count in types.items()), ", ")
    parked = len(deck["cards"]) - len(cards)
    total = trn("{count} card", "{count} cards", types.total())
    different = trn("{count} different ({types})", "{count} different ({types})", len(cards), types=shares)
    return joined([total, different, trn("and {count} parked", "and {count} parked", parked) if parked else ""], ", ")


def existing(name: str) -> str:
    """A bare word that names nothing may be a built-in deck misspelt, or a sheet without its ending."""
    if name.isalnum() and fold(name) not in WORKSHOP.built_in and not os.path.lexists(name):
        sheets = sorted(path.name for path in Path().glob("*") if path.suffix.lower() in _SUFFIXES)
        whole = next((sheet for sheet in sheets if fold(Path(sheet).stem) == fold(name)), name)
        choices = alternatives([*WORKSHOP.built_in, tr("an xlsx or CSV file")])
        advice = did_you_mean(whole, [*WORKSHOP.built_in, *sheets])
        missing = tr("There is no deck {name}. Choose {choices}.", name=quote(name), choices=choices)
        raise BadDeck(joined([missing, advice]))
    return name
