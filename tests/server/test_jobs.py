"""Long work in processes of its own."""

import os
import time
from contextlib import closing
from pathlib import Path

import pytest

from mythtable import BadOption
from mythtable.server import limits
from mythtable.server.refusals import Busy, Unavailable
from mythtable.server.work.jobs import Jobs


def gated(report, gate):
    report(0.5, "Halfway", {"pid": os.getpid(), "niceness": os.nice(0)})
    while not Path(gate).exists():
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
        jobs.most_running = 1
        yield jobs


def when(job, wanted):
    from tests.server.harness import eventually  # not at the top, where each worker would import the server too

    return eventually(lambda: wanted(seen := job.progress) and seen)


def test_jobs_queue_and_are_refused_past_the_limit(jobs, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "WAITING_JOBS", 2)
    gate = tmp_path / "gate"
    first, dropped, last = (jobs.start(gated, gate) for _ in range(3))
    with pytest.raises(Busy, match="try again"):
        jobs.start(gated, gate)
    jobs.cancel(dropped)
    seen = when(first, lambda seen: seen.done)
    assert (seen.status, seen.note, seen.result["niceness"]) == ("running", "Halfway", 19)
    assert last.progress.status == "waiting"
    gate.touch()
    assert (when(last, lambda seen: seen.ended).result, dropped.progress.status) == ("through", "failed")


def test_a_job_that_fails_says_why(jobs, tmp_path, caplog):
    notes = [
        when(jobs.start(troubled, tmp_path / "marks"), lambda seen: seen.status == "failed").note for _ in range(3)
    ]
    assert ("worker stopped" in notes[0], notes[1], "log says why" in notes[2]) == (True, "No.", True)
    assert "ZeroDivisionError" in caplog.text


def test_closing_ends_the_work(jobs, tmp_path):
    pid = when(jobs.start(gated, tmp_path / "gate"), lambda seen: seen.done).result["pid"]
    jobs.close()
    with pytest.raises(ProcessLookupError):
        os.kill(pid, 0)
    with pytest.raises(Unavailable):
        jobs.start(gated, tmp_path / "gate")
