from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import timedelta

import pytest
from openskill.models import BradleyTerryFull
from sqlalchemy.exc import OperationalError

import mythtable
from mythtable.server.model import clocks, creation
from mythtable.server.model.table import now
from mythtable.server.storage.clubs import results
from tests.server.clubs.members import at, play_out
from tests.server.harness import ok, refused


def places(club):
    seen = club.see()
    names = {member["id"]: member["name"] for member in seen["members"]}
    return {names[one["member"]]: one["place"] for one in seen["results"][0]["placings"]}


def test_ratings_are_openskills_and_voiding_a_result_recomputes_those_after_it(club):
    ada, bo, cy = club.people
    first = club.beat(ada, bo)
    model = BradleyTerryFull()
    winner, loser = (round(one.mu * 60) for (one,) in model.rate([[model.rating()], [model.rating()]]))
    assert club.ratings() == {"Ada": winner, "Bo": loser}
    club.beat(cy, ada)
    both = club.ratings()
    assert both["Cy"] > winner
    later, earlier = ok(club.call("GET", f"/members/{club.id_of(ada)}/results"))
    assert earlier["placings"][0]["rating"] == {"before": 1500, "after": winner}
    assert later["placings"][1]["rating"] == {"before": winner, "after": both["Ada"]}
    ok(club.call("PATCH", f"/results/{first}", {"void": True}))
    assert club.ratings() == {"Cy": winner, "Ada": loser}
    ok(club.call("PATCH", f"/results/{first}", {"void": False}))
    assert club.ratings() == both


def test_a_game_that_is_played_out_is_ranked_by_the_game(site, club):
    table_id = club.table(*club.people, game="gods", options={"max_rounds": 3})
    seen = play_out(table_id, club.people)
    followers = [player["reserve"] for player in site.manager.store.whole(table_id)[1].latest.state["players"]]
    ranked = [1 + sum(other > own for other in followers) for own in followers]
    assert places(club) == {seat["name"]: place for seat, place in zip(seen["seats"], ranked, strict=True)}


def test_a_winner_for_whom_a_bot_finished_comes_last_with_whoever_resigned(site, club):
    table = site.manager.store.table(club.table(*club.people))
    seats = replace(table.seats[0], stand_in="adept"), replace(table.seats[1], resigned=True), table.seats[2]
    ended = replace(table, seats=seats, stage="over", to_move=None, deadline=None, warning=None, places=[1, 2, 3])
    site.manager.store.update(table, ended)
    assert [places(club)[seat.name] for seat in seats] == [2, 2, 1]


@pytest.mark.parametrize("gone", [{"resigned": True}, {"stand_in": "adept"}])
def test_the_table_names_the_winner_that_the_club_does(site, club, gone):
    table = site.manager.store.table(club.table(*club.people, game="gods"))
    game, bot = mythtable.new_game("gods", seed=3, goal=3), mythtable.new_bot("novice", seed=1)
    while not game.over:
        game.play(bot.choose(game.view(game.to_move)))
    [winner] = game.winners
    assert creation.in_step(table, game).result == game.result
    ended = creation.in_step(table.with_seat(winner, replace(table.seats[winner], **gone)), game)
    site.manager.store.update(table, replace(ended, deadline=None, warning=None))
    seen = ok(site.call("GET", f"/api/tables/{table.id}"))
    first = {name for name, place in places(club).items() if place == 1}
    assert {seen["seats"][seat]["name"] for seat in seen["winners"]} == first
    assert table.seats[winner].name not in first
    assert seen["result"].endswith("comes last.")


def test_deleting_a_profile_does_not_take_its_loss_out_of_the_game(club):
    ada, bo, cy = club.people
    table_id = club.table(ada, bo, cy)
    ok(cy.call("DELETE", "/api/profile"))
    ok(at(table_id, bo, "POST", "/resign"))
    assert places(club) == {"Ada": 1, "Bo": 2, None: 2}


def test_abandoned_games_unrated_ones_and_rematches_are_not_rated(club):
    ada, bo, _ = club.people
    abandoned = club.table(ada, bo)
    for person in (ada, bo):
        ok(at(abandoned, person, "POST", "/end", {"agree": True}))
    rematch = ok(at(abandoned, ada, "POST", "/rematch"))["id"]
    for table_id in (rematch, club.table(ada, bo, rated=False, clock=None)):
        assert not ok(at(table_id, bo, "POST", "/resign"))["rated"]
    assert club.see()["results"] == []


