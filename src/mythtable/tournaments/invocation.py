"""How the user asked for a run, so that a message can say how to go on with it or repeat one game."""

import os
import shlex
from collections.abc import Sequence
from dataclasses import dataclass

from mythtable.core.io.json_fields import Data
from mythtable.core.words import printable


@dataclass(frozen=True)
class Invocation:
    game: str
    bots: Sequence[str]  # as they are typed
    settings: Data  # those that change the games
    program: str = ""  # of a command line; without one it is a call from Python

    def text(self, **more: object) -> str:
        settings = {name: one for name, one in (self.settings | more).items() if one is not None and one is not False}
        if not self.program:
            arguments = [repr(self.game), f"[{', '.join(self.bots)}]"]
            arguments += [f"{name}={_literal(value)}" for name, value in settings.items()]
            return printable(f"mythtable.arena({', '.join(arguments)})")
        words = ["arena", self.game, "--bots", ",".join(self.bots)]
        for name, value in settings.items():
            words += [f"--{name.replace('_', '-')}", *([] if value is True else [str(value)])]
        return printable(f"{self.program} {shlex.join(words)}")


def _literal(value: object) -> str:
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_literal, value))}]"
    return "..." if isinstance(value, dict) else repr(os.fspath(value) if isinstance(value, os.PathLike) else value)
