"""Choosing a clock, and playing against one."""

import re
from datetime import UTC, datetime, timedelta

import pytest

from tests.web.expecting import expect
from tests.web.harness import DESKTOP, PHONE
from tests.web.pseudo import bypassing
from tests.web.stories import button, join, two_friends

pytestmark = pytest.mark.slow

DAY = 86_400
SAID_BY_THE_BROWSER = ("day", "days", "hour", "hours", "minute", "minutes", "second", "seconds")
SEATS = ["human", "friend"]
START = datetime(2030, 1, 1, tzinfo=UTC)


def clocks(page):
    return page.get_by_role("list", name="Clocks")


@pytest.mark.parametrize(("name", "size"), [("delphi", DESKTOP), ("gods", PHONE)])
def test_a_new_table_has_the_clock_that_was_chosen(visit, name, size):
    visitor = visit(size=size)
    page = visitor.page
    page.goto(f"/new/{name}")
    expect(page.get_by_role("radio", name="None")).to_be_checked()
    page.get_by_role("radio", name="Days").check()
    page.get_by_label("Time each").select_option(label="7 days, plus 2 days a turn")
    page.get_by_label("Seed").fill("1")
    visitor.check_fit()
    visitor.check_accessibility()
    button(page, "Start the game").click()
    expect(clocks(page).get_by_role("timer")).to_have_text(re.compile("7d|6d 23h"))
    assert visitor.table()["clock"] == {"start": 7 * DAY, "add": 2 * DAY, "cap": 7 * DAY}
    visitor.check_fit()
    visitor.check_accessibility()


def test_a_friend_sees_the_clock_that_the_host_sets(visit, site):
    made = site.new_table("delphi", SEATS, clock={"start": 90, "add": 1, "cap": 90}, auto_start=False)
    host, friend = visit().sit(made), visit()
    join(friend, f"/t/{made['id']}#join={made['seats'][1]['invitation']}", "Guest")
    chosen = friend.page.get_by_label("Time each").locator(":checked")
    expect(chosen).to_have_text("1 minute 30 seconds, plus 1 second a turn")
    expect(friend.page.get_by_label("Time each")).to_be_disabled()
    host.page.get_by_role("radio", name="Days").click()
    expect(chosen).to_have_text("3 days, plus 1 day a turn")


def test_only_the_running_clock_ticks_and_it_warns_its_player(visit, site):
    made = site.new_table("delphi", ["human", "human"], clock={"start": 3000, "add": 1, "cap": 3000})
    visitor = visit()
    page = visitor.page
    page.clock.set_fixed_time(START)  # so that no time passes but what the test lets pass
    visitor.sit(made)
    running, stopped = (clocks(page).locator(f"[data-clock={state}]") for state in ("running", "stopped"))
    expect(running).not_to_have_attribute("data-low", re.compile(".*"))
    minutes, seconds = map(int, running.get_by_role("timer").inner_text().split(":"))
    page.clock.set_fixed_time(START + timedelta(minutes=minutes - 8, seconds=seconds - 30))
    expect(page.get_by_text("Your time is running out: 8 minutes 30 seconds left.").first).to_be_attached()
    expect(running.get_by_role("timer")).to_have_text("8:30")
    expect(running).to_have_attribute("data-low", re.compile(".*"))
    expect(stopped.get_by_role("timer")).to_have_text("50:00")
    visitor.check_accessibility()


def test_all_see_a_bot_stand_in_and_the_player_comes_back(visit, site):
    host, friend = two_friends(visit, site, "delphi", SEATS, {"start": DAY, "add": 3600, "cap": DAY}, size=PHONE)
    seat = host.wait_for(lambda table: table["to_move"] in (0, 1))["to_move"]
    late, other = (host, friend) if seat == 0 else (friend, host)
    button(other.page, "Table", exact=True).click()
    expect(other.page.get_by_label("Who plays for")).to_have_count(1)
    other.page.keyboard.press("Escape")
    site.run_out(host.table_id)
    expect(clocks(other.page)).to_contain_text("Out of time")
    expect(late.page.get_by_text("The clock has run out. A bot is playing for you.")).to_be_visible()
    button(late.page, "Take your seat back").click()
    expect(clocks(other.page).get_by_role("timer").nth(seat)).to_have_text(re.compile(r"^1[123]h"))


def test_the_clocks_have_no_word_that_bypasses_the_catalogue(pseudo_visit, site):
    you = pseudo_visit()
    page = you.page

    def check(last):
        expect(page.locator(last).first).to_be_visible()
        assert not bypassing(page, *SAID_BY_THE_BROWSER)

    page.goto("/new/delphi")
    for kind in ("live", "days"):
        page.locator(f"[name=clock][value={kind}]").check()
        check("select[name=time]")
    clock = {"start": 3 * DAY, "add": 3600, "cap": 3 * DAY}
    made = site.new_table("delphi", ["human", "friend", "friend"], clock=clock, auto_start=True)
    you.sit(made)
    check("select[name=time]")
    path = f"tables/{made['id']}"
    friend, _ = (site.call("POST", f"{path}/join", body=seat)["token"] for seat in made["seats"][1:])
    check("[data-clock=running]")
    site.call("POST", f"{path}/resign", friend)
    check("[data-clock=absent]")
    site.run_out(made["id"])
    check(".stand-in .primary")
