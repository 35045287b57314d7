"""Benchmarks run on the compiled engine that `./run` keeps."""

import os
import subprocess
import sys
from pathlib import Path

from mythtable.core.build import COMPILED

_ENGINE_CACHE = Path(__file__).parents[2] / "building" / "engine_cache.py"


def run_compiled() -> None:
    """Start this script again on the compiled engine, unless it is on one. It is built first, if need be."""
    if COMPILED:
        return
    forced = os.environ | {"MYTHTABLE_BUILD": "compiled"}
    built = subprocess.run([sys.executable, _ENGINE_CACHE], env=forced, stdout=subprocess.PIPE, text=True, check=False)
    if built.returncode:
        sys.exit("There is no compiled engine. To time plain Python, pass --plain.")
    folder = built.stdout.removesuffix("\n")
    if os.environ.get("MYTHTABLE_ENGINE") == folder:
        sys.exit(f"The engine in {folder} does not fit the mythtable that this Python imports.")
    os.execve(sys.executable, [sys.executable, *sys.argv], os.environ | {"MYTHTABLE_ENGINE": folder})
