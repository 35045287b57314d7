"""The coach in the terminal, through the real command."""

import json
import re
import signal

import pytest

from mythtable.coach.review import review
from mythtable.core.io.files import read_json
from tests.cli.command import at_keyboard, run
from tests.coach.positions import at_the_brink, blundered, moments, replay_of, spoiled_copy


def test_a_hint_can_be_played_by_its_letter_and_leaves_all_luck_alone(tmp_path):
    game, right, _ = at_the_brink("gods")
    saves = []
    for name, typed in (("asked", ["hint", "hint", "a"]), ("unaided", [right])):
        game.save(tmp_path / name)
        saves.append((run(tmp_path, "resume", name, "--seats", "me,random,random", typed=typed), tmp_path / name))
    (asked, one), (_, other) = saves
    hints = re.findall(r"Type a or b to play it\. (a \S+% Place .*? is unopposed.*? b \S+% Pray .*?\.)", asked.words)
    assert (len(hints), len(set(hints)), "Hints are on" in asked.words) == (2, 1, True)
    assert read_json(one)["private"]["luck"] == read_json(other)["private"]["luck"]
    assert read_json(one)["steps"] == read_json(other)["steps"] == [[0, right]]


def test_a_save_keeps_the_effort_and_the_ban_on_hints(tmp_path):
    run(tmp_path, "play", "gods", "--seats", "me,master@0.05,random", "--no-hints", "--save", "game")
    words = run(tmp_path, "resume", "game", typed=["hint"]).words
    assert all(part in words for part in (": master@0.05,", "Hints are off", "played without hints"))


def test_a_review_shows_the_better_move_on_the_board(tmp_path):
    blundered("delphi")[0].save(tmp_path / "game")
    words = run(tmp_path, "review", "game", "--jobs", 1, "--effort", 0.05).words
    assert re.search(r"Red's chance to win 100% │.*Own errors -\d+ .*Luck .*Red's costliest decisions 1\. Round", words)
    assert re.search(r"As Red saw it .*Red \(you\): \w+ ship at .*Played \S+% End the turn .*Better \S+% ", words)
    assert re.search(r"Compared with “End the turn”: \+ Turns to finish after this one: about 0 instead of", words)


@pytest.mark.slow
def test_a_review_is_the_same_on_several_cores(tmp_path):
    game = blundered("gods")[0]
    game.save(tmp_path / "game")
    done = run(tmp_path, "review", "game", "--jobs", 2, "--effort", 0.05, "--json")
    assert json.loads(done.stdout) == review(replay_of(game), lambda *_: None, 0.05)


def test_ctrl_c_stops_a_review(tmp_path):
    [*moments("delphi")][-1].save(tmp_path / "game")
    with at_keyboard(tmp_path, "review", "game", "--jobs", 2, "--effort", 16) as keyboard:
        keyboard.until("Charting")
        keyboard.process.send_signal(signal.SIGINT)
        assert "Traceback" not in keyboard.until("Stopped.")
        assert keyboard.process.wait() == 130


@pytest.mark.slow
def test_spoiled_weights_are_named_before_anything_is_done_and_can_be_made_anew(tmp_path):
    spoiled = {"PYTHONPATH": spoiled_copy(tmp_path)}
    blundered("delphi")[0].save(tmp_path / "game")
    for words, fault in (
        ("play gods --seats me,master,novice --save new", "are damaged"),
        ("arena delphi --bots master@0.1,novice --out new", "are missing"),
        ("review game --jobs 1", "are missing"),
    ):
        done = run(tmp_path, *words.split(), **spoiled)
        assert (done.returncode, done.stdout, fault in done.stderr, "mythtable train" in done.stderr) == (
            2,
            "",
            True,
            True,
        )
    assert not (tmp_path / "new").exists()
    played = run(tmp_path, "play", "gods", typed=["hint", "keep"], **spoiled)
    assert re.search(r"are damaged.* keeps the opening hand", played.words)

    trained = run(tmp_path, "train", "gods", "--out", "new", "--scale", 0.0001, "--jobs", 1, **spoiled)
    assert "100%" in trained.stderr
    place = trained.words.partition("copy it over ")[2]
    assert place.startswith(spoiled["PYTHONPATH"])
    (tmp_path / "new").replace(place)
    assert "Keep this hand" in run(tmp_path, "play", "gods", typed=["hint"], **spoiled).words.partition("to play it")[2]
