"""Information states and resampling are honest. OpenSpiel's own tests would not notice if they were not.

MYTHTABLE_SEEDS=20 plays 20 games of each case.
"""

import json
import random

import pyspiel
import pytest

from tests.checker.test_games import SEEDS
from tests.lab.games import CASES, sheet
from tests.lab.spiel import play_on


def load(case, folder):
    name, options = CASES[case]
    if "decks" in options:
        decks = [deck if isinstance(deck, str) else sheet(folder, deck) for deck in options["decks"]]
        options = options | {"decks": decks, "players": len(decks)}
    listed = {key: ";".join(map(str, value)) for key, value in options.items() if isinstance(value, list)}
    return pyspiel.load_game(f"mythtable_{name}", options | listed | {"max_steps": 400})


def honest(state, player, seed):
    return state.resample_from_infostate(player, random.Random(seed).random)


def replayed(state):
    """The same history, with every action checked."""
    twin = state.get_game().new_initial_state()
    for action in state.history():
        twin.apply_action_with_legality_check(action)
    return twin


def known(state, player):
    legal = state.legal_actions(player) if state.current_player() == player else None
    return (
        state.information_state_string(player),
        state.observation_string(player),
        state.observation_tensor(player),
        legal,
    )


def whole(state):
    return str(state), state.history(), [state.information_state_string(seat) for seat in range(state.num_players())]


def check(resample, state, player, other_world):
    """`other_world` differs from `state` only in what the player cannot know."""
    sample = resample(state, player, 1)
    assert known(sample, player) == known(state, player), "the player can tell the sample from the truth"
    assert whole(replayed(sample)) == whole(sample), "the sample's history does not lead to it"
    assert whole(resample(other_world, player, 1)) == whole(sample), "the sample depends on a secret"


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("case", CASES)
def test_resampling_is_honest_all_through_a_game(case, seed, tmp_path):
    state, rng, changed = load(case, tmp_path).new_initial_state(), random.Random(seed), 0
    for steps in (1, 1, 12, *[47] * (2 if case == "gods-eventful" else 9)):  # whose pasts take longer to find
        before = [state.information_state_string(seat) for seat in range(state.num_players())]
        play_on(state, steps, rng)
        assert all(state.information_state_string(seat).startswith(past) for seat, past in enumerate(before))
        player = rng.randrange(state.num_players())
        other_world = replayed(honest(state, player, 2))
        changed += other_world.history() != state.history()
        assert known(other_world, player) == known(state, player)
        check(honest, state, player, other_world)
    assert changed, "no secret was ever changed"


def two_worlds(name):
    """Two states that differ in one card or island tile that player 0 has not seen. No resampler made them."""
    state, rng = pyspiel.load_game(f"mythtable_{name}(deal=1)").new_initial_state(), random.Random(1)
    while True:
        if state.is_chance_node() and state.move_of(state.legal_actions()[0]).kind in ("draw", "island"):
            worlds = [state.child(lot) for lot in state.legal_actions()[:2]]
            # On to the next decision, by the same lots, so that a look is over.
            while worlds[0].is_chance_node():
                lot = max(set(worlds[0].legal_actions()) & set(worlds[1].legal_actions()))
                worlds = [world.child(lot) for world in worlds]
            if worlds[0].view(0).history == worlds[1].view(0).history:
                return worlds
        play_on(state, 1, rng)


@pytest.mark.parametrize("name", ["delphi", "gods"])
def test_one_changed_secret_changes_nothing_for_the_player(name):
    state, other_world = two_worlds(name)
    assert str(state) != str(other_world)
    assert known(state, 0) == known(other_world, 0)
    assert whole(state)[2][1:] != whole(other_world)[2][1:], "whoever saw it can tell"
    check(honest, state, 0, other_world)
    assert len({str(honest(state, 0, seed)) for seed in range(8)}) > 4


def keeps_the_truth(state, player, seed):
    return state.clone()


def lets_a_secret_seed_it(state, player, seed):
    return honest(state, player, seed + sum(state.history()))


def keeps_the_true_history(state, player, seed):
    twin = state.clone()
    twin._course = honest(state, player, seed)._course
    return twin


def moves_on(state, player, seed):
    return honest(state, player, seed).child(state.legal_actions()[0])


@pytest.mark.parametrize(
    ("cheat", "complaint"),
    [
        (keeps_the_truth, "depends on a secret"),
        (lets_a_secret_seed_it, "depends on a secret"),
        (keeps_the_true_history, "history does not lead to it"),
        (moves_on, "can tell the sample"),
    ],
)
@pytest.mark.parametrize("name", ["delphi", "gods"])
def test_the_check_catches_a_cheat(name, cheat, complaint):
    state, other_world = two_worlds(name)
    with pytest.raises(AssertionError, match=complaint):
        check(cheat, state, 0, other_world)


def test_an_unseen_hand_is_dealt_at_its_true_odds():
    game = pyspiel.load_game("mythtable_gods(decks=norse;greek;yoruba)")
    state = play_on(game.new_initial_state(), 0, random.Random(1), to_a_decision=True)
    hands = [json.loads(str(honest(state, 0, seed)))["players"][1]["hand"] for seed in range(300)]
    spears = sum(hand.count("Ash Spear") for hand in hands) / len(hands)
    copies = next(
        card["copies"] for card in state.view(0).to_dict()["decks"][1]["cards"] if card["name"] == "Ash Spear"
    )
    assert spears == pytest.approx(5 * copies / 30, abs=0.11)  # three standard errors
