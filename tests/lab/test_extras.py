"""The extras cost nothing until they are used, and a missing one says how to get it."""

import subprocess
import sys

import pytest


def python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)


def test_playing_drawing_and_pickling_import_no_extra():
    done = python(
        "import sys, pickle, mythtable\n"
        "for name in ('delphi', 'gods'):\n"
        "    pickle.loads(pickle.dumps(mythtable.new_game(name).view(0)))._repr_svg_()\n"
        "print({'numpy', 'pettingzoo', 'gymnasium', 'pyspiel'} & set(sys.modules))"
    )
    assert (done.stdout, done.stderr) == ("set()\n", "")


@pytest.mark.parametrize(
    ("extra", "missing"),
    [("pettingzoo", "pettingzoo"), ("pettingzoo", "numpy"), ("openspiel", "pyspiel"), ("gymnasium", "gymnasium")],
)
def test_a_missing_extra_names_the_command(extra, missing):
    done = python(f"import sys; sys.modules['{missing}'] = None; import mythtable.lab.{extra}")
    assert done.stderr.splitlines()[-1].endswith(f'pip install ".[{extra}]"')


def test_python_exits_cleanly_with_a_vector_environments_workers_running():
    done = python(
        "import mythtable.lab.gymnasium, gymnasium; envs = gymnasium.make_vec('mythtable/Gods-v0', 2, jobs=2)\n"
        "envs.reset()"
    )
    assert (done.returncode, done.stderr) == (0, "")


def test_python_exits_cleanly_with_the_games_registered():
    done = python(
        "import mythtable.lab.openspiel, pyspiel; s = pyspiel.load_game('mythtable_gods').new_initial_state()"
    )
    assert (done.returncode, done.stderr) == (0, "")
