"""Several terminals that want one file. Each game must be where its terminal says that it is."""

import re
import signal
from contextlib import ExitStack

import mythtable
from tests.cli.command import PATIENCE, at_keyboard, run

PROMPT = "or help)> "


def gods(seed, *more):
    return "play", "gods", "--seats", "me,random,random", "--first", 0, "--seed", seed, *more


def saved(folder, said):
    return mythtable.load(folder / re.findall(r"Saved to (\S+)\. To", said)[-1])


def first_move(game):
    return next(text for seat, text in game.record()["steps"] if seat == 0)


def test_the_first_to_start_does_not_save_over_the_second(tmp_path):
    with at_keyboard(tmp_path, *gods(1, "--save", "game.json")) as first:
        first.until(PROMPT)
        second = run(tmp_path, *gods(2, "--save", "game.json"), typed=["mulligan"])
        first.type("keep")
        assert "this game is now kept in game-2.json" in first.until(PROMPT)
        first.type("quit")
        said = first.until("To go on")
    assert (first_move(saved(tmp_path, said)), first_move(saved(tmp_path, second.stdout))) == ("keep", "mulligan")


def test_one_file_that_is_resumed_twice_becomes_two(tmp_path):
    run(tmp_path, *gods(1, "--save", "game.json"))
    with at_keyboard(tmp_path, "resume", "game.json") as first:
        first.until(PROMPT)
        second = run(tmp_path, "resume", "game.json", typed=["mulligan"])
        for line in ("save", "keep", "quit"):
            first.type(line)
        first.until("To go on")
        said = first.until("To go on")
    assert (first_move(saved(tmp_path, said)), first_move(saved(tmp_path, second.stdout))) == ("keep", "mulligan")


def test_what_another_program_wrote_meanwhile_is_kept(tmp_path):
    with at_keyboard(tmp_path, *gods(1, "--save", "game.json")) as keyboard:
        keyboard.until(PROMPT)
        (tmp_path / "game.json").write_text("precious")
        keyboard.type("save game.json")
        keyboard.until("what it held is now in game.json.1.bak")
        keyboard.until(PROMPT)
    assert (tmp_path / "game.json.1.bak").read_text() == "precious"
    assert mythtable.load(tmp_path / "game.json").to_move == 0


def test_terminals_that_are_closed_together_take_different_names(tmp_path):
    # A slow disk, on which each has chosen its name before any has finished writing.
    (tmp_path / "sitecustomize.py").write_text("import os, time\nos.fsync = lambda _: time.sleep(0.3)")
    path = f"{tmp_path}:{mythtable.__path__[0]}/.."
    with ExitStack() as stack:
        keyboards = [stack.enter_context(at_keyboard(tmp_path, *gods(seed), PYTHONPATH=path)) for seed in range(3)]
        for keyboard in keyboards:
            keyboard.until(PROMPT)
        for keyboard in keyboards:
            keyboard.process.send_signal(signal.SIGHUP)
            keyboard.type("")  # Python misses a signal that lands in the instant before it waits for a key
        games = [saved(tmp_path, keyboard.until("To go on")) for keyboard in keyboards]
        assert [keyboard.process.wait(PATIENCE) for keyboard in keyboards] == [130] * 3
    assert [game.position() for game in games] == [
        mythtable.new_game("gods", 3, seed, first=0).position() for seed in range(3)
    ]
