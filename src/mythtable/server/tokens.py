"""Unguessable strings. Tokens and invitations are only ever kept as digests."""

import hashlib
import re
import secrets

_ID = re.compile(r"[0-9a-f]{24}")


def new_id() -> str:
    return secrets.token_hex(12)


def could_be_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def new_secret() -> tuple[str, str]:
    """A token or invitation, and its digest."""
    secret = secrets.token_urlsafe(24)
    return secret, digest(secret)


def digest(secret: str) -> str:
    """A plain hash is enough, since 192 random bits cannot be searched."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def unknown_digest() -> str:
    """That of a token which nobody was given. A seat that has it is reached only through its profile."""
    return new_secret()[1]
