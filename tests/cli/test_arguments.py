"""What is typed after a command at the prompt is used, or refused with the reason."""

import re

import mythtable
from tests.cli.command import at_keyboard, run
from tests.coach.positions import at_the_brink


def answers(folder, *arguments, typed):
    """What each line was answered with."""
    parts = re.split(r"\w+ \(number, move, hint, board or help\)>", run(folder, *arguments, typed=typed).words)
    return [part.strip() for part in parts[1 : len(typed) + 1]]


def test_a_hint_judges_the_move_that_it_names_and_its_letter_plays_it(tmp_path):
    typed = ["hint sail F4", "hint sail", "hint sail Z99", "hint 999", "hint sail F4", "a"]
    judged, several, illegal, absent, *_ = answers(tmp_path, "play", "delphi", "--seed", 1, "--save", "g", typed=typed)
    asked, best = re.search(r" a (\S+)% Sail to F4 .* The coach's own choice: b (\S+)% ", judged).groups()
    assert float(asked) < float(best)
    assert ("sail F11" in several, "%" in several + illegal + absent) == (True, False)
    assert (illegal.startswith("Cannot play 'sail Z99'"), absent.startswith("There is no move '999'")) == (True, True)
    assert re.fullmatch(r"sail \S+ F4", mythtable.load(tmp_path / "g").record()["steps"][-1][1])


def test_a_hint_says_when_the_named_move_is_the_best(tmp_path):
    game, right, _ = at_the_brink("gods")
    game.save(tmp_path / "game")
    typed = [f"hint {right}", "hint pray", "hint b"]
    best, worse, by_letter = answers(tmp_path, "resume", "game", "--seats", "me,random,random", typed=typed)
    assert best.endswith("The coach finds no better move.")
    assert re.search(r" a \S+% Pray .* The coach's own choice: b \S+% Place", worse)
    assert by_letter == best
    assert mythtable.load(tmp_path / "game").record()["steps"] == []


def test_no_command_ignores_the_rest_of_its_line(tmp_path):
    typed = ["moves F11", "moves xyzzy", "rules poseidon", "help poseidon", "log 1", "log favor", "log xyzzy", "log"]
    refused = ["board red", "undo 2", "quit now"]
    said = answers(tmp_path, "play", "delphi", "--seed", 1, typed=typed + refused)
    moves, no_moves, rule, entry, last, favor, no_events, log = said[: len(typed)]
    assert ("sail F11" in moves, "K10" in moves, no_moves) == (True, False, "No move has the words 'xyzzy'.")
    assert rule == entry
    history = [event.text for event in mythtable.new_game("delphi", seed=1).view(0).history]
    assert last == f"· {history[-1]}"
    assert ("favor" in favor, len(favor) < len(log), no_events) == (True, True, "Nothing in the log mentions 'xyzzy'.")
    assert said[len(typed) :] == [f"Type '{line.split()[0]}' alone: it takes nothing after it." for line in refused]


def test_a_replay_says_what_it_does_not_understand(tmp_path):
    mythtable.new_game("gods", seed=1).save(tmp_path / "game")
    with at_keyboard(tmp_path, "replay", "game") as keyboard:
        keyboard.until("(q)uit> ")
        keyboard.type("back 3")
        assert "not 'back 3'" in keyboard.until("(q)uit> ")
