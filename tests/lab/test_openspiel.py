"""The games pass OpenSpiel's own test, and its Python bots play them."""

import copy
import pickle
import random

import numpy as np
import pyspiel
import pytest
from open_spiel.python import observation, rl_environment
from open_spiel.python.algorithms import evaluate_bots, ismcts, mcts

import mythtable
from mythtable.lab.openspiel import Bot
from tests.lab.games import TINKERS, sheet
from tests.lab.spiel import play_on

NAMES = ["mythtable_delphi", "mythtable_gods"]


@pytest.mark.parametrize(
    "game",
    [
        "mythtable_delphi(max_steps=250)",
        "mythtable_delphi(players=4,map=open,ships=draft,rules=rulebook,tasks=8,max_rounds=2,deal=7)",
        "mythtable_gods",
        "mythtable_gods(players=5,decks=greek;random;greek;norse;random,die=3;,first=0,goal=4)",
    ],
)
def test_random_sim_test_passes_with_serialisation(game):
    pyspiel.random_sim_test(pyspiel.load_game(game), num_sims=1, serialize=True, verbose=False)


def test_a_users_deck_is_a_parameter(tmp_path):
    game = pyspiel.load_game("mythtable_gods", {"decks": f"{sheet(tmp_path, TINKERS)};greek;norse", "die": "2"})
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)
    assert game.new_initial_state().view(0).to_dict()["options"]["decks"] == ["tinkers", "greek", "norse"]


@pytest.mark.parametrize("game", ["mythtable_delphi(max_steps=70)", "mythtable_gods(goal=3)"])
def test_the_ismcts_bot_plays(game):
    game, rng = pyspiel.load_game(game), np.random.RandomState(1)
    searcher = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, rng), 1.5, 6, random_state=rng)
    searcher.set_resampler(lambda state, player: state.resample_from_infostate(player, rng.uniform))
    bots = [searcher, *(Bot("novice", seat) for seat in range(1, game.num_players()))]
    state = game.new_initial_state()
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(rng.choice(state.legal_actions()))
        else:
            state.apply_action(bots[state.current_player()].step(state))
    assert sum(state.returns()) == pytest.approx(0)


@pytest.mark.parametrize("name", NAMES)
def test_the_ismcts_bot_takes_openspiels_own_sampler(name):
    game = pyspiel.load_game(name, {"max_steps": 60})
    state = play_on(game.new_initial_state(), 30, random.Random(1), to_a_decision=True)
    assert ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(), 1.5, 4).step(state) in state.legal_actions()


@pytest.mark.parametrize("game", ["mythtable_delphi(tasks=8)", "mythtable_gods"])
def test_our_bots_play_to_a_win(game):
    game = pyspiel.load_game(game)
    bots = [Bot("novice", seat) for seat in range(game.num_players())]
    state = game.new_initial_state()
    returns = evaluate_bots.evaluate_bots(state, bots, np.random.RandomState(1))
    assert [seat for seat, value in enumerate(returns) if value == 1] == list(state.view(None).winners) != []


@pytest.mark.parametrize("name", NAMES)
def test_the_cap_ends_the_game_in_a_draw(name):
    game = pyspiel.load_game(name, {"max_steps": 40})
    state = play_on(game.new_initial_state(), 1000, random.Random(1))
    assert (len(state.history()), game.max_game_length(), set(state.returns())) == (40, 40, {0})
    assert state.legal_actions() == []


def test_chance_deals_the_decks_and_the_map():
    state = pyspiel.load_game("mythtable_gods(decks=greek;random;random)").new_initial_state()
    state.apply_action(state.string_to_action("deck norse"))
    outcomes = [(state.action_to_string(lot), odds) for lot, odds in state.chance_outcomes()]
    assert outcomes == [(f"deck {name}", 1 / 3) for name in ("christian", "egyptian", "yoruba")]
    state = pyspiel.load_game("mythtable_delphi").new_initial_state()
    for digit in (0, 0, 0, 0, 4, 2):
        state.apply_action(digit)
    fixed = pyspiel.load_game("mythtable_delphi(deal=42)").new_initial_state()
    board = mythtable.new_game("delphi", seed=42).position()["setup"]["board"]
    assert state.view(0).to_dict()["board"] == fixed.view(0).to_dict()["board"] == board


@pytest.mark.parametrize("name", NAMES)
def test_chance_has_the_engines_odds(name):
    state, rng = pyspiel.load_game(name, {"deal": 1}).new_initial_state(), random.Random(1)
    for _ in range(100):
        odds = {state.move_of(lot): share for lot, share in state.chance_outcomes()}
        assert odds == dict(state._course.state.chance_outcomes())
        play_on(state, 1, rng)


@pytest.mark.parametrize("name", NAMES)
def test_observers(name):
    game = pyspiel.load_game(name)
    state = play_on(game.new_initial_state(), 80, random.Random(1))
    own = observation.make_observation(game)
    public = observation.make_observation(
        game, pyspiel.IIGObservationType(perfect_recall=False, private_info=pyspiel.PrivateInfoType.NONE)
    )
    for observer, seat in ((own, 1), (public, None)):
        observer.set_from(state, 1)
        assert np.array_equal(observer.tensor, game.encoder.observation(state.view(seat)))
    assert state.observation_tensor(1) == own.tensor.tolist()
    assert list(own.dict) == list(game.encoder.slices)


@pytest.mark.parametrize("name", NAMES)
def test_the_rl_environment_plays_to_an_end_with_a_reward_for_each_player(name):
    table = rl_environment.Environment(name, max_steps=60)
    table.seed(1)
    moment = table.reset()
    while not moment.last():
        moment = table.step([moment.observations["legal_actions"][moment.current_player()][0]])
        assert table.get_state.is_terminal() == moment.last()
    assert moment.rewards == table.get_state.returns()
    assert len(moment.rewards) == table.num_players


@pytest.mark.parametrize("duplicate", [pyspiel.State.clone, copy.deepcopy, lambda s: pickle.loads(pickle.dumps(s))])
@pytest.mark.parametrize("name", NAMES)
def test_a_twin_goes_on_alone(name, duplicate):
    game = pickle.loads(pickle.dumps(pyspiel.load_game(name)))
    state = play_on(game.new_initial_state(), 50, random.Random(1))
    before = str(state), state.information_state_string(0)
    twin = play_on(duplicate(state), 30, random.Random(2))
    assert (str(state), state.information_state_string(0)) == before
    play_on(state, 30, random.Random(2))
    assert (twin.history(), twin.information_state_string(0)) == (state.history(), state.information_state_string(0))


@pytest.mark.parametrize("steps", [0, 10, 60, 1000])
def test_an_illegal_action_changes_nothing(steps):
    state = play_on(pyspiel.load_game("mythtable_gods").new_initial_state(), steps, random.Random(1))
    before = str(state), state.history()
    with pytest.raises(mythtable.IllegalMove, match="not legal"):
        state.apply_action(max(set(range(600)) - set(state.legal_actions())))
    assert (str(state), state.history()) == before


@pytest.mark.parametrize(
    ("parameters", "complaint"),
    [
        ({"players": 9}, "from 3 to 5"),
        ({"decks": "greek,norse,yoruba"}, "Put ';' between items"),
        ({"decks": "greek;norse;celtic"}, "no deck 'celtic'"),
        ({"max_steps": 0}, "max_steps"),
    ],
)
def test_a_wrong_parameter_is_named(parameters, complaint):
    with pytest.raises(mythtable.BadOption, match=complaint):
        pyspiel.load_game("mythtable_gods", parameters)
