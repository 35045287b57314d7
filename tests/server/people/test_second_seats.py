"""One person's seats count once, wherever another player's word is needed."""

import pytest

from tests.server.harness import ok, refused
from tests.server.test_invitations import approve, invite, join


@pytest.mark.parametrize("seated", [True, False])
def test_a_host_cannot_approve_their_own_claim_from_a_friends_seat(site, browser, seated):
    table = site.table(seats=["human", "friend", "friend", "friend"]).start()
    own, _, second, other = table.tokens
    browser().sit(table, own if seated else table.host, second)
    browser().sit(table, other)
    code = join(table, invite(table, 1, own))["code"]
    refused(approve(table, 1, second, code), 403, "not the host")
    assert ok(approve(table, 1, other, code))["seats"][1]["retaken"] == 1


def test_two_seats_of_one_profile_cannot_end_a_game_over_a_rivals_head(site, browser):
    table = site.table(seats=["human", "friend", "friend"], pace=5).start()
    browser().sit(table, *table.tokens[1:])
    ok(table.change_seat(0, table.tokens[1], stand_in="novice"))
    for token in table.tokens[1:]:
        assert not ok(table.call("POST", "/end", token, {"agree": True}))["over"]
