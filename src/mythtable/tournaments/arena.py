"""`mythtable.arena`: a tournament from Python. The rest of the package loads on first use, to keep the import quick."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Sequence
from html import escape
from pathlib import Path
from typing import TYPE_CHECKING

from mythtable.core.errors import BadOption, Error
from mythtable.core.io.files import FilePath, name_of
from mythtable.core.io.json_fields import Data
from mythtable.core.messages import trn
from mythtable.core.options import whole
from mythtable.core.words import quote
from mythtable.tournaments.limits import MOST_GAMES, MOST_JOBS

if TYPE_CHECKING:
    from mythtable.tournaments.run import Run


class _Usual(int):
    """A default that can be told from the same number given on purpose."""


USUAL_GAMES: int = _Usual(100)


class ArenaResult:
    """The result of a tournament, as `arena` returns it. It prints as tables, and a notebook shows its report.

    ```python
    result = mythtable.arena("delphi", ["novice", "random"], games=4, seed=1, max_rounds=5)
    print(result)
    print(result.win_rates)
    low, high = result.to_dict()["bots"][0]["interval"]
    ```
    """

    def __init__(self, run: Run) -> None:
        self._run = run

    @property
    def win_rates(self) -> list[float]:
        """Each bot's share of the wins, from 0 to 1, in the order that the bots were given. A shared win is split."""
        return [tally.win_rate for tally in self._run.standings.bots]

    @property
    def ratings(self) -> list[float]:
        """Each bot's Elo rating, in the order that the bots were given. 0 is their mean strength."""
        return [rating.elo for rating in self._run.standings.ratings().bots]

    @property
    def passed(self) -> bool | None:
        """Whether the first bot passed the test that `sprt` asked for, or None if no test has been decided."""
        test = self._run.standings.test
        return test.passed if test else None

    @property
    def decision_seconds(self) -> list[float]:
        """The mean number of seconds that each bot took for a decision, in the order that the bots were given."""
        return [tally.pace for tally in self._run.standings.bots]

    def to_dict(self) -> Data:
        """The result as JSON data, which `mythtable arena --json` prints. It has no timings, so it repeats exactly.

        - `game`, `seed` and `games` say what was played. After Ctrl-C, `games` counts those that were finished.
        - `unfinished` counts the games without a winner, and `hit_round_limit` those that `max_rounds` ended.
        - `stand_in_wins` counts the games that were won in a forfeited seat, and so count for no bot.
        - `rounds_mean` is the mean length of a game, and `rounds_interval` is its 95% interval. `lengths` has the
          count of games for each number of rounds.
        - `bots` has each bot's `name`, `games`, `wins`, `win_rate`, 95% `interval` and number of `forfeits`, in the
          order that the bots were given. Its `elo` is its rating, where 0 is the bots' mean strength and a lead of 120
          wins twice as often at one table. The 95% `elo_interval` starts with null if the games set no lower limit.
        - `sprt` is null, or has the test's `elo0` and `elo1`, its log likelihood ratio `llr`, the `bound` at which
          that decides either way, and `passed`, which is null until then.
        - `seats` has a win rate for each seat.
        - `decks` or `ships` has a win rate for each deck or ship tile, over the games that it played. A second deck
          of one name is `NAME v2`.
        - `details` has those two again, with `games`, `wins`, `win_rate` and `interval` in place of each rate.
        - `forfeits` lists each bot's first 20, with the `game`, the `bot` (its place in `bots`), the `seat`, the
          `round`, the `reason` and the name of the `record`.
        """
        return self._run.standings.to_dict()

    def to_html(self) -> str:
        """The report with its charts, as one HTML page that needs no other file and no network."""
        return self._run.page()

    def __str__(self) -> str:
        from mythtable.tournaments.output.terminal_tables import as_text

        return as_text(self._run.standings)

    def __repr__(self) -> str:
        standings = self._run.standings
        rates = (f"{label} {tally.win_rate:.1%}" for label, tally in standings.labelled)
        games = trn("{count} game", "{count} games", standings.games)
        return f"<ArenaResult of {standings.tournament.game}, {games}: {', '.join(rates)}>"

    def _repr_html_(self) -> str:
        # In a frame, so that its styles leave the notebook alone.
        style = "width:100%;height:44rem;border:0"
        return f'<iframe title="Arena report" sandbox style="{style}" srcdoc="{escape(self.to_html())}"></iframe>'


