import sys

import pytest

from tests.tournaments.bots import MINE


@pytest.fixture
def home(tmp_path, monkeypatch):
    """The current folder, with mine.py in it."""
    (tmp_path / "mine.py").write_text(MINE)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    monkeypatch.delitem(sys.modules, "mine", raising=False)
    return tmp_path
