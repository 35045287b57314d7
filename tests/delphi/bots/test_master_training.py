"""What Delphi's master learns from."""

import numpy as np
import pytest

from mythtable.core.luck import Luck
from mythtable.delphi.bots.master.judge import JUDGE
from mythtable.delphi.bots.master.training import known_luck
from mythtable.delphi.bots.master.training.alternatives import compare_ends
from mythtable.delphi.bots.master.training.examples import ALTERNATIVES, ExampleLog
from tests.delphi.scene import Scene

NEAR_THE_END = {"done": True, "monster_tiles": "red black", "offering_tiles": "blue", "favor": 3}


def test_the_titans_luck_is_nothing_on_average():
    scene = Scene(dice="red pink blue", shield=2, injuries="red red red black", **NEAR_THE_END)
    _, root, _ = JUDGE.turn_tree(scene.game.view(0))
    deck = [0, 1, 1]

    def luck(*drawn):
        return known_luck.of_titan(root.state, root.position, JUDGE.learned[0], deck, list(drawn)).real

    one, two = np.mean([luck(a) for a in deck]), np.mean([luck(a, b) for a in deck for b in deck])
    assert (2 * luck() + 3 * one + two) / 6 == pytest.approx(0, abs=1e-9)
    assert luck(0) > luck(1) + 0.3  # a fourth red one costs a turn


def test_it_compares_different_ends_of_a_turn():
    tree, root, _ = JUDGE.turn_tree(Scene(dice="red pink blue", **NEAR_THE_END).game.view(0))
    tree.grow(root, 200, 3)
    log = ExampleLog()
    compare_ends(tree, root, Luck.from_seed(1), log)
    examples, network = log.arrays(), JUDGE.learned[0]
    ends = examples.rows[examples.singles :]
    assert len(ends) == ALTERNATIVES
    assert len(np.unique(ends, axis=0)) > 1
    # A turn later the trained network still thinks much the same of them.
    assert examples.worths(network, 0)[examples.singles :, 0] == pytest.approx(network(ends)[:, 0], abs=0.9)
