"""`mythtable play`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from mythtable.api import new_game
from mythtable.cli.game_options import Seed, given, players_agree
from mythtable.cli.screen import show
from mythtable.cli.terminal import saving
from mythtable.cli.terminal.loop import Terminal
from mythtable.cli.terminal.match import SEAT_HELP, Hints, Sitting, seats_from_text, usual_seats
from mythtable.cli.terminal.welcome import welcome
from mythtable.core.errors import BadOption
from mythtable.core.messages import alternatives, tr
from mythtable.registry import GAMES


def play(
    game: Annotated[
        str | None,
        typer.Argument(metavar=f"[{'|'.join(GAMES)}]", help="Without it, you are asked.", show_default=False),
    ] = None,
    seats: Annotated[str | None, typer.Option(help=SEAT_HELP, show_default="you, against adept")] = None,
    seed: Seed = None,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="Keep the game in this file as it goes.")] = None,
    hints: Hints = None,
    **options: Any,
) -> None:
    """Play a game in the terminal."""
    options = given(options)
    if game is None:
        if seats is not None or options:
            raise BadOption(tr("Name the game that these flags are for: {games}.", games=alternatives(GAMES)))
        try:
            game, seats, options = welcome()
        except (EOFError, KeyboardInterrupt):
            show()
            show(tr("No game was started. 'mythtable --help' lists the commands."))
            return
    if seats is None:
        started = new_game(game, seed=seed, **options)
        seated = seats_from_text(usual_seats(started), seed)
    else:
        seated = seats_from_text(seats, seed)
        started = new_game(game, len(seated), seed, **players_agree(game, options, len(seated), "--seats"))
    sitting = Sitting(started, seated, hints)
    if save is not None:
        saving.save_as(sitting, save)
    Terminal(sitting).run()
