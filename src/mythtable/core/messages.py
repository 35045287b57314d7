"""Words for people, kept as data until they are shown.

`tr` makes a `Message`. It is a string in English, which remembers its entry in the catalogue and its facts, so that
`language.worded` can say it again in the reader's language. Slicing, joining or formatting one gives a plain string,
which stays English: put messages together only with the functions here.
"""

import re
from collections.abc import Iterable, Sequence
from typing import Any

_MARK = "\tmessage"  # no user's name for anything has a tab, so no other key is like it
CONTEXT = "\x04"  # between a context and its template, as in gettext
AND, OR = f"{CONTEXT}and", f"{CONTEXT}or"  # the entries of lists, which no catalogue needs
_PLAIN = frozenset({str, int, float, bool, type(None)})


class Message(str):
    __slots__ = ("entry", "facts")

    entry: str | tuple[str, str] | None  # the English template, or its singular and plural; None for `capitalised`
    facts: dict[str, Any]


def _message(english: str, entry: str | tuple[str, str] | None, facts: dict[str, Any]) -> Message:
    message = Message(english)
    message.entry, message.facts = entry, facts
    return message


def tr(template: str, /, **facts: object) -> str:
    """A whole sentence or label. The template is a literal, since the catalogue is extracted from the source."""
    return _message(template.format_map(facts), template, facts)


def trn(one: str, many: str, count: int, /, **facts: object) -> str:
    """As `tr`, for words that depend on a number. The templates call it `{count}`."""
    facts["count"] = count
    return _message((one if count == 1 else many).format_map(facts), (one, many), facts)


def trc(context: str, template: str, /, **facts: object) -> str:
    """As `tr`, for English that has another meaning elsewhere. The context tells translators which this is."""
    return _message(template.format_map(facts), f"{context}{CONTEXT}{template}", facts)


def term(context: str, english: str) -> str:
    """Words of ours that stand in a data file, from which `building.catalogues` must extract them."""
    return _message(english, f"{context}{CONTEXT}{english.replace('{', '{{').replace('}', '}}')}", {})


def in_english(english: str, otherwise: str) -> str:
    """Words that only English readers get, such as a card's text as it was typed, and the message for the rest."""
    return _message(english, "{_0}", {"_0": otherwise})


def localised(number: float, spec: str = ",") -> str:
    """As `format`, but with the reader's decimal mark, grouping and percent sign."""
    return _message(format(number, spec), f"{{_0:{spec}}}", {"_0": number})


def _numbered(parts: Iterable[object]) -> dict[str, Any]:
    return {f"_{place}": part for place, part in enumerate(part for part in parts if part != "")}


def joined(parts: Iterable[object], separator: str = " ") -> str:
    """Whole sentences or labels, one after another. Empty ones are left out."""
    facts = _numbered(parts)
    template = separator.join(f"{{{name}}}" for name in facts)
    return _message(template.format_map(facts), template, facts)


def series(items: Iterable[object]) -> str:
    """As in "a, b and c"."""
    return _listed(items, AND, " and ")


def alternatives(items: Iterable[object]) -> str:
    """As in "a, b or c"."""
    return _listed(items, OR, " or ")


def _listed(items: Iterable[object], entry: str, word: str) -> str:
    facts = _numbered(items)
    if len(facts) < 2:
        return joined(facts.values())
    *first, last = map(format, facts.values())
    return _message(", ".join(first) + word + last, entry, facts)


def merged(sentences: Sequence[str]) -> str:
    """As `joined`, but "Drawn: A." and "Drawn: B.", from one template of that shape, become "Drawn: A, B."."""
    alike = [one for one in sentences if isinstance(one, Message) and one.entry == getattr(sentences[0], "entry", None)]
    if alike and alike == list(sentences) and (shape := re.fullmatch(r"[^{]*: \{(\w+)\}\.", str(alike[0].entry))):
        facts = {shape[1]: joined((one.facts[shape[1]] for one in alike), ", ")}
        return _message(shape[0].format_map(facts), shape[0], facts)
    return joined(sentences)


def message_of(error: BaseException) -> str:
    """`str(error)` would be plain English."""
    return error.args[0] if error.args and isinstance(error.args[0], Message) else str(error)


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the names further on as they are."""
    return _message(text[:1].upper() + text[1:], None, {"text": text})


def stored(data: Any) -> Any:
    """JSON data in which each message is spelt out, so that `restored` can make it a message again."""
    if isinstance(data, Message):
        return {_MARK: [str(data), data.entry, stored(data.facts)]}
    if isinstance(data, dict):
        return {key: value if type(value) in _PLAIN else stored(value) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [stored(item) for item in data]
    return data if isinstance(data, str | int | float | None) else str(data)  # a fact may be any object


def restored(data: Any) -> Any:
    if isinstance(data, dict) and _MARK in data:
        english, entry, facts = data[_MARK]
        return _message(english, tuple(entry) if isinstance(entry, list) else entry, restored(facts))
    if isinstance(data, dict):
        return {key: restored(value) for key, value in data.items()}
    return [restored(item) for item in data] if isinstance(data, list) else data
