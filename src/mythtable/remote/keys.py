"""What lets a bot back in after a restart, since a table's invitation works only once."""

import contextlib
import json
import os
from collections.abc import Iterator
from dataclasses import astuple, dataclass
from hashlib import blake2b
from pathlib import Path

import platformdirs
from filelock import FileLock, Timeout

from mythtable.core.errors import Error
from mythtable.core.io.files import name_of
from mythtable.core.messages import tr
from mythtable.remote.link import Link


@dataclass(frozen=True)
class Keys:
    """A file that only its user can read."""

    path: Path

    def get(self, name: str) -> str | None:
        value = self._all().get(name)
        return value if isinstance(value, str) else None

    def keep(self, **values: str) -> None:
        draft = self.path.with_suffix(".tmp")
        with _writing(self.path):
            with open(draft, "w", opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
                json.dump(self._all() | values, file)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(self.path)

    def _all(self) -> dict[str, object]:
        with contextlib.suppress(OSError, ValueError, TypeError):
            return dict(json.loads(self.path.read_bytes()))
        return {}


@contextlib.contextmanager
def keys_for(link: Link, name: str) -> Iterator[Keys]:
    """A club's link serves many bots, so there the name tells them apart. One process at a time has the keys."""
    digest = blake2b(json.dumps([*astuple(link), link.table or name]).encode(), digest_size=12).hexdigest()
    path = platformdirs.user_data_path("mythtable", appauthor=False) / "seats" / f"{digest}.json"
    with _writing(path):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            held = FileLock(path.with_suffix(".lock"), timeout=0).acquire()
        except Timeout:
            raise Error(tr("Another 'mythtable join' on this machine is already playing by this link.")) from None
    with held:
        yield Keys(path)


@contextlib.contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as cause:
        facts = {"file": name_of(path), "cause": cause.strerror}
        raise Error(tr("Cannot keep the key to the seat in {file}: {cause}.", **facts)) from None
