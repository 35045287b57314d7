"""Whether this machine can compile the engine, and whether its user wants that."""

import os
import shlex
import shutil
import sys
import sysconfig
from pathlib import Path


def wanted_build() -> str:
    """It is "compiled" or "plain" if the user insists on one, and otherwise empty."""
    wanted = os.environ.get("MYTHTABLE_BUILD", "")
    if wanted not in ("", "plain", "compiled"):
        sys.exit(f"mythtable: MYTHTABLE_BUILD takes 'compiled' or 'plain', not {wanted!r}.")
    return wanted


def obstacle() -> str:
    """Why compiling cannot work here; nothing if it may."""
    if sys.implementation.name != "cpython":
        return "mypyc needs CPython"
    # Windows names no compiler here: setuptools looks for one itself.
    compiler = shlex.split(os.environ.get("CC") or sysconfig.get_config_var("CC") or "")
    if compiler and not shutil.which(compiler[0]):
        return f"there is no C compiler '{compiler[0]}'"
    if not Path(sysconfig.get_path("include"), "Python.h").exists():
        return "Python's C headers are not installed"
    return ""


def refuse_if_forced(reason: str) -> None:
    if wanted_build() == "compiled":
        sys.exit(f"mythtable: MYTHTABLE_BUILD is 'compiled', but {reason}.")
