"""What the card game's network is shown, and what it is taught."""

import numpy as np
import pytest

from mythtable.core.learning.network import Network
from mythtable.gods.bots.master.card_marks import MARKS, MOST_CARDS
from mythtable.gods.bots.master.features import INPUTS, Observer
from mythtable.gods.bots.master.inference import Evidence
from mythtable.gods.bots.master.odds import chance, log_odds
from mythtable.gods.bots.master.training.loop import GodsTrainer, levelled, slopes, targets
from mythtable.gods.bots.master.training.selfplay import NO_ROW, Examples, play_batch
from mythtable.gods.bots.master.value import valuer
from tests.gods.scene import ANN, Seat, accessory, spell, table


def marks(*hand):
    """Those of Ann's hand, with her Entities' and her other cards' added up."""
    s = table(Seat(list(hand), deck=[3]), Seat([4]), Seat([4])).live().state.copy()
    features = Observer(s, ANN, [Evidence() for _ in s.hands])._sides(s, ())[ANN].hand
    found = {}
    for name, mark in zip(MARKS.split(), features.marks(), strict=True):
        found[name] = found.get(name, 0) + mark
    return {name: mark for name, mark in found.items() if mark}


def constant(*outputs):
    return Network([np.zeros((INPUTS, 3)), np.zeros((INPUTS, 1)), np.zeros(1), np.zeros((1, 3)), np.array(outputs)])


def test_marks_tell_when_a_card_pays():
    assert marks(spell("Study", "Draw 2 cards.")).keys() == {"cards", "spells", "perks-at-once"}
    assert marks(accessory("Crook", "Defeat: draw 2 cards.")).keys() == {"cards", "perks-defeat"}


def test_the_marks_of_a_hand_add_up_and_never_spill_into_each_other():
    giant = spell("Giant", "+99 Faith.")
    one = marks(giant)
    assert marks(giant, giant) == {name: 2 * mark for name, mark in one.items()}
    assert marks(*[giant] * 30) == {name: MOST_CARDS * mark for name, mark in one.items()}


def test_log_odds_undo_a_chance():
    for odds in (-12, -2, -0.1, 0, 1, 9):
        assert log_odds(chance(odds)) == pytest.approx(odds, abs=1e-6)


def test_the_value_weighs_the_game_after_a_won_round_and_after_a_lost_one():
    network = constant(np.log(1 / 3), np.log(4), np.log(1 / 9))
    assert chance(valuer(network)([bytes(INPUTS)])[0]) == pytest.approx(0.25 * 0.8 + 0.75 * 0.1, abs=1e-3)


def test_the_slopes_are_those_of_the_loss():
    def loss(outputs):
        takes, if_taken, otherwise = 1 / (1 + np.exp(-outputs))
        wins = takes * if_taken + (1 - takes) * otherwise
        return -0.7 * np.log(wins) - 0.3 * np.log(1 - wins) - 0.1 * np.log(takes)

    outputs = np.array([0.3, 0.9, -1.2])
    measured = [(loss(outputs + step) - loss(outputs - step)) / 2e-4 for step in 1e-4 * np.eye(3)]
    assert slopes(outputs[None], np.array([0.7]), np.array([True]))[0] == pytest.approx(measured, rel=0.01)


def test_a_result_is_traced_back_along_its_own_chain_only():
    later, results = np.array([2, 3, 4, NO_ROW, NO_ROW]), np.array([1, 0, 1, 0, 1])
    examples = Examples(np.zeros((5, INPUTS), np.uint8), later, results, np.zeros(5, bool))
    assert targets(examples, constant(0, 0, 0)) == pytest.approx([0.745, 0.15, 0.85, 0, 1])


def test_targets_are_brought_to_the_mean_of_the_results_but_sure_ones_stay():
    assert levelled(np.array([0, 0.6, 0.6, 1]), np.array([0, 0, 1, 1])) == pytest.approx([0, 0.5, 0.5, 1], abs=1e-4)


@pytest.mark.slow
def test_each_row_of_self_play_leads_to_its_subjects_result():
    examples = Examples(**play_batch(GodsTrainer(1, 1).network, 1, 0.3, range(4)))
    going_on = np.flatnonzero(examples.later != NO_ROW)
    assert (examples.later[going_on] > going_on).all()
    assert (examples.results[examples.later[going_on]] == examples.results[going_on]).all()
    assert examples.takes[examples.results == 1].mean() > examples.takes[examples.results == 0].mean() > 0
