import os
from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import sync_playwright

from tests.browsers.home_network import ADDRESS, HomeNetwork
from tests.web.harness import DESKTOP, PHONE
from tests.web.site import Site

ENGINES = os.environ.get("MYTHTABLE_BROWSERS", "").split()


@pytest.fixture(scope="package")
def site(tmp_path_factory):
    with closing(Site(tmp_path_factory.mktemp("site"), "--public-url", ADDRESS)) as site:
        yield site


@pytest.fixture(scope="package", params=[pytest.param(one, marks=pytest.mark.xdist_group(one)) for one in ENGINES])
def device(request, site, tmp_path_factory):
    """Gives the person at this engine's "phone" or "desktop". Each browser starts once, when it is first needed."""
    from tests.browsers import engines  # only .ci/browsers installs Selenium
    from tests.browsers.person import Person

    engine, people = request.param, {}
    with ExitStack() as stack:
        playwright = stack.enter_context(sync_playwright()) if engine == "chromium" else None

        def person_at(name):
            if name not in people:
                size = {"phone": PHONE, "desktop": DESKTOP}[name]
                network = stack.enter_context(closing(HomeNetwork(site)))
                launch = {"chromium": engines.Chromium, "firefox": engines.Firefox, "webkit": engines.WebKit}[engine]
                browser = launch(stack, playwright or tmp_path_factory.mktemp(engine), size, network.port)
                people[name] = Person(f"{name}-{engine}", browser, size, network)
            return people[name]

        yield person_at


def _newcomer(person):
    person.start_afresh()
    yield person
    assert not person.leave()


@pytest.fixture
def phone(device):
    yield from _newcomer(device("phone"))


@pytest.fixture
def desktop(device):
    yield from _newcomer(device("desktop"))
