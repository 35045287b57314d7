"""A run's folder: its settings, its journal and its results. Nothing in it is ever run or imported."""

import contextlib
import itertools
import json
import os
import shutil
import tempfile
from collections.abc import Iterator
from hashlib import blake2b
from importlib.metadata import version
from pathlib import Path
from typing import IO, Any

from filelock import Timeout

from mythtable.core.errors import BadOption, BadRecord
from mythtable.core.io.files import name_of, read_json, write_json
from mythtable.core.io.json_fields import Data
from mythtable.core.messages import series
from mythtable.core.words import printable
from mythtable.tournaments.journal import Journal
from mythtable.tournaments.tournament import Tournament

SETTINGS, JOURNAL, RESULT, SHEET, REPORT = "settings.json", "journal", "result.json", "games.csv", "report.html"
_FORMAT = "mythtable-arena"
_ELSEWHERE = "Give the same settings to go on, or another folder to start anew."


def _settings(tournament: Tournament) -> Data:
    """All that the games depend on."""
    shown = {
        "format": _FORMAT,
        "Mythtable": version("mythtable"),
        "game": tournament.game,
        "bots": [bot.name for bot in tournament.bots],
        "seed": tournament.seed,
        **tournament.options,
        "time limit": tournament.time_limit,
        "records": tournament.records,
        "players": tournament.players if tournament.is_league else None,
        "sprt": tournament.sprt and [f"{elo:g}" for elo in vars(tournament.sprt).values()],
    }
    digests = {f"the bot {label}": bot.digest for label, bot in zip(tournament.labels, tournament.bots, strict=True)}
    for option, rotation in tournament.rotations.items():
        shown[option] = [one if isinstance(one, str) else one["name"] for one in rotation.named]
        digests[f"one of the {option}"] = blake2b(json.dumps(rotation.named).encode(), digest_size=12).hexdigest()
    return dict(json.loads(json.dumps(shown | {"digests": list(digests.items())})))


def _saved_settings(path: Path) -> Data | None:
    if not os.path.lexists(path / SETTINGS):
        return None
    try:
        saved = read_json(path / SETTINGS)
    except BadRecord:
        saved = None
    if not isinstance(saved, dict) or saved.get("format") != _FORMAT:
        raise BadRecord(f"{name_of(path / SETTINGS)} is damaged, or is not from the arena. Choose another folder.")
    return saved


def saved_seed(path: Path) -> int | None:
    seed = (_saved_settings(path) or {}).get("seed")
    return seed if type(seed) is int else None


def _differences(saved: Data, wanted: Data) -> list[str]:
    def shown(value: object) -> str:
        if isinstance(value, bool):
            return "on" if value else "off"
        text = ",".join(map(str, value)) if isinstance(value, list) else "" if value is None else str(value)
        return printable(text[:200]) or "not set"

    names = ["game"] if saved.get("game") != wanted["game"] else [name for name in wanted if name != "digests"]
    changed = [name for name in names if saved.get(name) != wanted[name]]
    if changed:
        return [f"{name} was {shown(saved.get(name))} and is now {shown(wanted[name])}" for name in changed]
    old = saved.get("digests")
    olds = [entry[-1:] for entry in old if isinstance(entry, list)] if isinstance(old, list) else []
    return [
        f"{what} has changed" for n, (what, digest) in enumerate(wanted["digests"]) if olds[n : n + 1] != [[digest]]
    ]


def unused_folder() -> Path:
    """A new one in the current folder, where a killed run will be found; failing that, a temporary one."""
    with contextlib.suppress(OSError):
        for number in itertools.count(1):
            with contextlib.suppress(FileExistsError):
                (path := Path(f"mythtable-arena-{number}")).mkdir()
                return path
    with writing(Path(tempfile.gettempdir())):
        return Path(tempfile.mkdtemp(prefix="mythtable-arena-"))


@contextlib.contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as cause:
        reason = "it is not a folder" if isinstance(cause, FileExistsError) else getattr(cause, "strerror", cause)
        raise BadRecord(f"Cannot write to {name_of(path)}: {str(reason).lower()}.") from None


@contextlib.contextmanager
def whole_file(path: Path, mode: str = "wb", **how: Any) -> Iterator[IO[Any]]:
    """A file that takes its name only when it is complete."""
    draft = path.with_name(f".{path.name}.tmp")
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open(mode, **how) as file:
                yield file
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


def check_folder(path: Path, tournament: Tournament, but: str = "") -> bool:
    """Whether it holds a run of this tournament. It refuses one that holds anything else of the same names."""
    saved = _saved_settings(path)
    if saved is None:
        taken = [name for name in (RESULT, SHEET, REPORT) if os.path.lexists(path / name)]
        taken += [JOURNAL] * (os.path.isfile(path / JOURNAL) and (path / JOURNAL).stat().st_size > 0)  # noqa: PTH113
        if taken:
            raise BadOption(f"{name_of(path)} already holds {series(taken)}, and no {SETTINGS}. Choose another folder.")
    elif differences := _differences(saved, {n: v for n, v in _settings(tournament).items() if n != but}):
        raise BadOption(f"{name_of(path)} holds a run with other settings: {'; '.join(differences)}. {_ELSEWHERE}")
    return saved is not None


class Folder:
    def __init__(self, path: Path, tournament: Tournament) -> None:
        self.path = path
        self._place = path.absolute()  # a bot may change the current folder
        check_folder(path, tournament)
        with writing(path):
            path.mkdir(parents=True, exist_ok=True)
            try:
                self.journal = Journal(self._place / JOURNAL)
            except Timeout:
                raise BadOption(f"Another run is using {name_of(path)}.") from None
        try:
            if not check_folder(path, tournament):  # again, now that no other run can slip in
                write_json(path / SETTINGS, _settings(tournament))
        except BaseException:
            self.journal.close()
            raise

    def __truediv__(self, name: str) -> Path:
        return self._place / name

    def write(self, name: str, content: bytes) -> None:
        with whole_file(self / name) as file:
            file.write(content)

    def remove(self) -> None:
        self.journal.close()
        shutil.rmtree(self._place, ignore_errors=True)
