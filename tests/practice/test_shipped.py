"""The puzzles that are shipped. If a change of the rules or the decks breaks them, `mythtable puzzles mine` anew."""

from collections import Counter
from functools import cache

import pytest

from mythtable.practice.attempt import Attempt
from mythtable.practice.confirmation import LEAST_GAP
from mythtable.practice.explanation import explanation
from mythtable.practice.puzzle import shipped
from mythtable.registry import GAMES

pytestmark = pytest.mark.parametrize("name", ["delphi", "gods"])


@pytest.fixture(autouse=True)
def without_weights(monkeypatch, name):
    monkeypatch.setattr(type(GAMES[name]), "judge", None)


@cache
def opened(name):
    return [(puzzle, puzzle.game(name)) for puzzle in shipped(name).values()]


def tried(puzzle, start, line):
    attempt = Attempt(puzzle, start)
    for text in line:
        if attempt.status == "open":
            attempt.play(text)
    return attempt.status


def test_there_are_enough_of_enough_kinds_in_little_room(name):
    puzzles, kind = shipped(name).values(), GAMES[name].puzzles()
    assert len(puzzles) >= 200
    assert kind.file.stat().st_size < 200_000
    themes = Counter(theme for puzzle in puzzles for theme in puzzle.themes)
    assert set(themes) <= set(kind.themes)
    assert sum(count >= 10 for count in themes.values()) >= 6
    assert sum(count >= 10 for count in Counter(puzzle.difficulty for puzzle in puzzles).values()) >= 3
    assert all(puzzle.gap >= max(LEAST_GAP, puzzle.margin) for puzzle in puzzles)


def test_each_answer_solves_its_puzzle_and_no_rival_line_does(name):
    for puzzle, start in opened(name):
        assert tried(puzzle, start, puzzle.line) == "solved", puzzle.id
        assert all(tried(puzzle, start, line) != "solved" for line in puzzle.rivals), puzzle.id


def test_each_answer_holds_with_other_secrets_and_other_luck(name):
    for puzzle, start in opened(name):
        assert tried(puzzle, start.view(start.to_move).sample(seed=1), puzzle.line) == "solved", puzzle.id


def test_a_solution_is_explained_move_by_move(name):
    for puzzle, start in opened(name)[::20]:
        told = explanation(puzzle, start)
        assert tried(puzzle, start, [step["move"]["text"] for step in told["steps"]]) == "solved"
        assert any(step["reason"] for step in told["steps"])
        assert [step["move"]["text"] for step in told["rival"]] == puzzle.rivals[0]
