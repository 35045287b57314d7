"""Every page of the shell under the pseudo-language. Buttons are found by their icons, and not their words."""

import pytest

from mythtable.gods.text.legend import KEYWORDS
from tests.coach.positions import blundered
from tests.server.people.test_practice import blundered as blundered_at_once
from tests.web.expecting import expect
from tests.web.pseudo import bypassing
from tests.web.stories import finished_table

pytestmark = pytest.mark.slow

GAMES = pytest.mark.parametrize("name", ["delphi", "gods"])
TYPED = ("Ada", "Bo", "Good luck")
CARD_LANGUAGE = [word[0].upper() + word[1:] for word in KEYWORDS]  # it is English everywhere
FROM_INTL = ("AM", "PM", "minute ago", "minutes ago")  # the browser words times itself, and takes en-XA for English


def check(page, shown, *data):
    """Once the selector finds something, nothing on the page may have bypassed the catalogue."""
    expect(page.locator(shown).first).to_be_visible()
    assert bypassing(page, *TYPED, *FROM_INTL, *data) == []


def press(page, icon, within="body"):
    page.locator(f"{within} :is(button, a):has(use[href='#{icon}']):visible").first.click()


def close_dialog(page):
    press(page, "close", "dialog:last-of-type > header")


def test_a_word_written_past_the_catalogue_is_caught(pseudo_visit):
    page = pseudo_visit().page
    page.goto("/")
    expect(page.locator(".game-card").first).to_be_visible()
    before = set(bypassing(page))
    page.evaluate("""() => {
        const [heading, line, footer] = ["h2", ".masthead p", "footer"].map((part) => document.querySelector(part));
        heading.append("Plain text");
        line.ariaLabel = "Plain label";
        document.styleSheets[0].insertRule('footer::after { content: "Plain content" }');
        Object.assign(footer.appendChild(document.createElement("b")), { translate: false, textContent: "A user's" });
    }""")
    assert set(bypassing(page)) - before == {"Plain text", "Plain label", '"Plain content"'}


def test_home_with_tables_at_every_stage(pseudo_visit, site):
    you = pseudo_visit()
    you.page.goto("/")
    check(you.page, ".game-card")
    you.sit(finished_table(site, "delphi", ["human", "human"])[0])
    you.sit(site.new_table("delphi", ["human", "novice"]))
    you.sit(site.new_table("gods", ["human", "friend", "adept"]))
    you.page.goto("/")
    check(you.page, ".table-row >> nth=2")
    press(you.page, "bin", ".table-row")
    check(you.page, "dialog[open]")


@GAMES
def test_a_new_table_and_how_to_play(pseudo_visit, name):
    page = pseudo_visit().page
    page.goto(f"/new/{name}")
    check(page, ".seat")
    page.locator(".seat > select").last.select_option("friend")
    press(page, "lamp")
    check(page, "dialog[open]")


def test_the_waiting_room_its_invitation_and_its_chat(pseudo_visit, site):
    made = site.new_table("gods", ["human", "friend", "friend"], names=["Ada", None, None])
    host, friend, late = pseudo_visit().sit(made).page, pseudo_visit().page, pseudo_visit().page
    press(host, "link", ".seat")
    check(host, "dialog .link-row")
    link = host.locator(".link-row input").input_value()
    close_dialog(host)
    friend.goto(link)
    check(friend, ".lone-card form")
    friend.locator("input").fill("Bo")
    friend.keyboard.press("Enter")
    friend.locator(".chat input").fill("Good luck")
    friend.keyboard.press("Enter")
    for page in (host, friend):
        check(page, ".chat li")
    late.goto(link)
    check(late, ".lone-card .actions")
    late.locator(".lone-card .primary").click()
    check(late, ".seat")


