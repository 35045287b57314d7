"""From the first page to a game."""

import json

import pytest

from mythtable.registry import GAMES
from tests.web.expecting import expect
from tests.web.harness import DESKTOP, PHONE
from tests.web.stories import button, finished_table, played_out


@pytest.mark.parametrize("name", GAMES)
def test_one_click_starts_a_game_and_the_home_page_then_lists_it(visit, name):
    you = visit()
    you.page.goto("/")
    button(you.page.get_by_role("region", name=GAMES[name].title), "Play now").click()
    you.page.wait_for_url("**/t/*")
    you.site.call("PATCH", f"tables/{you.table_id}", you.token(0), {"pace": 0})
    table = you.turn()
    assert (table["game"], table["chosen_seed"]) == (name, False)
    assert you.page.title().startswith("● Your turn")
    you.page.get_by_role("link", name="Mythtable: home").click()
    row = you.page.get_by_role("region", name="Your games").get_by_role("link")
    expect(row).to_contain_text("Your turn")
    you.check_accessibility()
    row.click()
    you.shows(table)


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_every_option_is_on_the_form_with_its_line(visit, site, name, size):
    you = visit(size=size)
    you.page.goto(f"/new/{name}")
    add = button(you.page, "Add a seat")
    for _ in GAMES[name].player_counts[1:]:
        add.click()
    expect(add).to_be_hidden()
    [game] = [game for game in site.call("GET", "server")["games"] if game["name"] == name]
    assert {option["name"] for option in game["options"]} == {option.name for option in GAMES[name].options} - {
        "players"
    }
    for option in game["options"]:
        if option["per_seat"]:
            expect(you.page.get_by_label(f"Seat 1: {option['label']}")).to_be_visible()
        else:
            expect(you.page.get_by_label(option["label"], exact=True)).not_to_have_accessible_description("")
    you.check_fit()
    you.check_accessibility()


def test_what_is_chosen_on_the_form_is_what_is_played(visit):
    you = visit()
    page = you.page
    page.goto("/new/delphi")
    button(page, "Add a seat").click()
    page.get_by_label("Seat 1: name").fill("Ann")
    page.get_by_role("radiogroup", name="Seat 3: level").get_by_role("radio", name="5").check()
    page.get_by_label("Tasks").fill("8")
    for choice in ("Rulebook", "Instant"):
        page.get_by_role("radio", name=choice).check()
    page.get_by_label("Seed").fill("7")
    button(page, "Start the game").click()
    page.wait_for_url("**/t/*")
    table = you.turn()
    assert [(seat["player"], seat["name"]) for seat in table["seats"]] == [
        ("human", "Ann"),
        ("level1", None),
        ("level5", None),
    ]
    assert (table["options"]["rules"], table["options"]["tasks"], table["pace"]) == ("rulebook", 8, 0)
    expect(button(page, "Rulebook rules")).to_be_visible()
    expect(button(page, "Chosen seed")).to_be_visible()
    page.goto("/")
    expect(page.get_by_text("you against 1 bot of level 1 and 1 bot of level 5 · Rulebook rules")).to_be_visible()


def test_the_first_page_names_no_usual_setting_and_counts_open_seats(visit, site):
    page = visit().sit(site.new_table("gods", ["human", "friend", "friend", "level1"])).page
    page.goto("/")
    expect(page.locator(".table-row .who")).to_have_text("You and Level 1 bot · 2 open seats")
    expect(page.get_by_text("Play now: ")).to_have_text(
        ["Play now: you against 1 bot of level 1", "Play now: you against 2 bots of level 1"]
    )


def test_a_number_out_of_range_starts_nothing(visit):
    page = visit().page
    page.goto("/new/delphi")
    page.locator("[name=tasks]").fill("99")
    button(page, "Start the game").click()
    expect(page.locator("[name=tasks]:invalid")).to_have_value("99")
    assert page.url.endswith("/new/delphi")


def test_a_finished_game_is_listed_and_can_be_deleted(visit, site):
    made, _ = finished_table(site, "delphi", ["human", "human"])
    page = visit().sit(made).page
    page.goto("/")
    finished = page.get_by_role("region", name="Finished")
    expect(finished.get_by_role("link")).to_contain_text("won")
    button(finished, "Delete").click()
    button(page, "Delete it").click()
    expect(finished).to_be_hidden()
    page.reload()
    expect(button(page, "Open a record")).to_be_visible()
    expect(finished).to_be_hidden()


def test_a_file_that_is_no_record_is_refused_with_the_reason(visit):
    you = visit()
    you.page.goto("/")
    cut = json.dumps(played_out("gods").record()).encode()[:-50]
    you.page.locator("[type=file]").set_input_files(
        {"name": "game.json", "mimeType": "application/json", "buffer": cut}
    )
    expect(you.page.get_by_role("alert")).to_contain_text("cut short")
    you.forgive("422")


@pytest.mark.parametrize("path", ["/t/nothing-here", "/t/nothing-here/replay"])
def test_a_wrong_link_says_so(visit, path):
    you = visit()
    you.page.goto(path)
    expect(you.page.get_by_role("main")).to_contain_text("no such table")
    you.check_accessibility()
    you.forgive("404")


def test_the_rules_at_the_table_name_the_rule_set_and_can_be_searched(visit, site):
    you = visit().sit(site.new_table("delphi", ["human", "novice"], options={"rules": "rulebook"}))
    you.page.keyboard.press("?")
    rules = you.page.get_by_role("dialog")
    rules.get_by_role("button", name="Rule set").click()
    expect(rules).to_contain_text("Rulebook 3 injuries of one colour")
    rules.get_by_role("searchbox").fill("injury recov")
    expect(rules.get_by_role("listitem").first).to_contain_text("with 3 of a colour")
    rules.get_by_role("searchbox").fill("TITAN")
    expect(rules.locator("li strong")).to_have_text(["The Titan", "Shield"])
    you.check_accessibility()
