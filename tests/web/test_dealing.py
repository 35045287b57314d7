"""The workshop's decks at a table: what is offered, and that no old or deleted one is dealt."""

import json

import pytest

from mythtable.registry import WORKSHOP
from tests.web.expecting import expect
from tests.web.test_workshop import begin, delete, press

pytestmark = pytest.mark.slow

NORSE = WORKSHOP.open("norse")


def changed_norse(you, flavor, saved=False):
    page = begin(you, "Norse")
    page.get_by_label("Flavor").fill(flavor)
    if saved:
        press(page, "Save")
        expect(page.get_by_text("Saved on the server")).to_be_visible()
    return page.url


def in_another_tab(you, url):
    tab = you.context.new_page()
    tab.goto(url)
    return tab


def flavor_dealt(you, seat=0):
    you.page.wait_for_url("**/t/*")
    return you.wait_for(lambda table: table["view"])["view"]["decks"][seat]["cards"][0]["flavor"]


def card_game(page):
    return page.get_by_role("region", name="Battle of the Gods")


def test_play_now_deals_the_deck_as_it_is_and_never_a_deleted_one(visit):
    you = visit()
    page, url = you.page, changed_norse(you, "First")
    press(page, "More")
    page.get_by_role("button", name="Set up a table").click()
    press(page, "Start the game")
    assert flavor_dealt(you) == "First"
    page.goto("/")
    expect(card_game(page)).to_contain_text("Your deck: Norse (your draft)")
    tab = in_another_tab(you, url)
    tab.get_by_label("Flavor").fill("Second")
    press(tab, "Save")
    expect(card_game(page)).to_contain_text("Your deck: Norse (yours)")
    card_game(page).get_by_role("button", name="Play now").click()
    assert flavor_dealt(you) == "Second"
    page.goto("/")
    expect(card_game(page)).to_contain_text("Your deck: Norse (yours)")
    delete(tab)
    expect(card_game(page).get_by_text("Play now: ")).to_have_text("Play now: you against 2 bots of level 1")
    page.reload()
    card_game(page).get_by_role("button", name="Play now").click()
    assert flavor_dealt(you) not in ("First", "Second")


def test_a_copy_that_an_earlier_release_remembered_is_not_dealt(visit):
    you = visit()
    old = NORSE | {"cards": [card | {"flavor": "Deleted"} for card in NORSE["cards"]]}
    seats = [{"player": player, "name": None, "options": {"decks": old}} for player in ("human", "novice", "novice")]
    plan = json.dumps({"seats": seats, "options": {}, "pace": 1})
    you.context.add_init_script(f"localStorage['mythtable:plan:gods'] = {json.dumps(plan)}")
    you.page.goto("/")
    card_game(you.page).get_by_role("button", name="Play now").click()
    assert "Deleted" not in [flavor_dealt(you, seat) for seat in range(3)]


def test_set_up_offers_each_deck_under_a_label_of_its_own(visit):
    you = visit()
    page = you.page
    changed_norse(you, "Older", saved=True)
    page.wait_for_timeout(1000)  # twins are told apart by the second
    changed_norse(you, "Newer", saved=True)
    changed_norse(you, "Saved", saved=True)
    page.get_by_label("Flavor").fill("Unsaved")
    page.goto("/new/gods")
    menus = [page.get_by_role("combobox", name=f"Seat {seat}: Deck") for seat in (1, 2, 3)]
    expect(menus[0].get_by_role("option", name="Norse")).to_have_count(5)
    labels = menus[0].get_by_role("option", name="Norse").all_text_contents()
    assert len(set(labels)) == 5
    for menu, label in zip(menus, (labels[4], "Deck: Norse (as saved)", "Deck: Norse (unsaved edits)"), strict=True):
        menu.select_option(label=label)
    you.check_accessibility()
    you.check_fit()
    press(page, "Start the game")
    assert [flavor_dealt(you, seat) for seat in range(3)] == ["Older", "Saved", "Unsaved"]


def test_a_deck_from_a_link_is_dealt_only_while_its_maker_keeps_it(visit, site):
    deck = site.call("POST", "decks", body={"deck": NORSE})
    you = visit()
    page = you.page
    page.goto(f"/workshop/{deck['id']}")
    press(page, "More")
    page.get_by_role("button", name="Set up a table").click()
    press(page, "Start the game")
    page.wait_for_url("**/t/*")
    page.goto("/")
    expect(card_game(page)).to_contain_text("Your deck: norse (from a link)")
    site.call("DELETE", f"decks/{deck['id']}?version=1", deck["token"])
    page.reload()
    expect(card_game(page).get_by_text("Play now: ")).to_have_text("Play now: you against 2 bots of level 1")
    you.forgive("404")


def test_a_waiting_room_follows_the_decks_that_were_brought_to_it(visit, site):
    you = visit()
    page, edited, deleted = you.page, changed_norse(you, "Chosen", saved=True), changed_norse(you, "Deleted")
    made = site.new_table("gods", ["human", "friend", "novice"])
    you.sit(made)
    own, bots = (page.get_by_role("combobox", name=f"Seat {seat}: Deck") for seat in (1, 3))
    own.select_option(label="Deck: Norse (yours)")
    bots.select_option(label="Deck: Norse (your draft)")
    you.wait_for(lambda table: table["seats"][2]["options"]["decks"] == "Norse")
    expect(bots.locator(":checked")).to_have_text("Deck: Norse (your draft)")
    delete(in_another_tab(you, deleted))
    expect(page.get_by_role("alert")).to_contain_text("“Norse” has been deleted")
    expect(bots).to_have_value("random")
    page.goto(edited)
    page.get_by_label("Flavor").fill("Edited since")
    site.call("POST", f"tables/{made['id']}/join", body={"invitation": made["seats"][1]["invitation"]})
    page.goto(f"/t/{made['id']}")
    press(page, "Start the game")
    assert flavor_dealt(you) == "Edited since"


def test_a_rematch_deals_the_deck_as_it_is_and_never_a_deleted_one(visit, site):
    def lose_at_once():
        path, token = f"tables/{you.table_id}", you.token(0)
        site.call("PATCH", path, token, {"pace": 0})
        site.call("PATCH", f"{path}/seats/0", token, {"stand_in": "random"})
        you.wait_for(lambda table: table["over"])
        return page.url

    you = visit()
    page, url = you.page, changed_norse(you, "First")
    press(page, "More")
    page.get_by_role("button", name="Set up a table").click()
    page.get_by_label("Round limit").fill("1")
    press(page, "Start the game")
    assert flavor_dealt(you) == "First"
    over, tab = lose_at_once(), in_another_tab(you, url)
    tab.get_by_label("Flavor").fill("Second")
    expect(tab.get_by_text("Your edits are kept as a draft")).to_be_visible()
    press(page, "Rematch")
    expect(page).not_to_have_url(over)
    assert flavor_dealt(you) == "Second"
    over = lose_at_once()
    delete(tab)
    press(page, "Rematch")
    press(page, "Go on")
    expect(page).not_to_have_url(over)
    assert flavor_dealt(you) not in ("First", "Second")