def arena(
    game: str,
    bots: Sequence[str | Callable[..., object]],
    games: int = USUAL_GAMES,
    *,
    seed: int | None = None,
    jobs: int | None = None,
    cluster: str | None = None,
    out: FilePath | None = None,
    records: bool = False,
    time_limit: float | None = None,
    only: int | None = None,
    progress: bool = True,
    sprt: tuple[float, float] | None = None,
    **options: object,
) -> ArenaResult:
    """Let bots play a tournament, with seats and decks rotated, as the command `mythtable arena` does.

    ```python
    class Last:
        def choose(self, view):
            return view.moves[-1]


    result = mythtable.arena("gods", [Last, "novice", "random"], games=6, seed=1, goal=6)
    print(result.win_rates)
    ```

    - `game` is `"delphi"` or `"gods"`, and `options` are the game's own, as for `new_game`.
    - `bots` has one bot for each seat: a level such as `"adept"`, `"file.py:Class"`, `"module:Class"`, a program as
      `"exec:COMMAND"`, a class, or a `functools.partial` of a class. The class may come from a notebook or a script,
      which needs no `__main__` guard.
      With more bots than seats they play a league, at tables of `players`, and get ratings.
    - `games` is how many games to play. With `sprt` it is the most, and there is no limit unless you give it.
    - `sprt`, such as `(0, 30)`, plays until a sequential test decides whether the first bot leads the second by the
      lower or the higher number of Elo. It errs at most 5% of the time either way. Closer numbers need more games.
    - `seed` fixes the result, for any number of jobs and on a cluster. Without it, the result names the seed it drew.
    - `jobs` is the number of processes. All cores are used by default. With 1 and no `time_limit`, Python bots play
      in this process, where a debugger works but nothing stops one that hangs or crashes.
    - `cluster` is the address of a Dask scheduler to play on instead, such as `"tcp://HOST:8786"`.
    - `out` is a folder in which to keep the results. A run that was stopped goes on from what the folder holds.
    - `records` keeps each game's record in that folder too.
    - `time_limit` is the most seconds that a bot may take for one decision. Without it, your own bots have 60.
    - `only` plays just the game with this number, counted from 1, in this process, where `breakpoint()` works and
      only a `time_limit` stops a bot that hangs.
    - `progress` shows a progress bar and news of the run on standard error.

    A bot that raises, crashes, returns an illegal move, overruns the time limit or prints over 1 MB for one decision
    forfeits that game, which causes a warning.
    An argument that cannot be used raises `BadOption`, and a run that cannot be finished raises `Error`.
    """
    from mythtable.tournaments.invocation import Invocation
    from mythtable.tournaments.run import Run, settle_seed
    from mythtable.tournaments.tournament import Tournament

    if not isinstance(bots, str | list | tuple):
        raise BadOption(f"Give a list of bots, one for each seat, not {quote(bots)}.")
    listed = list(bots.split(",") if isinstance(bots, str) else bots)
    games = MOST_GAMES if sprt is not None and games is USUAL_GAMES else games
    games, only = _count("games", games, MOST_GAMES) or 100, _count("only", only, MOST_GAMES)
    jobs = _count("jobs", jobs, MOST_JOBS)
    if out is not None:
        name_of(out, BadOption)
    elif records:
        raise BadOption("Records need a folder: pass out as well.")
    folder = None if out is None else Path(out)
    tournament = Tournament.plan(game, listed, settle_seed(seed, folder), options, time_limit, records, sprt)
    typed = [repr(bot) if isinstance(bot, str) else one.spec for bot, one in zip(listed, tournament.bots, strict=True)]
    invocation = Invocation(game, typed, {"seed": tournament.seed, **options, "time_limit": time_limit, "sprt": sprt})
    run = Run(tournament, games, invocation, jobs, cluster, folder, only, progress)
    try:
        run.play()
    except (KeyboardInterrupt, Error) as stop:
        if advice := run.how_to_go_on():
            stop.add_note(advice)
        raise
    for complaint in run.complaints():
        warnings.warn(complaint, stacklevel=2)
    return ArenaResult(run)


def _count(name: str, value: object, most: int) -> int | None:
    try:
        return None if value is None else whole(value, 1, most)
    except ValueError:
        raise BadOption(f"The argument {name} takes a whole number from 1 to {most}, not {quote(value)}.") from None
