"""Taking users' bots to another machine, with their files."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

from mythtable.core.errors import BadOption
from mythtable.user_bots.entrants import Entrant

T = TypeVar("T")


def packed(games: T, bots: Sequence[Entrant]) -> Callable[[Path], T]:
    """A function, to be pickled, that writes the bots' files to a folder and returns the games that hold these bots."""
    try:
        files = {(bot.root, name): (bot.root / name).read_bytes() for bot in bots if bot.root for name in bot.files}
    except OSError as cause:
        raise BadOption(f"Cannot read {cause.filename}: {cause.strerror}.") from None
    return partial(_unpacked, games, bots, files)


def _unpacked(games: T, bots: Sequence[Entrant], files: dict[tuple[Path, str], bytes], folder: Path) -> T:
    roots = {bot.root: folder / str(place) for place, bot in enumerate(bots) if bot.root}
    for (root, name), content in files.items():
        (roots[root] / name).parent.mkdir(parents=True, exist_ok=True)
        (roots[root] / name).write_bytes(content)
        (roots[root] / name).chmod(0o700)  # it may be a program
    for bot in bots:
        if bot.root in roots:  # a bot that has two seats is one object, which has moved by its second
            bot.root = roots[bot.root]
    return games
