"""A bot that hangs, crashes or floods its output loses its own game, and nothing else changes."""

import json
import sys

import pytest

import mythtable
from tests.cli.command import run

UNRULY = """
import ctypes
import os
import random
import signal


class Raises:
    games = ["gods"]

    def choose(self, view):
        if view.round == 2:
            self.fail()
        return view.moves[0]

    def fail(self):
        raise ValueError


class Segfaults(Raises):
    def fail(self):
        ctypes.string_at(0)


class Deaf(Raises):
    def fail(self):
        sum(range(10**15))  # one call into C, which holds the interpreter's lock and hears no signal


class Floods(Raises):
    def fail(self):
        while True:
            try:
                print("x" * 999)
            except Exception:
                pass


class FloodsRaw(Raises):
    def fail(self):
        while True:
            os.write(1, b"x" * 999)


class Counts(Raises):
    games = 0
"""


def play(home, bot, *more):
    (home / "unruly.py").write_text(UNRULY)
    bots = f"mine.py:Seeded,unruly.py:{bot},random"
    done = run(home, "arena", "gods", "--bots", bots, "--seed", 1, "--max-rounds", 3, "--jobs", 1, "--json", *more)
    assert done.returncode == 1, done.stderr
    return json.loads(done.stdout), done.stderr


def without_names(result):
    for entry in (*result["bots"], *result["forfeits"]):
        entry.pop("name", None) or entry.pop("reason")
    return result


def test_a_crash_costs_what_an_exception_costs(home):
    result, _ = play(home, "Segfaults", "--games", 1, "--out", "run")
    assert [(one["bot"], one["round"], one["reason"]) for one in result["forfeits"]] == [
        (1, 2, "ended its process (signal 11)")
    ]
    assert "in fail" in (home / "run" / "report.html").read_text()
    with pytest.warns(UserWarning, match="ValueError"):
        tame = mythtable.arena("gods", "mine.py:Seeded,unruly.py:Raises,random", 1, seed=1, max_rounds=3, jobs=1)
    assert without_names(result) == without_names(tame.to_dict())


def test_a_hang_that_no_alarm_reaches_is_a_forfeit(home):
    result, _ = play(home, "Deaf", "--games", 1, "--time-limit", 1)
    assert [(one["bot"], one["reason"]) for one in result["forfeits"]] == [(1, "took over 1 s for one decision")]


@pytest.mark.parametrize("bot", ["Floods", "FloodsRaw"])
def test_a_flood_is_a_forfeit_and_is_shown_only_once(home, bot):
    result, printed = play(home, bot, "--games", 3)
    assert [one["reason"] for one in result["forfeits"]] == ["printed over 1 MB for one decision"] * 3
    assert 950_000 < len(printed) < 1_100_000


def test_a_flood_is_a_forfeit_in_the_callers_own_process_too(home, capsys):
    (home / "unruly.py").write_text(UNRULY)
    streams = sys.stdout, sys.stderr
    with pytest.warns(UserWarning, match="printed over 1 MB"):
        mythtable.arena("gods", "unruly.py:Floods,random,random", 1, seed=1, max_rounds=3, jobs=1)
    assert (sys.stdout, sys.stderr) == streams
    assert len(capsys.readouterr().out) < 1_100_000


def test_a_crash_that_is_played_again_says_where(home):
    (home / "unruly.py").write_text(UNRULY)
    assert "in fail" in run(home, "arena", "gods", "--bots", "unruly.py:Segfaults,random,random", "--only", 1).stderr


def test_a_bot_is_seated_only_for_the_games_that_it_declares(home):
    (home / "unruly.py").write_text(UNRULY)
    with pytest.raises(mythtable.BadOption, match="The bot Raises plays only 'gods', not 'delphi'"):
        mythtable.arena("delphi", ["unruly.py:Raises", "random"])
    assert "plays only 'gods'" in run(home, "play", "delphi", "--seats", "me,unruly.py:Raises").stderr
    assert mythtable.arena("delphi", ["unruly.py:Counts", "random"], 1, jobs=1, max_rounds=1).win_rates == [0, 0]
