"""Reviews and balance runs outlast the process that began them."""

import json
import os
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
import sqlalchemy as sa

from mythtable.balance.plan import Plan
from mythtable.core.language import worded
from mythtable.core.messages import tr
from mythtable.registry import WORKSHOP
from mythtable.server import limits, tokens
from mythtable.server.model.jobs import Key, Kind, Progress, Status
from mythtable.server.model.table import now
from mythtable.server.refusals import Unavailable
from mythtable.server.routes.workshop.answers import Tuned
from mythtable.server.storage import job_store, schema
from mythtable.server.storage.job_store import JobStore
from mythtable.server.storage.maintenance import opened
from mythtable.server.storage.store import Store
from mythtable.server.tables import job_runner
from mythtable.server.work import balance_job, tune_job
from mythtable.server.work.review_job import review_record
from tests.balance import made_up_games
from tests.server.databases import POSTGRES, database_at
from tests.server.harness import command, eventually, ok, refused, running
from tests.server.test_coach import blundered
from tests.server.test_jobs import gated

RUNS = "/api/workshop/runs"
TUNINGS = "/api/workshop/tunings"
on_postgres = pytest.mark.skipif(not POSTGRES, reason="only PostgreSQL has several processes")


def ended(site, path):
    return eventually(lambda: (job := ok(site.call("GET", path)))["status"] in ("done", "failed") and job)


def as_sent(data, language):
    return json.loads(json.dumps(worded(data, language)))


def new_key():
    return Key(Kind.BALANCE, tokens.new_id())


@pytest.fixture
def store(tmp_path):
    with opened(database_at(tmp_path / "tables.db")) as engine:
        yield Store(engine)


@pytest.fixture
def gate(tmp_path, monkeypatch):
    """A balance run lasts until this file is there."""
    monkeypatch.setitem(job_runner.WORK, Kind.BALANCE, gated)
    monkeypatch.setattr(balance_job, "order_for", lambda _: str(tmp_path / "gate"))
    return tmp_path / "gate"


def begun(site):
    """The path of a run that is at its gate, and its worker."""
    path = f"{RUNS}/{ok(site.call('POST', RUNS, body={'deck': WORKSHOP.starter()}))['id']}"
    return path, eventually(lambda: ok(site.call("GET", path))["result"])["pid"]


