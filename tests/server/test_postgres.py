"""Several servers on one PostgreSQL database."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import mythtable
from mythtable.server.storage import postgres
from mythtable.server.storage.database import open_database
from mythtable.server.tables import peers, table_manager
from tests.server.databases import POSTGRES, administer, database_at, name_of
from tests.server.harness import PATIENCE, command, eventually, ok, refused, running
from tests.server.test_sockets import present

if not POSTGRES:
    pytest.skip("PostgreSQL is left out: .ci/postgres runs the server's tests on one", allow_module_level=True)


@pytest.fixture
def pair(tmp_path, monkeypatch):
    monkeypatch.setattr(table_manager, "SWEEP_SECONDS", 3600)  # or the rounds would make up for a lost notification
    monkeypatch.setattr(peers, "REPEAT_SECONDS", 3600)
    with running(tmp_path / "shared") as one, running(tmp_path / "shared") as other:
        eventually(lambda: one.manager.peers.in_touch and other.manager.peers.in_touch)
        yield one, other


def hang_up(site, which="true"):
    mine = f"datname = '{name_of(site.database)}' AND {which}"
    administer(f"SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity WHERE {mine}")


def test_moves_and_chat_reach_the_sockets_of_another_server(pair, game):
    table = pair[0].table(game)
    there = table.at(pair[1])
    with there.watch() as feed:
        feed.until()
        table.play_until(lambda seen: seen["version"] == 12)
        last = feed.until(lambda seen: seen["version"] == 12)
        assert last | {"log": {"from": 0, "events": feed.log}} == table.see()
        with ThreadPoolExecutor(6) as pool:
            list(pool.map(lambda one: ok(one.call("POST", "/chat", one.host, {"text": "Hi"})), [table, there] * 6))
        ok(table.call("POST", "/chat", table.host, {"text": "Bye"}))
        while len(feed.chat) < 13:
            feed.read()
    assert [said["number"] for said in feed.chat] == list(range(1, 14))


def test_a_friend_at_another_server_is_present(pair):
    table = pair[0].table(seats=["human", "friend"]).start()
    with table.watch() as feed:
        with table.at(pair[1]).watch(table.tokens[1]):
            feed.until(present(False, True))
            refused(table.change_seat(1, table.host, stand_in="novice"), 403, "is connected")
            with running(pair[0].database) as newcomer:
                eventually(lambda: table.at(newcomer).see()["seats"][1]["present"])
        feed.until(present(False, False))


def test_each_bot_move_is_thought_of_and_made_once(pair, monkeypatch):
    thoughts = []
    for site in pair:

        async def counted(*turn, choose=site.bot_workers.choose):
            thoughts.append(turn)
            return await choose(*turn)

        monkeypatch.setattr(site.bot_workers, "choose", counted)
    table = pair[0].table(seats=["novice", "novice"], options={"max_rounds": 3})
    with table.watch() as here, table.at(pair[1]).watch() as there:
        ends = [feed.until(lambda seen: seen["over"]) for feed in (here, there)]
    assert here.log == there.log
    assert len(thoughts) == ends[0]["version"] == ends[1]["version"]


def test_the_bots_and_the_people_of_a_killed_server_are_not_waited_for(tmp_path, monkeypatch):
    monkeypatch.setattr(table_manager, "SWEEP_SECONDS", 0.1)
    monkeypatch.setattr(peers, "REPEAT_SECONDS", 1)
    with command(tmp_path, "--database", database_at(tmp_path / "shared")) as doomed:
        table = doomed.table(seats=["novice", "human"], pace=5)
        with running(tmp_path / "shared") as heir, table.at(heir).watch() as feed, table.watch(table.host):
            feed.until(present(False, True))
            assert not heir.manager.peers._claims.take(table.id) or table.see()["to_move"] == 1
            doomed.process.kill()
            ok(table.at(heir).call("PATCH", "", table.host, {"pace": 0}))
            feed.until(lambda seen: seen["to_move"] == 1 and not seen["seats"][1]["present"])


def test_what_happens_while_a_server_is_not_listening_reaches_its_sockets(pair, monkeypatch):
    table, back, connect = pair[0].table(), threading.Event(), postgres._own_connection
    monkeypatch.setattr(postgres, "_own_connection", lambda engine: back.wait(PATIENCE) and connect(engine))
    with table.at(pair[1]).watch() as feed:
        feed.until()
        hang_up(pair[1])
        eventually(lambda: not pair[1].manager.peers.in_touch)
        refused(pair[1].call("GET", "/api/health"), 503, "live updates")
        ok(table.move(table.turn()))
        ok(table.call("POST", "/chat", table.host, {"text": "Still there?"}))
        back.set()
        feed.until(lambda seen: seen["version"] == 1)
        assert feed.read()["messages"][0]["text"] == "Still there?"
        ok(table.move(table.turn()))
        feed.until(lambda seen: seen["version"] == 2)


def test_an_absent_database_refuses_a_move_until_it_is_back(pair):
    table, name = pair[0].table(), name_of(pair[0].database)
    seen = table.turn()
    with table.at(pair[1]).watch() as feed:
        feed.until()
        administer(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        hang_up(pair[0])
        refused(table.move(seen), 503, "database")
        administer(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
        ok(table.move(seen))
        feed.until(lambda seen: seen["version"] == 1)


def test_a_database_that_cannot_be_used_says_why(tmp_path):
    url = database_at(tmp_path / "newer")
    with pytest.raises(mythtable.Error, match="does not exist"):
        open_database(f"{url}_not")
    engine = open_database(url)
    with engine.begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = 'x'")
    engine.dispose()
    with pytest.raises(mythtable.Error, match="newer Mythtable"):
        open_database(url)
