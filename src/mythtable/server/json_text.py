"""JSON text, for answers, sockets and the database."""

import json

import orjson

from mythtable.core.language import worded

# A draft or an old record may hold half of a surrogate pair, which orjson refuses to write.
encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def for_reader(data: object) -> str:
    """With its messages in the language of the request."""
    return encode(worded(data))


def for_socket(data: object, language: str) -> str:
    """Several times as fast, for what every move sends to every watcher. All of that is printable text."""
    return orjson.dumps(worded(data, language)).decode()
