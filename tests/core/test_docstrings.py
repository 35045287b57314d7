"""The examples in the docstrings, from which the Python reference is made, do what they show."""

import doctest
import importlib
from pathlib import Path

import pytest

import mythtable

PACKAGE = Path(mythtable.__file__).parent
MODULES = [
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts)
    for path in sorted(PACKAGE.rglob("*.py"))
    if ">>> " in path.read_text(encoding="utf-8")
]


@pytest.mark.parametrize("name", MODULES)
def test_the_examples_of(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert doctest.testmod(importlib.import_module(name), globs={"mythtable": mythtable}).failed == 0
