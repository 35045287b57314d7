"""Choosing a level, and being advised of the next."""

from tests.web.expecting import expect
from tests.web.harness import PHONE
from tests.web.stories import button


def resign(you):
    you.page.wait_for_url("**/t/*")
    you.turn()
    you.site.call("POST", f"tables/{you.table_id}/resign", you.token(0))
    return you.page.get_by_role("dialog")


def test_results_move_the_level_until_the_player_chooses_another(visit):
    you = visit(size=PHONE)
    page = you.page
    page.goto("/new/delphi")
    menu, levels = page.get_by_label("Seat 2: player"), page.get_by_role("radiogroup", name="Seat 2: level")
    expect(menu.locator("option")).to_have_text(["On this device", "A friend, by link", "Level 1 bot"])
    levels.get_by_role("radio", name="4").check()
    button(page, "Start the game").click()
    result = resign(you)
    expect(result).to_contain_text("One loss at level 4 may be bad luck")
    button(result, "Rematch").click()
    expect(result).to_be_hidden()
    expect(resign(you)).to_contain_text("You lost 2 games in a row at level 4, so try level 3.")
    you.check_accessibility()
    lost = page.url

    page.goto("/")
    expect(page.get_by_role("region", name="The Oracle of Delphi")).to_contain_text("1 bot of level 3")
    page.goto(lost)
    button(page, "Play level 3").click()
    expect(page).not_to_have_url(lost)
    assert you.turn()["seats"][1]["player"] == "level3"

    page.goto("/new/delphi")
    levels.get_by_role("radio", name="5").check()
    button(page, "Start the game").click()
    page.wait_for_url("**/t/*")
    page.goto("/")
    expect(page.get_by_role("region", name="The Oracle of Delphi")).to_contain_text("1 bot of level 5")
