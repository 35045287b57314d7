"""Which build this is, and what compiled code needs of plain Python. This module is never compiled."""

from typing import Final

from mythtable.core import state

COMPILED: Final = not state.__file__.endswith((".py", ".pyc"))
BUILD: Final = "compiled" if COMPILED else "plain Python"


def pause() -> None:
    """Let Ctrl-C and other threads in, which compiled code never does. A search calls this at each position."""