@GAMES
def test_a_table_with_its_dialogs_hint_and_reference(pseudo_visit, site, name):
    you = pseudo_visit().sit(site.new_table(name, ["human", "novice", "adept"], pace=0))
    page = you.page
    you.turn(0)
    check(page, ".badge")
    press(page, "lamp", ".prompt")
    check(page, "[data-advice]")
    press(page, "people", ".top-bar")
    check(page, ".table-settings")
    for icon in ("device", "eye", "close"):
        press(page, icon, ".table-settings")
        check(page, "dialog[open] >> nth=1")
        close_dialog(page)
    close_dialog(page)
    press(page, "book", ".top-bar nav")
    check(page, ".reference-text li")
    for chapter in page.locator(".reference nav button").all():
        chapter.click()
        check(page, ".reference-text li", *CARD_LANGUAGE)
    page.locator(".reference input").fill("2")
    check(page, ".reference search p:not(:empty)", *CARD_LANGUAGE)


def test_the_notices_above_a_table(pseudo_visit, site):
    made = site.new_table("delphi", ["human", "friend", "friend"])
    path = f"tables/{made['id']}"
    friends = [site.call("POST", f"{path}/join", body=seat)["token"] for seat in made["seats"][1:]]
    site.call("POST", f"{path}/start", made["host"])
    host, lost = pseudo_visit().sit(made).page, pseudo_visit().page
    friend = pseudo_visit().sit({**made, "host": friends[0], "seats": []}).page
    site.call("POST", f"{path}/end", friends[0], {"agree": True})
    site.call("PATCH", f"{path}/seats/1", friends[0], {"stand_in": "novice"})
    again = site.call("POST", f"{path}/seats/2/invitation", made["host"])["invitation"]
    lost.goto(f"/t/{made['id']}#join={again}")
    lost.locator(".lone-card .primary").click()
    check(lost, ".claim-code")
    check(host, ".stand-in:visible >> nth=1")
    check(friend, ".stand-in:visible >> nth=2")
    press(friend, "check", ".stand-in")
    check(friend, ".claim-form")


def test_the_hand_over_of_a_shared_device(pseudo_visit, site):
    check(pseudo_visit().sit(site.new_table("gods", ["human"] * 3)).page, ".curtain .primary")


@GAMES
def test_a_lesson(pseudo_visit, site, name):
    page = pseudo_visit().sit(site.call("POST", "tables", body={"game": name, "lesson": True})).page
    check(page, ".lesson h2")
    page.locator(".lesson-skip").click()
    check(page, "dialog[open]")


@pytest.mark.parametrize(("name", "players"), [("delphi", 2), ("gods", 3)])
def test_a_result_and_its_replay(pseudo_visit, site, name, players):
    page = pseudo_visit().sit(finished_table(site, name, ["human"] * players)[0]).page
    check(page, ".verdict")
    press(page, "play", ".result")
    check(page, "main[data-shown='0'] .scrubber")
    page.locator(".scrubber > a").click()
    check(page, ".seat")


@pytest.mark.parametrize(
    ("name", "spoil"), [("delphi", blundered), ("gods", blundered_at_once)], ids=["delphi", "gods"]
)
def test_a_review(pseudo_visit, site, name, spoil):
    page = pseudo_visit().page
    table = site.call("POST", "records", body=spoil(name)[0].record())["id"]
    page.goto(f"/t/{table}/replay?review=1")
    check(page, ".review [data-moment]")
    page.locator(".review [data-moment]").first.click()
    check(page, ".coach .worse")
    page.locator(".chart-marks > span").last.hover()
    check(page, "#tooltip")


@pytest.mark.parametrize("address", ["/new/chess", "/t/nowhere", "/t/nowhere/replay"])
def test_trouble(pseudo_visit, address):
    you = pseudo_visit()
    you.page.goto(address)
    check(you.page, ".lone-card .actions")
    you.forgive("404")


def test_a_lost_connection(pseudo_visit, site):
    you = pseudo_visit().sit(site.new_table("delphi", ["human", "friend"]))
    site.kill()
    try:
        press(you.page, "plus")
        expect(you.page.locator(".notice")).to_be_visible()
        check(you.page, ".line-down")
    finally:
        you.page.goto("about:blank")
        site.start()
    you.forgive_outage()
