"""`mythtable resume`."""

from pathlib import Path
from typing import Annotated

import typer

from mythtable.cli.screen import complain
from mythtable.cli.terminal import saving
from mythtable.cli.terminal.loop import Terminal
from mythtable.cli.terminal.match import (
    SEAT_HELP,
    Hints,
    Sitting,
    read_seats,
    restore_luck,
    seats_from_text,
    usual_seats,
)
from mythtable.core.errors import BadOption, BadRecord
from mythtable.core.io.files import contents, name_of
from mythtable.core.records.record import open_record
from mythtable.registry import GAMES


def resume(
    file: Annotated[Path, typer.Argument(help="A saved game.", show_default=False)],
    seats: Annotated[str | None, typer.Option(help=SEAT_HELP, show_default="as saved")] = None,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="Go on in this file, not the first.")] = None,
    hints: Hints = None,
) -> None:
    """Go on with a saved game."""
    stored = contents(file)  # first, so that a change from here on is noticed
    record = open_record(file, GAMES)
    game = record.game()
    saved_seats = record.private.get("seats") if record.private else None
    if seats is None and saved_seats:
        try:
            seated = read_seats(saved_seats, game.players)
        except BadRecord as cause:
            raise BadRecord(f"Cannot open {name_of(file)}. {cause} Name the players with --seats.") from None
    else:
        seated = seats_from_text(usual_seats(game, game.to_move or 0) if seats is None else seats, None)
    if len(seated) != game.players:
        raise BadOption(f"This game has {game.players} players, and --seats names {len(seated)}.")
    if seats is not None and saved_seats:
        restore_luck(seated, saved_seats)
    if record.caveat:
        complain(record.caveat)
    if hints is None and record.private and (saved := record.private.get("hints")):
        hints = saved.value is True
    sitting = Sitting(game, seated, hints)
    # A record made for sharing must not turn into a private save behind its owner's back.
    if record.private and not game.over:
        sitting.path, sitting.stored = file, stored
    if save is not None:
        saving.save_as(sitting, save)
    Terminal(sitting, resumed=True).run()
