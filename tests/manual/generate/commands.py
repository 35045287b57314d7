"""Every command and flag, from the command line's own help."""

from mythtable.registry import GAMES
from tests.manual.generate.markdown import sentences, table
from tests.manual.shell import commands

# The rules' pages list these.
GAME_OPTIONS = {option.name for game in GAMES.values() for option in game.options}


def page():
    yield "# Command reference"
    yield "This page lists every command and flag. Add `--help` to a command to see its part in the terminal."
    for name, command in commands():
        yield f"## {name}"
        yield " ".join(command.help.split())
        takes_options = {one.name for one in command.params} >= GAME_OPTIONS
        own = [one for one in command.params if not (takes_options and one.name in GAME_OPTIONS)]
        yield table(["Argument or flag", "Meaning"], [(_spelling(one), _meaning(one)) for one in own])
        if takes_options:
            games = " and ".join(f"[{game.title}]({key}-reference.md#options)" for key, game in GAMES.items())
            yield f"It also takes the options of {games} as flags, such as `--max-rounds 20`."


def _spelling(parameter):
    if parameter.param_type_name == "argument":
        return parameter.name.upper()
    value = "" if parameter.is_flag else f" {parameter.metavar or parameter.name.upper()}"
    return ", ".join(f"`{flag}{value}`" for flag in (*parameter.opts, *parameter.secondary_opts))


def _meaning(parameter):
    default = parameter.show_default if isinstance(parameter.show_default, str) else parameter.default
    if default is True:
        default = "on"
    return sentences(
        parameter.help and f"{parameter.help.rstrip('.')}.",
        parameter.max and f"It takes {parameter.min:,} to {parameter.max:,}.",
        parameter.required and "It is required.",
        default and f"Default: {default}.",
        parameter.envvar and f"Variable: `{parameter.envvar}`.",
    )
