"""Bots that are programs, and speak JSON lines. Only the JavaScript example needs Node.js."""

import json
import os
import shlex
import shutil
import sys
from pathlib import Path

import psutil
import pytest

import mythtable
from mythtable.tournaments.tournament import Tournament
from mythtable.user_bots.entrants import enter
from tests.tournaments.bots import wait_until

EXAMPLE = Path(__file__).parents[2] / "examples" / "eager.js"

PROGRAM = """
import json, os, subprocess, sys, time

how = sys.argv[1]
for line in sys.stdin:
    message = json.loads(line)
    with open("heard", "a") as file:
        file.write(line)
    if message["type"] == "hello":
        print(json.dumps({"name": "Last", "games": 3 if how == "misdeclares" else ["gods"]}), flush=True)
        continue
    answer = json.dumps({"move": message["moves"][-1]["text"]})
    if how == "hangs":
        child = subprocess.Popen(["sleep", "600"])
        open("pids", "w").write(f"{os.getpid()} {child.pid}")
        time.sleep(600)
    while how == "floods":
        sys.stdout.write("x" * 999)
    while how == "shouts":
        sys.stderr.write("x" * 999)
    if how == "crashes":
        sys.exit("out of ideas")
    print({"chats": "Hello!", "mumbles": '{"move": 1}', "cheats": '{"move": "win"}'}.get(how, answer), flush=True)
"""


@pytest.fixture
def program(home):
    (home / "last.py").write_text(PROGRAM)
    return lambda how: f"exec:{shlex.quote(sys.executable)} -S last.py {how}"


class Last:
    def choose(self, view):
        return view.moves[-1]


def game_of(bot, limit=None):
    return Tournament.plan("gods", [bot, "novice", "random"], 1, {"max_rounds": 3}, limit, records=True).play(1)


def test_a_program_plays_as_the_same_class_does_and_leaves_no_process(program):
    before = set(psutil.Process().children())
    assert game_of(program("plays")).records == game_of(Last).records
    assert set(psutil.Process().children()) <= before


def test_it_hears_its_own_view_and_each_event_once(home, program):
    bot, game = enter(program("plays")).seat(2**40 + 7), mythtable.new_game("gods", seed=1, first=0)
    (home / "heard").unlink()
    views = []
    while len(views) < 3:
        if game.to_move == 0:
            views.append(game.view(0))
            bot.choose(views[-1])
        game.play(game.moves()[0])
    bot.choose(views[0])  # as after an undo
    bot.close()
    hello, *asked = map(json.loads, (home / "heard").read_text().splitlines())
    assert hello == {"type": "hello", "protocol": 1, "seed": 7}
    log = []
    for question, view in zip(asked, [*views, views[0]], strict=True):
        log[question["log"]["from"] :] = question["log"]["events"]
        assert (question["view"], log) == (view.to_dict(), [event.to_dict() for event in view.history])
    assert [question["log"]["from"] for question in asked] == [0, len(views[0].history), len(views[1].history), 0]


@pytest.mark.parametrize(
    ("how", "reason"),
    [
        ("floods", "wrote a line of over 64 kB"),
        ("shouts", "printed over 1 MB for one decision"),
        ("crashes", "ended without answering (status 1)"),
        ("chats", "wrote 'Hello!', which is not a JSON object"),
        ("mumbles", 'which has no text under "move"'),
        ("cheats", "chose 'win', which is not a legal move"),
    ],
)
def test_a_program_that_fails_forfeits_and_the_game_goes_on(program, how, reason):
    outcome = game_of(program(how))
    (forfeit,) = outcome.forfeits
    assert (forfeit.bot, reason in forfeit.reason, outcome.rounds) == (0, True, 3), forfeit.reason
    assert ("out of ideas" in forfeit.trace) == (how == "crashes")


def test_one_that_hangs_is_ended_with_its_children(home, program):
    assert [forfeit.reason for forfeit in game_of(program("hangs"), 2).forfeits] == ["took over 2 s for one decision"]
    pids = set(map(int, (home / "pids").read_text().split()))
    wait_until(lambda: all(p.info["status"] == "zombie" for p in psutil.process_iter(["status"]) if p.pid in pids))


def test_it_is_known_by_its_greeting_and_its_files(home, program):
    entrant = enter(program("plays"))
    assert (entrant.name, entrant.games, entrant.files) == ("Last", ("gods",), ("last.py",))
    (home / "last.py").write_text(PROGRAM + "\n")
    assert enter(program("plays")).digest != entrant.digest


def test_what_would_lose_every_game_is_refused_at_once(program):
    for bot, cause in {
        "exec:": "Give a command",
        "exec:no-such-program": "could not start 'no-such-program': No such file",
        "exec:'open": "no closing quotation",
        "exec:true": r"ended without answering \(status 0\)",
        program("misdeclares"): "should be a list of names",
    }.items():
        with pytest.raises(mythtable.BadOption, match=cause):
            enter(bot)


@pytest.mark.skipif(not shutil.which("node") and not os.environ.get("MYTHTABLE_NODE"), reason="Node.js is missing")
def test_the_javascript_example_beats_random(home):
    bots = [f"exec:node {shlex.quote(str(EXAMPLE))}", "random", "random"]
    result = mythtable.arena("gods", bots, 9, seed=1, goal=4, jobs=1).to_dict()
    assert (result["forfeits"], result["bots"][0]["wins"] >= 5) == ([], True)
