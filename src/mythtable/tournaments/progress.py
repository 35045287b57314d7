"""A progress bar on standard error, with the leader so far."""

import contextlib
from collections.abc import Callable, Iterator

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

from mythtable.tournaments.standings import Standings


@contextlib.contextmanager
def progress_bar(standings: Standings, games: int, wanted: bool) -> Iterator[Callable[[], None]]:
    """Gives the function to call after each game. It shows only in a terminal or a notebook."""
    console = Console(stderr=True, markup=False, highlight=False, emoji=False)
    if not wanted or not (console.is_terminal or console.is_jupyter):
        yield lambda: None
        return
    labels = standings.tournament.labels
    columns = BarColumn(), MofNCompleteColumn(), TimeRemainingColumn(), TextColumn("{task.description}", markup=False)
    with Progress("Playing", *columns, console=console, transient=True, refresh_per_second=4) as bar:
        task = bar.add_task("", total=games, completed=standings.games)

        def advance() -> None:
            place = max(range(len(labels)), key=lambda place: standings.bots[place].shares)
            lead = f"{labels[place]} leads with {standings.bots[place].win_rate:.0%}"
            bar.update(task, completed=standings.games, description=lead)

        yield advance
