"""The server is killed under two browsers."""

import pytest

from tests.web.expecting import expect
from tests.web.site import Site
from tests.web.stories import button, join, play, two_friends

pytestmark = pytest.mark.slow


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
    expect(friend.page.get_by_text("Your move is kept")).to_be_visible()

    own_site.start()
    for visitor in (host, friend):
        expect(visitor.page.get_by_text("The connection is lost")).to_be_hidden()
        visitor.forgive_outage()
    host.wait_for(lambda table: table["version"] > turn["version"] + 1)
    for visitor in (host, friend):
        log = visitor.page.get_by_role("group", name="Events")
        expect(log.get_by_text("Round 1.")).to_have_count(1)
        expect(log.get_by_text(f"{turn['seats'][0]['title']} keeps the opening hand")).to_have_count(1)


def test_a_waiting_room_comes_back_and_a_table_that_is_gone_says_so(own_site, visit, tmp_path):
    made = own_site.new_table("gods", ["human", "human", "friend"])
    host, friend = visit(site=own_site).sit(made), visit(site=own_site)
    own_site.kill()
    own_site.start()
    join(friend, f"/t/{made['id']}#join={made['seats'][2]['invitation']}", "Guest")
    button(host.page, "Start the game").click()
    expect(button(host.page, "I am ")).to_be_visible()
    expect(friend.page.locator("main[data-seat='2']")).to_be_visible()

    own_site.kill()
    expect(host.page.get_by_text("The connection is lost")).to_be_visible()
    for path in tmp_path.glob("tables.sqlite*"):
        path.unlink()
    own_site.start()
    for visitor in (host, friend):
        expect(visitor.page.get_by_text("There is no such table")).to_be_visible()
        expect(visitor.page.locator("dialog[open], .line-down")).to_have_count(0)
        visitor.forgive_outage()


def test_a_game_that_cannot_be_loaded_offers_to_try_again(visit, site):
    made = site.new_table("delphi", ["human", "novice"])
    you = visit()
    you.page.route("**/legend", lambda route: route.abort(), times=1)
    you.page.goto(f"/t/{made['id']}")
    button(you.page, "Try again").click()
    you.shows(you.table())
    you.forgive("ERR_FAILED")
