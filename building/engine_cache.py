"""The compiled engine of a checkout. This prints its folder, for `MYTHTABLE_ENGINE`, or else starts to build it.

A build is named after all that went into it, and gets that name only when it is whole. One is made at a time, from a
copy of the source, so an edit in the meantime cannot get into it. With MYTHTABLE_BUILD=compiled this waits for it.
"""

import fcntl
import hashlib
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import zipfile
from contextlib import suppress
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

from toolchain import obstacle, refuse_if_forced, wanted_build

from mythtable.cached_engine import LISTING, compiled_files, fingerprint

ROOT = Path(__file__).absolute().parents[1]
CACHE = ROOT / ".venv" / "engine"
_RECIPE = ("building/backend.py", "building/compiled.py", "building/toolchain.py")
_SECONDS_BEFORE_RETRYING = 24 * 3600  # the cause may have been the network
_LOADS = "import mythtable.api, mythtable.core.build as build; raise SystemExit(not build.COMPILED)"
_SLOWER = "Bots and balance runs are several times slower than they could be"
_INSTALL = "xcode-select --install" if sys.platform == "darwin" else "sudo apt install gcc python3-dev"


def name_of(root: Path) -> str:
    recipe = hashlib.sha256(b"".join((root / path).read_bytes() for path in _RECIPE)).hexdigest()[:8]
    return f"{recipe}-{fingerprint(root / 'src' / 'mythtable')}"


def engine() -> Path | None:
    """The build that fits the checkout as it is now."""
    if wanted_build() == "plain":
        return None
    build = CACHE / name_of(ROOT)
    if compiled_files(build):
        return build
    if reason := obstacle():
        refuse_if_forced(reason)
        _say(f"{_SLOWER}, because {reason}. Install a C compiler and Python's headers, as with '{_INSTALL}'.")
        return None
    try:
        CACHE.mkdir(parents=True, exist_ok=True)
        if wanted_build() == "compiled":
            return _wait_for_build()
        _begin(build)
    except OSError as cause:
        refuse_if_forced(reason := f"the engine cannot be built in {CACHE}: {cause.strerror}")
        _say(f"{_SLOWER}, because {reason}.")
    return None


def _wait_for_build() -> Path:
    _say("Compiling the engine, which takes a few minutes ...")
    with (CACHE / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        while not compiled_files(build := CACHE / name_of(ROOT)):  # again, if the source was edited meanwhile
            if not _build():
                refuse_if_forced(f"compiling failed, as {_failure(build)} shows")
    return build


def _begin(build: Path) -> None:
    with (CACHE / "lock").open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return
        failure = _failure(build)
        if failure.exists() and abs(time.time() - failure.stat().st_mtime) < _SECONDS_BEFORE_RETRYING:
            _say(f"{_SLOWER}, because compiling failed. {failure} says why; delete it to try again.")
        elif not compiled_files(build):
            _say("Compiling the engine in the background. In a few minutes, a new start will have faster bots.")
            if not os.fork():  # the child keeps the lock
                _build_in_background()


def _build_in_background() -> None:
    try:
        # Ctrl-C does not reach a group of its own. In a session of its own, Linux would ignore its low priority.
        os.setpgid(0, 0)
        signal.signal(signal.SIGHUP, signal.SIG_IGN)
        os.nice(19)
        nowhere = os.open(os.devnull, os.O_RDWR)
        for stream in range(3):
            os.dup2(nowhere, stream)
        _build()
    finally:
        os._exit(0)


def _build() -> bool:
    """Whether it worked. The caller holds the lock."""
    _remove_old()
    with tempfile.TemporaryDirectory(prefix="unfinished-", dir=CACHE, ignore_cleanup_errors=True) as folder:
        scratch, name = Path(folder), name_of(ROOT)
        try:
            _copy_source(scratch / "source")
            name = name_of(scratch / "source")
            _compile(scratch, scratch / name)
            (scratch / name).rename(CACHE / name)
        except (OSError, subprocess.CalledProcessError) as cause:
            said = getattr(cause, "output", b"")
            _failure(CACHE / name).write_bytes(said + f"{cause}\n".encode(errors="replace"))
            return False
    return True


def _copy_source(copy: Path) -> None:
    litter = shutil.ignore_patterns("__pycache__", "*.egg-info", ".*")
    for folder in ("src", "building"):
        shutil.copytree(ROOT / folder, copy / folder, ignore=litter)
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, copy)


def _compile(scratch: Path, build: Path) -> None:
    """pip fetches the compiler into an environment of its own, as it does for `pip install .`."""
    source = scratch / "source"
    wheel = ["-m", "pip", "wheel", "--no-deps", "--no-input", "--disable-pip-version-check", "--wheel-dir"]
    _python([*wheel, build, source], scratch, MYTHTABLE_BUILD="compiled")
    with zipfile.ZipFile(next(build.glob("*.whl"))) as archive:
        names = [name for name in archive.namelist() if name.endswith(tuple(EXTENSION_SUFFIXES))]
        for name in names:
            with Path(archive.extract(name, build)).open("rb") as file:
                os.fsync(file.fileno())  # or a power cut could leave it empty in a finished build
    (build / LISTING).write_text("\n".join(names), encoding="utf-8")
    _python(["-c", _LOADS], scratch, MYTHTABLE_ENGINE=str(build), PYTHONPATH=str(source / "src"))


def _python(arguments: list[str | Path], scratch: Path, **variables: str) -> None:
    environment = os.environ | variables | {"TMPDIR": str(scratch)}
    command = [sys.executable, *arguments]
    subprocess.check_output(command, cwd=scratch, env=environment, stdin=subprocess.DEVNULL, stderr=subprocess.STDOUT)


def _remove_old() -> None:
    """Every build that no process uses, the logs of failures, and what a builder left when it was killed."""
    for log in CACHE.glob("*.log"):
        log.unlink()
    for folder in CACHE.glob("*-*"):
        with suppress(BlockingIOError), (folder / LISTING).open("a") as listing:
            fcntl.flock(listing, fcntl.LOCK_EX | fcntl.LOCK_NB)
            shutil.rmtree(folder, ignore_errors=True)


def _failure(build: Path) -> Path:
    return build.with_suffix(".log")


def _say(line: str) -> None:
    print(line, file=sys.stderr, flush=True)


if __name__ == "__main__":
    signal.signal(signal.SIGINT, lambda *_: sys.exit(130))
    print(engine() or "")
