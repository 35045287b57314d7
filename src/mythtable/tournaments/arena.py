"""`mythtable.arena`: a tournament from Python. The rest of the lab loads on first use, to keep the import quick."""

from __future__ import annotations

import sys
import warnings
from collections.abc import Callable, Sequence
from html import escape
from pathlib import Path
from typing import TYPE_CHECKING

from mythtable.core.errors import BadOption, Error
from mythtable.core.io.files import FilePath, name_of
from mythtable.core.io.json_fields import Data
from mythtable.core.options import whole
from mythtable.core.words import plural, quote

if TYPE_CHECKING:
    from mythtable.tournaments.run import Run

MOST_GAMES = 10**9
MOST_JOBS = 256


class ArenaResult:
    """What `arena` returns. It prints as tables, and a notebook shows its report."""

    def __init__(self, run: Run) -> None:
        self._run = run

    @property
    def win_rates(self) -> list[float]:
        """From 0 to 1, for each bot in the order given."""
        return [tally.win_rate for tally in self._run.standings.bots]

    @property
    def decision_seconds(self) -> list[float]:
        """The mean time of a decision, for each bot in the order given."""
        return [tally.pace for tally in self._run.standings.bots]

    def to_dict(self) -> Data:
        """What `mythtable arena --json` prints."""
        return self._run.standings.to_dict()

    def to_html(self) -> str:
        """The report, as one page that needs no other file."""
        return self._run.page()

    def __str__(self) -> str:
        from mythtable.tournaments.terminal_tables import as_text

        return as_text(self._run.standings)

    def __repr__(self) -> str:
        standings = self._run.standings
        rates = (f"{label} {rate:.1%}" for label, rate in zip(standings.tournament.labels, self.win_rates, strict=True))
        return f"<ArenaResult of {standings.tournament.game}, {plural(standings.games, 'game')}: {', '.join(rates)}>"

    def _repr_html_(self) -> str:
        # In a frame, so that its styles leave the notebook alone.
        style = "width:100%;height:44rem;border:0"
        return f'<iframe title="Arena report" sandbox style="{style}" srcdoc="{escape(self.to_html())}"></iframe>'


def arena(
    game: str,
    bots: Sequence[str | Callable[..., object]],
    games: int = 100,
    *,
    seed: int | None = None,
    jobs: int | None = None,
    cluster: str | None = None,
    out: FilePath | None = None,
    records: bool = False,
    time_limit: float | None = None,
    only: int | None = None,
    progress: bool = True,
    **options: object,
) -> ArenaResult:
    """Let bots play each other, with seats and decks rotated, as `mythtable arena` does.

    A bot is a level, "file.py:Class", "module:Class" or a class. One that forfeits a game causes a warning.
    """
    from mythtable.tournaments.invocation import Recipe
    from mythtable.tournaments.run import Run, settle_seed
    from mythtable.tournaments.tournament import Tournament

    if not isinstance(bots, str | list | tuple):
        raise BadOption(f"Give a list of bots, one for each seat, not {quote(bots)}.")
    listed = list(bots.split(",") if isinstance(bots, str) else bots)
    games, only = _count("games", games, MOST_GAMES) or 100, _count("only", only, MOST_GAMES)
    jobs = _count("jobs", jobs, MOST_JOBS)
    if out is not None:
        name_of(out, BadOption)
    elif records:
        raise BadOption("Records need a folder: pass out as well.")
    folder = None if out is None else Path(out)
    tournament = Tournament.plan(game, listed, settle_seed(seed, folder), options, time_limit, records)
    typed = [repr(bot) if isinstance(bot, str) else one.spec for bot, one in zip(listed, tournament.bots, strict=True)]
    recipe = Recipe(game, typed, {"seed": tournament.seed, **options, "time_limit": time_limit})
    run = Run(tournament, 1 if only else games, recipe, jobs, cluster, folder, progress)
    if progress:
        run.tell = lambda news: print(news, file=sys.stderr)
    try:
        run.play_only(only) if only else run.play()
    except (KeyboardInterrupt, Error) as stop:
        if advice := run.how_to_go_on():
            stop.add_note(advice)
        raise
    for complaint in run.complaints(traces=bool(only)):
        warnings.warn(complaint, stacklevel=2)
    return ArenaResult(run)


def _count(name: str, value: object, most: int) -> int | None:
    try:
        return None if value is None else whole(value, 1, most)
    except ValueError:
        raise BadOption(f"The argument {name} takes a whole number from 1 to {most}, not {quote(value)}.") from None