def has_ended(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return True
    return False


@pytest.mark.slow
def test_jobs_go_on_after_a_kill_and_are_then_read_in_any_language(tmp_path, pseudo):
    database, record = tmp_path / "tables.db", blundered("gods")[0].record()
    deck = WORKSHOP.starter() | {"name": "$message"}
    with command(tmp_path, "--no-browser", "--database", database_at(database)) as site:
        run = ok(site.call("POST", RUNS, body={"deck": deck, "games": 1, "seed": 5}))["id"]
        paths = [f"{RUNS}/{run}", f"/api/tables/{site.upload(record).id}/review"]
        assert ok(site.call("POST", paths[1]))["status"] == "running"
    with opened(database_at(database)) as engine, engine.begin() as connection:
        lapsed = schema.jobs.update().where(schema.jobs.c.status == "running")
        assert connection.execute(lapsed.values(renewed=now() - job_store.LEASE * bool(POSTGRES))).rowcount == 2
    with running(database) as site:
        order = balance_job.order_for(Plan.make([WORKSHOP.open(deck)], games=1, seed=5))
        expected = [balance_job.measure(lambda *_: None, order), review_record(lambda *_: None, record)]
        assert [ended(site, path)["result"] for path in paths] == as_sent(expected, "en")
    with running(database) as site:
        read = [ok(site.call("GET", path, headers={"accept-language": pseudo}))["result"] for path in paths]
        assert read == as_sent(expected, pseudo) != as_sent(expected, "en")
        assert "$message" in site.call("GET", f"{paths[0]}/report").text
        assert ok(site.call("POST", paths[1]))["status"] == "done"


def test_a_server_that_stops_leaves_its_job_to_the_next(tmp_path, gate):
    with running(tmp_path / "tables.db") as site:
        path, _ = begun(site)
    gate.touch()
    with running(tmp_path / "tables.db") as site:
        assert ended(site, path)["result"] == "through"


def test_a_result_waits_for_a_database_that_fails(tmp_path, gate, monkeypatch):
    with running(tmp_path / "tables.db") as site:
        (path, _), lost = begun(site), []

        def fail(key, news):
            lost.append(news)
            raise Unavailable("The disk is full.")

        with monkeypatch.context() as patch:
            patch.setattr(site.manager.jobs.stored, "renew", fail)
            gate.touch()
            eventually(lambda: any(news and news.ended for news in lost))
        assert ended(site, path)["result"] == "through"


def test_tuning_leaves_room_for_other_work_and_can_be_stopped(tmp_path, gate, monkeypatch):
    monkeypatch.setitem(job_runner.WORK, Kind.TUNE, gated)
    monkeypatch.setattr(tune_job, "order_for", lambda _: str(gate))
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    with running(tmp_path / "tables.db") as site:
        body = {"deck": WORKSHOP.starter()}
        first, second = (f"{TUNINGS}/{ok(site.call('POST', TUNINGS, body=body))['id']}" for _ in range(2))
        begun(site)
        assert [ok(site.call("GET", path))["status"] for path in (first, second)] == ["running", "waiting"]
        ok(site.call("DELETE", first))
        refused(site.call("GET", first), 404)
        eventually(lambda: ok(site.call("GET", second))["status"] == "running")


@pytest.mark.slow
def test_tuning_proposes_cells_and_respects_locks(tmp_path, monkeypatch):
    monkeypatch.setitem(job_runner.WORK, Kind.TUNE, made_up_games.tune_job)
    deck = made_up_games.too_strong()
    with running(tmp_path / "tables.db") as site:
        names = [card["name"] for card in deck["cards"]]
        refused(site.call("POST", TUNINGS, body={"deck": deck, "locked": names}), 422, "Every card is locked")
        run = ok(site.call("POST", TUNINGS, body={"deck": deck, "locked": ["Herakles"], "seed": 1}))["id"]
        result = Tuned.model_validate(ended(site, f"{TUNINGS}/{run}")["result"])
    assert {names[edit.row] for edit in result.edits} == {change.card for change in result.changes} - {"Herakles"}
    assert result.edits


def test_jobs_go_with_their_table_or_profile_and_their_work_stops(tmp_path, gate):
    with running(tmp_path / "tables.db") as site:
        ok(site.call("POST", "/api/profile"))
        path, worker = begun(site)
        assert ok(site.call("GET", "/api/profile/export"))["balance_runs"][0]["pid"] == worker
        table = site.upload(blundered("gods")[0].record())
        ok(table.call("POST", "/review"))
        ok(site.call("DELETE", f"{RUNS}/{table.id}"))
        ok(table.call("GET", "/review"))
        ok(table.call("DELETE", "", table.host))
        ok(site.call("DELETE", "/api/profile"))
        refused(site.call("GET", path), 404)
        eventually(lambda: has_ended(worker))
        with site.engine.connect() as connection:
            assert not connection.execute(schema.jobs.select()).all()


def test_jobs_are_taken_in_order_and_a_failed_one_can_be_started_again(store):
    jobs, keys = JobStore(store), [new_key() for _ in range(3)]
    for number, key in enumerate([*keys, keys[0]]):
        jobs.add(key, {"$message": number}, None, None)
    assert [jobs.see(key)["ahead"] for key in keys] == [1, 2, 3]
    assert jobs.take() == (keys[0], {"$message": 0})
    assert [jobs.see(key)["ahead"] for key in keys] == [0, 1, 2]
    assert jobs.renew(keys[0], Progress(Status.FAILED, note=tr("{who} stopped.", who=timedelta())))
    assert jobs.see(keys[0])["note"].entry == "{who} stopped."
    jobs.add(keys[0], {}, None, None)
    assert jobs.see(keys[0])["ahead"] == 3
    assert jobs.see(Key(Kind.BALANCE, "\0")) is None


@pytest.mark.parametrize(("limit", "value"), [("KEPT_JOBS", 2), ("KEPT_RESULTS", 250)])
def test_what_was_read_longest_ago_is_forgotten(store, monkeypatch, limit, value):
    monkeypatch.setattr(limits, limit, value)
    jobs, keys = JobStore(store), [new_key() for _ in range(4)]
    for key in keys:
        jobs.add(key, {}, None, None)
    for key in keys[:2]:
        jobs.renew(jobs.take()[0], Progress(Status.DONE, result="x" * 100))
        assert jobs.see(key)["status"] == "done"
    with store.writing() as connection:
        connection.execute(schema.jobs.update().values(used=now() - timedelta(days=1)))
    jobs.see(keys[0])
    jobs.renew(jobs.take()[0], Progress(Status.DONE, result="x" * 100))
    assert [(jobs.see(key) or {}).get("status") for key in keys] == ["done", None, "done", "waiting"]


def test_looking_for_work_writes_nothing_when_there_is_none(store):
    statements = []
    sa.event.listen(store.engine, "before_cursor_execute", lambda *call: statements.append(call[2].split()[0]))
    assert (JobStore(store).take(), statements) == (None, ["SELECT"])


@on_postgres
def test_one_process_takes_a_job_and_another_only_when_its_lease_has_run_out(store, monkeypatch):
    processes, key = [JobStore(store) for _ in range(8)], new_key()
    processes[0].add(key, {}, None, None)

    def race():
        with ThreadPoolExecutor(8) as pool:
            return [one for one, taken in zip(processes, pool.map(JobStore.take, processes), strict=True) if taken]

    [first] = race()
    assert not race()
    processes.remove(first)
    later = now() + 2 * job_store.LEASE
    monkeypatch.setattr(job_store, "now", lambda: later)
    [second] = race()
    assert not first.renew(key, Progress(Status.DONE, result="late"))
    assert second.renew(key, Progress(Status.DONE, result="counted"))
    assert first.see(key)["result"] == "counted"


@on_postgres
def test_another_process_follows_a_job_and_stops_it(tmp_path, gate):
    with running(tmp_path / "shared") as one:
        path, worker = begun(one)
        with running(tmp_path / "shared") as other:
            assert ok(other.call("GET", path))["result"]["pid"] == worker
            ok(other.call("DELETE", path))
            eventually(lambda: has_ended(worker))
            table = one.upload(blundered("gods")[0].record())
            with ThreadPoolExecutor(2) as pool:
                list(pool.map(lambda site: ok(table.at(site).call("POST", "/review")), [one, other]))
            review = f"/api/tables/{table.id}/review"
            assert ended(one, review) == ended(other, review)
