"""One person on several devices, and their games over days."""

import json
from pathlib import Path

import pytest

from tests.web.expecting import expect
from tests.web.harness import PHONE
from tests.web.pseudo import bypassing
from tests.web.stories import button, link_in_dialog, play
from tests.web.test_drafts import kept, wait_for_server
from tests.web.test_workshop import begin, press

pytestmark = pytest.mark.slow

DAYS = {"start": 3 * 86_400, "add": 86_400, "cap": 5 * 86_400}
# A scene of the recap stays for only a second, which could fall between two looks.
NOTE_LOG_LENGTHS = """() => {
  window.lengths = new Set();
  const note = () => lengths.add(document.querySelectorAll(".log li").length);
  new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
}"""


def link(laptop, phone):
    laptop.page.goto("/profile")
    button(laptop.page, "Link a device").click()
    address = link_in_dialog(laptop.page)
    phone.page.goto(address)
    button(phone.page, "This is my profile").click()
    expect(phone.page.get_by_role("region", name="Your games")).to_be_visible()
    expect(laptop.page.get_by_role("region", name="Devices").get_by_role("listitem")).to_have_count(2)
    return address


def with_a_friend(site, name="gods", **more):
    """A game under way, and the friend's token. In the card game seat 0 decides first."""
    made = site.new_table(name, ["human", "friend", "friend"], auto_start=True, **more)
    joined = [site.call("POST", f"tables/{made['id']}/join", body=seat) for seat in made["seats"][1:]]
    return made, [made["seats"][0]["token"], *(one["token"] for one in joined)]


def play_others(site, made, tokens):
    path = f"tables/{made['id']}"
    while seat := site.call("GET", path)["to_move"]:
        seen = site.call("GET", path, tokens[seat])
        site.call("POST", f"{path}/moves", tokens[seat], {"version": seen["version"], "move": seen["moves"][0]["text"]})


def test_a_linked_phone_has_the_games_name_and_settings_of_both_and_can_move(visit, site):
    made, _ = with_a_friend(site, clock=DAYS)
    site.call("PATCH", f"tables/{made['id']}", made["host"], {"name": "<b>Friday</b>"})
    laptop, phone = visit().sit(made), visit(size=PHONE).sit(site.new_table("delphi", ["human", "novice"]))
    first = laptop.turn()
    button(laptop.page, "Table", exact=True).click()
    laptop.page.get_by_role("radiogroup", name="Chime").get_by_role("radio", name="Off").check()
    laptop.page.goto("/profile")
    laptop.page.get_by_label("Your name").fill("Ann")
    laptop.page.keyboard.press("Enter")
    expect(laptop.page.get_by_role("alert")).to_contain_text("saved")
    laptop.check_accessibility()
    address = link(laptop, phone)

    rows = phone.page.get_by_role("region", name="Your games").get_by_role("link")
    expect(rows).to_have_count(2)
    expect(rows.first).to_contain_text("left")
    phone.check_fit()
    phone.check_accessibility()
    rows.filter(has_text="<b>Friday</b>").click()
    play(phone, phone.shows(first), "keep")
    phone.wait_for(lambda table: table["version"] == 1)
    button(phone.page, "Table", exact=True).click()
    expect(phone.page.get_by_role("radiogroup", name="Chime").get_by_role("radio", name="Off")).to_be_checked()
    phone.page.goto("/new/delphi")
    expect(phone.page.get_by_label("Seat 1: name")).to_have_value("Ann")

    stranger = visit()
    stranger.page.goto(address)
    expect(stranger.page.get_by_text("This link has been used")).to_be_visible()
    stranger.forgive("404")


def test_a_device_that_is_signed_out_loses_its_hand_at_once_and_the_other_plays_on(visit, site):
    made, _ = with_a_friend(site)
    lost, kept = visit().sit(made), visit()
    first = lost.turn()
    link(lost, kept)
    at_table = kept.context.new_page()
    for page in (lost.page, at_table):
        page.goto(f"/t/{made['id']}")
        expect(page.locator("main[data-seat='0']")).to_be_visible()
    kept.page.goto("/profile")
    button(kept.page.get_by_role("listitem").filter(has_text="Used in the last hour"), "Sign out").click()
    button(kept.page, "Sign it out").click()
    expect(lost.page.locator("main[data-seat='none']")).to_be_visible()
    kept.page = at_table
    at_table.bring_to_front()
    play(kept, kept.shows(first), "keep")
    expect(at_table.locator("main[data-seat='0'][data-shown='1']")).to_be_visible()


