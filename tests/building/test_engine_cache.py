"""`./run` and its compiled engine, on a stand-in whose backend compiles one constant. `.ci/installed` is for real."""

import fcntl
import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from building.toolchain import obstacle
from mythtable.cached_engine import fingerprint

ROOT = Path(__file__).parents[2]
pytestmark = pytest.mark.skipif(bool(obstacle()), reason=obstacle())

REAL = ["run", "building/engine_cache.py", "building/toolchain.py"]
REAL += [f"src/mythtable/{name}.py" for name in ("__init__", "cached_engine", "core/build")]
EMPTY = [
    "README.md",
    "constraints.txt",
    "building/compiled.py",
    "tests/web/chromium.py",
    ".venv/lib/python/site-packages/__editable__mythtable",
]
EMPTY += [f"src/mythtable/{name}.py" for name in ("api", "core/__init__", "core/words", "server/app")]

# It reports to the file `builds`, and waits for whoever holds a lock on it.
BACKEND = r"""
import fcntl, os, runpy, shlex, subprocess, sysconfig, zipfile

METADATA = "Metadata-Version: 2.1\nName: toy\nVersion: 1\n"

def prepare_metadata_for_build_wheel(folder, config_settings=None):
    os.mkdir(f"{folder}/toy-1.dist-info")
    with open(f"{folder}/toy-1.dist-info/METADATA", "w") as metadata:
        metadata.write(METADATA)
    return "toy-1.dist-info"

def build_wheel(folder, config_settings=None, metadata_directory=None):
    with open(os.environ["BUILDS"], "a") as builds:
        print(os.getpgid(0), os.nice(0), file=builds, flush=True)
        fcntl.flock(builds, fcntl.LOCK_SH)
    value = runpy.run_path("src/mythtable/core/state.py")["VALUE"]
    with open("state.c", "w") as source:
        source.write('''#include <Python.h>
            static PyModuleDef state = {PyModuleDef_HEAD_INIT, "state"};
            PyMODINIT_FUNC PyInit_state(void) {
                PyObject *module = PyModule_Create(&state);
                PyModule_AddIntConstant(module, "VALUE", %s);
                return module;
            }''' % value)
    flags = ["-fPIC", "-I", sysconfig.get_path("include"), "state.c", "-o", "state.so"]
    subprocess.run([*shlex.split(sysconfig.get_config_var("LDSHARED")), *flags], check=True)
    with zipfile.ZipFile(f"{folder}/toy-1-py3-none-any.whl", "w") as wheel:
        wheel.write("state.so", "mythtable/core/state" + sysconfig.get_config_var("EXT_SUFFIX"))
        wheel.writestr("toy-1.dist-info/METADATA", METADATA)
        wheel.writestr("toy-1.dist-info/WHEEL", "Wheel-Version: 1.0\n")
    return "toy-1-py3-none-any.whl"
"""
# With the argument `later`, it waits for a line before it starts a worker and imports the engine.
MAIN = """
import subprocess, sys
import mythtable

if "later" in sys.argv:
    print("started", flush=True)
    input()
    subprocess.run([sys.executable, "-m", "mythtable"], check=True)
from mythtable.core import build, state
print(state.VALUE, build.BUILD)
"""


class Checkout:
    def __init__(self, root):
        self.root, self.cache = root, root / ".venv/engine"
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("MYTHTABLE_")}
        self.environment = inherited | {
            "PYTHONPATH": str(root / "src"),
            "PYTHONDONTWRITEBYTECODE": "1",
            "BUILDS": str(root / "builds"),
        }
        stamp = 'echo "$PWD $(cat pyproject.toml constraints.txt | cksum)" | tee .venv/installed-play'
        subprocess.run(["sh", "-c", f"{stamp} >.venv/installed-test"], cwd=root, check=True)

    def edit(self, value):
        (self.root / "src/mythtable/core/state.py").write_text(f"VALUE = {value!r}\n")

    def start(self, *arguments, **variables):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        return subprocess.Popen([self.root / "run", *arguments], env=self.environment | variables, text=True, **pipes)

    def run(self, *arguments, **variables):
        return self.start(*arguments, **variables).communicate()

    def plays(self):
        """What a start runs, without a compiler to begin a build with."""
        return self.run(CC="no-such-compiler")[0]

    def builds(self):
        """The process group and the niceness of each, once none is under way."""
        with (self.cache / "lock").open() as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
        return [tuple(map(int, line.split())) for line in (self.root / "builds").read_text().splitlines()]

    @contextmanager
    def held_build(self):
        """Begin a build, which stops in the compiler until the block ends. It gives the builder's process group."""
        with (self.root / "builds").open() as builds:
            fcntl.flock(builds, fcntl.LOCK_EX)
            builds.read()
            assert "in the background" in self.run()[1]
            while not (line := builds.readline()):
                assert not list(self.cache.glob("*.log"))
                time.sleep(0.02)
            group = int(line.split()[0])
            assert group != os.getpgid(0)
            yield group
        self.builds()

    def kept(self):
        return {path.name for path in self.cache.iterdir()} - {"lock"}


