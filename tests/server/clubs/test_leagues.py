import csv
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations

import pytest

from mythtable.core.luck import Luck
from mythtable.server.model.clubs.pairing import next_round, table_sizes
from tests.server.clubs.members import Club, at
from tests.server.harness import ok, refused

DECKS = list("vwxyz")


def schedule(people, size, rounds, seed, legal=range(2, 6)):
    made, names = [], [str(number) for number in range(people)]
    for _ in range(rounds):
        sizes = table_sizes(people, size, legal)
        made.append(next_round(names, sizes, {"decks": DECKS}, made, Luck.from_seed(seed, str(len(made)))))
        seated = [member for table in made[-1]["tables"] for member in table["members"]]
        assert sorted(seated + made[-1]["byes"]) == sorted(names)
    return made


def tables_of(made):
    return [table for one in made for table in one["tables"]]


def seats_had(made):
    return Counter(pair for table in tables_of(made) for pair in enumerate(table["members"]))


def decks_had(made):
    return Counter(pair for t in tables_of(made) for pair in zip(t["members"], t["shares"]["decks"], strict=True))


@pytest.mark.parametrize("legal", [range(2, 5), range(3, 6)])
def test_in_both_games_everybody_gets_a_legal_table(legal):
    for wanted in legal:
        for people in range(legal[0], 101):
            sizes = table_sizes(people, wanted, legal)
            assert sum(sizes) == people
            assert set(sizes) <= ({wanted} if people % wanted == 0 else set(legal))


def test_where_a_game_leaves_some_over_they_take_turns_to_rest():
    made = schedule(7, 2, 7, seed=1, legal=range(2, 3))
    assert sorted(member for one in made for member in one["byes"]) == list("0123456")


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("people", [3, 4, 5])
def test_at_one_table_everybody_has_each_seat_and_each_deck_before_any_again(people, seed):
    assert set(seats_had(schedule(people, people, people, seed)).values()) == {1}
    assert set(decks_had(schedule(people, people, len(DECKS), seed)).values()) == {1}


@pytest.mark.parametrize("seed", range(5))
def test_at_many_tables_rivals_seats_and_decks_are_spread(seed):
    made = schedule(12, 3, 15, seed)
    met = Counter(pair for table in tables_of(made) for pair in combinations(sorted(table["members"]), 2))
    for counts, kinds in ((met, 66), (seats_had(made), 36), (decks_had(made), 60)):
        assert len(counts) == kinds
        assert max(counts.values()) - min(counts.values()) <= 2
    assert all(len(set(table["shares"]["decks"])) == 3 for table in tables_of(made))


def test_the_last_games_of_a_round_start_the_next_and_the_standings_keep_names_as_text(browser):
    club = Club(browser, "=1+1", 'B;"o"', "Çy", "Di")
    people = {club.id_of(person): person for person in club.people}
    order, league, pairs = list(people), ok(club.league(rounds=3))["id"], set()

    def weaker_resigns(table):
        ok(at(table["id"], people[max(table["players"], key=order.index)], "POST", "/resign"))

    for number in (1, 2, 3):
        seen = club.see()
        assert (seen["leagues"][0]["round"], len(seen["tables"])) == (number, 2)
        pairs |= {frozenset(table["players"]) for table in seen["tables"]}
        with ThreadPoolExecutor() as pool:
            list(pool.map(weaker_resigns, seen["tables"]))
    assert len(pairs) == 6
    assert club.see()["leagues"][0]["over"]
    sheet = club.call("GET", f"/leagues/{league}/standings.csv").content.decode("utf-8-sig")
    assert [row[:3] for row in csv.reader(sheet.splitlines())][1:] == [
        ["1", "'=1+1", "3.0"],
        ["2", 'B;"o"', "2.0"],
        ["3", "Çy", "1.0"],
        ["4", "Di", "0.0"],
    ]


def test_an_organiser_starts_rounds_by_hand_without_those_who_have_left(club):
    ada, bo, cy = club.people
    league = ok(club.league(automatic=False, rounds=5))["id"]
    refused(club.call("PUT", f"/leagues/{league}/rounds/2"), 409, "not all over")
    (table,) = club.see()["tables"]
    ok(club.call("DELETE", f"/members/{club.id_of(cy)}"))
    for person in (bo, cy):
        ok(at(table["id"], person, "POST", "/resign"))
    assert club.see()["tables"] == []
    ok(club.call("PUT", f"/leagues/{league}/rounds/2"))
    refused(club.call("PUT", f"/leagues/{league}/rounds/2"), 409, "next round")
    assert set(club.see()["tables"][0]["players"]) == {club.id_of(ada), club.id_of(bo)}
    assert [row["points"] for row in club.see()["leagues"][0]["standings"]] == [1, 0, 0]
    ok(club.call("PATCH", f"/results/{table['id']}", {"void": True}))
    ok(club.call("POST", f"/leagues/{league}/end"))
    (seen,) = club.see()["leagues"]
    assert (seen["rounds"], [row["points"] for row in seen["standings"]]) == (2, [0, 0, 0])


def test_a_card_league_deals_each_seat_its_own_deck(club):
    ok(club.league(game="gods", players=4))
    seen = ok(at(club.see()["tables"][0]["id"], club.organiser, "GET"))
    assert (seen["rated"], seen["options"]["first"]) == (True, 0)
    assert len({seat["options"]["decks"] for seat in seen["seats"]}) == 3


def test_a_bad_league_leaves_nothing_behind(club):
    refused(club.league(members=[club.id_of(club.organiser)] * 2), 409, "at least 2")
    refused(club.league(members=["nobody"]), 404)
    refused(club.league(game="gods", players=3, options={"first": 1}), 422, "goes first")
    refused(club.league(rounds=0), 422)
    assert club.see()["leagues"] == club.see()["tables"] == []


def test_a_profile_whose_deletion_ends_a_round_has_no_seat_in_the_next(club):
    ok(club.league(players=3))
    _, bo, cy = club.people
    ok(at(club.see()["tables"][0]["id"], bo, "POST", "/resign"))
    ok(cy.call("DELETE", "/api/profile"))
    (table,) = club.see()["tables"]
    assert sorted(table["players"]) == sorted(map(club.id_of, club.people[:2]))
