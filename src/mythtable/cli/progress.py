"""A progress bar on standard error, for work that knows its share done."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

from mythtable.cli.screen import console


@contextmanager
def progress(lines: bool = False) -> Iterator[Callable[[float, str], None]]:
    """Where no bar can be drawn, it keeps quiet, or with `lines` prints each new note."""
    screen = console(stderr=True)
    columns = BarColumn(), TaskProgressColumn(), TimeElapsedColumn(), TextColumn("{task.description}", markup=False)
    bar = Progress(*columns, console=screen, transient=True, refresh_per_second=4)
    task = bar.add_task("", total=1)

    def report(done: float, note: str) -> None:
        if lines and not screen.is_terminal and note != bar.tasks[0].description:
            screen.print(f"{done:4.0%} {note}", soft_wrap=True)
        bar.update(task, completed=done, description=note)

    if screen.is_terminal:
        with bar:
            yield report
    else:
        yield report
