"""Words for people, kept as data until they are shown.

`tr` makes a `Message`. It is a string in English, which remembers its entry in the catalogue and its facts, so that
`language.worded` can say it again in the reader's language. Slicing, joining or formatting one gives a plain string,
which stays English: put messages together only with the functions here.
"""

import re
from collections.abc import Iterable, Sequence
from typing import Any

_MARK = "\tmessage"  # no user's name for anything has a tab, so no other key is like it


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


def joined(parts: Iterable[object], separator: str = " ") -> str:
    """Whole sentences or labels, one after another. Empty ones are left out."""
    facts = {f"_{place}": part for place, part in enumerate(parts) if part != ""}
    template = separator.join(f"{{{name}}}" for name in facts)
    return _message(template.format_map(facts), template, facts)


def series(items: Iterable[object]) -> str:
    """As in "a, b and c"."""
    *first, last = [*items] or [""]
    return tr("{first} and {last}", first=joined(first, ", "), last=last) if first else joined([last])


def alternatives(items: Iterable[object]) -> str:
    """As in "a, b or c"."""
    *first, last = [*items] or [""]
    return tr("{first} or {last}", first=joined(first, ", "), last=last) if first else joined([last])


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
        return {key: stored(value) for key, value in data.items()}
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
