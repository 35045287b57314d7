"""A bot that is not trusted to behave: it gives a legal move, or a `BotFault`."""

import contextlib
import inspect
import random
import sys
import traceback
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from mythtable.core.errors import BadWeights, Error
from mythtable.core.game import View
from mythtable.core.messages import message_of, tr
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


class Closable(ABC):
    """A bot of ours that must be ended. A user's class may have a `close` that means something else."""

    @abstractmethod
    def close(self) -> None: ...


def raised(cause: BaseException) -> BotFault:
    """The exception in a line, with the last place in the user's own code."""
    if isinstance(cause, BotFault):
        return BotFault(message_of(cause), cause.trace)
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
    # Translators: a reason for a forfeit goes on from the bot's name, as this and those like it do.
    reason = tr("raised {exception}", exception=printable(said[:_LONGEST_REASON] + place))
    return BotFault(reason, "\n".join(map(printable, trace.splitlines())))


def where_it_was(cause: BaseException) -> str:
    """The calls in the user's own code that were under way."""
    frames = traceback.extract_tb(cause.__traceback__)
    theirs = traceback.format_list([frame for frame in frames if not Path(frame.filename).is_relative_to(_PACKAGE)])
    return "\n".join(map(printable, "".join(theirs)[-_LONGEST_TRACE:].splitlines()))


def takes_seed(maker: Maker) -> bool:
    try:
        return "seed" in inspect.signature(maker).parameters
    except (TypeError, ValueError):
        return False


class CheckedBot:
    """One bot for one game. It is made at `start`, or else at its first decision."""

    def __init__(self, name: str, spec: str, maker: Maker, seed: int, own: bool = True) -> None:
        self.own = own  # a user's, and not a level
        self.name = name
        self.spec = spec
        self.seed = seed
        self._maker = maker
        self._bot: Any = None

    @property
    def started(self) -> bool:
        return self._bot is not None

    def close(self) -> None:
        if isinstance(self._bot, Closable):
            self._bot.close()

    def start(self) -> None:
        try:
            self._bot = self._maker(seed=self.seed) if takes_seed(self._maker) else self._maker()
        except (Exception, SystemExit) as cause:
            raise raised(cause) from cause

    def choose(self, view: View) -> Move:
        moves = view.moves  # before the bot can rebind them
        if not self.started:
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
            raise BotFault(tr("returned {answer}, not one of view.moves or its text", answer=shown))
        text = str(answer)[:_LONGEST_REASON]
        found = next((move for move in moves if move.text == text), None) or find_typed(text, moves)
        if found is None:
            raise BotFault(tr("chose {move}, which is not a legal move", move=quote(text)))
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
