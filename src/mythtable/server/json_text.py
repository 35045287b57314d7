"""JSON text, for answers, sockets and the database."""

import ujson


def encode(data: object) -> str:
    """A draft or an old record may hold half of a surrogate pair, which orjson and Pydantic refuse to write."""
    return ujson.dumps(data, escape_forward_slashes=False)
