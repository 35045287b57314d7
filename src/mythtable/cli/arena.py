"""`mythtable arena`."""

import json
import os
from collections.abc import Iterable
from typing import Annotated, Any

import typer
from rich import box
from rich.progress import track
from rich.table import Table
from rich.text import Text

from mythtable.cli.game_options import GameName, Seed, given, players_agree
from mythtable.cli.screen import complain, console, show
from mythtable.core.bot import LEVELS
from mythtable.core.luck import Luck
from mythtable.core.words import plural, series
from mythtable.lab.arena import Tournament
from mythtable.lab.standings import Standings, Tally
from mythtable.registry import rules_of


def arena(
    game: GameName,
    bots: Annotated[str, typer.Option(help=f"A bot for each seat, with commas between: {series(LEVELS, 'or')}.")],
    games: Annotated[int, typer.Option(min=1, max=10**9, help="How many games to play.")] = 100,
    seed: Seed = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=256, help="Processes to use.", show_default="all cores")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
    **options: Any,
) -> None:
    """Let bots play each other, with seats and decks rotated."""
    rules, names = rules_of(game), tuple(name.strip().lower() for name in bots.split(","))
    options = players_agree(game, given(options), len(names), "--bots")
    seed = Luck.from_seed(None).below(1 << 32) if seed is None else seed
    tournament = Tournament(game, names, seed, options)
    tournament.check()
    standings, progress = Standings(tournament), console(stderr=True)
    outcomes = tournament.outcomes(games, jobs or _cores())
    try:
        for outcome in track(
            outcomes, "Playing", games, console=progress, transient=True, disable=not progress.is_terminal
        ):
            standings.add(outcome)
    except KeyboardInterrupt:
        complain(f"Stopped after {standings.games} of {games} games.")
    if standings.games and as_json:
        print(json.dumps(standings.to_dict(), indent=2))
    elif standings.games:
        _report(rules.title, standings)
    if standings.games < games:
        raise typer.Exit(130)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _report(title: str, standings: Standings) -> None:
    interval = standings.rounds_interval
    spread = f" (95%: {interval[0]:.2f} to {interval[1]:.2f})" if interval else ""
    show(Text(f"{title}: {plural(standings.games, 'game')}, seed {standings.tournament.seed}", "bold"))
    show(f"A game lasts {standings.rounds_mean:.2f} rounds{spread}.")
    if standings.hit_round_limit:
        show(f"The round limit ended {standings.hit_round_limit}; {standings.unfinished} have no winner.")
    names = standings.tournament.bots
    labels = [f"{name} {place}" if names.count(name) > 1 else name for place, name in enumerate(names, 1)]
    show(_table("Bots", zip(labels, standings.bots, strict=True), timed=True))
    show(_table("Seats", ((str(seat), tally) for seat, tally in enumerate(standings.seats))))
    for heading, tallies in standings.traits.items():
        show(_table(heading.title(), sorted(tallies.items())))


def _table(heading: str, rows: Iterable[tuple[str, Tally]], timed: bool = False) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, title=" ")
    table.add_column(heading, min_width=10)
    for column in ("Games", "Wins", "95% interval", *["A decision"] * timed):
        table.add_column(column, justify="right")
    for name, tally in rows:
        low, high = tally.interval
        pace = [f"{1000 * tally.seconds / max(1, tally.decisions):.2f} ms"] * timed
        table.add_row(Text(name), str(tally.games), f"{tally.win_rate:.1%}", f"{low:.1%} to {high:.1%}", *pace)
    return table
