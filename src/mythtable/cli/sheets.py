"""Opening a deck that a command names."""

import os
from pathlib import Path
from typing import Final

from mythtable.core.errors import BadDeck
from mythtable.core.io.json_fields import Data
from mythtable.core.messages import alternatives, joined, tr
from mythtable.core.words import did_you_mean, fold, quote
from mythtable.registry import WORKSHOP

_SUFFIXES: Final = (".xlsx", ".ods", ".xls", ".csv", ".tsv")


def open_deck(name: str) -> Data:
    return WORKSHOP.open(existing(name))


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
