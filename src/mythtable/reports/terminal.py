"""A table of figures and a progress bar, for a terminal."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext

from rich import box, progress
from rich.console import Console
from rich.table import Table
from rich.text import Text

from mythtable.core.language import worded
from mythtable.core.messages import tr


def line(words: str, style: str = "") -> Text:
    return Text(worded(words), style)


def figures_table(headings: Sequence[str], rows: Iterable[Sequence[str | Text]]) -> Table:
    """Each row is a name and then its figures."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, title=" ")
    table.add_column(line(headings[0]), min_width=10, overflow="fold")
    for heading in headings[1:]:
        table.add_column(line(heading), justify="right", no_wrap=True)
    for row in rows:
        table.add_row(*(line(cell) if isinstance(cell, str) else cell for cell in row))
    return table


@contextmanager
def progress_bar(
    games: int = 0, done: int = 0, note: str = "", *, wanted: bool = True, lines: bool = False
) -> Iterator[Callable[[float, str], None]]:
    """Gives the function to call with the `games` played, or without those the share done, and a note.

    It shows on standard error, in a terminal or a notebook. Elsewhere `lines` prints each new note.
    """
    screen = Console(stderr=True, markup=False, highlight=False, emoji=False)
    drawn = wanted and (screen.is_terminal or screen.is_jupyter)
    columns: list[str | progress.ProgressColumn] = [progress.BarColumn()]
    if games:
        columns = [worded(tr("Playing")), *columns, progress.MofNCompleteColumn(), progress.TimeRemainingColumn()]
    else:
        columns += [progress.TaskProgressColumn(), progress.TimeElapsedColumn()]
    columns.append(progress.TextColumn("{task.description}", markup=False))
    bar = progress.Progress(*columns, console=screen, transient=True, refresh_per_second=4)
    task = bar.add_task(worded(note), total=games or 1, completed=done)

    def report(done: float, note: str) -> None:
        if lines and not drawn and worded(note) != bar.tasks[0].description:
            screen.print(f"{done:4.0%} {worded(note)}", soft_wrap=True)
        bar.update(task, completed=done, description=worded(note))

    with bar if drawn else nullcontext():
        yield report
