"""Nothing that a game hands out, or was handed, can change it behind its record's back."""

import copy
import pickle

import pytest

import mythtable
from tests.core.games import OPTIONS, everything, play_on


def test_a_games_own_state_refuses_to_change(game):
    before = everything(game)
    with pytest.raises(mythtable.IllegalMove, match=r"game\.play\(move\).*game\.state\.copy\(\)"):
        game.state.apply(game.state.moves()[0])
    for name in ("round", "to_move", "winners"):
        with pytest.raises(AttributeError):
            setattr(game.state, name, 0)
    assert everything(game) == before


def test_a_state_that_is_kept_follows_its_game_through_moves_and_undo(game):
    state, undone = game.state, 0
    for seed in range(40):
        if play_on(game, 1, seed).can_undo() and seed % 2:
            game.undo()
            undone += 1
        assert (state.moves(), state.round, state.over) == (game.moves(), game.round, game.over)
    assert undone


@pytest.mark.parametrize(
    "duplicate", [lambda one: one.copy(), copy.copy, copy.deepcopy, lambda one: pickle.loads(pickle.dumps(one))]
)
def test_every_kind_of_copy_plays_on_alone(game, duplicate):
    before, state = everything(game), duplicate(game.state)
    while not state.over:
        state.apply(state.chance_outcomes()[0][0] if state.is_chance else state.moves()[-1])
    assert play_on(duplicate(game)).over
    assert everything(game) == before


def empty(data):
    for inner in data.values() if isinstance(data, dict) else data if isinstance(data, list | tuple) else ():
        empty(inner)
    if isinstance(data, dict | list):
        data.clear()


def test_data_that_goes_in_or_out_is_the_callers_own(name):
    options = copy.deepcopy(OPTIONS[name])
    game = play_on(mythtable.new_game(name, seed=1, **options), 30)
    position = game.position()
    twin, view = mythtable.from_position(position, seed=1), game.view(game.to_move)

    def told():
        parts = [part.to_dict() for part in (view, *view.history, *view.moves)]
        return [everything(game), everything(twin), game.options, game.moves(), game.state.moves(), parts]

    before = copy.deepcopy(told())
    empty([options, position, told()])
    assert told() == before