def test_there_is_no_way_out_of_a_rated_game_and_no_help_in_it(club):
    ada, bo, cy = club.people
    table_id = club.table(ada, bo)
    mover = ada if ok(at(table_id, ada, "GET"))["moves"] else bo
    seat = ok(at(table_id, mover, "GET"))["you"]["seat"]
    refused(at(table_id, mover, "GET", "/hint"), 403, "without hints")
    refused(at(table_id, mover, "PATCH", "", {"hints": True}), 403)
    refused(at(table_id, mover, "PATCH", f"/seats/{seat}", {"stand_in": "adept"}), 403, "rated")
    refused(at(table_id, mover, "POST", f"/seats/{seat}/invitation"), 403, "stays with its profile")
    refused(at(table_id, mover, "DELETE"), 403)
    refused(club.call("DELETE", f"/tables/{table_id}"), 409, "under way")
    refused(club.call("DELETE", f"/tables/{table_id}/seat"), 409, "under way")
    refused(club.call("POST", f"/tables/{table_id}/seat", by=cy), 409, "filled up")
    refused(bo.sign_in(link=ada.secret("link")), 409, "two seats")
    assert ok(at(table_id, bo, "GET"))["stage"] == "playing"


def test_a_waiting_rated_table_takes_no_bot_and_nobody_twice(site, club):
    ada, bo, _ = club.people
    table_id = club.table(ada, ada, players=2)
    table = site.manager.store.table(table_id)
    (free,) = [number for number, seat in enumerate(table.seats) if seat.open]
    site.manager.store.update(table, replace(table, moved=now() - timedelta(hours=1)))
    refused(at(table_id, ada, "PUT", f"/seats/{free}", {"player": "novice"}), 403, "no built-in bots")
    refused(club.call("DELETE", f"/tables/{table_id}", by=bo), 403, "organiser")
    ok(club.call("DELETE", f"/tables/{table_id}/seat"))
    assert club.see()["tables"][0]["open_seats"] == 2
    ok(club.call("DELETE", f"/tables/{table_id}"))
    assert club.see()["tables"] == []


@pytest.mark.parametrize(
    "fields", [{"clock": None}, {"options": {"seed": 1}}, {"seed": 1}, {"hints": True}, {"players": 9}, {"game": "go"}]
)
def test_a_bad_table_is_refused(club, fields):
    refused(club.offer(**fields), 422)
    assert club.see()["tables"] == []


def test_the_end_and_its_result_are_stored_together_and_once(club, monkeypatch):
    ada, bo, _ = club.people
    table_id, follow = club.table(ada, bo), results.follow

    def then_fail(*arguments):
        follow(*arguments)
        raise OperationalError("", (), OSError("the disk is full"))

    with monkeypatch.context() as patch:
        patch.setattr(results, "follow", then_fail)
        refused(at(table_id, bo, "POST", "/resign"), 503)
    assert (ok(at(table_id, bo, "GET"))["stage"], club.see()["results"]) == ("playing", [])
    with ThreadPoolExecutor() as pool:
        answers = pool.map(lambda person: at(table_id, person, "POST", "/resign").status_code, [ada, bo])
    assert sorted(answers) == [200, 409]
    ok(at(table_id, ada, "POST", "/rematch"))  # which changes the finished table again
    assert len(club.see()["results"]) == 1


def time_out(site, table_id, people):
    """The player to move runs out of time, and no bot stirs. Returns that player, and then the other."""
    table = site.manager.store.table(table_id)
    late = sorted(people, key=lambda person: not ok(at(table_id, person, "GET"))["moves"])
    site.manager.store.update(table, replace(clocks.meet(table, table.deadline), pace=600))
    return late


def test_a_rivals_timeout_is_no_way_out_of_a_loss(site, club):
    table_id = club.table(*club.people[:2])
    late, other = time_out(site, table_id, club.people[:2])
    assert not ok(at(table_id, other, "POST", "/end", {"agree": True}))["over"]
    ok(at(table_id, other, "POST", "/resign"))
    placings = [(one["member"], one["place"], one["forfeited"]) for one in club.see()["results"][0]["placings"]]
    assert placings == [(club.id_of(late), 1, False), (club.id_of(other), 2, True)]


def test_whoever_opens_a_rated_table_does_not_choose_who_goes_first_and_hides_no_option(club):
    refused(club.offer(game="gods", players=3, options={"first": 0}), 422, "goes first")
    ok(club.offer(game="gods", players=3, options={"max_rounds": 1, "die": [1, 1, 2, 2, 3, 3]}))
    assert club.see(club.people[1])["tables"][0]["options"] == {"max_rounds": 1}
