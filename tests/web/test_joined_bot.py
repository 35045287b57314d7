"""A bot that has joined from elsewhere, as people see it."""

import re

from tests.web.expecting import expect
from tests.web.harness import PHONE
from tests.web.stories import button, link_in_dialog


def test_a_club_lets_a_bot_play_a_rated_game_and_every_page_marks_it(visit, site):
    ada = visit(size=PHONE)
    ada.page.goto("/clubs")
    ada.page.get_by_label("The club's name").fill("Owls")
    ada.page.get_by_label("Your name").fill("Ada")
    button(ada.page, "Start the club").click()
    button(ada.page, "Invite").click()
    invitation = link_in_dialog(ada.page).partition("#join=")[2]
    site.call("POST", "club-members", body={"invitation": invitation, "your_name": "<b>Eager", "bot": ["delphi"]})
    site.http.cookies.clear()
    ada.page.keyboard.press("Escape")
    button(ada.page, "Open a table").click()
    button(ada.page, "Open the table").click()
    expect(ada.page.get_by_role("region", name="Members")).to_contain_text("<b>Eager (bot)")
    expect(ada.page.get_by_role("region", name="Tables")).to_contain_text("1 open seat")
    add = button(ada.page, "Add <b>Eager (bot)")
    expect(add).to_have_count(0)
    button(ada.page, "Bots").click()
    ada.page.get_by_label("Bots may play rated games").check()
    button(ada.page, "Save").click()
    expect(add).to_be_visible()
    ada.check_fit()
    add.click()
    expect(add).to_have_count(0)
    ada.page.get_by_role("link", name="Go to the table").click()
    expect(ada.page).to_have_url(re.compile("/t/"))
    watcher = visit()
    watcher.page.goto(ada.page.url)
    expect(watcher.page.get_by_text("<b>Eager (bot)").first).to_be_visible()
