"""A bot that is not trusted to behave: it gives a legal move, or a `BotFault`."""

import contextlib
import inspect
import random
import sys
import traceback
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from mythtable.core.errors import BadWeights, Error
from mythtable.core.game import View
from mythtable.core.move import Move, find_typed
from mythtable.core.words import printable, quote

# A class, or anything else that returns an object with `choose(view)`.
Maker = Callable[..., Any]

_PACKAGE = Path(__file__).parent.parent
_LONGEST_REASON = 300
_LONGEST_TRACE = 8000


class BotFault(Error):
    """Its message goes on from the bot's name: "raised KeyError: 3 (mine.py, line 9)"."""

    def __init__(self, reason: str, trace: str = "") -> None:
        super().__init__(reason)
        self.trace = trace


def raised(cause: BaseException) -> BotFault:
    """The exception in a line, with the last place in the user's own code."""
    frames = traceback.extract_tb(cause.__traceback__)
    theirs = [frame for frame in frames if not Path(frame.filename).is_relative_to(_PACKAGE)]
    near = [frame for frame in theirs if not frame.filename.startswith(("<frozen", sys.base_prefix, sys.prefix))]
    place = f" ({Path(near[-1].filename).name}, line {near[-1].lineno})" if near else ""
    try:
        said = f"{type(cause).__name__}: {cause}".removesuffix(": ")
    except Exception:
        said = type(cause).__name__
    below_us = cause.__traceback__.tb_next if cause.__traceback__ else None
    trace = "".join(traceback.format_exception(type(cause), cause, below_us))[-_LONGEST_TRACE:]
    return BotFault(printable(f"raised {said[:_LONGEST_REASON]}{place}"), "\n".join(map(printable, trace.splitlines())))


def takes_seed(maker: Maker) -> bool:
    try:
        return "seed" in inspect.signature(maker).parameters
    except (TypeError, ValueError):
        return False


class CheckedBot:
    """One bot for one game. It is made at `start`, or else at its first decision."""

    def __init__(self, name: str, spec: str, maker: Maker, seed: int) -> None:
        self.name = name
        self.spec = spec
        self.seed = seed
        self._maker = maker
        self._bot: Any = None

    def start(self) -> None:
        try:
            self._bot = self._maker(seed=self.seed) if takes_seed(self._maker) else self._maker()
        except (Exception, SystemExit) as cause:
            raise raised(cause) from cause

    def choose(self, view: View) -> Move:
        moves = view.moves  # before the bot can rebind them
        if self._bot is None:
            self.start()
        try:
            answer: object = self._bot.choose(view)
        except BadWeights:
            raise  # the installation's fault, and no reason to forfeit
        except (Exception, SystemExit) as cause:
            raise raised(cause) from cause
        for move in moves:
            if move is answer:
                return move
        if not isinstance(answer, Move | str):
            # Not its repr, which may hold an address and so differ from run to run.
            shown = quote(answer) if answer is None or type(answer) is int else f"a {type(answer).__name__}"
            raise BotFault(f"returned {shown}, not one of view.moves or its text")
        text = str(answer)[:_LONGEST_REASON]
        found = next((move for move in moves if move.text == text), None) or find_typed(text, moves)
        if found is None:
            raise BotFault(f"chose {quote(text)}, which is not a legal move")
        return found


@contextlib.contextmanager
def shared_generators_seeded(seed: int) -> Iterator[None]:
    """So that a bot that simply calls `random.choice` repeats too. The caller's own sequence goes on afterwards."""
    numpy = sys.modules.get("numpy")
    before = random.getstate(), numpy and numpy.random.get_state()
    random.seed(seed)
    if numpy:
        numpy.random.seed(seed % (1 << 32))
    try:
        yield
    finally:
        random.setstate(before[0])
        if numpy:
            numpy.random.set_state(before[1])
