"""The server reads a sheet into a deck that a table takes."""

from mythtable.registry import WORKSHOP
from mythtable.server import limits
from tests.cli.test_deck_commands import FAULTY
from tests.gods.cards.sheets.test_sheets import HEADER, ROWS
from tests.gods.cards.sheets.test_workbooks import with_pictures, written
from tests.server.harness import ok, refused


def test_a_sheet_becomes_a_deck_for_a_table(site):
    deck = site.call("POST", "/api/sheets?name=celtic.xlsx", body=WORKSHOP.write(WORKSHOP.starter(), "a.xlsx")).json()
    assert deck == WORKSHOP.starter() | {"name": "celtic"}
    assert site.table(game="gods", seats=["human"] * 3, options={"decks": [deck, None, None]}).id


def test_a_faulty_sheet_is_answered_with_its_mistakes(site):
    done = site.call("POST", "/api/sheets", body=FAULTY.encode())
    assert (done.status_code, done.json()["mistakes"][2]["suggestion"]) == (422, "draw")
    assert site.call("POST", "/api/sheets", body=bytes(limits.SHEET + 1)).status_code == 422
    assert site.call("POST", "/api/workshop/pictures", body=bytes(limits.SHEET + 1)).status_code == 413


def test_both_uploads_take_a_workbook_with_pictures_and_name_what_was_not_read(site):
    raw = written(with_pictures, [["Draft 3"], [*HEADER, "Art"], *ROWS])
    deck, draft = (ok(site.call("POST", path, body=raw)) for path in ("/api/sheets", "/api/workshop/drafts"))
    assert deck["skipped"] == draft["skipped"] == "Not read as cards: row 1 ('Draft 3'). Columns not used: 'Art'."
    assert site.table(game="gods", seats=["human"] * 3, options={"decks": [deck, None, None]}).id


def test_the_room_for_decks_is_only_for_their_texts(site):
    for value in ([], ""):
        refused(
            site.call("POST", "/api/decks", body={"deck": {"cards": [value] * 600_000}}), 413, "apart from its texts"
        )
    refused(site.call("POST", "/api/decks", body={"deck": {"name": "x" * limits.DECKS}}), 413, "16 MB")
