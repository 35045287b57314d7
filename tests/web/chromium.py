"""Finding the system's browser. `./run test` runs this first, to install one where it may."""

import os
import shutil
import subprocess
import sys

NAMES = (
    "chromium-headless-shell",  # the same engine, and much quicker to open a window
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
)
MISSING = (
    "The browser tests need Chromium or Chrome. Install one (on Debian: sudo apt-get install chromium), "
    "or give its path in MYTHTABLE_CHROMIUM."
)
FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
# For tests that neither time a page nor look at its pixels. Layout and hit testing are as ever.
FRUGAL = [
    "--force-gpu-mem-available-mb=0",  # no room for tiles, so none is drawn
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
    "--audio-buffer-size=8192",
    # No page lives long enough to repay optimizing its code, or collecting its garbage in small steps.
    "--js-flags=--no-turbofan --no-maglev --no-flush-bytecode --no-incremental-marking --single-threaded-gc",
]


def find():
    named = os.environ.get("MYTHTABLE_CHROMIUM")
    return next(filter(None, map(shutil.which, [named] if named else NAMES)), None)


def launch(playwright, *flags):
    assert find(), MISSING
    return playwright.chromium.launch(executable_path=find(), args=[*FLAGS, *flags])


def install():
    if "MYTHTABLE_CHROMIUM" not in os.environ and shutil.which("apt-get") and os.geteuid() == 0:
        print("Installing Chromium for the browser tests ...", file=sys.stderr)
        quiet = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL}
        subprocess.run(["apt-get", "update"], **quiet)
        packages = ["chromium-headless-shell", "fonts-liberation"]
        environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(["apt-get", "install", "--yes", "--no-install-recommends", *packages], env=environment, **quiet)


if __name__ == "__main__":
    if not find():
        install()
    sys.exit(None if find() else MISSING)
