"""A seat's answers ahead of time belong to its profile."""

from tests.server.harness import ok
from tests.server.test_ahead import answer, cards


def test_they_are_in_the_export_and_go_with_the_profile(site, browser):
    table = cards(site)
    you = browser().sit(table, table.tokens[1])
    ok(answer(table, 1, "hand", "keep"))
    ok(answer(table, 2, "hand", "mulligan"))
    (game,) = ok(you.call("GET", "/api/profile/export"))["games"]
    assert game["answers_ahead"] == {"1": {"hand": ["keep"]}}
    ok(you.call("DELETE", "/api/profile"))
    assert [seat.answers for seat in site.manager.store.table(table.id).seats] == [None, None, {"hand": ["mulligan"]}]
