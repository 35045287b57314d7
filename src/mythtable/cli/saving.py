"""Where a sitting is saved. No file is overwritten unasked, and no game is lost for want of a place."""

import itertools
import os
import shlex
import shutil
import sys
import tempfile
from pathlib import Path

from mythtable.cli.screen import complain, tell
from mythtable.cli.sitting import Sitting
from mythtable.core.errors import BadRecord
from mythtable.core.files import name_of
from mythtable.core.words import printable


def _unused(folder: Path, pattern: str) -> Path:
    paths = (folder / pattern.replace("\0", str(number)) for number in itertools.count(1))
    return next(path for path in paths if not os.path.lexists(path))


def save_as(sitting: Sitting, path: Path) -> None:
    """Save to a file that the user named. Whatever else it held is kept beside it."""
    try:
        if path != sitting.path and path.is_file() and path.stat().st_size:
            kept = _unused(path.parent, f"{path.name}.\0.bak")
            shutil.copy2(path, kept)
            tell(f"{name_of(path)} was in use; what it held is now in {name_of(kept)}.")
    except OSError as cause:
        raise BadRecord(f"Cannot save {name_of(path)}: {cause.strerror}.") from None
    sitting.save(path)


def save_somewhere(sitting: Sitting) -> None:
    """Save to the sitting's own file, or else to a new one wherever that can be done."""
    folders = (Path(), Path(os.path.expanduser("~")), Path(tempfile.gettempdir()))  # noqa: PTH111 (never raises)
    fresh = (_unused(folder, f"mythtable-{sitting.game.name}-\0.json") for folder in folders)
    for path in itertools.chain([sitting.path] if sitting.path else [], fresh):
        try:
            sitting.save(path)
        except BadRecord as refusal:
            complain(str(refusal))
        else:
            return
    raise BadRecord("The game could not be saved anywhere.")


def say_where(sitting: Sitting) -> None:
    purpose = "see it again" if sitting.game.over else "go on"
    tell(f"Saved to {printable(str(sitting.path))}. To {purpose}: {command_to_reopen(sitting)}")
    if sitting.game.over:
        tell(f"To hear the coach: {program()} {shlex.join(['review', printable(str(sitting.path))])}")


def command_to_reopen(sitting: Sitting) -> str:
    words = ["replay" if sitting.game.over else "resume", printable(str(sitting.path))]
    if sitting.seats_to_name and not sitting.game.over:
        words += ["--seats", sitting.seats_to_name]
    return f"{program()} {shlex.join(words)}"


def program() -> str:
    """How the user started us: `mythtable` may not be on their PATH."""
    by_module = Path(sys.argv[0]).name == "__main__.py" and not shutil.which("mythtable")
    return os.environ.get("MYTHTABLE_COMMAND") or ("python -m mythtable" if by_module else "mythtable")


def typed_path(text: str) -> Path:
    """A file name typed at the prompt, where no shell has removed quotes or expanded a tilde."""
    return Path(os.path.expanduser(text.strip("'\"")))  # noqa: PTH111
