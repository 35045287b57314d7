import pytest

from tests.server.conftest import site  # noqa: F401
from tests.server.people.conftest import browser  # noqa: F401
from tests.tournaments.conftest import home  # noqa: F401


@pytest.fixture(autouse=True)
def own_keys(tmp_path, monkeypatch):
    """The keys to seats go to the test's folder."""
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
