"""Stopping, resuming and replaying."""

import json
import signal

import pytest

import mythtable
from tests.cli.command import PATIENCE, at_keyboard, run

GODS = ("play", "gods", "--seats", "me,novice,random", "--seed", 3, "--goal", 5)
ONES = ["1"] * 300


def test_a_closed_input_saves_and_says_how_to_resume(tmp_path):
    done = run(tmp_path, *GODS, typed=["keep"])
    assert done.returncode == 0
    assert "mythtable resume mythtable-gods-1.json" in done.stdout
    assert "mythtable resume mythtable-gods-2.json" in run(tmp_path, *GODS).stdout
    assert [0, "keep"] in mythtable.load(tmp_path / "mythtable-gods-1.json").record()["steps"]


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_ctrl_c_and_its_kin_save_the_game(tmp_path, stop):
    with at_keyboard(tmp_path, *GODS) as keyboard:
        keyboard.until("or help)> ")
        keyboard.process.send_signal(stop)
        keyboard.type("")  # Python misses a signal that lands in the instant before it waits for a key
        assert "Traceback" not in keyboard.until("resume mythtable-gods-1.json")
        assert keyboard.process.wait(PATIENCE) == 130
    assert mythtable.load(tmp_path / "mythtable-gods-1.json").to_move == 0


def test_ctrl_c_while_bots_play_leaves_a_record_that_replays(tmp_path):
    with at_keyboard(tmp_path, "play", "delphi", "--seats", "random,random", "--seed", 1) as keyboard:
        keyboard.until("Round 3.")
        keyboard.process.send_signal(signal.SIGINT)
        keyboard.until("resume mythtable-delphi-1.json")
    assert mythtable.load(tmp_path / "mythtable-delphi-1.json").round >= 3


def test_a_resumed_game_goes_on_as_it_would_have(tmp_path):
    run(tmp_path, *GODS, "--save", "straight.json", typed=ONES)
    run(tmp_path, *GODS, "--save", "broken.json", typed=ONES[:12])
    assert not mythtable.load(tmp_path / "broken.json").over
    assert "Game over" in run(tmp_path, "resume", "broken.json", typed=ONES).stdout
    assert (tmp_path / "broken.json").read_text() == (tmp_path / "straight.json").read_text()


def test_save_and_quit_at_the_prompt(tmp_path):
    done = run(tmp_path, *GODS, typed=["save no/such.json", "save 'my game.json'", "keep", "quit", "pray"])
    assert "Cannot save no/such.json" in done.words
    assert "resume 'my game.json'" in done.stdout
    assert [path.name for path in tmp_path.iterdir()] == ["my game.json"]
    steps = mythtable.load(tmp_path / "my game.json").record()["steps"]
    assert [text for seat, text in steps if seat == 0] == ["keep"]


def test_saving_over_another_file_keeps_what_it_held(tmp_path):
    (tmp_path / "notes.txt").write_text("precious")
    assert "notes.txt.1.bak" in run(tmp_path, *GODS, "--save", "notes.txt").stdout
    assert (tmp_path / "notes.txt.1.bak").read_text() == "precious"


def test_a_record_saved_from_python_resumes_with_you_to_move(tmp_path):
    game = mythtable.new_game("gods", seed=1, decks=["greek", "norse", "yoruba"])
    game.play("keep")
    game.save(tmp_path / "shared.json", private=False)
    assert "Greek: adept, Norse: you, Yoruba: adept" in run(tmp_path, "resume", "shared.json").words
    assert "private" not in json.loads((tmp_path / "shared.json").read_text())
    assert "--seats names 2" in run(tmp_path, "resume", "shared.json", "--seats", "me,me").stderr


def test_replay_shows_the_log_and_only_the_chosen_seats_secrets(tmp_path):
    run(tmp_path, *GODS, "--save", "game.json", typed=ONES)
    game = mythtable.load(tmp_path / "game.json")
    watched = run(tmp_path, "replay", "game.json").words
    assert all(f"Round {number}." in watched for number in range(1, game.round + 1))
    assert watched.endswith(game.result)
    assert "Drawn:" not in watched
    assert "Drawn:" in run(tmp_path, "replay", "game.json", "--seat", 1).words
    assert "A seat is 0, 1 or 2" in run(tmp_path, "replay", "game.json", "--seat", 3).stderr


def test_replay_steps_back_and_forth(tmp_path):
    run(tmp_path, "play", "delphi", "--seats", "novice,novice", "--max-rounds", 5, "--seed", 1, "--save", "game.json")
    with at_keyboard(tmp_path, "replay", "game.json", NO_COLOR="1") as keyboard:
        for key, expected in (
            ("3", "Round 1 of 5"),
            ("b", "Round 3 of 5"),
            ("e", "Round 2 of 5"),
            ("", "Round 5 of 5"),
        ):
            assert expected in keyboard.until("(q)uit> ")
            keyboard.type(key)
        assert "The round limit stops the game" in keyboard.until("no winner.")


@pytest.mark.parametrize("command", ["resume", "replay"])
@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[: len(text) // 2], "cut short"),
        (lambda _: '{"name": "package"}', "not a Mythtable record"),
        (lambda text: json.dumps(json.loads(text) | {"version": 99}), "newer Mythtable"),
    ],
)
def test_a_bad_file_names_the_cause_and_is_left_alone(tmp_path, command, damage, cause):
    path = tmp_path / "game.json"
    mythtable.new_game("delphi", seed=1).save(path)
    path.write_text(damaged := damage(path.read_text()))
    done = run(tmp_path, command, "game.json")
    assert (done.returncode, done.stdout, path.read_text()) == (2, "", damaged)
    assert cause in done.stderr


def test_damaged_seats_are_named(tmp_path):
    run(tmp_path, *GODS, "--save", "game.json")
    path = tmp_path / "game.json"
    path.write_text(path.read_text().replace('"novice"', '"oracle"'))
    assert "record.private.seats[1].player" in run(tmp_path, "resume", "game.json").stderr
