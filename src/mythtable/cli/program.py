"""The program as the user started it, with any game from a file of theirs, and commands that start it so again."""

import os
import shlex
import shutil
import sys
from pathlib import Path

import cloudpickle

from mythtable.core.errors import BadOption, Error
from mythtable.core.io.files import name_of
from mythtable.core.words import printable
from mythtable.registry import GAMES
from mythtable.user_bots.bot_import import import_file
from mythtable.user_bots.checked_bot import raised

_loaded: list[Path] = []


def load_game_file(path: Path) -> None:
    """Only the command line may lead here: never a save or a request."""
    known = dict(GAMES)
    if not path.is_file():
        raise BadOption(f"Cannot load a game from {name_of(path)}: there is no such file.")
    try:
        module = import_file(path.resolve())
    except Error:
        raise
    except (Exception, SystemExit) as cause:
        raise BadOption(f"Cannot load a game from {name_of(path)}: importing it {raised(cause)}.") from cause
    if known == GAMES:
        raise BadOption(f"Cannot load a game from {name_of(path)}: it does not call mythtable.register_game.")
    cloudpickle.register_pickle_by_value(module)  # the arena's workers cannot import it by name
    _loaded.append(path)


def program() -> str:
    """How the user started us: `mythtable` may not be on their PATH."""
    by_module = Path(sys.argv[0]).name == "__main__.py" and not shutil.which("mythtable")
    command = os.environ.get("MYTHTABLE_COMMAND") or ("python -m mythtable" if by_module else "mythtable")
    return command + "".join(f" --with {shlex.quote(printable(str(path)))}" for path in _loaded)


def command(*words: str) -> str:
    return f"{program()} {printable(shlex.join(words))}"
