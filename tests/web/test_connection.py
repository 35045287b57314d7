"""A connection that dies without closing."""

from contextlib import closing

import pytest

from tests.web.expecting import expect
from tests.web.network import Network
from tests.web.stories import button, play

LOST = "The connection is lost"
NOON = "2030-01-01T12:00:00Z"


@pytest.fixture
def network(site):
    with closing(Network(site)) as network:
        yield network


def two_apart(visit, site, network, seat):
    """The visitor at this seat, behind the network, and the other seat's token."""
    made = site.new_table("gods", ["human", "human", "human"])
    tokens = [one["token"] for one in made["seats"]]
    return visit(site=network).sit({"id": made["id"], "host": tokens[seat], "seats": []}), tokens


@pytest.mark.parametrize("arrives", [False, True])
def test_a_move_into_a_dead_connection_is_kept_and_played_once(network, visit, site, arrives):
    you, _ = two_apart(visit, site, network, 0)
    turn = you.turn(0)
    network.cut(answers_only=arrives)
    play(you, turn, "mulligan")
    expect(you.page.get_by_role("alert")).to_have_text(f"{LOST}. Your move is kept, and will be sent.")
    you.wait_for(lambda table: table["version"] == arrives)
    network.mend()
    after = you.shows(you.wait_for(lambda table: table["version"], 0))
    expect(you.page.get_by_role("alert")).to_have_count(0)
    assert after["version"] == you.table()["version"] == 1
    expect(you.page.get_by_role("group", name="Events").get_by_text("shuffles the opening hand")).to_have_count(1)
    you.forgive("409")


@pytest.mark.parametrize("address", ["with the link", "without it"])
def test_a_seat_that_moves_is_not_lost_with_the_answer(visit, site, address):
    made, phone = site.new_table("gods", ["human", "novice", "novice"]), visit()
    held = {"tables": [{"id": made["id"], "tokens": [made["seats"][0]["token"]]}]}
    link = site.call("POST", f"tables/{made['id']}/seats/0/invitation", made["seats"][0]["token"])["invitation"]
    phone.page.goto(f"/t/{made['id']}#join={link}")
    expect(button(phone.page, "Take the seat")).to_be_visible()
    phone.page.route("**/join", lambda route: (route.fetch(), route.abort()))
    button(phone.page, "Take the seat").click()
    expect(phone.page.get_by_text("The server cannot be reached")).to_be_visible()
    assert site.call("POST", "summaries", body=held)[0]["holds"] == [None]
    if address == "with the link":
        phone.page.reload()
    else:
        phone.page.goto(f"/t/{made['id']}")
    expect(phone.page.locator("main[data-seat='0']")).to_be_visible()
    phone.forgive("ERR_FAILED")


def test_a_waiting_player_is_told_in_five_seconds_and_catches_up(network, visit, site):
    you, tokens = two_apart(visit, site, network, 1)
    page = you.page
    page.clock.set_fixed_time(NOON)  # timers still run, but the moment to pause at cannot slip into the past
    page.reload()
    you.shows(you.table(1))
    page.clock.pause_at(NOON)
    network.cut()
    page.wait_for_timeout(100)  # for what had already passed
    site.call("POST", f"tables/{you.table_id}/moves", tokens[0], {"version": 0, "move": "keep"})
    page.clock.run_for(5000)  # of the page's own time, however slow the machine is
    expect(page.get_by_role("alert")).to_contain_text(LOST)
    network.mend()
    page.clock.fast_forward(6000)  # to its next try
    page.clock.resume()
    play(you, you.turn(1), "keep")
    you.wait_for(lambda table: table["version"] == 2)
    expect(page.get_by_role("alert")).to_have_count(0)


def test_any_request_gives_up_in_time(network, visit, site):
    you, _ = two_apart(visit, site, network, 0)
    api = "import(new URL('shell/api.js', document.querySelector('[type=module]').src))"
    network.cut()
    asking = f"{api}.then((api) => api.request('GET', 'health', {{seconds: 0.1}})).catch((refusal) => refusal.message)"
    assert "cannot be reached" in you.page.evaluate(asking)
