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

if TYPE_CHECKING:
    from mythtable.tournaments.run import Run

MOST_GAMES = 10**9
MOST_JOBS = 256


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
          order that the bots were given.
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
        from mythtable.tournaments.terminal_tables import as_text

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
    """Let bots play a tournament, with seats and decks rotated, as the command `mythtable arena` does.

    ```python
    class Last:
        def choose(self, view):
            return view.moves[-1]


    result = mythtable.arena("gods", [Last, "novice", "random"], games=6, seed=1, goal=6)
    print(result.win_rates)
    ```

    - `game` is `"delphi"` or `"gods"`, and `options` are the game's own, as for `new_game`.
    - `bots` has one bot for each seat: a level such as `"adept"`, `"file.py:Class"`, `"module:Class"`, a class, or a
      `functools.partial` of a class. The class may come from a notebook or a script, which needs no `__main__` guard.
    - `games` is how many games to play.
    - `seed` fixes the result, for any number of jobs and on a cluster. Without it, the result names the seed it drew.
    - `jobs` is the number of processes. All cores are used by default.
    - `cluster` is the address of a Dask scheduler to play on instead, such as `"tcp://HOST:8786"`.
    - `out` is a folder in which to keep the results. A run that was stopped goes on from what the folder holds.
    - `records` keeps each game's record in that folder too.
    - `time_limit` is the most seconds that a bot may take for one decision.
    - `only` plays just the game with this number, counted from 1, in this process, where `breakpoint()` works.
    - `progress` shows a progress bar and news of the run on standard error.

    A bot that raises, returns an illegal move or overruns the time limit forfeits that game, which causes a warning.
    An argument that cannot be used raises `BadOption`, and a run that cannot be finished raises `Error`.
    """
    from mythtable.tournaments.invocation import Invocation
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
    invocation = Invocation(game, typed, {"seed": tournament.seed, **options, "time_limit": time_limit})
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
