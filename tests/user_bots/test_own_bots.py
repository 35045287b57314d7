"""A user's own bot: loading it, its luck, and what happens when it fails."""

import contextlib
import json
import random
import re
import shlex
import signal
import subprocess
import sys
import threading
import time
from functools import partial

import pytest

import mythtable
from mythtable.user_bots.entrants import enter
from tests.cli.command import PATIENCE, run
from tests.tournaments.bots import write_modular


def play(bot, games=4, **more):
    return mythtable.arena("gods", [bot, "random", "random"], games, **{"seed": 1, "jobs": 1, "goal": 5, **more})


def test_own_bots_repeat_for_any_jobs_and_their_prints_stay_out_of_the_json(home):
    arguments = ("arena", "gods", "--bots", "mine.py:Seeded,mine:Chatty,random", "--games", 6, "--seed", 1, "--json")
    one, two = (run(home, *arguments, "--jobs", jobs) for jobs in (1, 2))
    assert (one.stdout, "thinking" in two.stderr) == (two.stdout, True)
    bots = [(bot["name"], bot["forfeits"]) for bot in json.loads(one.stdout)["bots"]]
    assert bots == [("mine.py:Seeded", 0), ("mine:Chatty", 0), ("random", 0)]


def test_each_game_makes_a_bot_with_a_seed_of_its_own_and_shows_it_only_its_view(home):
    seeds, shown = [], set()

    class Spy:
        def __init__(self, seed):
            seeds.append(seed)

        def choose(self, view):
            shown.add((type(view), view.seat == view.to_move))
            return random.choice(view.moves)

    before = random.getstate()
    assert play(Spy).to_dict() == play(Spy).to_dict()
    assert (len(set(seeds)), seeds[:4], shown) == (4, seeds[4:], {(mythtable.View, True)})
    assert random.getstate() == before


def test_a_class_in_a_script_reaches_the_workers_without_a_main_guard(home):
    script = """
import mythtable
from functools import partial

class Nth:
    def __init__(self, n=0):
        self.n = n

    def choose(self, view):
        return view.moves[self.n % len(view.moves)]

bots = [Nth, partial(Nth, n=-1), "random"]
one, two = (mythtable.arena("gods", bots, 4, seed=1, max_rounds=3, jobs=jobs, out=f"o{jobs}") for jobs in (1, 2))
assert one.to_dict() == two.to_dict()
print(repr(two))
"""
    (home / "script.py").write_text(script)
    for _ in range(2):  # the second time goes on from the first's folders, so it must know the bots again
        done = subprocess.run([sys.executable, "script.py"], capture_output=True, text=True, timeout=PATIENCE)
        assert "Nth(n=-1)" in done.stdout, done.stderr
    (home / "script.py").write_text(script.replace("self.n = n", "self.n = n + 1"))
    done = subprocess.run([sys.executable, "script.py"], capture_output=True, text=True, timeout=PATIENCE)
    assert "the bot Nth has changed" in done.stderr


def test_a_bot_is_its_file_its_imports_and_its_data(home):
    write_modular(home / "v1")
    files = ("bot.py", "data/step.txt", "helper.py", "parts/__init__.py", "parts/late.py")
    first = enter("v1/bot.py:Modular")
    assert (first.name, first.files) == ("Modular", files)
    (home / "v1/data/step.txt").write_text("8")
    assert enter("v1/bot.py:Modular").digest != first.digest


def test_two_versions_of_a_bot_each_get_their_own_helper(home):
    for version in (1, 2):
        write_modular(home / f"v{version}", start=version)
    makers = [enter(f"v{version}/bot.py:Modular").load() for version in (1, 2)]
    assert [maker.choose.__globals__["helper"].START for maker in makers] == [1, 2]


@pytest.mark.parametrize(
    ("spec", "cause"),
    [
        ("absent.py:Bot", "there is no file"),
        ("absent.inner:Bot", "there is no module 'absent.inner'"),
        ("mine.py:Seded", "it has no 'Seded'. It has Seeded, Chatty"),
        ("mine.py", "add a colon and the name of its class"),
        ("mine.py:Path", "a class with a method choose"),
        ("mine.py:os", "a class with a method choose"),
        ("mine.py:Needy", "no argument but seed.*depth"),
        ("a b:Bot", "module:Class or exec:COMMAND"),
        ("typo.py:Bot", r"importing it raised SyntaxError.*typo.py, line 1"),
        ("lacking.py:Bot", r"No module named 'no_such_library' \(lacking.py, line 1\)"),
        ("lacking:Bot", "No module named 'no_such_library'"),
        ("hungry.py:Bot", "'../mine.py' in data_files"),
    ],
)
def test_a_bot_that_cannot_be_loaded_is_named_before_any_game(home, spec, cause):
    (home / "typo.py").write_text("class Bot")
    (home / "lacking.py").write_text("import no_such_library")
    (home / "hungry.py").write_text("class Bot:\n data_files = ['../mine.py']\n def choose(self, view): pass")
    with pytest.raises(mythtable.BadOption, match=cause) as refusal:
        play(spec)
    assert spec in str(refusal.value)
    assert not list(home.glob("mythtable-arena-*"))


