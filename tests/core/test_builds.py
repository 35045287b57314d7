"""What compiling could break. CI runs these against both builds."""

import copy
import pickle
import signal
import subprocess
import sys

import pytest

import mythtable
from mythtable.core.build import COMPILED
from tests.core.games import everything, play_on, started

DUPLICATES = [copy.deepcopy, lambda thing: pickle.loads(pickle.dumps(thing))]


def python(script):
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=120, check=False)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_the_version_names_the_build():
    said = subprocess.check_output([sys.executable, "-m", "mythtable", "--version"], text=True)
    assert said.endswith(" (compiled)\n" if COMPILED else " (plain Python)\n")


@pytest.mark.parametrize("duplicate", DUPLICATES)
@pytest.mark.slow
def test_states_and_moves_cross_between_processes_at_any_step(name, duplicate):
    game = started(name, 0)
    state = game.state.copy()
    for step in range(150):
        if state.over:
            break
        options = [outcome for outcome, _ in state.chance_outcomes()] or state.moves()
        move = options[step * 7 % len(options)]
        twin, same_move = duplicate((state, move))
        assert (twin.moves(), twin.chance_outcomes()) == (state.moves(), state.chance_outcomes())
        assert same_move.to_dict() == move.to_dict()
        state.apply(move)
        twin.apply(same_move)
        assert game._rules.write_state(twin) == game._rules.write_state(state)


@pytest.mark.parametrize("duplicate", DUPLICATES)
def test_a_bot_goes_on_alike_with_duplicates_of_itself_and_its_game(game, duplicate):
    pair = (game, mythtable.new_bot("novice", seed=1))
    for _ in range(6):
        twins = duplicate(pair)
        for one, bot in (pair, twins) * 8:
            if not one.over:
                one.play(bot.choose(duplicate(one.view(one.to_move))))
        assert everything(twins[0]) == everything(game)
    assert everything(duplicate(play_on(game))) == everything(game)


@pytest.mark.parametrize("move", [None, "end", 3, mythtable.Move("end", "end")])
def test_a_state_takes_only_its_own_moves(game, move):
    state = game.state.copy()
    with pytest.raises(mythtable.IllegalMove, match="A state takes one of its own moves"):
        state.apply(move)
    assert game._rules.write_state(state) == game.position()["state"]


def test_a_whole_number_of_another_type_serves_as_a_seed(name):
    class Number:
        def __index__(self):
            return 1

    assert mythtable.new_game(name, seed=Number()).position() == mythtable.new_game(name, seed=1).position()


# The longest queue that a position may have. A bot goes one call deeper for each prompt in it.
LONG_QUEUE = """
import mythtable

position = mythtable.new_game("delphi", seed=1).position()
position["state"]["queue"] = [{"step": "uninjured", "seat": 0}] + [{"step": "step", "seat": 0}] * 99
game = mythtable.from_position(position)
view, bot = game.view(0), mythtable.new_bot("adept")
"""


def test_a_deep_search_fits_a_threads_small_stack():
    thinking = """
import threading

threading.stack_size(512 * 1024)
threading.Thread(target=lambda: print(bot.choose(view).kind)).start()
"""
    assert python(LONG_QUEUE + thinking) in ("favor\n", "step\n")


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs POSIX timers")
def test_ctrl_c_stops_a_search_that_would_never_end():
    interrupted = """
import signal

game._state.queue[:] = [("uninjured", 0, 0)] * 100  # which no position may hold
view = game.view(0)
signal.signal(signal.SIGVTALRM, signal.default_int_handler)
signal.setitimer(signal.ITIMER_VIRTUAL, 0.2)
before = game.position()
try:
    bot.choose(view)
except KeyboardInterrupt:
    print(game.position() == before)
"""
    assert python(LONG_QUEUE + interrupted) == "True\n"


def test_states_can_be_freed_from_deep_within_other_things(name, monkeypatch):
    monkeypatch.setenv("PYTHONMALLOC", "debug")  # which notices a write outside an object
    python(
        "import functools, mythtable\n"
        f"state = mythtable.new_game({name!r}, seed=1).state\n"
        "functools.reduce(lambda inner, _: [state.copy(), inner], range(300))"
    )
