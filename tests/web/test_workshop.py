"""A designer in the workshop, from a blank deck to a table."""

import pytest

from mythtable.gods.rules.setup import open_deck
from mythtable.gods.workshop.printing.looks import look_of
from mythtable.gods.workshop.printing.wording import paragraphs
from mythtable.registry import WORKSHOP
from tests.cli.test_deck_commands import FAULTY
from tests.web.expecting import expect
from tests.web.harness import PHONE


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def begin(you, start="A small example"):
    you.page.goto("/workshop")
    you.page.get_by_role("button", name=start).click()
    you.page.wait_for_url("**/workshop/draft-*")
    return you.page


def delete(page):
    press(page, "More")
    page.get_by_role("button", name="Delete this deck").click()
    press(page, "Delete it")
    page.wait_for_url("**/workshop")


def test_a_deck_is_typed_mended_kept_and_played(visit):
    you = visit()
    page = you.page
    page.goto("/")
    page.get_by_role("link", name="Open the workshop").click()
    page.get_by_role("button", name="A blank deck").click()
    page.get_by_label("The deck's name").fill("<i>Tupi")
    page.get_by_label("Name", exact=True).fill("Tupã")
    text = page.get_by_label("Abilities")
    text.fill("  On Play:  drw 2 cards.\nvic")
    expect(page.get_by_role("option", name="Victory:")).to_have_attribute("aria-selected", "true")
    text.press("Enter")
    page.get_by_role("option", name="summon").click()
    expect(page.get_by_role("option", name="2 Followers")).to_be_visible()
    for key in ("ArrowDown", "ArrowDown", "Enter", "."):
        text.press(key)
    expect(page.locator(".marks mark")).to_have_text(["drw"])
    you.check_accessibility()
    you.check_fit()
    press(page, "Play")
    expect(page.get_by_role("alert")).to_have_text("Mend 2 mistakes before playing.")
    page.reload()
    press(page, "Use “draw”")
    expect(text).to_have_value("  On Play:  draw 2 cards.\nVictory: summon 2 Followers.")
    expect(page.locator(".preview")).to_contain_text("Victory: summon 2 Followers.")
    reading = page.locator(".reading")
    text.press("Control+End")
    text.press_sequentially(" Defeat: flip a coin. If heads, draw a card.")
    expect(reading.get_by_role("listitem").last).to_have_text("Draw a card.")
    expect(reading).to_contain_text("Move 2 Followers from the supply to the Island.")
    for part in (text, reading):
        expect(part).to_be_in_viewport(ratio=0.99)
    text.fill("On Play: each enemy discards a card.")
    expect(page.get_by_role("button", name="Use “rival”")).to_be_visible()
    press(page, "Use “opponent”")
    expect(text).to_have_value("On Play: each opponent discards a card.")
    page.get_by_label("Copies").fill("12")
    press(page, "Remove this card")
    press(page, "Undo")
    press(page, "Save")
    expect(page.get_by_text("Saved on the server")).to_be_visible()
    press(page, "Play")
    page.wait_for_url("**/t/*")
    deck = you.table()["view"]["decks"][0]
    assert (deck["name"], deck["cards"][0]["name"], deck["cards"][0]["copies"]) == ("<i>Tupi", "Tupã", 12)


def test_tabs_keep_in_step_and_a_newer_version_is_not_overwritten(visit, site):
    you = visit()
    page = begin(you)
    tab = you.context.new_page()
    tab.goto(page.url)
    tab.get_by_label("Flavor").fill("From the other tab")
    expect(page.get_by_label("Flavor")).to_have_value("From the other tab")
    press(page, "Save")
    expect(tab.get_by_text("Saved on the server")).to_be_visible()
    key = page.url.split("/")[-1].split("#")[0]
    token = page.evaluate("key => JSON.parse(localStorage['mythtable:deck:' + key]).kept.token", key)
    site.call("PUT", f"decks/{key}", token, {"version": 1, "deck": WORKSHOP.open("norse")})
    page.get_by_label("Flavor").fill("Mine")
    press(page, "Save")
    press(page, "Keep mine as a copy")
    page.wait_for_url("**/draft-*")
    you.forgive("409")
    expect(page.get_by_label("Flavor")).to_have_value("Mine")
    assert site.call("GET", f"decks/{key}")["deck"]["name"] == "norse"


