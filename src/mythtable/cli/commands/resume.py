"""`mythtable resume`."""

from pathlib import Path
from typing import Annotated

import typer

from mythtable.cli.screen import complain
from mythtable.cli.terminal import match, saving
from mythtable.cli.terminal.match import SEAT_HELP, Hints, LuckSource, Sitting
from mythtable.cli.terminal.real_loop import terminal_for
from mythtable.core.errors import BadRecord
from mythtable.core.io.files import contents, name_of
from mythtable.core.messages import joined, message_of, tr
from mythtable.core.records.record import open_record
from mythtable.registry import GAMES


def resume(
    file: Annotated[Path, typer.Argument(help="A saved game.", show_default=False)],
    seats: Annotated[str | None, typer.Option(help=SEAT_HELP, show_default="as saved")] = None,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="Go on in this file, not the first.")] = None,
    hints: Hints = None,
    luck: LuckSource = None,
) -> None:
    """Go on with a saved game."""
    stored = contents(file)  # first, so that a change from here on is noticed
    record = open_record(file, GAMES)
    real_table = record.private.get("real_table") if record.private else None
    asks_luck = luck == "ask" if luck else real_table is not None
    game = record.last_step() if asks_luck else record.game()
    unseen = match.unseen_in(seats or "")
    if seats is None and real_table:
        unseen = [seat.seat(game.players) for seat in real_table["unseen"].items(0, game.players)]
    saved_seats = record.private.get("seats") if record.private else None
    if seats is None and saved_seats:
        try:
            seated = match.read_seats(saved_seats, game.players)
        except BadRecord as cause:
            problem = tr("Cannot open {file}.", file=name_of(file))
            raise BadRecord(joined([problem, message_of(cause), tr("Name the players with --seats.")])) from None
    else:
        named = match.usual_seats(game, game.to_move or 0) if seats is None else seats
        seated = match.seats_from_text(named, game.name, None)
    match.check_seats(game, seated)
    if seats is not None and saved_seats:
        match.restore_luck(seated, saved_seats)
    if record.caveat:
        complain(record.caveat)
    if hints is None and record.private and (saved := record.private.get("hints")):
        hints = saved.value is True
    sitting = Sitting(game, seated, hints, asks_luck, unseen)
    # A record made for sharing must not turn into a private save behind its owner's back.
    if record.private and not game.over:
        sitting.path, sitting.stored = file, stored
    if save is not None:
        saving.save_as(sitting, save)
    terminal_for(sitting, resumed=True).run()
