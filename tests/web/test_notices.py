"""Turning notices on, following them, and stopping them."""

import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

from building.catalogues import PSEUDO
from tests.pseudo import with_plain_words
from tests.server.harness import eventually
from tests.server.notices.receivers import MailServer, PushService, links_in
from tests.web.expecting import expect
from tests.web.harness import PHONE
from tests.web.pseudo import bypassing
from tests.web.pushes import Pushes
from tests.web.site import Site
from tests.web.stories import button
from tests.web.test_profiles import DAYS, with_a_friend

pytestmark = pytest.mark.slow

OFFER = "Be told of your turns?"
HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture(scope="module")
def host(tmp_path_factory, pseudo_folder):
    folder = tmp_path_factory.mktemp("site")
    with PushService() as push, MailServer() as mail:
        site = Site(folder, "--push-service", push.url, MYTHTABLE_MAIL=mail.url, MYTHTABLE_LOCALE=str(pseudo_folder))
        yield SimpleNamespace(site=site, push=push, mail=mail, database=folder / "tables.sqlite")
        site.close()


def hurry(host):
    with closing(sqlite3.connect(host.database)) as database, database:
        database.execute("UPDATE outbox SET due = '2000-01-01 00:00:00.000000' WHERE lease IS NULL")


def end(site, made, tokens):
    for token in tokens[1:]:
        site.call("POST", f"tables/{made['id']}/resign", token)


def test_a_slow_table_offers_notices_which_come_while_it_is_hidden_and_lead_back_to_it(visit, host):
    made, tokens = with_a_friend(host.site, clock=DAYS)
    you = visit(site=host.site, size=PHONE)
    pushes, page = Pushes(you, host.push), you.page
    you.sit(made)
    expect(page.get_by_text(OFFER)).to_be_visible()
    you.check_fit()
    button(page, "Tell me").click()
    expect(page.get_by_role("alert")).to_contain_text("Notices are on.")

    second, _ = with_a_friend(host.site, clock=DAYS)
    with page.expect_response("**/looking") as looking:
        you.sit(second)
    assert looking.value.json() == {"held": True}
    expect(page.get_by_text(OFFER)).to_have_count(0)
    with page.expect_request("**/looking"):
        page.evaluate(HIDE, True)
        page.evaluate(HIDE, False)

    you.sit(made).page.evaluate(HIDE, True)
    end(host.site, made, tokens)
    expect(page.get_by_role("dialog")).to_be_visible()
    page.goto("/")
    hurry(host)
    notice = eventually(lambda: [one for one in pushes.device.notices if one["kind"] == "end"])[0]
    assert pushes.device.server_key == page.evaluate("localStorage.subscribed")
    shown = pushes.show(notice)
    assert (shown["title"], shown["tag"]) == ("The game is over: Battle of the Gods", made["id"])
    assert all(page.request.get(shown[picture]).ok for picture in ("icon", "badge"))
    pushes.tap()
    assert you.table_id == made["id"]
    pushes.tap("stop")
    button(page, "Turn off notices").click()
    expect(button(page, "Turn on notices")).to_be_visible()
    assert page.request.get("/api/profile/notices").json()["devices"] == 0
    you.check_fit()
    you.check_accessibility()


@pytest.mark.parametrize(
    ("browser_state", "reason"),
    [
        ("Object.defineProperty(self, 'isSecureContext', {value: false})", "plain HTTP"),
        ("navigator.standalone = false; delete self.PushManager", "Add to Home Screen"),
        ("Object.defineProperty(Notification, 'permission', {value: 'denied'})", "blocks notices"),
    ],
)
def test_where_push_cannot_work_the_page_says_why_and_offers_email(visit, windows, host, browser_state, reason):
    you = visit(browser=windows, site=host.site)
    you.context.add_init_script(browser_state)
    button(you.sit(with_a_friend(host.site, clock=DAYS)[0]).page, "Tell me").click()
    expect(you.page.get_by_role("dialog")).to_contain_text(reason)
    expect(you.page.get_by_label("Your email address")).to_be_visible()


def test_a_quick_game_has_no_offer_and_one_that_is_declined_stays_away(visit, site):
    you, asked = visit(), []
    you.page.on("request", lambda request: request.url.endswith("/profile/notices") and asked.append(request))
    for clock in (None, {"start": 600, "add": 30, "cap": 900}):
        you.sit(with_a_friend(site, clock=clock)[0]).turn()
    button(you.sit(with_a_friend(site, clock=DAYS)[0]).page, "Not now").click()
    you.sit(with_a_friend(site, clock=DAYS)[0]).turn()
    assert len(asked) == 1


def test_an_address_is_confirmed_told_stopped_and_brings_the_profile_back_all_in_the_readers_language(visit, host):
    (made, tokens), address = with_a_friend(host.site), "ann@example.org"
    you, other = (visit(site=host.site, locale=PSEUDO) for _ in range(2))
    pushes = Pushes(you, host.push)

    def press_on(visitor, link, then):
        visitor.page.goto("about:blank")
        visitor.page.goto(link)
        expect(go := visitor.page.locator("button.primary").last).to_be_visible()
        assert not bypassing(visitor.page)
        go.click()
        expect(visitor.page.locator(then).first).to_be_visible()
        assert not bypassing(visitor.page)

    press_on(you.sit(made), "/profile", ".notices-panel use[href$=close]")
    you.page.locator(".notices-panel input").fill(address)
    you.page.keyboard.press("Enter")
    expect(you.page.locator(".notices-panel")).to_contain_text(address)
    assert not bypassing(you.page)
    press_on(other, links_in(host.mail.wait_for(address))[0], "main [role=status]")
    end(host.site, made, tokens)
    hurry(host)
    press_on(other, links_in(host.mail.wait_for(address, 2))[-1], "main [role=status]")
    assert not you.page.request.get("/api/profile/notices").json()["email"]["notices"]

    other.page.goto("/profile")
    other.page.locator("input[type=email]").fill(address)
    other.page.keyboard.press("Enter")
    press_on(other, links_in(host.mail.wait_for(address, 3))[0], ".table-row")
    [notice] = eventually(lambda: pushes.device.notices)
    said = [notice[part] for part in ("title", "text", "stop")]
    for message in host.mail.to(address):
        assert not with_plain_words([message["subject"], message.get_content()], *links_in(message))
    assert not with_plain_words(said)


def test_the_page_can_be_installed(visit, site):
    page = visit().page
    page.goto("/profile")
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (found["errors"], found["manifest"]["startUrl"]) == ([], f"{site.url}/")
    assert [page.request.get(icon["url"]).headers["content-type"] for icon in found["manifest"]["icons"]] == [
        "image/png"
    ] * 2
