"""JSON text, for answers, sockets and the database."""

import ujson

from mythtable.core.language import worded


def encode(data: object) -> str:
    """A draft or an old record may hold half of a surrogate pair, which orjson and Pydantic refuse to write."""
    return ujson.dumps(data, escape_forward_slashes=False)


def for_reader(data: object, language: str | None = None) -> str:
    """With its messages in this language, or else that of the request."""
    return encode(worded(data, language))
