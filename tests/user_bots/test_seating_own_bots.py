"""A user's own bot in the terminal and on the server. No file and no request may load one."""

import json
import re
import shlex
import signal
import subprocess

import pytest

import mythtable
from tests.cli.command import COMMAND, PATIENCE, at_keyboard, run
from tests.tournaments.bots import wait_until
from tests.web.site import Site

PLAY = ("play", "gods", "--seed", 3, "--goal", 3)
TRAP = "open('sprung', 'w').close()\nclass Bot:\n def choose(self, view): return view.moves[0]"
COUNTER = '''
class Adept:
    """Counts its decisions.

    It raises if it is ever made anew in mid-game, or shown no history.
    """

    games = "gods"
    asked = 0

    def choose(self, view):
        self.asked += 1
        assert view.history and (self.asked > 1 or view.round == 1)
        return view.moves[-1]
'''


def test_play_seats_it_and_one_seed_gives_one_game(home):
    one, two = (run(home, *PLAY, "--seats", "mine.py:Seeded,mine:Chatty,Novice") for _ in range(2))
    assert (one.stdout, ": Seeded" in one.words, "Game over" in one.words) == (two.stdout, True, True)


def test_a_save_never_loads_code_so_resume_needs_the_bot_named_again(home):
    done = run(home, *PLAY, "--seats", "me,mine.py:Seeded,novice", "--save", "game.json", typed=["keep"])
    saved = (home / "game.json").read_text()
    assert "mine.py" not in saved
    again = run(home, *shlex.split(re.search("To go on: .*?(resume .*)", done.stdout)[1]))
    assert (again.returncode, (home / "game.json").read_text()) == (0, saved)  # with every bot's luck
    (home / "trap.py").write_text(TRAP)
    for old, cause in (('"Seeded"', "--seats me,FILE.py:CLASS,novice"), ('"own"', "seats[1].player")):
        (home / "game.json").write_text(saved.replace(old, '"trap.py:Bot"'))
        refused = run(home, "resume", "game.json")
        assert (refused.returncode, cause in refused.stderr) == (2, True)
        mythtable.load("game.json")
    assert not (home / "sprung").exists()


def test_a_bot_that_raises_stops_the_game_and_can_be_asked_again(home):
    arguments = ["play", "gods", "--seed", "3", "--seats", "random,mine.py:Raises,random"]
    for _ in range(2):
        done = subprocess.run([*COMMAND, *arguments], capture_output=True, text=True, timeout=PATIENCE)
        assert done.returncode == 2
        assert "The bot mine.py:Raises stopped this game of gods: in seat 1, round 2, it raised KeyError" in done.stderr
        arguments = shlex.split(re.search("again: .*?(resume .*)", done.stderr)[1])


def test_ctrl_c_reaches_a_bot_that_never_answers(home):
    with at_keyboard(home, *PLAY, "--seats", "mine.py:Dawdles,random,random") as keyboard:
        wait_until((home / "dawdling").exists)
        keyboard.process.send_signal(signal.SIGINT)
        assert "Traceback" not in keyboard.until("--seats mine.py:Dawdles,random,random")


@pytest.mark.parametrize(("bot", "cause"), [("absent.py:Bot", "there is no file"), ("adept", "always offered")])
def test_serve_refuses_a_bot_that_it_cannot_load(home, bot, cause):
    done = run(home, "serve", "--no-browser", "--port", 0, "--database", "sqlite:///tables.db", "--bot", bot)
    assert (done.returncode, cause in done.stderr) == (2, True)


@pytest.mark.slow
def test_the_server_offers_it_by_name_and_a_table_outlives_it(home):
    (home / "counter.py").write_text(COUNTER)
    (home / "trap.py").write_text(TRAP)
    site = Site(home, "--bot", f"{home}/counter.py:Adept", "--bot", "mine:Cheats", "--bot", "mine.py:Dawdles")
    try:
        about = site.call("GET", "server")
        assert (about["bots"]["Adept 2"], "Cheats" in about["bots"]) == ("Counts its decisions", True)
        assert ["Adept 2" in game["bots"] for game in about["games"]] == [False, True]
        refusal = site.http.post("tables", json={"game": "delphi", "seats": ["human", "Adept 2"]})
        assert (refusal.status_code, "plays only 'gods'" in refusal.text) == (422, True)
        assert not re.search("counter|mine\\b", json.dumps(about))
        for name in ("trap.py:Bot", "trap:Bot"):
            assert site.http.post("tables", json={"game": "delphi", "seats": ["human", name]}).status_code == 422

        mythtable.arena("gods", "random,random,random", seed=1, goal=1, only=1, out="run", records=True)
        upload = site.call("POST", "records", body=json.loads((home / "run/records/game-1.json").read_text()))
        assert site.call("GET", f"tables/{upload['id']}/replay")["moments"]

        stuck = site.new_table("gods", ["Dawdles", "random", "random"], options={"goal": 1})
        wait_until((home / "dawdling").exists)
        short = site.new_table("gods", ["Adept 2", "Adept 2", "Cheats"], options={"max_rounds": 2})
        wait_until(lambda: site.call("GET", f"tables/{short['id']}")["over"])
        log = (home / "server.log").read_text()
        assert f"The bot Cheats chose 'win now', which is not a legal move at table {short['id']} of gods" in log
        assert "Adept" not in log

        path, host = f"tables/{stuck['id']}", {"Authorization": f"Bearer {stuck['host']}"}
        assert site.http.put(f"{path}/seats/0", json={"player": "novice"}, headers=host).status_code == 409
        site.kill()
        site.flags = ()
        site.start()
        table = site.call("GET", path)
        assert (table["seats"][0]["player"], table["to_move"]) == ("Dawdles", 0)
        attempts = (("novice", {}), ("human", host), ("trap.py:Bot", host), ("novice", host))
        answers = [site.http.put(f"{path}/seats/0", json={"player": who}, headers=by) for who, by in attempts]
        assert [answer.status_code for answer in answers] == [401, 409, 422, 200]
        wait_until(lambda: site.call("GET", path)["over"])
        assert not (home / "sprung").exists()
    finally:
        site.close()
