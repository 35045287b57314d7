"""How the tests share the machine."""

import os
import signal

import pytest

from building.catalogues import PSEUDO, write_pseudo
from mythtable.core import language

# A server's long work runs at the lowest priority, so tests at the usual one would starve each other's reviews.
if hasattr(os, "nice"):
    os.nice(max(0, 15 - os.nice(0)))

# A script's background job starts with SIGINT ignored, and `nohup` with SIGHUP. The commands that tests start would
# inherit that, and never hear the signal that a test sends. A handler is not inherited.
for name in ("SIGINT", "SIGTERM", "SIGHUP"):
    if (number := getattr(signal, name, None)) and signal.getsignal(number) == signal.SIG_IGN:
        signal.signal(number, signal.default_int_handler if name == "SIGINT" else lambda *_: None)


@pytest.hookimpl(wrapper=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, since tests also wait: for an animation, or for a server to come back."""
    return (yield) + 1


@pytest.fixture(scope="session")
def pseudo_folder(tmp_path_factory):
    write_pseudo(folder := tmp_path_factory.mktemp("locale"))
    return folder


@pytest.fixture
def pseudo(pseudo_folder, monkeypatch):
    """Makes the pseudo-language the reader's, in this process."""
    monkeypatch.setenv("MYTHTABLE_LOCALE", str(pseudo_folder))
    language.catalogue_files.cache_clear()
    before = language.reader_language.set(PSEUDO)
    yield PSEUDO
    language.reader_language.reset(before)
    language.catalogue_files.cache_clear()
