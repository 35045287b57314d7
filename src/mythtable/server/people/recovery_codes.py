"""A code that somebody can copy onto paper and type again."""

import secrets
from typing import Final

from mythtable.server import tokens

_LETTERS: Final = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32
_LOOKALIKES: Final = str.maketrans("OIL", "011", "-")
_GROUPS, _IN_A_GROUP = 5, 4  # 100 bits, which cannot be searched even with the digests in hand


def new_code() -> tuple[str, str]:
    """The code, and its digest."""
    code = "-".join("".join(secrets.choice(_LETTERS) for _ in range(_IN_A_GROUP)) for _ in range(_GROUPS))
    return code, digest(code)


def digest(typed: str) -> str:
    """Case, spaces and hyphens do not matter."""
    return tokens.digest("".join(typed.split()).upper().translate(_LOOKALIKES))
