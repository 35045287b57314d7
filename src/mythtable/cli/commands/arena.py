"""`mythtable arena`."""

import contextlib
import json
import sys
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.console import Group

from mythtable.cli.game_options import Cluster, GameName, Jobs, Seed, given
from mythtable.cli.interrupts import on_stop
from mythtable.cli.program import program
from mythtable.cli.screen import complain, show, tell
from mythtable.cli.terminal.match import EFFORT_HELP
from mythtable.core.bot import LEVELS, in_short
from mythtable.core.errors import BadOption, Error
from mythtable.core.io.files import name_of
from mythtable.core.messages import tr
from mythtable.tournaments.folder import REPORT
from mythtable.tournaments.invocation import Invocation
from mythtable.tournaments.limits import MOST_GAMES
from mythtable.tournaments.outcome import record_name
from mythtable.tournaments.output.terminal_tables import tables
from mythtable.tournaments.run import Run, settle_seed
from mythtable.tournaments.tournament import Tournament
from mythtable.user_bots.entrants import OWN_FORMS

_BOTS = (
    f"A bot for each seat, with commas between: {', '.join(in_short(LEVELS))}, or your own as {OWN_FORMS}. "
    f"{EFFORT_HELP} More bots than seats play a league, at tables of --players."
)
_GAMES = "How many games to play. With --sprt it is the most, and there is no limit unless you give it."
_LIMIT = "A bot that takes longer over a decision forfeits. Without it, your own bots have 60 seconds."
_SPRT = "Play until a sequential test decides whether the first bot leads the second by ELO0 or by ELO1, as in 0,30."
_OUT = "Keep the result, a CSV row a game and an HTML report here. A run that was stopped goes on from it."


def arena(
    context: typer.Context,
    game: GameName,
    bots: Annotated[str, typer.Option(help=_BOTS)],
    games: Annotated[int, typer.Option(min=1, max=MOST_GAMES, help=_GAMES)] = 100,
    sprt: Annotated[str | None, typer.Option(metavar="ELO0,ELO1", help=_SPRT)] = None,
    seed: Seed = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
    out: Annotated[Path | None, typer.Option(metavar="FOLDER", help=_OUT)] = None,
    records: Annotated[bool, typer.Option("--records", help="Keep each game's record in that folder too.")] = False,
    time_limit: Annotated[float | None, typer.Option(metavar="SECONDS", help=_LIMIT)] = None,
    only: Annotated[
        int | None, typer.Option(min=1, max=MOST_GAMES, metavar="N", help="Play game N alone, with a bot's traceback.")
    ] = None,
    **options: Any,
) -> None:
    """Let bots play a match or a league, with seats and decks rotated."""
    names, typed = [name.strip() for name in bots.split(",")], given(options)
    if sprt is not None and (source := context.get_parameter_source("games")) and source.name == "DEFAULT":
        games = MOST_GAMES
    if records and out is None:
        raise BadOption("--records needs a folder: give --out as well.")
    # What a bot prints must not spoil the JSON.
    with contextlib.redirect_stdout(sys.stderr):
        tournament = Tournament.plan(game, names, settle_seed(seed, out), typed, time_limit, records, sprt)
        settings = {"seed": tournament.seed, **typed, "time_limit": time_limit, "sprt": sprt}
        invocation = Invocation(game, names, settings, program())
        run = Run(tournament, games, invocation, jobs, cluster, out, only, progress=True)
        status = _play(run)
    if run.standings.games and status != 2:
        if as_json:
            print(json.dumps(run.standings.to_dict(), indent=2))
        else:
            show(Group(*tables(run.standings)))
    for complaint in run.complaints():
        complain(complaint)
    if run.kept and run.standings.games and not only:
        tell(tr("The report is {file}.", file=name_of(run.kept / REPORT)), stderr=True)
    if run.kept and only and records:
        tell(tr("The record is {file}.", file=name_of(run.kept / record_name(only))), stderr=True)
    if advice := run.how_to_go_on():
        complain(advice)
    elif status == 130 and not run.standings.games:
        complain(tr("Stopped before any game was finished."))
    raise typer.Exit(status)


def _play(run: Run) -> int:
    """The exit status."""
    try:
        with on_stop():
            run.play()
    except KeyboardInterrupt:
        return 130
    except Error as refusal:
        complain(refusal)
        return 2
    return 1 if run.standings.forfeits else 0
