"""The reader's language, and messages worded in it.

A language is a gettext catalogue, `locale/TAG.po`. `MYTHTABLE_LOCALE` names another folder of them, where a translator
can try one out. English needs no catalogue, and costs nothing.
"""

import os
from collections.abc import Iterable, Iterator
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, cast

from mythtable.core.messages import Message

if TYPE_CHECKING:
    from mythtable.core.translation import Translation

ENGLISH = "en"
T = TypeVar("T")

reader_language: ContextVar[str] = ContextVar("reader_language", default=ENGLISH)


@cache
def catalogue_files() -> dict[str, Path]:
    """By language tag, such as "pt-BR"."""
    folder = os.environ.get("MYTHTABLE_LOCALE") or Path(__file__).parents[1] / "locale"
    return {path.stem.replace("_", "-"): path for path in sorted(Path(folder).glob("*.po"))}


def first_offered(wishes: Iterable[str]) -> str | None:
    """The first of these tags or locales that has a language. Another region's will do, as pt-BR for pt-PT."""
    offered = {tag.lower(): tag for tag in (ENGLISH, *catalogue_files())}
    for wish in wishes:
        tag = wish.lower().replace("_", "-").partition(".")[0].partition("@")[0]
        if related := [name for name in offered if name.split("-")[0] == tag.split("-")[0]]:
            return offered.get(tag) or offered[related[0]]
    return None


def translation(language: str) -> "Translation":
    return _read(catalogue_files()[language])


@cache
def _read(path: Path) -> "Translation":
    from babel.messages.pofile import read_po

    from mythtable.core.translation import Translation

    with path.open("rb") as file:
        return Translation(read_po(file))


def worded(data: T, language: str | None = None) -> T:
    """A message, or JSON data with messages among its values, in this language or else the reader's."""
    language = language or reader_language.get()
    return data if language == ENGLISH else cast("T", _translated(data, translation(language)))


def _translated(data: Any, words: "Translation") -> Any:
    if isinstance(data, Message):
        return words.say(data)
    if isinstance(data, dict):
        return {key: _translated(value, words) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [_translated(item, words) for item in data]
    return data


def phrases_in(data: object) -> dict[str, Any]:
    """The forms and traits of the names in this data, by their words, for the client's sentences to choose among."""
    if (language := reader_language.get()) == ENGLISH:
        return {}
    words, found = translation(language), {}
    names, articles = sorted(words.form_names()), {pair.split()[-1] for pair in words.contractions}
    for message in (one for one in _messages(data) if not one.endswith(".")):
        plain, traits = words.say(message), sorted(words.traits(message))
        forms = {name: said for name in names if (said := words.say(message, name)) != plain}
        if forms or traits or plain.partition(" ")[0] in articles:
            found[plain] = {"forms": forms, "traits": traits}
    return found


def _messages(data: object) -> Iterator[Message]:
    if isinstance(data, Message):
        yield data
    elif isinstance(data, dict | list | tuple):
        for part in data.values() if isinstance(data, dict) else data:
            yield from _messages(part)