@pytest.fixture(scope="module")
def first_starts(tmp_path_factory):
    """A checkout that was started twice at once, and what the two said while the compiler was held up."""
    root = tmp_path_factory.mktemp("check out")
    files = {name: (ROOT / name).read_text(encoding="utf-8") for name in REAL} | dict.fromkeys(EMPTY, "")
    files |= {
        "pyproject.toml": '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["building"]\n',
        "building/backend.py": BACKEND,
        "src/mythtable/__main__.py": MAIN,
        "src/mythtable/core/state.py": "VALUE = 1\n",
        "pytest.py": MAIN,
        ".venv/bin/python": f'#!/bin/sh\nexec "{sys.executable}" "$@"\n',
    }
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")
        (root / name).chmod(0o755)
    checkout = Checkout(root)
    with (root / "builds").open("w") as builds:
        fcntl.flock(builds, fcntl.LOCK_EX)
        said = [start.communicate() for start in [checkout.start(), checkout.start()]]
    checkout.builds()
    return checkout, said


@pytest.fixture
def checkout(first_starts, tmp_path):
    """One whose engine is built."""
    return Checkout(shutil.copytree(first_starts[0].root, tmp_path / "copy"))


def test_first_starts_do_not_wait_and_share_one_build_at_low_priority(first_starts):
    checkout, said = first_starts
    assert [out for out, _ in said] == ["1 plain Python\n"] * 2
    (line,) = "".join(err for _, err in said).splitlines()
    assert line.startswith("Compiling the engine in the background.")
    ((group, niceness),) = checkout.builds()
    assert (group != os.getpgid(0), niceness) == (True, 19)
    assert checkout.run() == ("1 compiled\n", "")
    assert all(path.is_relative_to(checkout.cache) for path in checkout.root.rglob("*.so"))


def test_workers_are_compiled_too(checkout):
    assert checkout.start("later").communicate("\n") == ("started\n1 compiled\n1 compiled\n", "")


@pytest.mark.parametrize(
    ("path", "build"),
    [
        ("src/mythtable/core/words.py", "plain Python"),
        ("src/mythtable/core/new.py", "plain Python"),
        ("building/compiled.py", "plain Python"),
        ("src/mythtable/server/app.py", "compiled"),
    ],
)
def test_a_build_lasts_until_something_that_went_into_it_changes(checkout, path, build):
    (checkout.root / path).write_text("# edited\n")
    assert checkout.plays() == f"1 {build}\n"


def test_another_python_has_another_build(monkeypatch):
    ours = fingerprint()
    monkeypatch.setattr(sys, "version", "3.99.0")
    assert fingerprint() != ours


def test_a_build_that_has_lost_a_file_is_not_used(checkout):
    next(checkout.cache.rglob("*.so")).unlink()
    assert checkout.plays() == "1 plain Python\n"


def test_an_edit_reaches_new_processes_and_a_build_stays_while_it_is_used(checkout):
    (first,) = checkout.kept()
    with checkout.start("later") as running:
        assert running.stdout.readline() == "started\n"
        checkout.edit(2)
        assert checkout.run(MYTHTABLE_BUILD="compiled")[0] == "2 compiled\n"
        assert running.communicate("\n")[0] == "2 plain Python\n1 compiled\n"  # its worker, and then itself
    assert first in checkout.kept()


def test_a_build_that_is_killed_or_overtaken_by_an_edit_is_never_run(checkout):
    checkout.edit(3)
    with checkout.held_build() as group:
        os.killpg(group, signal.SIGKILL)
    (unfinished,) = checkout.kept()  # and the old build has gone
    assert unfinished.startswith("unfinished-")

    with checkout.held_build():
        checkout.edit(4)
    assert checkout.plays() == "4 plain Python\n"
    checkout.edit(3)
    assert (checkout.plays(), len(checkout.kept())) == ("3 compiled\n", 1)


def test_a_failed_build_is_tried_again_only_after_a_day(checkout):
    checkout.edit("not C")
    checkout.run()
    assert len(checkout.builds()) == 2
    (log,) = checkout.cache.glob("*.log")
    assert "state.c" in log.read_text()
    out, err = checkout.run()
    assert (out, len(checkout.builds())) == ("not C plain Python\n", 2)
    assert f"because compiling failed. {log} says why" in err
    os.utime(log, (0, 0))
    (checkout.root / "README.md").unlink()  # so that it fails sooner
    assert "in the background" in checkout.run()[1]
    checkout.builds()
    assert "README.md" in log.read_text()
    assert checkout.run(MYTHTABLE_BUILD="compiled")[0] == ""


def test_without_a_compiler_one_line_says_what_to_install(checkout):
    shutil.rmtree(checkout.cache)
    out, err = checkout.run(CC="no-such-compiler")
    assert (out, err.count("\n"), checkout.cache.exists()) == ("1 plain Python\n", 1, False)
    assert "slower than they could be, because there is no C compiler 'no-such-compiler'. Install a C compiler" in err


@pytest.mark.parametrize(("arguments", "variables"), [(("test", "-q"), {}), ((), {"MYTHTABLE_BUILD": "plain"})])
def test_the_tests_and_those_who_ask_get_plain_python_and_no_build(checkout, arguments, variables):
    (build,) = checkout.kept()
    assert checkout.run(*arguments, MYTHTABLE_ENGINE=str(checkout.cache / build), **variables)[0] == "1 plain Python\n"
    shutil.rmtree(checkout.cache)
    assert checkout.run(*arguments, **variables) == ("1 plain Python\n", "")
    assert not checkout.cache.exists()
