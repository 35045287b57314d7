"""Printing and asking. Nothing printed here is read as markup, so users' text stays text."""

import contextlib
import ctypes
import sys
from collections.abc import Iterable
from functools import cache
from itertools import groupby

from rich.console import Console, RenderableType
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from mythtable.core.errors import Error
from mythtable.core.events import Event
from mythtable.core.language import worded
from mythtable.core.messages import joined, merged, message_of

_WIPE = "\x1b[H\x1b[2J\x1b[3J"  # the scrollback too


@cache
def console(stderr: bool = False) -> Console:
    return Console(stderr=stderr, markup=False, highlight=False, emoji=False)


def show(*things: RenderableType, style: str = "") -> None:
    console().print(*worded(things), style=style or None)


def show_title(title: str) -> None:
    show(Rule(Text(worded(title), "bold")))


def show_heading(words: str) -> None:
    show(Rule(Text(worded(words)), style="dim"))


def tell(sentence: str, stderr: bool = False) -> None:
    """A line that may hold a path or a command, and so is never broken."""
    console(stderr).print(worded(sentence), soft_wrap=True)


def complain(cause: str | Error) -> None:
    sentence = cause if isinstance(cause, str) else message_of(cause)
    console(stderr=True).print(worded(sentence), style="red", soft_wrap=True)


def at_keyboard() -> bool:
    return sys.stdin is not None and sys.stdin.isatty() and console().is_terminal


def room() -> tuple[int, int]:
    """Columns and lines. Piped output has no bottom edge."""
    return console().width, console().height if console().is_terminal else sys.maxsize


def ask(prompt: str) -> str:
    """A line of input. Raises EOFError when there is none."""
    if sys.stdin is None:
        raise EOFError
    prompt = f"{worded(prompt)}> "
    if not at_keyboard():
        line = input(prompt)
        print()
        return line.strip()
    with contextlib.suppress(ImportError):
        import readline  # noqa: F401 (importing it gives `input` editing and a history)
    return input(prompt).strip()


def agrees(question: str) -> bool:
    return ask(joined([question, "(y/n)"])).lower() in ("y", "yes")


def wipe() -> None:
    """Leave nothing of the last player: not on the screen, nor behind the up arrow."""
    if "readline" in sys.modules:
        sys.modules["readline"].clear_history()
    if sys.platform == "win32":
        # There the console keeps the typed lines, and drops those for which it has no room.
        kernel = ctypes.windll.kernel32
        history = (ctypes.c_uint * 4)(16)  # CONSOLE_HISTORY_INFO: its own size, lines, buffers and flags
        if kernel.GetConsoleHistoryInfo(history):
            for lines in (0, history[1]):
                history[1] = lines
                kernel.SetConsoleHistoryInfo(history)
    if console().is_terminal:
        console().file.write("\n" * 200 if console().is_dumb_terminal else _WIPE)


def definitions(rows: Iterable[tuple[str, str]]) -> Table:
    grid = Table.grid(padding=(0, 2))
    grid.add_column(style="bold", max_width=30)
    grid.add_column()
    for term, meaning in worded(list(rows)):
        grid.add_row(Text(term), Text(meaning))
    return grid


def show_events(events: Iterable[Event]) -> None:
    """The log, as a paragraph for each run of events about one player. Private ones stand out."""
    grid = Table.grid()
    for _, run in groupby(events, key=lambda event: (event.seat, event.kind == "round")):
        sentences = [_sentence(list(alike)) for _, alike in groupby(run, key=lambda event: event.kind)]
        grid.add_row(Text("· ", "dim"), Text(" ").join(sentences))
    if grid.row_count:
        show(grid)


def _sentence(alike: list[Event]) -> Text:
    """Events of one kind."""
    first, text = alike[0], worded(merged([event.text for event in alike]))
    return Text(text, "bold" if first.kind == "round" else "italic cyan" if first.audience else "")
