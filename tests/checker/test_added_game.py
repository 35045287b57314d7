"""examples/bluff.py fills in only the required core, and plays wherever that is enough."""

import ast
import copy
import json
import pickle
from dataclasses import replace
from pathlib import Path

import pytest

import mythtable
from mythtable.core.abilities.lesson import HasLesson
from mythtable.core.abilities.reference import HasReference
from mythtable.lab import gymnasium, openspiel, pettingzoo
from mythtable.registry import GAMES
from tests.checker.checker import Checker
from tests.cli.command import run

EXAMPLES = Path(__file__).parents[2] / "examples"
WITH = ("--with", EXAMPLES / "bluff.py")


@pytest.fixture
def bluff():
    """Registered for one test only, since other tests go through every game."""
    from examples.bluff import Bluff

    yield mythtable.register_game(Bluff)
    del GAMES["bluff"]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_it_passes_the_checker(bluff, players):
    checkers = [Checker("bluff", seed, wildness=0.5, players=players).run() for seed in range(10)]
    assert all(checker.seen["secret"] and checker.seen["undo"] for checker in checkers)
    assert len({checker.game.winners for checker in checkers}) > 1


def test_the_checker_finds_a_die_that_shows(bluff, monkeypatch):
    narrate = bluff.narrate
    monkeypatch.setattr(bluff, "narrate", lambda *given: replace(narrate(*given), audience=None))
    with pytest.raises(AssertionError, match="a rival's roll was told"):
        Checker("bluff", 0).run()


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda thing: pickle.loads(pickle.dumps(thing))])
def test_its_games_and_views_pickle(bluff, duplicate):
    game = mythtable.new_game("bluff", seed=1)
    game.play("bid 5")
    assert duplicate(game).record(private=True) == game.record(private=True)
    assert duplicate(game.view(1)).to_dict() == game.view(1).to_dict()


@pytest.mark.parametrize(
    ("ask", "complaint"),
    [
        (lambda: pettingzoo.env("bluff"), "Bluff has no encoding as numbers"),
        (lambda: HasLesson.of(GAMES["bluff"]), "Bluff has no lesson"),
        (lambda: HasReference.of(GAMES["bluff"]), "Bluff has no reference"),
        (lambda: mythtable.arena("bluff", ["novice", "random"]), "Bluff has no bot 'novice'. Choose random or adept."),
        (lambda: mythtable.new_bot("master").choose(mythtable.new_game("bluff").view(0)), "has no bot 'master'"),
    ],
)
def test_what_it_lacks_is_refused_by_name(bluff, ask, complaint):
    with pytest.raises(mythtable.BadOption, match=complaint):
        ask()


def test_a_built_in_game_cannot_be_replaced(bluff):
    with pytest.raises(mythtable.BadOption, match="The name 'gods' is taken"):
        mythtable.register_game(type("Other", (bluff,), {"name": "gods"}))
    with pytest.raises(mythtable.BadOption, match="Give a subclass"):
        mythtable.register_game(bluff())


def test_it_is_played_saved_and_resumed_in_the_terminal(tmp_path):
    first = run(tmp_path, *WITH, "play", "bluff", "--seed", 1, "--save", "b.json", typed=["hint", "bid 3", "quit"])
    assert "Bluff has no coach" in first.words
    assert "Player 2 bids" in first.words
    assert "Player 2 rolls" not in first.words
    assert "bluff.py resume b.json" in first.words
    assert "Game over" in run(tmp_path, *WITH, "resume", "b.json", typed=["call"]).words
    assert "Bluff has no coach" in run(tmp_path, *WITH, "review", "b.json").stderr


def test_workers_play_it_as_one_process_does(tmp_path):
    arena = (*WITH, "arena", "bluff", "--bots", "adept,random", "--games", 40, "--seed", 1, "--json", "--jobs")
    wins = [[bot["wins"] for bot in json.loads(run(tmp_path, *arena, jobs).stdout)["bots"]] for jobs in (1, 2)]
    assert wins[0] == wins[1]
    assert sum(wins[0]) == 40
    assert wins[0][0] > wins[0][1]


@pytest.mark.parametrize(
    ("code", "command", "complaint"),
    [
        (None, "play", "there is no such file"),
        ("", "play", "does not call mythtable.register_game"),
        ("1 / 0", "play", "ZeroDivisionError: division by zero (mine.py, line 1)"),
        ("", "serve", "The browser has no board"),
    ],
)
def test_a_file_that_adds_no_game_is_refused(tmp_path, code, command, complaint):
    if code is not None:
        (tmp_path / "mine.py").write_text(code)
    done = run(tmp_path, "--with", "mine.py", command)
    assert done.returncode == 2
    assert complaint in " ".join(done.stderr.split())


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.py")), ids=lambda path: path.name)
def test_an_example_imports_only_public_names(path):
    public = {module.__name__: set(module.__all__) for module in (mythtable, gymnasium, pettingzoo, openspiel)}
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.ImportFrom) and node.module.startswith("mythtable"):
            assert {alias.name for alias in node.names} <= public.get(node.module, set()), node.module
        elif isinstance(node, ast.Import):
            assert {alias.name for alias in node.names if alias.name.startswith("mythtable")} <= set(public)
