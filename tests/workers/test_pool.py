"""What every user of a pool relies on."""

import os
import signal
import subprocess
import sys
from concurrent.futures import CancelledError
from contextlib import closing, suppress
from functools import partial

import psutil
import pytest

from mythtable.core.errors import Error
from mythtable.workers.pool import Pool, parallel_map
from mythtable.workers.process import WorkerDied
from mythtable.workers.worker_side import report, shared
from tests.cli.command import PATIENCE
from tests.tournaments.bots import wait_until


def pid_at(gate):
    wait_until(gate.exists)
    return os.getpid()


def die_once(mark):
    if not mark.exists():
        mark.touch()
        os._exit(3)
    return shared()


def start_a_child_and_wait():
    child = subprocess.Popen(["sleep", "600"])
    report(os.getpid(), child.pid)
    child.wait()


def interrupt_itself_and_a_child():
    signal.raise_signal(signal.SIGINT)
    child = subprocess.Popen(["sleep", "600"])
    child.send_signal(signal.SIGINT)
    return child.wait(PATIENCE)


def is_running(pid):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    return False


def run_script(folder, text):
    (folder / "script").mkdir()
    (folder / "script/main.py").write_text(text)
    command = [sys.executable, "script/main.py"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=PATIENCE)


def test_a_process_starts_only_when_none_is_idle_and_a_death_takes_no_other_work_with_it(tmp_path):
    with closing(Pool(3)) as pool:
        first = pool.submit(os.getpid).result()
        with pytest.raises(ZeroDivisionError):
            pool.submit(divmod, 1, 0).result()
        assert pool.submit(os.getpid).result() == first
        waiting = pool.submit(pid_at, tmp_path / "gate")
        with pytest.raises(WorkerDied, match="status 7"):
            pool.submit(os._exit, 7).result()
        (tmp_path / "gate").touch()
        assert is_running(waiting.result())


def test_a_second_try_has_a_new_process_with_all_that_is_shared(tmp_path):
    with closing(Pool(tries=2, shared=partial(len, bytes(1_000_000)))) as pool:
        assert pool.submit(die_once, tmp_path / "mark").result() == 1_000_000


def test_closing_ends_the_work_and_the_processes_that_it_started(tmp_path):
    pids = []
    (tmp_path / "scratch").mkdir()
    with closing(Pool(on_report=lambda *news: pids.extend(news), folder=str(tmp_path / "scratch"))) as pool:
        under_way, queued = pool.submit(start_a_child_and_wait), pool.submit(os.getpid)
        wait_until(lambda: pids)
    for ask in (under_way.result, queued.result, partial(pool.submit, os.getpid)):
        with pytest.raises(CancelledError):
            ask()
    wait_until(lambda: not any(map(is_running, pids)))
    assert not (tmp_path / "scratch").exists()


def test_a_worker_ignores_ctrl_c_but_a_process_that_it_starts_does_not():
    with closing(Pool()) as pool:
        assert pool.submit(interrupt_itself_and_a_child).result() == -signal.SIGINT


def test_a_command_is_told_of_a_death_in_a_sentence():
    with pytest.raises(Error, match=r"has died \(status 5\)"), parallel_map(2) as spread:
        list(spread(os._exit, [5]))


def test_a_worker_imports_nothing_from_the_current_folder_and_has_its_parents_environment(tmp_path):
    (tmp_path / "pickle.py").write_text("raise SystemExit('imported from the current folder')")
    script = """
import os
from contextlib import closing
from mythtable.workers.pool import Pool

before = dict(os.environ)
with closing(Pool()) as pool:
    print(pool.submit(lambda: dict(os.environ)).result() == before == dict(os.environ))
"""
    done = run_script(tmp_path, script)
    assert (done.stdout, done.stderr) == ("True\n", "")


def test_a_process_of_multiprocessing_may_have_workers_even_while_it_imports_the_script(tmp_path):
    script = """
import multiprocessing
from contextlib import closing
from mythtable.workers.pool import Pool

def in_a_worker(number):
    with closing(Pool()) as pool:
        return pool.submit(abs, number).result()

if __name__ != "__main__":
    print(in_a_worker(-1), flush=True)
else:
    daemon = multiprocessing.get_context("spawn").Process(target=in_a_worker, args=[-2], daemon=True)
    daemon.start()
    daemon.join()
    print(daemon.exitcode)
"""
    done = run_script(tmp_path, script)
    assert (done.stdout, done.stderr) == ("1\n0\n", "")
