"""The build backend: setuptools, with the engine compiled by mypyc where that works.

A wheel is built in a scratch copy, and an editable install is never compiled, so no compiled module can come to
lie in a checkout and shadow its source.
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from setuptools.build_meta import (
    build_editable,
    build_sdist,
    get_requires_for_build_editable,
    get_requires_for_build_sdist,
    prepare_metadata_for_build_editable,
    prepare_metadata_for_build_wheel,
)
from toolchain import obstacle, refuse_if_forced, wanted_build

__all__ = [
    "build_editable",
    "build_sdist",
    "build_wheel",
    "get_requires_for_build_editable",
    "get_requires_for_build_sdist",
    "get_requires_for_build_wheel",
    "prepare_metadata_for_build_editable",
    "prepare_metadata_for_build_wheel",
]

MYPYC = "mypy==2.5.0"  # exact, since it writes the engine's C
_SOURCES = ("pyproject.toml", "README.md")
_BUILD = "import sys, setuptools.build_meta as backend; backend.build_wheel(sys.argv[1])"


def get_requires_for_build_wheel(config_settings: Any = None) -> list[str]:
    return [] if _why_plain() else [MYPYC]


def build_wheel(wheel_directory: str, config_settings: Any = None, metadata_directory: str | None = None) -> str:
    reason = _why_plain()
    if not reason:
        if wheel := _build(wheel_directory, compiled=True):
            return wheel
        reason = "compiling failed, as shown above"
        refuse_if_forced(reason)
    print(f"mythtable: building in plain Python, which plays the same but slower: {reason}.", file=sys.stderr)
    return _build(wheel_directory, compiled=False) or sys.exit("mythtable: the build failed, as shown above.")


def _why_plain() -> str:
    """Why compiling is not even tried; nothing if it is."""
    if wanted_build() == "plain":
        return "MYTHTABLE_BUILD is 'plain'"
    if reason := obstacle():
        refuse_if_forced(reason)
    return reason


def _build(wheel_directory: str, compiled: bool) -> str | None:
    """The new wheel's name, or None if the build failed."""
    with tempfile.TemporaryDirectory(prefix="mythtable-") as scratch:
        litter = shutil.ignore_patterns("__pycache__", "*.egg-info", "*.so", "*.pyd")
        shutil.copytree("src", Path(scratch, "src"), ignore=litter)
        for name in _SOURCES:
            shutil.copy(name, scratch)
        if compiled:
            shutil.copy(Path(__file__).with_name("compiled.py"), Path(scratch, "setup.py"))
        if subprocess.run([sys.executable, "-c", _BUILD, "dist"], cwd=scratch, check=False).returncode:
            return None
        (wheel,) = Path(scratch, "dist").glob("*.whl")
        Path(wheel_directory).mkdir(parents=True, exist_ok=True)
        shutil.copy(wheel, wheel_directory)
        return wheel.name
