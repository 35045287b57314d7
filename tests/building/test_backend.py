"""The build backend's choices, on a stand-in project whose modules are empty. `.ci/installed` builds the real one."""

import os
import runpy
import shutil
import subprocess
import sys
import zipfile
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
NO_COMPILER, BROKEN_COMPILER = "no-such-compiler", "false"


@pytest.fixture
def project(tmp_path):
    project = tmp_path / "project"
    shutil.copytree(ROOT / "building", project / "building")
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, project)
    for source in (ROOT / "src").rglob("*.py"):
        empty = project / source.relative_to(ROOT)
        empty.parent.mkdir(parents=True, exist_ok=True)
        empty.touch()
    return project


def call(project, hook, **variables):
    inherited = {name: value for name, value in os.environ.items() if name != "MYTHTABLE_BUILD"}
    return subprocess.run(
        [sys.executable, "-c", f"import backend; print(backend.{hook})"],
        cwd=project,
        env=inherited | {"PYTHONPATH": "building"} | variables,
        capture_output=True,
        text=True,
        check=False,
    )


def packed(project):
    (wheel,) = project.parent.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        return archive.namelist()


def compiled(paths):
    return [path for path in paths if str(path).endswith(tuple(EXTENSION_SUFFIXES))]


@pytest.mark.parametrize(
    ("variables", "reason"),
    [
        ({"MYTHTABLE_BUILD": "plain"}, "MYTHTABLE_BUILD is 'plain'"),
        ({"CC": NO_COMPILER}, "there is no C compiler"),
        ({"CC": BROKEN_COMPILER}, "compiling failed"),
    ],
)
@pytest.mark.slow
def test_a_plain_wheel_says_why_and_takes_no_stale_module(project, variables, reason):
    (project / f"src/mythtable/core/state{EXTENSION_SUFFIXES[0]}").touch()
    done = call(project, "build_wheel('..')", **variables)
    assert done.stdout.endswith("-py3-none-any.whl\n")
    assert f"building in plain Python, which plays the same but slower: {reason}" in done.stderr
    assert "mythtable/core/state.py" in packed(project)
    assert not compiled(packed(project))
    assert not (project / "build").exists()


@pytest.mark.parametrize(
    ("variables", "complaint"),
    [
        ({"MYTHTABLE_BUILD": "compiled", "CC": NO_COMPILER}, "is 'compiled', but there is no C compiler"),
        ({"MYTHTABLE_BUILD": "compiled", "CC": BROKEN_COMPILER}, "is 'compiled', but compiling failed"),
        ({"MYTHTABLE_BUILD": "yes"}, "takes 'compiled' or 'plain', not 'yes'"),
    ],
)
def test_a_forced_build_fails_loudly(project, variables, complaint):
    done = call(project, "build_wheel('..')", **variables)
    assert done.returncode
    assert complaint in done.stderr
    assert not list(project.parent.glob("*.whl"))


def test_an_editable_install_is_never_compiled(project):
    assert "mypy" not in call(project, "get_requires_for_build_editable()", MYTHTABLE_BUILD="compiled").stdout
    assert call(project, "build_editable('..')", MYTHTABLE_BUILD="compiled").returncode == 0
    assert not compiled([*packed(project), *project.rglob("*")])


def test_no_compiled_module_lies_in_the_checkout():
    assert not compiled((ROOT / "src").rglob("*"))


def test_the_compiler_is_the_mypy_that_checks_the_types(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "building")
    pin = runpy.run_path(str(ROOT / "building/backend.py"))["MYPYC"]
    assert pin in (ROOT / "constraints.txt").read_text(encoding="utf-8").split()
