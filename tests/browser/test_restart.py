"""The server is killed under two browsers."""

import pytest
from playwright.sync_api import expect

from tests.browser.site import Site
from tests.browser.stories import play, two_friends


@pytest.fixture
def own_site(tmp_path):
    site = Site(tmp_path)
    yield site
    site.close()


def test_the_game_goes_on_by_itself_after_a_restart(own_site, visit):
    host, friend = two_friends(visit, own_site, "gods", ["human", "friend", "adept"])
    play(host, host.turn(0), "keep")
    turn = friend.turn(1)
    own_site.kill()
    for visitor in (host, friend):
        expect(visitor.page.get_by_text("The connection is lost")).to_be_visible()
    play(friend, turn, "keep")
    expect(friend.page.get_by_text("cannot be reached")).to_be_visible()

    own_site.start()
    for visitor in (host, friend):
        expect(visitor.page.get_by_text("The connection is lost")).to_be_hidden()
        visitor.forgive("ERR_CONNECTION_REFUSED")
    play(friend, turn, "keep")
    host.wait_for(lambda table: table["version"] > turn["version"] + 1)
    for visitor in (host, friend):
        log = visitor.page.get_by_role("group", name="Events")
        expect(log.get_by_text("Round 1.")).to_have_count(1)
        expect(log.get_by_text(f"{turn['seats'][0]['title']} keeps the opening hand")).to_have_count(1)
