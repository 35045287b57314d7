"""The command's first moments, and its help."""

import re
import subprocess
import sys

import pytest
import typer
from typer.testing import CliRunner

import mythtable
from mythtable import api
from mythtable.cli import app
from mythtable.cli.usage import hide_python_types

INTERRUPTED = """
import runpy, signal, sys

class Impatient:
    def find_spec(self, name, *_):
        if name == sys.argv[1]:
            signal.raise_signal(signal.SIGINT)

signal.signal(signal.SIGINT, signal.default_int_handler)
sys.meta_path.insert(0, Impatient())
runpy.run_module("mythtable", run_name="__main__")
"""


@pytest.mark.parametrize("module", ["mythtable.core", "typer"])
def test_ctrl_c_during_the_imports_is_quiet(module):
    done = subprocess.run([sys.executable, "-c", INTERRUPTED, module], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (130, "")


def paths(command, path=()):
    yield path
    for name, inner in getattr(command, "commands", {}).items():
        yield from paths(inner, (*path, name))


def test_no_help_shows_a_python_type():
    hide_python_types()
    pages = {path: CliRunner().invoke(app, [*path, "--help"]).output for path in paths(typer.main.get_command(app))}
    assert ("SEATS" in pages["play",], "comic" in pages["play",]) == (True, True)
    assert [path for path, page in pages.items() if re.search("<[a-z]{3}", page)] == []


def test_each_public_name_is_found_on_first_use():
    assert [getattr(mythtable, name).__name__ for name in mythtable.__all__] == mythtable.__all__
    assert (mythtable.load, set(mythtable.__all__) - set(dir(mythtable))) == (api.load, set())
    assert not hasattr(mythtable, "Log")


def test_the_commands_load_no_slow_library_until_one_needs_it():
    code = "import sys, mythtable.cli; print({'numpy', 'PIL', 'typst', 'sqlalchemy', 'requests'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
