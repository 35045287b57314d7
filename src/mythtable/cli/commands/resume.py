"""`mythtable resume`."""

from pathlib import Path
from typing import Annotated

import typer

from mythtable.cli.screen import complain
from mythtable.cli.terminal import match, saving
from mythtable.cli.terminal.loop import Terminal
from mythtable.cli.terminal.match import SEAT_HELP, Hints, Sitting
from mythtable.core.errors import BadOption, BadRecord
from mythtable.core.io.files import contents, name_of
from mythtable.core.messages import joined, message_of, tr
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
            seated = match.read_seats(saved_seats, game.players)
        except BadRecord as cause:
            problem = tr("Cannot open {file}.", file=name_of(file))
            raise BadRecord(joined([problem, message_of(cause), tr("Name the players with --seats.")])) from None
    else:
        seated = match.seats_from_text(match.usual_seats(game, game.to_move or 0) if seats is None else seats, None)
    if len(seated) != game.players:
        raise BadOption(
            tr("This game has {players} players, and --seats names {named}.", players=game.players, named=len(seated))
        )
    if seats is not None and saved_seats:
        match.restore_luck(seated, saved_seats)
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
