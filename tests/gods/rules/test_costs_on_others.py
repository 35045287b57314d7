"""A price that one player is asked, and that falls on another's hand."""

import pytest

from tests.gods.scene import BLESS, BOB, accessory, battle, entity


@pytest.mark.parametrize("held", [entity("Heir", 2), BLESS], ids=["an Entity", "a Spell"])
def test_the_question_does_not_tell_what_the_other_hand_holds(held):
    test = accessory("Test", "On Play: no Entity can have more than 12 Faith unless they replace your Entity.")
    scene = battle([3, test, held], [4], [5]).play("equip Test on Bob")
    assert (scene.to_move, scene.moves) == (BOB, ["accept", "decline"])
    assert not scene.play("accept").over
