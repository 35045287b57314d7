"""Where a sitting is saved. No file is overwritten unasked, and no game is lost for want of a place."""

import contextlib
import os
import tempfile
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from hashlib import blake2b
from pathlib import Path

from filelock import FileLock, Timeout

from mythtable.cli.program import command
from mythtable.cli.screen import complain, tell
from mythtable.cli.terminal.match import Sitting
from mythtable.core.abilities.judge import HasCoach
from mythtable.core.errors import BadRecord
from mythtable.core.io.files import back_up, contents, name_of, unused_paths, write_json
from mythtable.core.messages import tr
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
        files = {"file": name_of(path), "new": _place(sitting)}
        tell(tr("Another game or program wrote to {file}, so this game is now kept in {new}.", **files))


def save_somewhere(sitting: Sitting) -> None:
    """Save to the sitting's own file, or else to a new one wherever that can be done."""
    attempts: list[Callable[[], object]] = [partial(save_again, sitting, sitting.path)] if sitting.path else []
    for folder in (Path(), Path(os.path.expanduser("~")), Path(tempfile.gettempdir())):  # noqa: PTH111 (never raises)
        names = unused_paths(folder, f"mythtable-{sitting.game.name}-", ".json")
        attempts.append(partial(_save_to_any, sitting, names))
    for save in attempts:
        try:
            save()
            return
        except BadRecord as refusal:
            complain(refusal)
    raise BadRecord(tr("The game could not be saved anywhere."))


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
    name = name_of(path)
    try:
        digest = blake2b(os.fsencode(os.path.normcase(os.path.realpath(path))), digest_size=12).hexdigest()
        held = FileLock(Path(tempfile.gettempdir(), f"mythtable-{digest}.lock")).acquire(_LOCK_SECONDS)
    except Timeout:
        raise BadRecord(tr("Cannot save {name}: another terminal is writing it.", name=name)) from None
    except (OSError, ValueError) as cause:
        raise BadRecord(tr("Cannot save {name}: {cause}.", name=name, cause=printable(str(cause)))) from None
    with held:
        yield


def _place(sitting: Sitting) -> str:
    return printable(str(sitting.path))


def say_where(sitting: Sitting) -> None:
    file, again = _place(sitting), command_to_reopen(sitting)
    if not sitting.game.over:
        tell(tr("Saved to {file}. To go on: {command}", file=file, command=again))
        return
    tell(tr("Saved to {file}. To see it again: {command}", file=file, command=again))
    if isinstance(sitting.game._rules, HasCoach):
        tell(tr("To hear the coach: {command}", command=command("review", file)))


def command_to_reopen(sitting: Sitting) -> str:
    if sitting.game.over:
        return command("replay", _place(sitting))
    return command("resume", _place(sitting), *(["--seats", seats] if (seats := sitting.seats_to_name) else []))


def save_at_prompt(sitting: Sitting, typed: str) -> None:
    if typed:
        save_as(sitting, _typed_path(typed))
    else:
        save_somewhere(sitting)
    say_where(sitting)


def _typed_path(text: str) -> Path:
    """A file name typed at the prompt, where no shell has removed quotes or expanded a tilde."""
    return Path(os.path.expanduser(text.strip("'\"")))  # noqa: PTH111
