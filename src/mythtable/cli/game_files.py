"""Games from a user's own files. Only the command line may lead here: never a save or a request."""

from pathlib import Path

import cloudpickle

from mythtable.core.errors import BadOption, Error
from mythtable.core.io.files import name_of
from mythtable.registry import GAMES
from mythtable.user_bots.bot_import import import_file
from mythtable.user_bots.checked_bot import raised

LOADED: list[Path] = []  # for the commands that we suggest


def load_game_file(path: Path) -> None:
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
    LOADED.append(path)
