import pytest

from tests.core.games import started


@pytest.fixture(params=["delphi", "gods"])
def name(request):
    return request.param


@pytest.fixture
def game(name):
    """A game of each kind, some way in."""
    return started(name)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.json"