def test_a_link_shows_the_cards_that_are_printed_and_gives_a_copy(visit, site):
    deck = WORKSHOP.starter() | {"name": "Ọ̀run's Ravens"}
    deck["cards"][0]["text"] = "+1 Faith\nVictory:\ndraw 1 card. Defeat: draw 2 cards."
    you = visit(size=PHONE)
    page = you.page
    page.goto(f"/workshop/{site.call('POST', 'decks', body={'deck': deck})['id']}")
    faces, printed = page.locator(".face .g-card"), open_deck(deck)
    look = look_of(printed)
    expect(faces).to_have_count(len(printed.cards))
    shown = faces.evaluate_all(
        """cards => cards.map(card => [
            card.style.getPropertyValue("--hue"),
            ...[...card.querySelectorAll(".g-picture use")].map(use => use.getAttribute("href")),
            ...[...card.querySelectorAll(".g-text > span > span")].map(line => line.textContent),
        ])"""
    )
    for card, face in zip(printed.cards, shown, strict=True):
        art = [f"#g-scene-{look.ornament}", f"#g-niche-{card.type.lower()}", f"#g-{look.emblems[card.name]}"]
        assert face == [str(look.hue), *art, *("".join(words for words, _ in runs) for runs in paragraphs(card))]
    press(page, "Make a copy")
    expect(page.get_by_text("Ready to play")).to_be_visible()
    you.check_accessibility()
    you.check_fit()


def test_a_faulty_sheet_opens_with_its_mistakes_and_a_sound_one_downloads(visit, tmp_path):
    you = visit()
    page = you.page
    page.goto("/workshop")
    page.locator("input[type=file]").set_input_files(
        {"name": "bad.csv", "mimeType": "text/csv", "buffer": f"{FAULTY}Spells\nTotal,,,3\n".encode()}
    )
    expect(page.get_by_role("alert")).to_contain_text("Not read as cards: row 4 ('Spells') and row 5 ('Total, 3').")
    expect(page.locator(".marks mark")).to_have_text(["drw", "Folower"])
    press(page, "More")
    sheet = tmp_path / "greek.xlsx"
    sheet.write_bytes(WORKSHOP.write(WORKSHOP.open("greek"), sheet.name))
    page.locator("dialog input[type=file]").first.set_input_files(sheet)
    expect(page.get_by_role("alert")).to_contain_text("different cards, 30 in all. Undo")
    expect(page.get_by_text("Ready to play")).to_be_visible()
    press(page, "Download")
    for words, name in (("Workbook", "Bad.xlsx"), ("CSV", "Bad.csv"), ("PDF for Letter", "Bad.pdf")):
        with page.expect_download() as download:
            page.get_by_role("button", name=words).click()
        raw = download.value.path().read_bytes()
        assert download.value.suggested_filename == name
        assert raw.startswith(b"%PDF") or WORKSHOP.read(name, raw)["cards"] == WORKSHOP.open("greek")["cards"]


def test_numbers_show_as_they_would_be_played(visit):
    page = begin(visit(), "A blank deck")
    page.get_by_label("Faith").fill("four")
    for copies, shown, size in (
        ("three", "3", 3),
        ("3 or 4", "?", 0),
        ("0", "0", 0),
        ("", "1", 1),
        ("twelve", "12", 12),
    ):
        page.get_by_label("Copies").fill(copies)
        expect(page.locator(".face .copies")).to_have_text(f"\u00d7{shown}")
        expect(page.locator(".counts b")).to_contain_text(f"{size} card")
    expect(page.locator(".preview .g-card")).to_contain_text("4")
    page.goto("/workshop")
    expect(page.locator("a.tile")).to_contain_text("12 cards")


