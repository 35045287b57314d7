"""Printing and asking. Nothing printed here is read as markup, so users' text stays text."""

import contextlib
import ctypes
import sys
from collections.abc import Iterable
from functools import cache
from itertools import groupby

from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from mythtable.core.events import Event

_WIPE = "\x1b[H\x1b[2J\x1b[3J"  # the scrollback too


@cache
def console(stderr: bool = False) -> Console:
    return Console(stderr=stderr, markup=False, highlight=False, emoji=False)


def show(*things: RenderableType, style: str = "") -> None:
    console().print(*things, style=style or None)


def tell(sentence: str) -> None:
    """A line that may hold a path or a command, and so is never broken."""
    console().print(sentence, soft_wrap=True)


def complain(sentence: str) -> None:
    console(stderr=True).print(sentence, style="red", soft_wrap=True)


def at_keyboard() -> bool:
    return sys.stdin is not None and sys.stdin.isatty() and console().is_terminal


def room() -> tuple[int, int]:
    """Columns and lines. Piped output has no bottom edge."""
    return console().width, console().height if console().is_terminal else sys.maxsize


def ask(prompt: str) -> str:
    """A line of input. Raises EOFError when there is none."""
    if sys.stdin is None:
        raise EOFError
    if not at_keyboard():
        line = input(prompt)
        print()
        return line.strip()
    with contextlib.suppress(ImportError):
        import readline  # noqa: F401 (importing it gives `input` editing and a history)
    return input(prompt).strip()


def agrees(question: str) -> bool:
    return ask(f"{question} (y/n)> ").lower() in ("y", "yes")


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
    for term, meaning in rows:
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
    """Events of one kind. "Drawn: A." and "Drawn: B." become "Drawn: A, B."."""
    first = alike[0]
    label = first.text.partition(": ")[0] + ": "
    if all(event.text.startswith(label) for event in alike):
        text = label + ", ".join(event.text.removeprefix(label).removesuffix(".") for event in alike) + "."
    else:
        text = " ".join(event.text for event in alike)
    return Text(text, "bold" if first.kind == "round" else "italic cyan" if first.audience else "")
