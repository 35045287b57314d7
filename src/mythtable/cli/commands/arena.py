"""`mythtable arena`."""

import contextlib
import json
import signal
import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from mythtable.cli.game_options import GameName, Seed, given, players_agree
from mythtable.cli.screen import complain, console, show
from mythtable.cli.terminal.match import EFFORT_HELP
from mythtable.cli.terminal.saving import program
from mythtable.core.bot import LEVELS
from mythtable.core.errors import BadOption, Error
from mythtable.core.io.files import name_of
from mythtable.tournaments.arena import MOST_GAMES, MOST_JOBS
from mythtable.tournaments.folder import REPORT
from mythtable.tournaments.invocation import Invocation
from mythtable.tournaments.outcome import record_name
from mythtable.tournaments.run import Run, settle_seed
from mythtable.tournaments.terminal_tables import tables
from mythtable.tournaments.tournament import Tournament
from mythtable.user_bots.entrants import OWN_FORMS

_BOTS = f"A bot for each seat, with commas between: {', '.join(LEVELS)}, or your own as {OWN_FORMS}. {EFFORT_HELP}"
_OUT = "Keep the result, a CSV row a game and an HTML report here. A run that was stopped goes on from it."


def arena(
    game: GameName,
    bots: Annotated[str, typer.Option(help=_BOTS)],
    games: Annotated[int, typer.Option(min=1, max=MOST_GAMES, help="How many games to play.")] = 100,
    seed: Seed = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=MOST_JOBS, help="Processes to use.", show_default="all cores")
    ] = None,
    cluster: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on the workers of this Dask scheduler.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
    out: Annotated[Path | None, typer.Option(metavar="FOLDER", help=_OUT)] = None,
    records: Annotated[bool, typer.Option("--records", help="Keep each game's record in that folder too.")] = False,
    time_limit: Annotated[
        float | None, typer.Option(metavar="SECONDS", help="A bot that takes longer over a decision forfeits.")
    ] = None,
    only: Annotated[
        int | None, typer.Option(min=1, max=MOST_GAMES, metavar="N", help="Play game N alone, with a bot's traceback.")
    ] = None,
    **options: Any,
) -> None:
    """Let bots play each other, with seats and decks rotated."""
    names, typed = [name.strip() for name in bots.split(",")], given(options)
    checked = players_agree(game, typed, len(names), "--bots")
    if records and out is None:
        raise BadOption("--records needs a folder: give --out as well.")
    # What a bot prints must not spoil the JSON.
    with contextlib.redirect_stdout(sys.stderr):
        tournament = Tournament.plan(game, names, settle_seed(seed, out), checked, time_limit, records)
        invocation = Invocation(game, names, {"seed": tournament.seed, **typed, "time_limit": time_limit}, program())
        run = Run(tournament, 1 if only else games, invocation, jobs, cluster, out, progress=True, tell=_tell)
        status = _play(run, only)
    if run.standings.games and status != 2:
        if as_json:
            print(json.dumps(run.standings.to_dict(), indent=2))
        else:
            for part in tables(run.standings):
                show(part)
    for complaint in run.complaints(traces=bool(only)):
        complain(complaint)
    if run.kept and run.standings.games and not only:
        _tell(f"The report is {name_of(run.kept / REPORT)}.")
    if run.kept and only and records:
        _tell(f"The record is {name_of(run.kept / record_name(only))}.")
    if advice := run.how_to_go_on() or "Stopped before any game was finished." * (
        status == 130 and not run.standings.games
    ):
        complain(advice)
    raise typer.Exit(status)


def _play(run: Run, only: int | None) -> int:
    """The exit status."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) != signal.SIG_IGN:  # as under nohup
            signal.signal(getattr(signal, name), signal.default_int_handler)
    try:
        run.play_only(only) if only else run.play()
    except KeyboardInterrupt:
        return 130
    except Error as refusal:
        complain(str(refusal))
        return 2
    return 1 if run.standings.forfeits else 0


def _tell(news: str) -> None:
    console(stderr=True).print(news, soft_wrap=True)
