"""The arena on a real Dask scheduler and workers, all on loopback. `.ci/cluster` installs Dask and runs these."""

import json
import os
import signal
import socket
import subprocess
import sys
from contextlib import closing, suppress

import psutil
import pytest

from mythtable.balance.tuning.adjustments import UNCHANGED
from mythtable.balance.tuning.order import Dealer, Order
from mythtable.registry import WORKSHOP
from tests.cli.command import PATIENCE, run
from tests.tournaments.bots import wait_until, write_deck, write_modular
from tests.tournaments.test_resuming import started, workers

pytestmark = pytest.mark.skipif(
    not os.environ.get("MYTHTABLE_CLUSTER"), reason="the Dask cluster is left out; `bash .ci/cluster` runs it"
)

# Even without a dashboard, each serves HTTP, and by default on every interface.
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
ARENA = ["arena", "gods", "--bots", "bot/bot.py:Modular,mine:Seeded,novice", "--decks", "own.csv,random,random"]
ARENA += ["--games", "150", "--seed", "1", "--goal", "4", "--max-rounds", "20", "--json"]


class Cluster:
    """Its processes live in a folder of their own, and the test's bot fails if it is read from the client's."""

    def __init__(self, folder, out_of_reach):
        self.folder, self.processes = folder, []
        self._environment = os.environ | {"OUT_OF_REACH": str(out_of_reach), "TMPDIR": str(folder)}
        self.scheduler = self._start("scheduler", "--port", "0", "--scheduler-file", "scheduler.json")

    @property
    def address(self):
        def written():
            with suppress(OSError, ValueError):
                return json.loads((self.folder / "scheduler.json").read_text())["address"]

        return wait_until(written)

    def _start(self, *arguments):
        with (self.folder / "log").open("a") as log:
            command = [sys.executable, "-m", "dask", *arguments, *LOOPBACK]
            process = subprocess.Popen(command, cwd=self.folder, env=self._environment, stdout=log, stderr=log)
        self.processes.append(process)
        return process

    def add_workers(self, count):
        added = [self._start("worker", self.address, "--nthreads", "1", "--no-nanny") for _ in range(count)]
        wait_until(lambda: (self.folder / "log").read_text().count("Registered to") == len(self.processes) - 1)
        return added


@pytest.fixture
def cluster(home, tmp_path_factory):
    write_modular(home / "bot")
    write_deck(home / "own.csv")
    cluster = Cluster(tmp_path_factory.mktemp("cluster"), home)
    yield cluster
    for process in cluster.processes:
        process.kill()
        process.wait()


def finished(home):
    return (home / "run/journal").read_bytes().count(b"\n") if (home / "run/journal").exists() else 0


def test_a_worker_is_killed_midway_and_the_result_is_that_of_one_process(home, cluster):
    (home / "bot/data/weights.txt").write_bytes(bytes(500_000))  # too large to travel with each batch
    doomed, survivor = (psutil.Process(worker.pid) for worker in cluster.add_workers(2))
    sockets = [one for process in cluster.processes for one in psutil.Process(process.pid).net_connections()]
    assert {one.laddr.ip for one in sockets} == {"127.0.0.1"}
    with started(*ARENA, "--cluster", cluster.address, "--out", "run", "--records") as process:
        wait_until(lambda: finished(home) >= 10 and workers(doomed) and workers(survivor))
        doomed.kill()
        assert finished(home) < 150
        output, errors = process.communicate(timeout=PATIENCE)
    assert (process.returncode, "Traceback" in errors) == (0, False), errors
    assert output == run(home, *ARENA, "--jobs", 1, "--out", "local", "--records").stdout
    assert (json.loads(output)["forfeits"], "own" in json.loads(output)["decks"]) == ([], True)
    for record in (home / "local/records").iterdir():
        assert record.read_bytes() == (home / "run/records" / record.name).read_bytes()
    wait_until(lambda: not workers(survivor) and not list(cluster.folder.glob("mythtable-bot-*")))


def test_it_waits_for_a_worker_and_a_lost_scheduler_leaves_a_run_that_goes_on_here(home, cluster):
    with started(*ARENA, "--cluster", cluster.address, "--out", "run") as process:
        assert "no workers" in process.stderr.readline()
        cluster.add_workers(1)
        wait_until(lambda: finished(home) >= 5)
        cluster.scheduler.kill()
        _, errors = process.communicate(timeout=PATIENCE)
    assert (process.returncode, "Traceback" in errors) == (2, False), errors
    assert all(words in errors for words in ("Lost the Dask scheduler", "To go on"))
    assert run(home, *ARENA, "--out", "run").stdout == run(home, *ARENA).stdout


def test_ctrl_c_keeps_what_is_finished_and_leaves_nothing_running(home, cluster):
    worker = psutil.Process(cluster.add_workers(1)[0].pid)
    with started(*ARENA, "--games", "100000", "--cluster", cluster.address, "--out", "run") as process:
        wait_until(lambda: finished(home) >= 3)
        process.send_signal(signal.SIGINT)
        output, errors = process.communicate(timeout=PATIENCE)
    assert (process.returncode, "Traceback" in errors, json.loads(output)["games"] >= 3) == (130, False, True), errors
    wait_until(lambda: not workers(worker))


def test_a_time_limit_and_a_class_from_a_script_work_on_a_cluster(home, cluster):
    cluster.add_workers(1)
    script = f"""
import mythtable

class Loops:
    def choose(self, view):
        while True:
            pass

print(mythtable.arena("gods", [Loops, "random", "random"], 2, time_limit=0.5, cluster="{cluster.address}").win_rates[0])
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=PATIENCE)
    assert (done.stdout, "took over 0.5 s" in done.stderr) == ("0.0\n", True), done.stderr


def test_an_unreachable_scheduler_is_named(home):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))  # ours, and never listening
        address = f"tcp://127.0.0.1:{closed.getsockname()[1]}"
        done = run(home, "arena", "delphi", "--bots", "adept,adept", "--cluster", address, "--json")
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1)
    assert f"Cannot reach a Dask scheduler at {address}" in done.stderr
    assert not list(home.glob("mythtable-arena-*"))


def test_tuning_plays_the_same_games_there_with_a_users_bot_in_one_batch_after_another(home, cluster):
    cluster.add_workers(1)
    order = Order.make(WORKSHOP.open("greek"), bot="bot/bot.py:Modular", counts=[3], seed=1)
    changed = frozenset({(WORKSHOP.numbers(order.deck)[0], 30)})
    results = []
    for address in (cluster.address, None):
        with closing(Dealer(order, 1, address, print)) as dealer:
            results.append([dealer.play(batch, lambda: None) for batch in ([UNCHANGED, changed], [changed])])
    assert results[0] == results[1]
    assert [len(endings) for batch in results[0] for endings in batch] == [3, 3, 3]


@pytest.mark.parametrize("game", ["gods", "delphi"])
def test_training_makes_the_weights_of_one_process(home, cluster, game):
    cluster.add_workers(1)
    for out, place in (("far", ("--cluster", cluster.address)), ("near", ("--jobs", 1))):
        done = run(home, "train", game, "--scale", 0.0001, "--out", out, *place)
        assert done.returncode == 0, done.stderr
    assert (home / "far").read_bytes() == (home / "near").read_bytes()