def test_a_recovery_code_brings_back_games_and_drafts_which_can_be_exported_and_deleted(visit, site):
    made = site.new_table("delphi", ["human", "novice"])
    old, new = visit().sit(made), visit(size=PHONE)
    draft = {"history": {"page": 1}, "edited": 1, "draft": {"name": "Titans", "cards": [{"name": "Atlas"}]}}
    assert old.context.request.put("/api/workshop/drafts/draft-1", data=draft).ok
    old.page.goto("/profile")
    button(old.page, "Make a recovery code").click()
    code = old.page.locator(".recovery-code").inner_text()
    new.page.goto("/")
    new.page.get_by_role("link", name="Sign in").click()
    new.page.get_by_label("Recovery code").fill(code.lower())
    button(new.page, "Sign in").click()
    button(new.page, "This is my profile").click()
    expect(new.page.get_by_role("region", name="Your games").get_by_role("link")).to_have_count(1)
    new.page.get_by_role("link", name="Profile").click()
    with new.page.expect_download() as saved:
        button(new.page, "Download").click()
    data = json.loads(Path(saved.value.path()).read_text())
    assert ([game["id"] for game in data["games"]], data["drafts"]) == ([made["id"]], [draft["draft"]])
    new.check_fit()
    button(new.page, "Delete the profile").click()
    button(new.page, "Delete my profile").click()
    expect(new.page.get_by_role("link", name="Sign in")).to_be_visible()
    assert new.page.evaluate("Object.keys(localStorage)") == ["mythtable:tempo"]  # which the harness puts back
    old.page.goto("/")
    expect(old.page.get_by_role("link", name="Sign in")).to_be_visible()
    expect(old.page.get_by_role("region", name="Your games")).to_be_hidden()


def test_a_draft_that_is_saved_on_one_device_is_one_deck_on_the_other(visit, site):
    laptop, other = visit().sit(site.new_table("delphi", ["human", "novice"])), visit()
    link(laptop, other)
    page = begin(laptop)
    kept(page)
    tiles = other.page.locator("a.tile")
    other.page.goto("/workshop")
    expect(tiles).to_contain_text(["draft"])
    press(page, "Save")
    wait_for_server(laptop, lambda own: own["decks"] and not own["drafts"])
    other.page.reload()
    expect(tiles).to_have_count(1)
    expect(tiles).not_to_contain_text("draft")


def test_after_a_move_one_tap_leads_to_the_next_game_that_waits(visit, site):
    (one, _), (other, _) = with_a_friend(site), with_a_friend(site)
    you = visit(size=PHONE).sit(other).sit(one)
    onward = you.page.get_by_role("link", name="Next game")
    first = you.turn()
    expect(onward).to_be_hidden()
    play(you, first, "keep")
    expect(onward).to_be_visible()
    you.check_fit()
    onward.click()
    you.page.wait_for_url(f"**/t/{other['id']}")


def test_whoever_comes_back_reads_and_watches_what_they_missed(visit, site):
    made, tokens = with_a_friend(site)
    laptop, phone = visit().sit(made), visit(size=PHONE)
    play(laptop, laptop.turn(), "keep")
    before = laptop.wait_for(lambda table: table["version"] == 1, 0)
    link(laptop, phone)
    play_others(site, made, tokens)
    now = site.call("GET", f"tables/{made['id']}", tokens[0])
    phone.page.goto(f"/t/{made['id']}")
    recap = phone.page.get_by_role("region", name="Since your last move")
    expect(recap).to_be_visible()
    missed = [event["text"] for event in now["log"]["events"][len(before["log"]["events"]) :]]
    assert set(map(str.strip, recap.get_by_role("listitem").all_inner_texts())) <= set(missed)
    phone.check_accessibility()
    log = phone.page.locator(".log li")
    phone.page.evaluate(NOTE_LOG_LENGTHS)
    button(recap, "Watch").click()
    phone.eventually(f"lengths.has({len(before['log']['events'])})")
    expect(button(recap, "Watch")).to_be_visible()
    phone.shows(now)
    expect(log).to_have_count(len(now["log"]["events"]))
    play(phone, now)
    expect(recap).to_be_hidden()


def test_a_named_table_starts_when_the_last_friend_joins_with_the_deck_that_they_chose(visit):
    host, friend = visit(), visit(size=PHONE)
    host.page.goto("/new/gods")
    host.page.get_by_label("Seat 2: player").select_option("friend")
    host.page.get_by_label("Table's name").fill("Friday")
    host.check_fit()
    button(host.page, "Invite friends").click()
    button(host.page, "Invitation").click()
    friend.page.goto(link_in_dialog(host.page))
    expect(friend.page.get_by_role("heading", name="Friday")).to_be_visible()
    friend.page.get_by_label("Your seat: Deck").select_option("norse")
    friend.check_accessibility()
    button(friend.page, "Take the seat").click()
    expect(friend.page.locator("main[data-seat='1']")).to_be_visible()
    expect(host.page.locator("main[data-seat='0']")).to_be_visible()
    expect(host.page.get_by_role("heading", name="Friday")).to_be_visible()
    assert host.table()["seats"][1]["options"] == {"decks": "norse"}


def test_the_profiles_pages_have_no_word_that_bypasses_the_catalogue(pseudo_visit, site):
    made, _ = with_a_friend(site)
    you, other = pseudo_visit().sit(made), pseudo_visit()
    secret = you.context.request.post("/api/profile/link").json()["secret"]
    pages = [(you, "/"), (you, "/profile"), (other, "/profile"), (other, f"/profile#link={secret}")]
    for (visitor, path), last in zip(pages, [".table-row", ".devices", ".one-field", ".advice"], strict=True):
        visitor.page.goto(path)
        expect(visitor.page.locator(last)).to_be_visible()
        assert not bypassing(visitor.page)
