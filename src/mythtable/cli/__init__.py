"""The `mythtable` command."""

import io
import sys
from importlib.metadata import version
from pathlib import Path
from typing import Annotated

import colorama
import typer

from mythtable.cli.commands import arena, database, deck, join, play, puzzles, replay, resume, review, serve, train
from mythtable.cli.game_options import with_game_options
from mythtable.cli.language import FLAG, chosen_language, with_the_flag_first
from mythtable.cli.program import load_game_file
from mythtable.cli.screen import complain
from mythtable.cli.usage import hide_python_types
from mythtable.core.build import BUILD
from mythtable.core.errors import BadOption, Error
from mythtable.core.language import reader_language
from mythtable.registry import GAMES

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(serve.serve)
app.command()(with_game_options(play.play))
app.command()(resume.resume)
app.command()(replay.replay)
app.command()(review.review)
app.command()(with_game_options(arena.arena))
app.command()(join.join)
app.command()(train.train)
app.add_typer(deck.app, name="deck")
app.add_typer(puzzles.app, name="puzzles")
app.add_typer(database.app, name="database")


@app.callback(invoke_without_command=True)
def start(
    context: typer.Context,
    show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
    game_file: Annotated[
        Path | None, typer.Option("--with", metavar="FILE.py", help="Run this file first, to add the game in it.")
    ] = None,
    language: Annotated[
        str | None, typer.Option(FLAG, metavar="TAG", help="Such as en, de or pt-BR. Without it, the locale decides.")
    ] = None,
) -> None:
    """Play The Oracle of Delphi and Battle of the Gods. Without a command, it does what 'serve' does."""
    if show_version:
        print(f"mythtable {version('mythtable')} ({BUILD})")
        raise typer.Exit
    if context.invoked_subcommand not in (None, "serve"):  # there each request has a language of its own
        reader_language.set(chosen_language(language))
    if game_file is not None:
        if context.invoked_subcommand in (None, "serve"):
            raise BadOption("The browser has no board for a game from --with. Use 'play' or 'arena'.")
        load_game_file(game_file)
    if context.invoked_subcommand is None:
        command = typer.main.get_group(app).commands["serve"]  # not the function, which reads no environment
        with command.make_context("serve", [], context) as inner:
            command.invoke(inner)


def _meant(word: str) -> str:
    """What a first word that is no command stands for, where that is plain."""
    for name, group in (("deck", deck.app), ("puzzles", puzzles.app), ("database", database.app)):
        if word in typer.main.get_group(group).commands:
            return f"{name} {word}"
    return f"play {word}" if word in GAMES else "--help" * (word == "help")


def main() -> None:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    colorama.just_fix_windows_console()  # which otherwise prints the codes that should wipe a hand
    hide_python_types()
    try:
        if sys.argv[1:] and (meant := _meant(sys.argv[1])):
            raise BadOption(f"There is no command '{sys.argv[1]}'. Did you mean '{meant}'?")
        app(with_the_flag_first(sys.argv[1:]), prog_name="mythtable")
    except Error as refusal:
        complain(refusal)
        sys.exit(2)
    except KeyboardInterrupt:  # Typer catches it only once it has built its commands
        sys.exit(130)
