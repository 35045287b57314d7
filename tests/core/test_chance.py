"""`State.apply_chance`, which takes a chance step without listing its odds."""

import math
import random
from fractions import Fraction

import numpy as np
import pytest

import mythtable

OPTIONS = {"delphi": {"ships": "draft", "tasks": 8, "max_rounds": 12}, "gods": {}}


def at_chance(name):
    state = mythtable.new_game(name, seed=1).state.copy()
    while not state.is_chance:
        state.apply(state.moves()[-1])
    return state


def test_a_number_falls_on_each_outcome_by_its_listed_odds(name):
    rules, rng = mythtable.new_game(name)._rules, random.Random(1)
    state = rules.deal(mythtable.new_game(name, **OPTIONS[name]).options, mythtable.Luck.from_seed(1))
    while not state.over:
        if not state.is_chance:
            state.apply(rng.choice(state.moves()))
            continue
        assert list(state.sorted_urn()) == sorted(state.urn())
        start = 0
        for outcome, odds in state.chance_outcomes():
            assert state.copy().apply_chance(start + 1e-9) is outcome
            start += odds
            assert state.copy().apply_chance(start - 1e-9) is outcome
        assert state.copy().apply_chance(math.nextafter(1, 0)) is outcome
        twin = state.copy()
        twin.apply(state.apply_chance(rng.random()))
        assert rules.write_state(twin) == rules.write_state(state)


@pytest.mark.parametrize("number", [0, np.float32(0.5), np.float64(0.25), Fraction(2, 3)])
def test_any_kind_of_real_number_serves(name, number):
    assert at_chance(name).apply_chance(number) == at_chance(name).apply_chance(float(number))


@pytest.mark.parametrize(
    "number", [1, 1.0, -0.1, math.nan, math.inf, 10**400, False, None, "0.5"], ids=lambda n: repr(n)[:9]
)
def test_any_other_number_is_refused(name, number):
    state = at_chance(name)
    with pytest.raises(mythtable.IllegalMove, match="at least 0 and less than 1, not "):
        state.apply_chance(number)
    assert state.chance_outcomes() == at_chance(name).chance_outcomes()


def test_chance_cannot_take_a_players_decision(game):
    with pytest.raises(mythtable.IllegalMove, match="No roll or draw comes next"):
        game.state.copy().apply_chance(0.5)
    with pytest.raises(mythtable.IllegalMove, match="own state takes no moves"):
        game.state.apply_chance(0.5)
