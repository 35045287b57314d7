"""JSON text, for answers, sockets and the database."""

import json

import orjson


def encode(data: object) -> str:
    try:
        return orjson.dumps(data).decode()
    except TypeError:  # a lone surrogate, a huge number or a key that is no text: rare, so it may be slow
        return json.dumps(data, separators=(",", ":"))
