"""`mythtable deck tune`."""

import contextlib
import json
import sys
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Group

from mythtable.balance.plan import USUAL_BOT
from mythtable.balance.tuning.order import FEWEST_GAMES, USUAL_GAMES, Order
from mythtable.balance.tuning.terminal_tables import tables
from mythtable.cli.commands.balance import ALL_COUNTS, BotName, PlayerCounts, TimeLimit, player_counts
from mythtable.cli.game_options import Cluster, Jobs, Seed
from mythtable.cli.interrupts import on_stop
from mythtable.cli.outputs import free_path, output_path
from mythtable.cli.screen import complain, show, tell
from mythtable.cli.sheets import DeckFile, open_deck, write_deck
from mythtable.core.errors import BadOption
from mythtable.core.io.files import name_of
from mythtable.core.io.json_fields import Data
from mythtable.core.language import worded
from mythtable.core.messages import tr
from mythtable.registry import WORKSHOP
from mythtable.reports.terminal import progress_bar
from mythtable.tournaments.limits import MOST_GAMES
from mythtable.workers.pool import cores


def tune(
    file: DeckFile,
    out: Annotated[
        Path | None,
        typer.Option(metavar="NEW_FILE", help="A new sheet for the changed deck.", show_default="DECK-tuned.xlsx"),
    ] = None,
    lock: Annotated[
        list[str] | None,
        typer.Option(metavar="CARD", help="Leave this card as it is. Repeat it for more.", show_default=False),
    ] = None,
    games: Annotated[
        int, typer.Option(min=FEWEST_GAMES, max=MOST_GAMES, help="The most games to play in all.")
    ] = USUAL_GAMES,
    players: PlayerCounts = ALL_COUNTS,
    bot: BotName = USUAL_BOT,
    time_limit: TimeLimit = None,
    seed: Seed = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Find the fewest changes to numbers and copies that bring a deck within 3 points of fair. It takes minutes.

    A number stays at least 1, and rises by at most 2, or 3 if it is Faith. An Entity's Faith rises by 4, or to 8.

    If it fails, it ends with status 1, and writes the nearest version only if that is clearly fairer than the deck was.

    The JSON has 'fair' (whether it succeeded), 'file', 'changes', and the deck's figures 'before' and 'after'.

    A change has 'card', 'column', 'old', 'new', 'effect', 'effect_interval' and 'printed' (null, 'follows' or 'stale').
    """
    from mythtable.balance.tuning import run  # it needs NumPy, for which no other command should wait

    if jobs and cluster is not None:
        raise BadOption("Give jobs or a cluster, not both: a cluster plays on all its workers' threads.")
    deck = open_deck(file)
    path = output_path(out, f"{deck['name']}-tuned", out.suffix.lower() if out else ".xlsx")
    WORKSHOP.write(deck, path.name)  # refuses a wrong ending now, and not after the games
    try:
        with contextlib.redirect_stdout(sys.stderr), on_stop(), progress_bar() as report:
            order = Order.make(deck, lock or (), bot, player_counts(players), games, seed, time_limit)
            tuned, result = run.tune(order, report, jobs or cores(), cluster, lambda news: tell(news, stderr=True))
    except KeyboardInterrupt:
        complain(tr("Stopped. No file was written."))
        raise typer.Exit(130) from None
    if not as_json:
        show(Group(*tables(result)))
    written = free_path(path) if result["fair"] or result["changes"] else None
    if written:
        write_deck(tuned, written, file)
    tell(_about_file(written, result), stderr=as_json)
    if as_json:
        print(json.dumps(worded(result | {"file": written and str(written)}), indent=2))
    raise typer.Exit(0 if result["fair"] else 1)


def _about_file(path: Path | None, result: Data) -> str:
    if path is None:
        return tr("No file was written.")
    if not result["changes"]:
        return tr("{file} is an unchanged copy.", file=name_of(path))
    if result["fair"]:
        return tr("The tuned deck is {file}.", file=name_of(path))
    return tr("The nearest version, which was not shown to be fair, is {file}.", file=name_of(path))
