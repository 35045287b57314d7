"""Where a sitting is saved. No file is overwritten unasked, and no game is lost for want of a place."""

import contextlib
import os
import shlex
import shutil
import sys
import tempfile
from collections.abc import Iterable, Iterator
from hashlib import blake2b
from pathlib import Path

from filelock import FileLock, Timeout

from mythtable.cli.game_files import LOADED
from mythtable.cli.screen import complain, tell
from mythtable.cli.terminal.match import Sitting
from mythtable.core.abilities.judge import HasCoach
from mythtable.core.errors import BadRecord
from mythtable.core.io.files import back_up, contents, name_of, unused_paths, write_json
from mythtable.core.words import printable

_LOCK_SECONDS = 5


def save_as(sitting: Sitting, path: Path) -> None:
    """Save to a file that the user named. Whatever else it held is kept beside it."""
    with _locked(path):
        if _is_taken(path, sitting):
            tell(back_up(path))
        _write(sitting, path)


def save_again(sitting: Sitting, path: Path) -> None:
    """Save to the sitting's own file. If somebody else has written to it, leave it to them and take a new one."""
    if not _save_to_any(sitting, [path]):
        _save_to_any(sitting, unused_paths(path.parent, f"{path.stem}-", path.suffix, first=2))
        tell(f"Another game or program wrote to {name_of(path)}, so this game is now kept in {_place(sitting)}.")


def save_somewhere(sitting: Sitting) -> None:
    """Save to the sitting's own file, or else to a new one wherever that can be done."""
    if sitting.path:
        try:
            save_again(sitting, sitting.path)
        except BadRecord as refusal:
            complain(str(refusal))
        else:
            return
    for folder in (Path(), Path(os.path.expanduser("~")), Path(tempfile.gettempdir())):  # noqa: PTH111 (never raises)
        try:
            _save_to_any(sitting, unused_paths(folder, f"mythtable-{sitting.game.name}-", ".json"))
        except BadRecord as refusal:
            complain(str(refusal))
        else:
            return
    raise BadRecord("The game could not be saved anywhere.")


def _save_to_any(sitting: Sitting, paths: Iterable[Path]) -> bool:
    """Save to the first that holds nothing of anybody else's."""
    for path in paths:
        with _locked(path):
            if not _is_taken(path, sitting):
                _write(sitting, path)
                return True
    return False


def _is_taken(path: Path, sitting: Sitting) -> bool:
    return contents(path) not in (b"", sitting.stored)


def _write(sitting: Sitting, path: Path) -> None:
    sitting.path, sitting.stored = path, write_json(path, sitting.record())


@contextlib.contextmanager
def _locked(path: Path) -> Iterator[None]:
    """Keep other terminals out between looking at a file and writing it. The lock lies outside the user's folders."""
    try:
        digest = blake2b(os.fsencode(os.path.normcase(os.path.realpath(path))), digest_size=12).hexdigest()
        held = FileLock(Path(tempfile.gettempdir(), f"mythtable-{digest}.lock")).acquire(_LOCK_SECONDS)
    except Timeout:
        raise BadRecord(f"Cannot save {name_of(path)}: another terminal is writing it.") from None
    except (OSError, ValueError) as cause:
        raise BadRecord(f"Cannot save {name_of(path)}: {printable(str(cause))}.") from None
    with held:
        yield


def _place(sitting: Sitting) -> str:
    return printable(str(sitting.path))


def say_where(sitting: Sitting) -> None:
    purpose = "see it again" if sitting.game.over else "go on"
    tell(f"Saved to {_place(sitting)}. To {purpose}: {command_to_reopen(sitting)}")
    if sitting.game.over and isinstance(sitting.game._rules, HasCoach):
        tell(f"To hear the coach: {program()} {shlex.join(['review', _place(sitting)])}")


def command_to_reopen(sitting: Sitting) -> str:
    words = ["replay" if sitting.game.over else "resume", _place(sitting)]
    if sitting.seats_to_name and not sitting.game.over:
        words += ["--seats", sitting.seats_to_name]
    return f"{program()} {shlex.join(words)}"


def program() -> str:
    """How the user started us: `mythtable` may not be on their PATH."""
    by_module = Path(sys.argv[0]).name == "__main__.py" and not shutil.which("mythtable")
    command = os.environ.get("MYTHTABLE_COMMAND") or ("python -m mythtable" if by_module else "mythtable")
    return command + "".join(f" --with {shlex.quote(printable(str(path)))}" for path in LOADED)


def typed_path(text: str) -> Path:
    """A file name typed at the prompt, where no shell has removed quotes or expanded a tilde."""
    return Path(os.path.expanduser(text.strip("'\"")))  # noqa: PTH111
