"""`mythtable play`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from mythtable.cli.game_options import Seed, given, players_agree
from mythtable.cli.screen import show
from mythtable.cli.terminal import saving
from mythtable.cli.terminal.match import (
    SEAT_HELP,
    Hints,
    LuckSource,
    Sitting,
    check_seats,
    seats_from_text,
    unseen_in,
    usual_seats,
)
from mythtable.cli.terminal.real_loop import terminal_for
from mythtable.cli.terminal.welcome import welcome
from mythtable.core.errors import BadOption
from mythtable.core.formats import read_position
from mythtable.core.game import Game
from mythtable.core.io.files import name_of, read_json
from mythtable.core.io.json_fields import Data, Field
from mythtable.core.luck import Luck
from mythtable.core.messages import alternatives, tr
from mythtable.core.options import check_options
from mythtable.registry import GAMES, rules_of


def play(
    game: Annotated[
        str | None,
        typer.Argument(metavar=f"[{'|'.join(GAMES)}]", help="Without it, you are asked.", show_default=False),
    ] = None,
    seats: Annotated[str | None, typer.Option(help=SEAT_HELP, show_default="you, against adept")] = None,
    seed: Seed = None,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="Keep the game in this file as it goes.")] = None,
    hints: Hints = None,
    luck: LuckSource = None,
    position: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Start from this position, such as one from the editor.")
    ] = None,
    **options: Any,
) -> None:
    """Play a game in the terminal."""
    options = given(options)
    if game is None:
        if seats is not None or position or options:
            raise BadOption(tr("Name the game that these flags are for: {games}.", games=alternatives(GAMES)))
        try:
            game, seats, options = welcome()
        except (EOFError, KeyboardInterrupt):
            show()
            show(tr("No game was started. 'mythtable --help' lists the commands."))
            return
    seated = None if seats is None else seats_from_text(seats, game, seed)
    if position is not None:
        started = _from_file(position, game, seed, options)
    elif seated is None:
        started = _dealt(game, seed, options)
    else:
        started = _dealt(game, seed, {"players": len(seated), **players_agree(game, options, len(seated), "--seats")})
    seated = seated or seats_from_text(usual_seats(started, (position and started.to_move) or 0), game, seed)
    check_seats(started, seated)
    if luck != "ask":
        started._resolve_chance()
    sitting = Sitting(started, seated, hints, luck == "ask", unseen_in(seats or ""))
    if save is not None:
        saving.save_as(sitting, save)
    terminal_for(sitting).run()


def _dealt(name: str, seed: int | None, options: Data) -> Game:
    """As `new_game`, but before the first roll or draw."""
    rules, luck = rules_of(name), Luck.from_seed(seed)
    return Game(rules, rules.deal(check_options(rules.title, rules.options, options), luck), luck)


def _from_file(path: Path, name: str, seed: int | None, options: Data) -> Game:
    if options:
        raise BadOption(tr("A position has its own options, so --position takes none of the game's flags."))
    rules, _, state = read_position(Field(read_json(path), "position"), GAMES)
    if rules is not rules_of(name):
        raise BadOption(tr("{file} is a position of {title}.", file=name_of(path), title=rules.title))
    return Game(rules, state, Luck.from_seed(seed))
