"""The games' options as flags, and what else several commands take. No command names a game's option."""

import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

from mythtable.core.errors import BadOption
from mythtable.core.game import Game
from mythtable.core.game_type import GameType
from mythtable.core.io.json_fields import Data
from mythtable.core.messages import alternatives, tr
from mythtable.core.options import Option, check_options
from mythtable.core.words import quote
from mythtable.registry import GAMES, rules_of
from mythtable.tournaments.limits import MOST_JOBS

GameName = Annotated[str, typer.Argument(metavar="|".join(GAMES), help=alternatives(GAMES), show_default=False)]
Seed = Annotated[int | None, typer.Option(help="The same seed gives the same luck.", show_default=False)]
Jobs = Annotated[int | None, typer.Option(min=1, max=MOST_JOBS, help="Processes to use.", show_default="all cores")]
Cluster = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on the workers of this Dask scheduler.")]
RecordFile = Annotated[Path, typer.Argument(help="A saved game or a record.", show_default=False)]


def _help(option: Option) -> str:
    default = ",".join(map(str, option.default)) if isinstance(option.default, tuple) else option.default
    default = option.unset if default is None else default
    return f"{option.meaning} Takes {option.allowed}." + (f" Default: {default}." if default is not None else "")


def with_game_options(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command that takes `**options` a flag for each option of each game."""
    takers: dict[str, list[tuple[GameType[Any], Option]]] = {}
    for rules in GAMES.values():
        for option in rules.options:
            takers.setdefault(option.name, []).append((rules, option))
    signature = inspect.signature(command)
    parameters = [p for p in signature.parameters.values() if p.kind != p.VAR_KEYWORD]
    for name, uses in takers.items():
        shared = len(uses) > 1
        flag = typer.Option(
            f"--{name.replace('_', '-')}",
            help=" ".join(f"{rules.name}: " * shared + _help(option) for rules, option in uses),
            rich_help_panel="Either game" if shared else uses[0][0].title,
            metavar="VALUE",
            show_default=False,
        )
        annotation = Annotated[str | None, flag]
        parameters.append(inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=annotation))
    command.__signature__ = signature.replace(parameters=parameters)  # type: ignore[attr-defined]
    command.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return command


def given(options: Data) -> Data:
    return {name: value for name, value in options.items() if value is not None}


def players_agree(game: str, options: Data, count: int, flag: str) -> Data:
    """The given options, checked and without `players`, if the list after this flag fits the game."""
    rules = rules_of(game)
    if count not in (counts := rules.player_counts):
        facts = {"game": rules.title, "least": counts[0], "most": counts[-1], "flag": flag, "count": count}
        raise BadOption(tr("{game} is for {least} to {most} players, and {flag} names {count}.", **facts))
    checked = check_options(rules.title, rules.options, options)
    if "players" in options and checked["players"] != count:
        facts = {"players": quote(options["players"]), "flag": flag, "count": count}
        raise BadOption(tr("--players says {players}, but {flag} names {count}.", **facts))
    return {name: checked[name] for name in options if name != "players"}


def check_seat(seat: int | None, game: Game) -> None:
    if seat is not None and seat not in (seats := range(game.players)):
        raise BadOption(tr("A seat is {seats}, not {given}.", seats=alternatives(seats), given=quote(seat)))
