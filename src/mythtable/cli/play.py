"""`mythtable play`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from mythtable.api import new_game
from mythtable.cli import saving
from mythtable.cli.game_options import GameName, Seed, given, players_agree
from mythtable.cli.sitting import SEAT_HELP, Sitting, seats_from_text, usual_seats
from mythtable.cli.terminal import Terminal


def play(
    game: GameName,
    seats: Annotated[str | None, typer.Option(help=SEAT_HELP, show_default="you, against adept")] = None,
    seed: Seed = None,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="Keep the game in this file as it goes.")] = None,
    **options: Any,
) -> None:
    """Play a game in the terminal."""
    options = given(options)
    if seats is None:
        started = new_game(game, seed=seed, **options)
        seated = seats_from_text(usual_seats(started.players), seed)
    else:
        seated = seats_from_text(seats, seed)
        started = new_game(game, len(seated), seed, **players_agree(game, options, len(seated), "--seats"))
    sitting = Sitting(started, seated, None)
    if save is not None:
        saving.save_as(sitting, save)
    Terminal(sitting).run()
