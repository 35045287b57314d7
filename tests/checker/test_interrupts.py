"""Ctrl-C and the arena's clock raise an exception anywhere in a game. mypyc aborts if it is in a big product."""

import signal
import subprocess
import sys

import pytest

PROGRAM = """
import itertools, signal, sys
import mythtable

class Ring(BaseException):
    pass

def ring(*_):
    if armed:
        raise Ring

name, level = sys.argv[1:]
game, bot, armed, rung = mythtable.new_game(name, players=3, seed=1), mythtable.new_bot(level, seed=1), False, 0
signal.signal(signal.SIGALRM, ring)
for step in itertools.count():
    if rung == 1500:
        break
    if game.over:
        game = mythtable.new_game(name, players=3, seed=step)
    view = game.view(game.to_move)
    move = bot.choose(view)
    for wait in range(1, 31):
        try:
            armed = True
            signal.setitimer(signal.ITIMER_REAL, wait * 7e-6)
            view.sample(wait).play(move)
            bot.choose(view)
            armed = False
        except Ring:
            armed = False
            rung = min(rung + 1, 1500)
    game.play(move)
signal.setitimer(signal.ITIMER_REAL, 0)
print(rung)
"""


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="this system has no interval timer")
@pytest.mark.parametrize("level", ["novice", "adept"])
@pytest.mark.parametrize("name", ["delphi", "gods"])
def test_a_signal_never_ends_the_process(name, level):
    done = subprocess.run([sys.executable, "-c", PROGRAM, name, level], capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout) == (0, "1500\n"), done.stderr
