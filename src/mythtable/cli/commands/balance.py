"""`mythtable deck balance`."""

import contextlib
import json
import sys
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Group

from mythtable.balance.findings import Findings
from mythtable.balance.plan import PLAYER_COUNTS, USUAL_BOT, USUAL_GAMES, Plan
from mythtable.balance.report import balance_page
from mythtable.balance.result import games_for, result_of
from mythtable.balance.terminal_tables import tables
from mythtable.balance.wording import looking_further
from mythtable.cli.game_options import Jobs, Seed
from mythtable.cli.interrupts import Interrupter, on_stop
from mythtable.cli.outputs import output_path, write_output
from mythtable.cli.program import command
from mythtable.cli.screen import complain, show, tell
from mythtable.cli.sheets import open_deck
from mythtable.core.errors import BadOption
from mythtable.core.io.files import name_of
from mythtable.core.language import worded
from mythtable.core.messages import alternatives, tr
from mythtable.core.words import quote
from mythtable.registry import WORKSHOP
from mythtable.reports.terminal import progress_bar
from mythtable.tournaments.limits import MOST_GAMES
from mythtable.user_bots.entrants import OWN_FORMS
from mythtable.user_bots.guard import USUAL_SECONDS
from mythtable.workers.pool import cores

_FILES = "Sheets, or built-in decks' names. Without any, all the built-in decks."
_GAMES = f"{USUAL_GAMES}, or {USUAL_GAMES // 2} with --compare"
ALL_COUNTS = ",".join(map(str, PLAYER_COUNTS))

PlayerCounts = Annotated[str, typer.Option(help="Player counts, with commas between.")]
BotName = Annotated[str, typer.Option(help=f"Who plays every seat: a level, or your own bot as {OWN_FORMS}.")]
TimeLimit = Annotated[
    float | None,
    typer.Option(
        metavar="SECONDS", help="Stop if your own bot takes longer over a decision.", show_default=f"{USUAL_SECONDS:g}"
    ),
]


def balance(
    files: Annotated[list[str] | None, typer.Argument(help=_FILES, show_default=False)] = None,
    compare: Annotated[
        str | None, typer.Option(metavar="FILE", help="Another version of the deck, to play the same games.")
    ] = None,
    games: Annotated[
        int | None, typer.Option(min=1, max=MOST_GAMES, help="Games at each player count.", show_default=_GAMES)
    ] = None,
    players: PlayerCounts = ALL_COUNTS,
    bot: BotName = USUAL_BOT,
    time_limit: TimeLimit = None,
    seed: Seed = None,
    jobs: Jobs = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, and write a report only with --out.")] = False,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A new file for the report.", show_default="DECK-balance.html")
    ] = None,
) -> None:
    """Measure a deck and its cards in games between bots. Ctrl-C reports on the games so far."""
    decks = [open_deck(file) for file in files or WORKSHOP.built_in]
    other = None if compare is None else open_deck(compare)
    with contextlib.redirect_stdout(sys.stderr):  # what a user's bot prints must stay out of the results
        plan = Plan.make(decks, other, bot, player_counts(players), games, seed, time_limit)
    stem = f"{plan.names[0] if len(decks) == 1 else 'decks'}-balance"
    report = None if as_json and out is None else output_path(out, stem, ".html")
    findings = _play(plan, jobs or cores())
    if not findings.games:
        complain(tr("Stopped before any game was finished."))
        raise typer.Exit(130)
    result = result_of(findings)
    if as_json:
        print(json.dumps(worded(result), indent=2))
    else:
        show(Group(*tables(result)))
    if report:
        page = balance_page(result, command(*plan.words(files or [], compare)))
        report = write_output(report, page.encode())
        tell(tr("The report is {file}.", file=name_of(report)), stderr=as_json)
    raise typer.Exit(130 if findings.games < plan.total else 0)


def player_counts(players: str) -> list[int]:
    known = {str(count): count for count in PLAYER_COUNTS}
    words = players.replace(",", " ").split()
    if not words or not known.keys() >= set(words):
        facts = {"counts": alternatives(known), "example": ALL_COUNTS, "given": quote(players)}
        raise BadOption(tr("--players takes {counts}, or several as in {example}, not {given}.", **facts))
    return [known[word] for word in words]


def _play(plan: Plan, jobs: int) -> Findings:
    findings, interrupter, note = Findings(plan), Interrupter(), tr("Ctrl-C reports on these")
    with (
        contextlib.suppress(KeyboardInterrupt),
        contextlib.redirect_stdout(sys.stderr),
        on_stop(interrupter),
        progress_bar(plan.total, note=note) as report,
        contextlib.closing(games_for(findings, jobs)) as games,
    ):
        for played in games:
            with interrupter.undisturbed():
                findings.add(played)
            further = looking_further(played.number - plan.total, len(plan.further))
            report(findings.games, note if played.trial else further)
    return findings
