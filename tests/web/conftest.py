import pytest
from playwright.sync_api import sync_playwright

from building.catalogues import PSEUDO
from tests.web import chromium
from tests.web.harness import Visitor
from tests.web.site import Site


# Not for the whole run: Playwright keeps an event loop on this thread, and other tests need their own.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        launched = chromium.launch(playwright)
        yield launched
        launched.close()


@pytest.fixture(scope="package")
def site(tmp_path_factory):
    running = Site(tmp_path_factory.mktemp("site"))
    yield running
    running.close()


@pytest.fixture
def visit(browser, site):
    """Makes visitors. The test fails if any of them is left with an error in the console."""
    visitors = []

    def arrive(**settings):
        visitors.append(Visitor(browser, **{"site": site, **settings}))
        return visitors[-1]

    yield arrive
    errors = [error for visitor in visitors for error in visitor.errors]
    for visitor in visitors:
        visitor.context.close()
    assert not errors


@pytest.fixture(scope="package")
def pseudo_site(tmp_path_factory, pseudo_folder):
    running = Site(tmp_path_factory.mktemp("site"), MYTHTABLE_LOCALE=str(pseudo_folder))
    yield running
    running.close()


@pytest.fixture
def pseudo_visit(visit, pseudo_site):
    """Makes visitors whose browsers ask for the pseudo-language."""
    return lambda **settings: visit(site=pseudo_site, locale=PSEUDO, **settings)
