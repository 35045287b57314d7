import pytest

from tests.server.people.browsers import Browser


@pytest.fixture
def browser(site):
    made = []

    def make(at=site):
        made.append(Browser(at.url))
        return made[-1]

    yield make
    for one in made:
        one.http.close()
