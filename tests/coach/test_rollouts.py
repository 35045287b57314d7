"""Rollouts share their luck, keep secrets, and state honest intervals."""

import pickle
import random

import pytest

import mythtable
from mythtable.coach.rollouts import Rollout, SharedLuck, chance, lead, play_out


def opening(name):
    game = mythtable.new_game(name, seed=3, **({"goal": 3} if name == "gods" else {}))
    while name == "gods" and game.moves()[0].text == "keep":
        game.play("keep")
    return game


@pytest.mark.parametrize("name", ["delphi", "gods"])
def test_a_trial_follows_from_its_number_and_the_view_alone(name):
    game = opening(name)
    view, move = game.view(game.to_move), game.moves()[0].text
    rollout = Rollout(view, [[move], [move]], "novice", rounds=0)
    trials = [rollout.trial(number) for number in range(3)]
    assert all(one == other for one, other in trials)
    assert len({one for one, _ in trials}) > 1
    twin = pickle.loads(pickle.dumps(view.sample(seed=9).view(view.seat)))
    assert Rollout(twin, [[move]], "novice", rounds=0).result(0, 2) == trials[2][0]


def test_an_extra_draw_changes_nobodys_dice():
    def dice(kind):
        game = opening("delphi")
        game._step(next(move for move in game.moves() if move.kind == kind))
        before = len(game._steps)
        play_out(game, SharedLuck(game._rules, 5), "random", last_round=2)
        return [step.text for step in game._steps[before:] if step.kind in ("roll", "titan")]

    assert len(dice("draw")) == 6
    assert dice("draw") == dice("favor")


def test_a_game_that_is_played_to_its_end_is_won_or_lost():
    game = opening("gods")
    rollout = Rollout(game.view(game.to_move), [["pray"]], "novice")
    assert {rollout.result(0, trial) for trial in range(8)} == {0.0, 1.0}


def test_paired_intervals_are_narrower_and_cover_the_truth():
    draws, covered = random.Random(1), 0
    for _ in range(300):
        numbers = [draws.random() for _ in range(60)]
        better, worse = ([float(number < rate) for number in numbers] for rate in (0.5, 0.4))
        gap, alone = lead(better, worse), chance(better)
        covered += gap.low <= 0.1 <= gap.high
        assert gap.high - gap.low < 1.1 * (alone.high - alone.low)
    assert covered >= 280
    assert lead([1.0] * 5, [1.0] * 5).high > 0.3
