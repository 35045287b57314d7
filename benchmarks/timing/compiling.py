"""The compiled build of this checkout, kept in a folder that nothing else imports from."""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

from mythtable.core.build import COMPILED

ROOT = Path(__file__).parents[2]
_FOLDER = ROOT / "build" / "compiled"


def run_compiled() -> None:
    """Start this script again on the compiled build, unless it is on one."""
    if not COMPILED:
        folder = str(compiled_build())
        if os.environ.get("PYTHONPATH") == folder:
            sys.exit(f"The build in {folder} is not compiled. Remove it, and try again.")
        os.execve(sys.executable, [sys.executable, *sys.argv], os.environ | {"PYTHONPATH": folder})


def compiled_build() -> Path:
    """The folder to import it from. It is built anew whenever a source has changed."""
    target = _FOLDER / _fingerprint()
    if not target.exists():
        print("Compiling, which takes a minute or two ...", file=sys.stderr)
        shutil.rmtree(_FOLDER, ignore_errors=True)
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-deps"]
        forced = os.environ | {"MYTHTABLE_BUILD": "compiled"}
        if subprocess.run([*pip, "--target", _FOLDER / "unfinished", ROOT], env=forced, check=False).returncode:
            sys.exit("The compiled build failed. To time plain Python, pass --plain.")
        (_FOLDER / "unfinished").rename(target)
    return target


def _fingerprint() -> str:
    digest = hashlib.sha256(sys.version.encode())
    for path in sorted([*ROOT.glob("src/mythtable/**/*"), *ROOT.glob("building/*")]):
        if path.suffix in (".py", ".csv", ".lark", ".weights"):
            digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()[:16]
