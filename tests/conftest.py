"""How the tests share the machine."""

import gc
import os
import signal

import pytest

from building.catalogues import PSEUDO, write_pseudo
from mythtable.core import language
from tests.languages import write_hard

# The commands that tests start follow the locale.
os.environ["LANGUAGE"] = "en"

# A server's long work runs at the lowest priority, so tests at the usual one would starve each other's reviews.
if hasattr(os, "nice"):
    os.nice(max(0, 15 - os.nice(0)))

# A script's background job starts with SIGINT ignored, and `nohup` with SIGHUP. The commands that tests start would
# inherit that, and never hear the signal that a test sends. A handler is not inherited.
for name in ("SIGINT", "SIGTERM", "SIGHUP"):
    if (number := getattr(signal, name, None)) and signal.getsignal(number) == signal.SIG_IGN:
        signal.signal(number, signal.default_int_handler if name == "SIGINT" else lambda *_: None)

# Games make many small objects and few cycles, and looking for those took a tenth of the tests' time.
gc.set_threshold(20_000, 20, 20)


def pytest_collection_finish():
    """Modules and tests are there to stay, so the garbage collector need not look at them again."""
    gc.collect()
    gc.freeze()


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
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("LANGUAGE", PSEUDO)
    before = language.reader_language.set(PSEUDO)
    yield PSEUDO
    language.reader_language.reset(before)
    language.catalogue_files.cache_clear()


@pytest.fixture(scope="session")
def hard_folder(tmp_path_factory):
    write_hard(folder := tmp_path_factory.mktemp("locale"))
    return folder


@pytest.fixture
def hard(hard_folder, monkeypatch):
    """Offers a little German and Portuguese, in this process."""
    monkeypatch.setenv("MYTHTABLE_LOCALE", str(hard_folder))
    language.catalogue_files.cache_clear()
    yield
    language.catalogue_files.cache_clear()
