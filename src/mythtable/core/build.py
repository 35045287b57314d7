"""Which build this is."""

from typing import Final

from mythtable.core import state

COMPILED: Final = not state.__file__.endswith((".py", ".pyc"))
BUILD: Final = "compiled" if COMPILED else "plain Python"
