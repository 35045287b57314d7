"""Stopping a run, and going on with it."""

import json
import os
import re
import shlex
import signal
import subprocess
from contextlib import contextmanager, suppress

import psutil
import pytest

import mythtable
from mythtable.tournaments.journal import Journal
from tests.cli.command import COMMAND, PATIENCE, run
from tests.tournaments.bots import wait_until, write_deck

SETTINGS = {"bots": ["mine.py:Gated", "random", "random"], "games": 20, "seed": 1, "goal": 3, "jobs": 1}
ARENA = ["arena", "gods", "--bots", "mine.py:Gated,random,random", "--games", "20", "--goal", "3", "--json"]


def play(**more):
    return mythtable.arena("gods", **SETTINGS | more).to_dict()


@contextmanager
def started(*arguments):
    """In a process group of its own, which a signal can reach as Ctrl-C does."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, *arguments], **pipes, text=True, process_group=0) as process:
        try:
            yield process
        finally:
            process.kill()


def workers(process):
    """Its children, apart from the two idle ones that free loky's semaphores when it ends."""
    found = []
    for child in psutil.Process(process.pid).children():
        with suppress(psutil.NoSuchProcess):
            found += [child] if "--process-name" in child.cmdline() else []
    return found


@pytest.mark.parametrize(("stop", "jobs"), [(signal.SIGINT, "1"), (signal.SIGINT, "2"), (signal.SIGTERM, "2")])
@pytest.mark.slow
def test_ctrl_c_keeps_what_is_finished_and_its_advice_completes_the_run(home, stop, jobs):
    (home / "gate").touch()
    with started(*ARENA, "--seed", "1", "--jobs", jobs) as process:
        wait_until((home / "waiting").exists)
        wait_until(lambda: (home / "mythtable-arena-1/journal").read_bytes().count(b"\n") >= 5)  # a worker is ahead
        os.killpg(process.pid, stop)
        output, errors = process.communicate(timeout=PATIENCE)
    assert (process.returncode, "Traceback" in errors) == (130, False)
    assert 5 <= json.loads(output)["games"] < 20
    assert "was stopped before all 20" in (home / "mythtable-arena-1/report.html").read_text()
    (home / "gate").unlink()
    done = run(home, *shlex.split(re.search("To go on: .*?(arena .*)", errors)[1]), "--json")
    assert f"already holds {json.loads(output)['games']} of the 20" in done.stderr
    assert json.loads(done.stdout) == play()


def test_a_killed_run_leaves_no_worker_and_goes_on_with_the_seed_that_it_drew(home):
    (home / "gate").touch()
    with started(*ARENA, "--jobs", "2", "--out", "run") as process:
        wait_until((home / "waiting").exists)
        with pytest.raises(mythtable.BadOption, match="Another run is using run"):
            play(out="run", seed=None)
        process.kill()
        assert process.communicate(timeout=PATIENCE) == ("", "")  # the pipes close when the workers have gone too
    (home / "gate").unlink()
    resumed = play(out="run", seed=None)
    assert resumed == play(seed=json.loads((home / "run/settings.json").read_text())["seed"])


def test_ctrl_c_in_a_workers_first_instant_is_quiet(home):
    with started(*ARENA, "--jobs", "2", "--games", "100000") as process:
        wait_until(lambda: workers(process))
        os.killpg(process.pid, signal.SIGINT)
        _, errors = process.communicate(timeout=PATIENCE)
    assert (process.returncode, "Traceback" in errors, "Stopped" in errors) == (130, False, True)


def test_damaged_and_unordered_lines_are_made_good_and_a_run_can_grow(home):
    play(out="run", games=12)
    lines = (home / "run/journal").read_bytes().split(b"\n")
    lines[3] = lines[3].replace(b'"rounds":', b'"rounds":1')
    (home / "run/journal").write_bytes(b"\n".join([*lines[:6:-1], b"\0\0", *lines[:6], lines[2], lines[6][:40]]))
    assert play(out="run") == play(out="fresh")
    journal = Journal(home / "run/journal")
    assert [outcome.number for outcome in journal.outcomes()] == list(range(1, 21))
    journal.close()


def test_other_settings_are_refused_and_nothing_is_changed(home):
    decks = [write_deck(home / "own.csv"), "random", "random"]
    play(out="run", games=3, decks=decks)
    before = {path: path.read_bytes() for path in (home / "run").iterdir()}

    def refused(cause, **change):
        with pytest.raises(mythtable.BadOption, match=cause):
            play(**{"out": "run", "decks": decks, **change})

    refused("seed was 1 and is now 2; goal was 3 and is now 4", seed=2, goal=4)
    refused("bots was Gated,random,random and is now novice,random,random", bots=["novice", "random", "random"])
    refused("time limit was not set and is now 1", time_limit=1)
    refused("records was off and is now on", records=True)
    refused("decks was own and is now not set", decks=None)
    refused("holds games up to number 3", games=2)
    write_deck(home / "own.csv", like="norse")
    refused("one of the decks has changed")
    (home / "mine.py").write_text((home / "mine.py").read_text() + "\nCHANGED = True")
    refused("the bot Gated has changed")
    assert {path: path.read_bytes() for path in (home / "run").iterdir()} == before


@pytest.mark.parametrize(
    ("name", "cause"),
    [("run", "not a folder"), ("run/report.html", "already holds report.html"), ("run/settings.json", "not from the")],
)
def test_somebody_elses_files_are_left_alone(home, name, cause):
    (home / name).parent.mkdir(exist_ok=True)
    (home / name).write_text("precious")
    with pytest.raises(mythtable.Error, match=cause):
        play(out="run")
    assert (home / name).read_text() == "precious"


@pytest.mark.parametrize("how", [{"only": 1}, {"games": 1}])
def test_a_record_that_is_in_the_way_is_kept(home, how):
    def record(seed):
        mythtable.arena("gods", ["random"] * 3, seed=seed, jobs=1, goal=1, out="run", records=True, **more)
        return (home / "run/records/game-1.json").read_bytes()

    more = {"only": 1}
    first = record(1)
    assert record(1) == first
    more = how
    assert record(2) != first
    assert [path.read_bytes() for path in (home / "run/records").glob("*.bak")] == [first]
