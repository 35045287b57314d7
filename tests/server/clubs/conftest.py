import pytest

from tests.server.clubs.members import Club
from tests.server.people.conftest import browser  # noqa: F401


@pytest.fixture
def club(browser):  # noqa: F811
    """Ada organises it."""
    return Club(browser, "Ada", "Bo", "Cy")
