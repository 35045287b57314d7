"""JSON text, for answers, sockets and the database."""

import json

import orjson

from mythtable.core.language import worded
from mythtable.core.messages import stored

encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def quickly(data: object) -> str:
    """Several times as fast as `encode`, and with letters beyond ASCII as they are."""
    try:
        return orjson.dumps(data).decode()
    except orjson.JSONEncodeError:  # a draft or an old record may hold half of a surrogate pair
        return encode(data)


def for_reader(data: object, language: str | None = None) -> str:
    """With its messages in this language, or else that of the request."""
    return quickly(worded(data, language))


def written_ahead(data: object, language: str) -> orjson.Fragment:
    """A part of a table that many texts share, so that `for_reader` only copies it. All of that is printable."""
    return orjson.Fragment(orjson.dumps(worded(data, language)).decode())  # orjson's bytes keep room to spare


def as_column(data: object) -> orjson.Fragment:
    """The value of a JSON column, written now and not when it is stored."""
    return orjson.Fragment(quickly(data))


def with_messages(data: object) -> orjson.Fragment:
    """As `as_column(stored(data))`, but only the messages pass through Python."""
    try:
        return orjson.Fragment(orjson.dumps(data, default=stored, option=orjson.OPT_PASSTHROUGH_SUBCLASS))
    except orjson.JSONEncodeError:
        return as_column(stored(data))