def test_a_type_that_is_chosen_again_has_its_faith_again(visit):
    page = begin(visit(), "A blank deck")
    faith = page.get_by_label("Faith")
    faith.fill("7")
    page.get_by_role("radio", name="Accessory").check()
    faith.fill("3")
    page.get_by_label("Flavor").fill("Two\nlines")
    for card_type, value in (("Spell", ""), ("Entity", "7"), ("Accessory", "3"), ("Spell", ""), ("Accessory", "3")):
        page.get_by_role("radio", name=card_type).check()
        expect(faith).to_have_value(value)
        expect(page.get_by_text("Your edits are kept as a draft")).to_be_visible()
    expect(page.get_by_label("Flavor")).to_have_value("Two\nlines")


@pytest.mark.slow
def test_a_balance_run_outlasts_a_reload_and_has_a_report(visit):
    you = visit()
    page = begin(you, "Norse")
    page.route("**/workshop/runs", lambda call: call.continue_(post_data=call.request.post_data_json | {"games": 2}))
    press(page, "Balance")
    press(page, "Test the deck")
    expect(page.get_by_role("progressbar")).to_be_visible()
    page.reload()
    press(page, "Balance")
    expect(page.get_by_role("button", name="Test the deck")).to_be_visible()
    expect(page.get_by_role("row", name="5 players")).to_contain_text("20%")
    seed = page.locator(".seed").text_content()
    page.get_by_label("Seed").fill(f"{seed}1")
    press(page, "Test the deck")
    expect(page.locator(".seed")).to_have_text(f"{seed}1")
    expect(page.get_by_label("Seed")).to_have_value("")
    you.check_accessibility()
    page.goto(page.get_by_role("link", name="Open the full report").get_attribute("href"))
    expect(page.get_by_role("heading", name="Norse: the cards")).to_be_visible()
    you.check_accessibility()


def test_the_offers_fit_the_type_of_card(visit):
    page = visit().page
    page.goto("/workshop")
    page.get_by_role("button", name="A blank deck").click()
    page.get_by_label("Abilities").fill("Victory: a chosen ")
    expect(page.get_by_role("option", name="opponent")).to_be_visible()
    expect(page.get_by_role("option", name="rival")).to_have_count(0)
    page.locator("label", has=page.get_by_role("radio", name="Accessory")).last.click()
    page.get_by_label("Abilities").press("End")
    expect(page.get_by_role("option", name="rival")).to_be_visible()


def test_a_run_that_another_tab_stops_says_so(visit):
    you = visit()
    page = begin(you, "Norse")
    press(page, "Balance")
    page.get_by_role("radio", name="Thorough").check()
    press(page, "Test the deck")
    expect(page.get_by_text("of 3,000 games")).to_be_visible()
    tab = you.context.new_page()
    tab.goto(page.url)
    press(tab, "Balance")
    press(tab, "Stop")
    expect(page.get_by_text("This run was stopped in another tab")).to_be_visible()
    you.forgive("404")


def test_an_offer_is_taken_though_the_answer_to_the_last_letter_is_late(visit):
    page, held = visit().page, []
    page.goto("/workshop")
    page.get_by_role("button", name="A blank deck").click()
    text = page.get_by_label("Abilities")
    text.fill("vi")
    offer = page.locator("[aria-busy=false]").get_by_role("option", name="Victory:")
    expect(offer).to_have_attribute("aria-selected", "true")
    page.route("**/workshop/completions", lambda call: held.append(call), times=1)
    with page.expect_request("**/workshop/completions"):
        text.press("c")
    page.get_by_role("option", name="Victory:").click()
    expect(text).to_have_value("vic")
    held[0].continue_()
    expect(text).to_have_value("Victory: ")
