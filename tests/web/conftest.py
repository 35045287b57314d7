import shutil

import pytest
from playwright.sync_api import sync_playwright

from building.catalogues import PSEUDO
from mythtable.core.language import catalogue_files
from tests.web import chromium
from tests.web.harness import Visitor
from tests.web.site import Site
from tests.web.windows import Windows


# Not for the whole run: Playwright keeps an event loop on this thread, and other tests need their own.
@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="package")
def browser(playwright):
    with chromium.launch(playwright, *chromium.FRUGAL) as launched:
        yield launched


@pytest.fixture(scope="package")
def windows(browser):
    return Windows(browser)


@pytest.fixture(scope="package")
def site(tmp_path_factory, pseudo_folder):
    """It speaks the pseudo-language beside the real ones."""
    locale = tmp_path_factory.mktemp("locale")
    for catalogue in (*catalogue_files().values(), *pseudo_folder.glob("*.po")):
        shutil.copy(catalogue, locale)
    running = Site(tmp_path_factory.mktemp("site"), MYTHTABLE_LOCALE=str(locale))
    yield running
    running.close()


@pytest.fixture
def visit(browser, windows, site):
    """Makes visitors. The test fails if any of them is left with an error in the console.

    At the shared site they get used windows, whose caches are warm, unless a `browser` is named.
    """
    visitors, own, shared = [], [], site

    def arrive(site=shared, **settings):
        source = settings.pop("browser", windows if site is shared else browser)
        visitors.append(Visitor(source, site, **settings))
        if source is not windows:
            own.append(visitors[-1].context)
        return visitors[-1]

    yield arrive
    errors = [error for visitor in visitors for error in visitor.errors]
    for context in own:
        context.close()
    windows.take_back()
    assert not errors


@pytest.fixture
def pseudo_visit(visit):
    """Makes visitors whose browsers ask for the pseudo-language."""
    return lambda **settings: visit(locale=PSEUDO, **settings)
