"""What a hint says, and what it may depend on."""

import pickle
from itertools import islice

import pytest

import mythtable
from mythtable.coach.hint import hint
from mythtable.core.abilities.judge import Verdict
from mythtable.server.routes import answers
from tests.coach.positions import at_the_brink, twins
from tests.core.games import at_a_move, first

LOW = 0.05


@pytest.mark.slow
def test_a_hint_and_masters_choice_do_not_change_with_hidden_facts(name):
    pairs = list(islice(twins(name), 0, None, 5))[:6]
    assert len(pairs) > 2
    for pair in pairs:
        one, other = (game.view(game.to_move) for game in pair)
        assert hint(one, LOW) == hint(other, LOW)
        assert len({mythtable.new_bot("master", 1, effort=LOW).choose(view) for view in (one, other)}) == 1


@pytest.mark.slow
def test_a_hint_repeats_in_any_process_and_changes_nothing(name):
    game = next(islice(twins(name), 8, None))[0]
    before, view = game.record(private=True), game.view(game.to_move)
    found = hint(view, LOW)
    assert found == hint(view, LOW) == hint(pickle.loads(pickle.dumps(view)), LOW)
    assert game.record(private=True) == before
    moves = answers.Hint(version=0, **found).moves
    assert 1 < len({advice.deed for advice in moves}) == len(moves) <= 3
    assert [advice.chance for advice in moves] == sorted((advice.chance for advice in moves), reverse=True)
    for advice in moves:
        twin = game.copy()
        for step in (advice, *advice.plan):
            assert twin.to_move == game.to_move
            twin.play(step.move.text)


def test_a_hint_finds_the_way_to_win(name):
    game, right, wrong = at_the_brink(name)
    best = hint(game.view(0), LOW)["moves"][0]
    assert best["move"]["text"] != wrong
    assert name == "delphi" or (best["move"]["text"], best["chance"] > 0.95) == (right, True)


def test_a_hint_gives_one_plan_in_one_order_only(monkeypatch):
    game = at_a_move("delphi", "advance")
    climb = first(game, "advance")
    favor, draw = (
        next(m for m in game.moves() if m.kind == kind and m.source != climb.source) for kind in ("favor", "draw")
    )
    verdicts = [Verdict(climb, 0.6, (favor,)), Verdict(favor, 0.6, (climb,)), Verdict(draw, 0.5)]
    monkeypatch.setattr(game._rules.judge(), "weigh", lambda *_: verdicts)
    assert [advice["move"]["text"] for advice in hint(game.view(game.to_move))["moves"]] == [climb.text, draw.text]
