"""`mythtable join`."""

import sys
from contextlib import closing, redirect_stdout
from functools import partial
from typing import Annotated

import typer

from mythtable.cli.interrupts import on_stop
from mythtable.cli.screen import complain, tell
from mythtable.core.bot import LEVELS, in_short
from mythtable.core.messages import tr
from mythtable.user_bots.bot_process import BotProcess
from mythtable.user_bots.entrants import OWN_FORMS, enter
from mythtable.user_bots.guard import USUAL_SECONDS

_LINK = "An invitation to a table or to a club, in quotes."
_BOT = f"Your own as {OWN_FORMS}, or one of {', '.join(in_short(LEVELS))}."
_LONGEST_NAME = 40


def join(
    link: Annotated[str, typer.Argument(help=_LINK, show_default=False)],
    bot: Annotated[str, typer.Option(metavar="FILE.py:CLASS", help=_BOT)],
    name: Annotated[str | None, typer.Option(help="What the others see.", show_default="the bot's own")] = None,
    time_limit: Annotated[
        float, typer.Option(metavar="SECONDS", min=0.001, max=1e6, help="A bot that takes longer to decide resigns.")
    ] = USUAL_SECONDS,
    stay: Annotated[bool, typer.Option("--stay", help="After the game, wait and play any rematch.")] = False,
) -> None:
    """Seat a bot at a table or in a club on any server. Run the same command again to go on after a stop.

    It reconnects by itself. A bot that raises, crashes, hangs, floods its output or moves illegally resigns that game,
    and at a table the command then ends with status 1. The bot agrees to end an unrated game early if anybody asks.
    """
    # These are slow to import.
    from mythtable.remote.club import play_in_club
    from mythtable.remote.connection import Connection
    from mythtable.remote.keys import keys_for
    from mythtable.remote.link import Link
    from mythtable.remote.seat import Forfeited
    from mythtable.remote.table import Guest, play_at_table

    where = Link.read(link)
    with redirect_stdout(sys.stderr):
        entrant = enter(bot)
    name = name or entrant.name[:_LONGEST_NAME]
    with keys_for(where, name) as keys, closing(BotProcess(entrant, time_limit)) as process, on_stop():
        guest = Guest(Connection(where.server, partial(tell, stderr=True)), keys, process, name, tell)
        try:
            if where.table:
                play_at_table(guest, where.table, where.invitation, stay)
            else:
                play_in_club(guest, where.invitation)
        except Forfeited as forfeit:
            complain(forfeit)
            raise typer.Exit(1) from None
        except KeyboardInterrupt:
            tell(tr("The bot has stopped, and keeps its place. Run the same command to go on."), stderr=True)
            raise typer.Exit(130) from None
