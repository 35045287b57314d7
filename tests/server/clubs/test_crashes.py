"""A league under kill -9, and on two servers at once."""

from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress
from functools import partial

import httpx
import pytest
import sqlalchemy as sa

from mythtable.server.storage.clubs import results
from tests.server.clubs.members import Club, at
from tests.server.databases import POSTGRES, database_at
from tests.server.harness import command, eventually, ok, running


def check(club, rounds):
    """Each round has three tables, and each of those is either under way or rated once."""
    seen = club.see()
    (league,) = seen["leagues"]
    rated = sum(rating["games"] for rating in seen["ratings"]) / 2
    assert rated + len(seen["tables"]) == 3 * league["round"]
    assert seen["tables"] or league["round"] == rounds
    return seen


@pytest.mark.slow
def test_a_kill_loses_no_result_or_round_and_repeats_none(tmp_path, browser):
    club, port, answered = None, 0, set()

    def resign(table):
        with suppress(httpx.TransportError):
            answered.add(ok(at(table["id"], people[table["players"][0]], "POST", "/resign"))["id"])

    for kill_after in (1, 2, None):
        with command(tmp_path, "--database", database_at(tmp_path / "tables.db"), "--no-browser", port=port) as site:
            if not club:
                club, port = Club(lambda site=site: browser(site), *"ABCDEF"), site.port
                people = {club.id_of(person): person for person in club.people}
                ok(club.league(rounds=9))
            seen = check(club, 9)
            assert answered <= {result["table"] for result in seen["results"]}
            with ThreadPoolExecutor() as pool:
                for count, _ in enumerate(as_completed(pool.submit(resign, table) for table in seen["tables"]), 1):
                    if count == kill_after:
                        site.process.kill()
    assert len(answered) >= 3


@pytest.mark.skipif(not POSTGRES, reason="only PostgreSQL is shared by servers")
def test_two_servers_that_end_the_same_games_rate_each_once_and_start_one_round(tmp_path, browser):
    with running(tmp_path / "shared") as one, running(tmp_path / "shared") as other:
        club = Club(lambda: browser(one), *"ABCDEF")
        here = {club.id_of(person): person for person in club.people}
        there = {member: person.link(browser(other)) for member, person in here.items()}
        ok(club.league(rounds=4))
        for number in range(1, 5):
            seen = check(club, 4)
            assert seen["leagues"][0]["round"] == number
            seats = [(t["id"], side[t["players"][n]]) for t in seen["tables"] for n, side in enumerate((here, there))]
            with ThreadPoolExecutor(6) as pool:
                answers = list(pool.map(lambda seat: at(*seat, "POST", "/resign").status_code, seats))
            assert sorted(answers) == [200] * 3 + [409] * 3
        assert len(check(club, 4)["results"]) == 12


@pytest.mark.skipif(not POSTGRES, reason="SQLite has one writer at a time")
@pytest.mark.parametrize("deed", ["sign out", "merge"])
def test_a_change_to_a_profile_waits_for_a_move_that_starts_its_next_round(site, browser, monkeypatch, deed):
    club = Club(browser, "Ada", "Bo")
    (ada, bo), phone, follow = club.people, club.organiser.link(browser()), results.follow
    ok((heir := browser()).call("POST", "/api/profile"))
    ok(club.league())
    deeds = {"sign out": partial(ada.sign_out, phone), "merge": partial(heir.link, ada)}
    waiting = sa.text(
        "SELECT count(*) FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND datname = current_database()"
    )
    done, before = [], []

    def somebody_waits():
        with site.engine.connect() as connection:
            return connection.scalar(waiting)

    def in_the_middle(*arguments):
        if done:
            return follow(*arguments)
        done.append(pool.submit(deeds[deed]))
        eventually(somebody_waits)
        before.extend(follow(*arguments))
        return before

    with ThreadPoolExecutor() as pool:
        monkeypatch.setattr(results, "follow", in_the_middle)
        ok(at(club.see()["tables"][0]["id"], bo, "POST", "/resign"))
    done[0].result()
    table = site.manager.store.table(before[0].table.id)
    assert table.seats != before[0].table.seats
    assert (table.id in ada.ids(), phone.profile() is None) == (True, deed == "sign out")
