"""Long work in processes of its own."""

import os
import time
from contextlib import closing

import pytest

from mythtable import BadOption
from mythtable.server import limits
from mythtable.server.refusals import Busy
from mythtable.server.routes import answers
from mythtable.server.work.jobs import Jobs


def gated(report, gate):
    report(0.5, "Halfway", {"pid": os.getpid(), "niceness": os.nice(0)})
    while not gate.exists():
        time.sleep(0.01)
    return "through"


def troubled(report, marks):
    """Its process dies twice, then it refuses, and then it raises."""
    with marks.open("a") as file:
        file.write("x")
    if marks.stat().st_size <= 2:
        os._exit(1)
    raise BadOption("No.") if marks.stat().st_size == 3 else ZeroDivisionError


@pytest.fixture
def jobs():
    with closing(Jobs()) as jobs:
        jobs._most_running = 1
        yield jobs


def when(jobs, key, wanted):
    from tests.server.harness import eventually  # not at the top, where each worker would import the server too

    seen = eventually(lambda: wanted(seen := jobs.see(key)) and seen)
    answers.Job.model_validate({name: value for name, value in seen.items() if name != "result"})
    return seen


def test_jobs_queue_share_and_are_refused_past_the_limit(jobs, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "WAITING_JOBS", 2)
    monkeypatch.setattr(limits, "KEPT_JOBS", 1)
    gate = tmp_path / "gate"
    assert [jobs.start(key, gated, gate)["ahead"] for key in "abcab"] == [0, 1, 2, 0, 1]
    with pytest.raises(Busy, match="try again"):
        jobs.start("d", gated, gate)
    jobs.cancel("b")
    assert (jobs.see("b"), jobs.see("c")["ahead"], jobs.see("d")) == (None, 1, None)
    seen = when(jobs, "a", lambda seen: seen["done"])
    assert (seen["status"], seen["note"], seen["result"]["niceness"]) == ("running", "Halfway", 19)
    gate.touch()
    assert when(jobs, "c", lambda seen: seen["status"] == "done")["result"] == "through"
    assert jobs.start("c", gated, gate)["status"] == "done"
    when(jobs, "c", lambda _: not jobs._drivers)  # a look at "a" before then would keep it, and not "c"
    assert jobs.see("a") is None


def test_a_job_that_fails_says_why_and_can_be_started_again(jobs, tmp_path, caplog):
    notes = []
    for _ in range(3):
        jobs.start("a", troubled, tmp_path / "marks")
        notes.append(when(jobs, "a", lambda seen: seen["status"] == "failed")["note"])
    assert ("worker stopped" in notes[0], notes[1], "log says why" in notes[2]) == (True, "No.", True)
    assert "ZeroDivisionError" in caplog.text


def test_closing_ends_the_work(jobs, tmp_path):
    jobs.start("a", gated, tmp_path / "gate")
    pid = when(jobs, "a", lambda seen: seen["done"])["result"]["pid"]
    jobs.close()
    with pytest.raises(ProcessLookupError):
        os.kill(pid, 0)
    with pytest.raises(Busy):
        jobs.start("b", gated, tmp_path / "gate")