@pytest.mark.parametrize(
    ("bot", "reason"),
    [
        ("Raises", r"raised KeyError: '<i>plan</i>' \(mine.py, line \d+\)"),
        ("Exits", "raised SystemExit"),
        ("Cheats", "chose 'win now', which is not a legal move"),
        ("Silent", "returned None"),
        ("Stillborn", "raised ValueError: no weights"),
    ],
)
def test_a_bot_that_fails_forfeits_and_the_run_goes_on(home, bot, reason):
    with pytest.warns(UserWarning, match=f"(?s)mine.py:{bot} forfeits game 1 of gods.*{reason}.*only=1"):
        result = play(f"mine.py:{bot}").to_dict()
    assert (result["games"], result["unfinished"], result["bots"][0]["forfeits"]) == (4, 0, 4)
    assert (result["bots"][0]["wins"], sum(bot["wins"] for bot in result["bots"]) + result["stand_in_wins"]) == (0, 4)


def test_a_forfeit_is_repeated_by_its_command_and_by_its_record(home):
    done = run(home, "arena", "delphi", "--bots", "novice,mine.py:Raises", "--games", 2, "--max-rounds", 3, "--json")
    forfeit = json.loads(done.stdout)["forfeits"][0]
    assert (done.returncode, forfeit["game"], forfeit["bot"], forfeit["round"]) == (1, 1, 1, 2)
    game = mythtable.load(re.search("up to that decision: (.*)", done.stderr)[1])
    with pytest.raises(KeyError):
        enter("mine.py:Raises").load()().choose(game.view(forfeit["seat"]))
    words = shlex.split(re.search("traceback: .*?(arena .*)", done.stderr)[1])
    again = subprocess.run(
        [sys.executable, "-m", "mythtable", *words], capture_output=True, text=True, timeout=PATIENCE
    )
    assert all(part in again.stderr for part in (forfeit["reason"], "Traceback", "in choose"))
    assert ("checked_bot" in again.stderr, again.returncode) == (False, 1)


def test_a_time_limit_stops_a_bot_that_never_answers(home):
    with pytest.warns(UserWarning, match="took over 0.3 s"):
        assert play("mine.py:Dawdles", 1, time_limit=0.3).to_dict()["bots"][0]["forfeits"] == 1


def test_a_time_limit_stops_a_bot_where_there_is_no_interval_timer(home, monkeypatch):
    class Endless:
        def choose(self, view):
            ringing.extend(alarms())
            deadline = time.monotonic() + 20
            with contextlib.suppress(BaseException):  # the first alarm
                while time.monotonic() < deadline:
                    pass
            while time.monotonic() < deadline:
                time.sleep(0.01)
            finished.append(view)

    def alarms():  # not all threads, since those of other tests' servers come and go
        return [thread for thread in threading.enumerate() if "_ring" in thread.name]

    finished, ringing, handler = [], [], signal.getsignal(signal.SIGINT)
    for name in ("setitimer", "SIGALRM"):
        monkeypatch.delattr(signal, name)
    with pytest.warns(UserWarning, match="took over 0.5 s"):
        assert [bot["forfeits"] for bot in play(Endless, only=1, time_limit=0.5).to_dict()["bots"]] == [1, 0, 0]
    assert (finished, signal.getsignal(signal.SIGINT), len(ringing), alarms()) == ([], handler, 1, [])


def test_ctrl_c_is_no_forfeit_where_there_is_no_interval_timer(home, monkeypatch):
    class Interrupted:
        def choose(self, view):
            signal.raise_signal(signal.SIGINT)

    monkeypatch.delattr(signal, "setitimer")
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            play(Interrupted, only=1, time_limit=30)
    finally:
        signal.signal(signal.SIGINT, before)


def test_a_class_that_cannot_be_sent_says_what_to_do(home):
    class Holder:
        def __init__(self, file):
            pass

        def choose(self, view):
            return view.moves[0]

    with (home / "log").open("w") as file, pytest.raises(mythtable.BadOption, match="jobs=1"):
        play(partial(Holder, file), jobs=2)


def test_numpys_global_generator_repeats_too(home):
    numpy = pytest.importorskip("numpy")

    class Drawing:
        def choose(self, view):
            return view.moves[numpy.random.randint(len(view.moves))]

    assert play(Drawing).to_dict() == play(Drawing, jobs=2).to_dict()
