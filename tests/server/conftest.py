import pytest

from tests.server.harness import SHORT, running


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    with running(tmp_path_factory.mktemp("server") / "tables.db") as site:
        yield site


@pytest.fixture
def own_site(tmp_path):
    """For a test that counts a server's work. At the shared one, the bots of earlier tests may still be moving."""
    with running(tmp_path / "tables.db") as site:
        yield site


@pytest.fixture(params=["delphi", "gods"])
def game(request):
    return request.param


@pytest.fixture(scope="session", params=["delphi", "gods"])
def finished(request, site):
    """A table of people that has been played to its end."""
    table = site.table(request.param, options=SHORT[request.param], seed=3)
    table.game = request.param
    table.play_until()
    return table
