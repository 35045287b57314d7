"""`mythtable deck balance`."""

import contextlib
import json
import shlex
import signal
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Annotated

import typer
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from mythtable.balance.findings import Findings
from mythtable.balance.plan import PLAYER_COUNTS, USUAL_BOT, USUAL_GAMES, Plan
from mythtable.balance.report import balance_page
from mythtable.balance.result import result_of
from mythtable.balance.terminal_tables import tables
from mythtable.cli.game_options import Seed
from mythtable.cli.outputs import output_path, write_output
from mythtable.cli.screen import complain, console, show
from mythtable.cli.sheets import open_deck
from mythtable.cli.terminal.saving import program
from mythtable.core.bot import LEVELS
from mythtable.core.errors import BadOption
from mythtable.core.io.files import name_of
from mythtable.core.words import printable, quote, series
from mythtable.registry import WORKSHOP
from mythtable.tournaments.arena import MOST_GAMES, MOST_JOBS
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
    jobs: Annotated[
        int | None, typer.Option(min=1, max=MOST_JOBS, help="Processes to use.", show_default="all cores")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, and write a report only with --out.")] = False,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A new file for the report.", show_default="DECK-balance.html")
    ] = None,
) -> None:
    """Measure a deck and its cards in games between bots. Ctrl-C reports on the games so far."""
    if names_own_bot(bot):
        raise BadOption(f"--bot takes a level: {series(LEVELS, 'or')}. Your own bot can play a deck in 'arena'.")
    decks = [open_deck(file) for file in files or WORKSHOP.built_in]
    other = None if compare is None else open_deck(compare)
    plan = Plan.make(decks, other, bot.strip().lower(), _counts(players), games, seed)
    stem = f"{plan.names[0] if len(decks) == 1 else 'decks'}-balance"
    report = None if as_json and out is None else output_path(out, stem, ".html")
    findings = _play(plan, jobs or cores())
    if not findings.games:
        complain("Stopped before any game was finished.")
        raise typer.Exit(130)
    result = result_of(findings)
    if as_json:
        print(json.dumps(result, indent=2))
    else:
        for part in tables(result):
            show(part)
    if report:
        command = f"{program()} {printable(shlex.join(plan.words(files or [], compare)))}"
        report = write_output(report, balance_page(result, command).encode())
        console(stderr=as_json).print(f"The report is {name_of(report)}.", soft_wrap=True)
    raise typer.Exit(130 if findings.games < plan.total else 0)


def _counts(players: str) -> list[int]:
    known = {str(count): count for count in PLAYER_COUNTS}
    words = players.replace(",", " ").split()
    if not words or not known.keys() >= set(words):
        raise BadOption(f"--players takes {series(known, 'or')}, or several as in {_ALL_COUNTS}, not {quote(players)}.")
    return [known[word] for word in words]


def _play(plan: Plan, jobs: int) -> Findings:
    findings, screen = Findings(plan), console(stderr=True)
    columns = "Playing", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn(), "Ctrl-C reports on these"
    with (
        contextlib.suppress(KeyboardInterrupt),
        _stopping() as undisturbed,
        Progress(*columns, console=screen, transient=True, refresh_per_second=4, disable=not screen.is_terminal) as bar,
        contextlib.closing(plan.run(jobs)) as games,
    ):
        task = bar.add_task("", total=plan.total)
        for played in games:
            with undisturbed():
                findings.add(played)
            bar.advance(task)
    return findings


@contextlib.contextmanager
def _stopping() -> Iterator[Callable[[], contextlib.AbstractContextManager[None]]]:
    """Ctrl-C and a kill both interrupt, but wait for the end of an undisturbed block: no game is half counted."""
    busy = asked = False

    def stop(*_: object) -> None:
        nonlocal asked
        asked = True
        if not busy:
            raise KeyboardInterrupt

    @contextlib.contextmanager
    def undisturbed() -> Iterator[None]:
        nonlocal busy
        busy = True
        yield
        busy = False
        if asked:
            raise KeyboardInterrupt

    before = {number: signal.signal(number, stop) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield undisturbed
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
