"""Triggers on Faith hear what really changes, whichever card does it."""

import pytest

import mythtable
from tests.gods.rules.abilities.scenes import battle, hero, table, trick
from tests.gods.scene import BOLT, HEX, RING, SWORD, accessory, entity, new_game_with, spell

REVENGE = "whenever a rival lowers your Faith, that rival loses the same amount of Faith."
AVENGER = hero(REVENGE, 9)
MOVE = spell("Move", "Move a chosen Accessory to a chosen battler.")


@pytest.mark.parametrize(
    ("card", "move"),
    [
        (HEX, "equip Hex on Ann"),
        (accessory("Hex", "The wearer gets -2 Faith."), "equip Hex on Ann"),
        (accessory("Hex", "On Play: the wearer gets -2 Faith."), "equip Hex on Ann"),
        (
            accessory("Hex", "On Play: put 2 woe counters on this. -1 Faith for each woe counter here."),
            "equip Hex on Ann",
        ),
        (trick("Constant: each rival gets -2 Faith."), "cast Trick"),
        (trick("Each rival gets -2 Faith until your next turn."), "cast Trick"),
    ],
)
def test_each_way_to_lower_faith_is_heard_once(card, move):
    assert battle([AVENGER], [9, card]).play("end", move).faiths == [7, 7, 0]


def test_your_own_accessory_is_not_a_rivals_doing():
    assert battle([AVENGER, HEX], [9]).play("equip Hex on Ann").faiths == [7, 9, 0]


def test_whoever_moves_an_accessory_causes_the_change():
    scene = battle([AVENGER], [11, HEX], [9, MOVE], first=1).play("equip Hex on Bob", "end")
    assert scene.play("cast Move on Bob's Hex", "choose Ann").faiths == [7, 11, 7]


def test_to_destroy_a_gift_lowers_faith():
    scene = battle([AVENGER, SWORD], [9, trick("Destroy a chosen Accessory.")]).play("equip Sword on Ann", "end")
    assert scene.play("cast Trick on Ann's Sword").faiths == [9, 7, 0]


def test_so_does_spending_it():
    charm = accessory("Charm", "+2 Faith. Active (spend this card): summon 1 Follower.")
    scene = battle([hero("Whenever you lose Faith, draw that many cards."), charm], [4])
    assert scene.play("equip Charm on Ann", "use Charm").hand_sizes[0] == 2


@pytest.mark.parametrize(("faith", "faiths"), [(9, [5, 5, 5]), (3, [0, 5, 6])])
def test_constants_that_begin_at_the_reveal_count_in_turn(faith, faiths):
    gloom = entity("Gloom", 9, "Constant: each rival gets -2 Faith.")
    assert battle([hero(REVENGE, faith)], [gloom], [gloom]).faiths == faiths


@pytest.mark.parametrize(("card", "move"), [(BOLT, "cast Bolt on Ann"), (HEX, "equip Hex on Ann")])
def test_only_the_faith_that_was_there_is_lost(card, move):
    scene = battle([hero(REVENGE, 1)], [9, card, card], first=1).play(move)
    assert scene.faiths == [0, 8, 0]
    assert scene.play(move).faiths == [0, 8, 0]


def test_a_loss_before_the_reveal_counts_in_full():
    scene = table([1, trick(f"For the rest of the round, {REVENGE}")], [9, BOLT])
    scene.play("place Plain 1", "cast Trick", "end", "place Plain 9", "cast Bolt on Ann", "end", "pray")
    assert scene.faiths == [0, 6, 0]


def test_a_card_does_not_hear_its_own_arrival():
    charm = accessory("Charm", "+2 Faith. Whenever the wearer gains Faith, draw a card.")
    scene = battle([3, charm, RING], [4]).play("equip Charm on Ann")
    assert scene.acted() == []
    assert scene.play("equip Ring on Ann").acted() == ["Charm"]


def test_a_trigger_can_name_accessories_and_a_replacement_cannot():
    scene = battle([hero("Whenever an Accessory lowers your Faith, draw a card.", 9)], [9, HEX, BOLT])
    assert scene.play("end", "cast Bolt on Ann", "equip Hex on Ann").acted() == ["Hero"]
    with pytest.raises(mythtable.BadDeck, match="cannot be replaced"):
        new_game_with(hero("If an Accessory would lower your Faith, draw a card instead."))


def test_half_of_a_swap_does_not_happen():
    scene = battle([3, trick("Swap Faith with a chosen rival.")], [hero("Your Faith cannot be lowered.", 9)])
    assert scene.play("cast Trick on Bob").faiths == [3, 9, 0]
