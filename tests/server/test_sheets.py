"""The server reads a sheet into a deck that a table takes."""

from mythtable.registry import WORKSHOP
from tests.decks.test_commands import FAULTY


def test_a_sheet_becomes_a_deck_for_a_table(site):
    deck = site.call("POST", "/api/sheets?name=celtic.xlsx", body=WORKSHOP.write(WORKSHOP.starter(), "a.xlsx")).json()
    assert deck == WORKSHOP.starter() | {"name": "celtic"}
    assert site.table(game="gods", seats=["human"] * 3, options={"decks": [deck, None, None]}).id


def test_a_faulty_sheet_is_answered_with_its_mistakes(site):
    done = site.call("POST", "/api/sheets", body=FAULTY.encode())
    assert (done.status_code, done.json()["mistakes"][2]["suggestion"]) == (422, "draw")
    assert [site.call("POST", "/api/sheets", body=bytes(size)).status_code for size in (2 << 20, 3 << 20)] == [422, 413]
