"""The reader's language, and messages worded in it.

A language is a gettext catalogue, `locale/TAG.po`. `MYTHTABLE_LOCALE` names another folder of them, where a translator
can try one out. English needs no catalogue, and costs nothing.
"""

import gettext
import io
import os
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, cast

from mythtable.core.messages import Message

if TYPE_CHECKING:
    from babel.messages import Catalog

ENGLISH = "en"
T = TypeVar("T")

reader_language: ContextVar[str] = ContextVar("reader_language", default=ENGLISH)


@cache
def catalogue_files() -> dict[str, Path]:
    """By language tag, such as "pt-BR"."""
    folder = os.environ.get("MYTHTABLE_LOCALE") or Path(__file__).parents[1] / "locale"
    return {path.stem.replace("_", "-"): path for path in sorted(Path(folder).glob("*.po"))}


@cache
def catalogue(language: str) -> "Catalog":
    from babel.messages.pofile import read_po

    with catalogue_files()[language].open("rb") as file:
        return read_po(file)


@cache
def translations(language: str) -> gettext.GNUTranslations:
    from babel.messages.mofile import write_mo

    write_mo(compiled := io.BytesIO(), catalogue(language))
    return gettext.GNUTranslations(io.BytesIO(compiled.getvalue()))


def worded(data: T, language: str | None = None) -> T:
    """A message, or JSON data with messages among its values, in this language or else the reader's."""
    language = language or reader_language.get()
    return data if language == ENGLISH else cast("T", _translated(data, translations(language)))


def _translated(data: Any, words: gettext.GNUTranslations) -> Any:
    if isinstance(data, Message):
        facts, entry = _translated(data.facts, words), data.entry
        if entry is None:
            return facts["text"][:1].upper() + facts["text"][1:]
        if isinstance(entry, tuple):
            return words.ngettext(*entry, facts["count"]).format_map(facts)
        return entry and words.gettext(entry).format_map(facts)  # to gettext, the empty entry is its header
    if isinstance(data, dict):
        return {key: _translated(value, words) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [_translated(item, words) for item in data]
    return data
