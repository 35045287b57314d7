"""Finding an idea, confirming it, and filling a file."""

import random
from dataclasses import replace
from functools import cache

import pytest

import mythtable
from mythtable.core.luck import Luck
from mythtable.practice import mining
from mythtable.practice.confirmation import clear_gap, confirm
from mythtable.practice.ideas import Idea, find_idea
from mythtable.practice.puzzle import Puzzle, read_puzzles, shipped
from tests.coach.positions import at_the_brink
from tests.states import inner_state


@pytest.mark.parametrize(("name", "aim"), [("delphi", "zeus"), ("gods", "battle")])
def test_a_sure_win_is_found_and_confirmed_and_its_opposite_is_not(name, aim):
    game, _, _ = at_the_brink(name)
    if name == "delphi":  # with one action left, so that a short search sees every way to put Zeus off
        s = inner_state(game)
        s.players[0].dice, s.card_played = s.players[0].dice[:1], True
    view = game.view(0)
    idea = find_idea(game._rules.puzzles(), view, Luck.from_seed(1), 0.1)
    assert confirm(view, Idea(idea.plan, {aim: idea.rivals[aim]}), 1).mean > 0.2
    assert confirm(view, Idea(idea.rivals[aim], {"nothing": idea.plan}), 1) is None


def test_chance_alone_seldom_confirms_a_gap():
    rng = random.Random(1)

    def confirmed(true_gap):
        return sum(clear_gap(cache(lambda trial: rng.gauss(true_gap, 0.2))) is not None for _ in range(400))

    assert confirmed(0) <= 400 * 0.06
    assert confirmed(0.2) >= 400 * 0.9


def test_mining_goes_on_where_it_stopped(tmp_path, monkeypatch):
    known, stop = next(iter(shipped("gods").values())), [mining.FIRST_SEED + 10]

    def one_a_game(name, stock, seed):
        if seed in stop:
            raise KeyboardInterrupt
        puzzle = replace(known, seed=seed, themes=[f"theme {seed}"], difficulty=1 + seed % 4)
        return [(puzzle, puzzle.id)]

    def mined(name):
        return mining.mine("gods", tmp_path / name, 20, 1, lambda done, note: None)

    monkeypatch.setattr(Puzzle, "game", lambda puzzle, name: mythtable.new_game(name, seed=1))
    monkeypatch.setattr(mining, "mine_game", one_a_game)
    with pytest.raises(KeyboardInterrupt):
        mined("stopped")
    assert 0 < len(read_puzzles(tmp_path / "stopped", "gods")[1]) < 10
    stop.clear()
    assert len(whole := mined("whole")) == 20
    assert mined("stopped") == whole


def test_another_file_is_left_as_it_is(tmp_path):
    mythtable.new_game("gods").save(path := tmp_path / "game.json")
    before = path.read_bytes()
    with pytest.raises(mythtable.BadRecord, match="not a file of puzzles"):
        mining.mine("gods", path, 1, 1, lambda done, note: None)
    assert path.read_bytes() == before


def test_a_puzzle_that_the_rules_no_longer_reach_is_refused():
    puzzle = next(iter(shipped("gods").values()))
    with pytest.raises(mythtable.BadRecord, match="no longer fits"):
        replace(puzzle, seed=puzzle.seed + 1).game("gods")
