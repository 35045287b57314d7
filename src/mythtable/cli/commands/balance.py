"""`mythtable deck balance`."""

import contextlib
import json
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Group

from mythtable.balance.findings import Findings
from mythtable.balance.plan import PLAYER_COUNTS, USUAL_BOT, USUAL_GAMES, Plan
from mythtable.balance.report import balance_page
from mythtable.balance.result import result_of
from mythtable.balance.terminal_tables import tables
from mythtable.cli.game_options import Jobs, Seed
from mythtable.cli.interrupts import Interrupter, on_stop
from mythtable.cli.outputs import output_path, write_output
from mythtable.cli.program import command
from mythtable.cli.screen import complain, show, tell
from mythtable.cli.sheets import open_deck
from mythtable.core.bot import LEVELS
from mythtable.core.errors import BadOption
from mythtable.core.io.files import name_of
from mythtable.core.language import worded
from mythtable.core.messages import alternatives, tr
from mythtable.core.words import quote
from mythtable.registry import WORKSHOP
from mythtable.reports.terminal import progress_bar
from mythtable.tournaments.arena import MOST_GAMES
from mythtable.user_bots.entrants import names_own_bot
from mythtable.workers.pool import cores

_FILES = "Sheets, or built-in decks' names. Without any, all the built-in decks."
_GAMES = f"{USUAL_GAMES}, or {USUAL_GAMES // 2} with --compare"
_ALL_COUNTS = ",".join(map(str, PLAYER_COUNTS))


def balance(
    files: Annotated[list[str] | None, typer.Argument(help=_FILES, show_default=False)] = None,
    compare: Annotated[
        str | None, typer.Option(metavar="FILE", help="Another version of the deck, to play the same games.")
    ] = None,
    games: Annotated[
        int | None, typer.Option(min=1, max=MOST_GAMES, help="Games at each player count.", show_default=_GAMES)
    ] = None,
    players: Annotated[str, typer.Option(help="Player counts, with commas between.")] = _ALL_COUNTS,
    bot: Annotated[str, typer.Option(help="The level that plays every seat.")] = USUAL_BOT,
    seed: Seed = None,
    jobs: Jobs = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, and write a report only with --out.")] = False,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A new file for the report.", show_default="DECK-balance.html")
    ] = None,
) -> None:
    """Measure a deck and its cards in games between bots. Ctrl-C reports on the games so far."""
    if names_own_bot(bot):
        raise BadOption(
            tr("--bot takes a level: {levels}. Your own bot can play a deck in 'arena'.", levels=alternatives(LEVELS))
        )
    decks = [open_deck(file) for file in files or WORKSHOP.built_in]
    other = None if compare is None else open_deck(compare)
    plan = Plan.make(decks, other, bot.strip().lower(), _counts(players), games, seed)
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


def _counts(players: str) -> list[int]:
    known = {str(count): count for count in PLAYER_COUNTS}
    words = players.replace(",", " ").split()
    if not words or not known.keys() >= set(words):
        facts = {"counts": alternatives(known), "example": _ALL_COUNTS, "given": quote(players)}
        raise BadOption(tr("--players takes {counts}, or several as in {example}, not {given}.", **facts))
    return [known[word] for word in words]


def _play(plan: Plan, jobs: int) -> Findings:
    findings, interrupter, note = Findings(plan), Interrupter(), tr("Ctrl-C reports on these")
    with (
        contextlib.suppress(KeyboardInterrupt),
        on_stop(interrupter),
        progress_bar(plan.total, note=note) as report,
        contextlib.closing(plan.run(jobs)) as games,
    ):
        for played in games:
            with interrupter.undisturbed():
                findings.add(played)
            report(findings.games, note)
    return findings
