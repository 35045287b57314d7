"""A deck from one's own spreadsheet, at a table in the browser."""

from mythtable.registry import WORKSHOP
from tests.gods.cards.sheets.test_sheets import HEADER, ROWS
from tests.gods.cards.sheets.test_workbooks import with_pictures, written
from tests.web.expecting import expect


def test_a_seat_takes_a_deck_from_a_file(visit, tmp_path):
    sheet = tmp_path / "celtic.xlsx"
    sheet.write_bytes(WORKSHOP.write(WORKSHOP.starter(), sheet.name))
    you = visit()
    you.page.goto("/new/gods")
    with you.page.expect_file_chooser() as asking:
        you.page.get_by_role("button", name="Seat 1: use your own deck").click()
    asking.value.set_files(sheet)
    expect(you.page.get_by_role("combobox", name="Seat 1: Deck").locator(":checked")).to_have_text(
        "Deck: celtic (from a file)"
    )
    you.check_accessibility()
    you.page.get_by_role("button", name="Start the game").click()
    you.page.wait_for_url("**/t/*")
    expect(you.page.locator("body")).to_contain_text("Celtic")


def test_a_seat_takes_a_workbook_and_tells_what_was_not_read(visit, tmp_path):
    sheet = tmp_path / "hera.xlsx"
    sheet.write_bytes(written(with_pictures, [[*HEADER, "Art"], *ROWS, ["Total", "", "", "10"]]))
    you = visit()
    you.page.goto("/new/gods")
    with you.page.expect_file_chooser() as asking:
        you.page.get_by_role("button", name="Seat 1: use your own deck").click()
    assert {".ods", ".xls"} < set(asking.value.element.get_attribute("accept").split(","))
    asking.value.set_files(sheet)
    expect(you.page.locator(".notice")).to_have_text("Not read as cards: row 5 ('Total, 10'). Columns not used: 'Art'.")
    expect(you.page.get_by_role("combobox", name="Seat 1: Deck")).to_contain_text("hera")
