"""Amounts, conditions, and the verbs that need neither events nor tokens."""

import pytest

from tests.gods.rules.abilities.scenes import battle, cast, hero, trick
from tests.gods.scene import ANN, BLESS, BOB, BOLT, CAT, HEX, HUSH, RING, SWORD, WARD, Seat, accessory, entity


def a_full_table(text):
    """Ann has Faith 6 with her Sword and Ring. She holds 1 card, Bob 3 and Cat none."""
    ann = Seat([3, trick(text), SWORD, RING, BLESS], discards=[RING, RING, BOLT], reserve=2)
    scene = battle(ann, Seat([4, RING, RING, RING], reserve=5), Seat([9], reserve=1), island=3, graveyard=7)
    return scene.play("equip Sword on Ann", "equip Ring on Ann", "cast Trick")


@pytest.mark.parametrize(
    ("amount", "number"),
    [
        ("your Faith", 6),
        ("your Entity's printed Faith", 3),
        ("the highest Faith among your rivals", 9),
        ("twice the number of Followers on the Island", 6),
        ("half the number of Followers in the Graveyard, rounded down", 3),
        ("half the number of Followers in the Graveyard, rounded up", 4),
        ("the number of cards in your deck", 15),
        ("the number of different card types in your discard pile", 2),
        ("the number of Weapons in play", 1),
        ("the number of cards you played this turn", 3),
        ("the number of opponents who have more Followers than you", 1),
        ("the round number", 1),
        ("the number of Followers on the Island minus the number of Followers in the Graveyard", 0),
    ],
)
def test_an_amount(amount, number):
    assert a_full_table(f"Summon Followers equal to {amount}.").island - 3 == number


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("an opponent has more cards than you", True),
        ("you have the most Followers", False),
        ("the number of Followers on the Island is odd", True),
        ("a rival has at least 9 Faith", True),
        ("you are not First Player", False),
        ("you lead or you have at least 2 Followers", True),
        ("you lead and you have at least 2 Followers", False),
        ("it is your turn", True),
        ("a rival was defeated this round", False),
    ],
)
def test_a_condition(condition, holds):
    assert a_full_table(f"If {condition}, summon 1 Follower.").island - 3 == holds


@pytest.mark.parametrize(
    ("text", "reserves"),
    [
        ("Each player sacrifices half their Followers, rounded down.", [1, 3, 1]),
        ("Each opponent with at least 5 Followers sacrifices 1 Follower.", [2, 4, 1]),
        ("The player to your left converts 1 Follower.", [2, 6, 1]),
        ("The player to your right converts 1 Follower.", [2, 5, 2]),
        ("Each player with the fewest cards in hand gains 1 Follower from the supply.", [2, 5, 2]),
        ("Give 1 Follower to each opponent.", [0, 6, 2]),
    ],
)
def test_whom_an_effect_falls_on(text, reserves):
    assert a_full_table(text).reserves == reserves


def test_a_constant_can_count_for_each_player_apart():
    scene = battle([hero("Each rival gets -1 Faith for each card in their hand.")], [9, RING, RING], [9, RING])
    assert scene.faiths == [5, 7, 8]


def test_the_last_round_is_remembered():
    text = "If you won last round, +1 Faith. If you were defeated last round, +2 Faith."
    scene = battle([4, hero(text)], [3, entity("Heir", 5, text)]).next_battle("Heir", None, "Hero")
    assert scene.faiths == [6, 7, 0]


def test_losses_of_faith_can_be_undone_apart_from_gains():
    ann = [9, BLESS, trick("Remove all Faith penalties from your Entity.")]
    scene = battle(ann, [9, BOLT], first=BOB).play("cast Bolt on Ann", "end", "cast Bless", "cast Trick")
    assert scene.bonus(ANN) == 2


def test_a_shield_and_a_silence_can_be_ended():
    scene = battle([5, trick("Each rival loses their shield."), BOLT], [5, WARD], first=BOB).play("cast Ward", "end")
    assert (scene.ways("cast Bolt"), scene.play("cast Trick").ways("cast")) == (set(), {"cast Bolt on Bob"})
    scene = battle([hero("+2 Faith."), trick("Remove the silence from your Entity.")], [7, HUSH], first=BOB)
    assert (scene.play("cast Hush on Ann", "end").bonus(ANN), scene.play("cast Trick").bonus(ANN)) == (0, 2)


def test_a_card_can_take_the_marker_defeat_a_player_or_win_the_game():
    assert cast("Take the First Player marker.").finish().first == ANN
    assert cast("Each rival with at most 4 Faith is defeated.").battlers == [ANN, CAT]
    won = cast("You win the game.")
    assert (won.winners, won.log[-1]) == ((ANN,), "Ann wins with 10 Followers.")


@pytest.mark.parametrize(("bob", "reserves"), [(5, [2, 0, 0]), (entity("Twin", 5, "You win ties."), [0, 0, 0])])
def test_a_tie_goes_to_the_only_player_who_wins_ties(bob, reserves):
    assert battle([hero("You win ties.")], [bob], island=2).finish().reserves == reserves


def test_a_hand_limit_can_change():
    scene = battle([hero("Your hand limit is 2."), RING, RING, SWORD], [4]).play("end", "discard Sword")
    assert (scene.hand_sizes[ANN], scene.to_move) == (2, BOB)


def test_a_given_tag_counts_for_all_but_constants_that_silence():
    ann = [hero("Each rival is also a Beast. Each Beast rival gets -2 Faith. Silence each Beast rival.")]
    assert battle(ann, [entity("Ox", 4, "+1 Faith.")]).faiths[BOB] == 3


def test_boosts_come_before_doubling_and_reach_a_spells_gift():
    ann = [hero("Your Weapons give double Faith."), accessory("Oil", "Your Weapons give +1 Faith."), SWORD]
    assert battle(ann, [4]).play("equip Oil on Ann", "equip Sword on Ann").bonus(ANN) == 6
    ann = [hero("Your Spells give +1 Faith."), BLESS, BOLT]
    assert battle(ann, [4]).play("cast Bless", "cast Bolt on Bob").faiths == [8, 1, 0]


@pytest.mark.parametrize("text", ["Each Accessory gives no Faith.", "Each Accessory loses all abilities."])
def test_a_card_can_be_made_to_give_nothing(text):
    scene = battle([3, SWORD, HEX, trick(text)], [4]).play("equip Sword on Ann", "equip Hex on Bob")
    assert (scene.faiths, scene.play("cast Trick").faiths) == ([5, 2, 0], [3, 4, 0])


def test_counters_are_counted_by_name_and_leave_with_their_card():
    text = "+1 Faith for each rage counter on this card. "
    text += "Active: put 2 rage counters on this card and put 1 calm counter on this card."
    ann = [3, accessory("Drum", text), trick("Destroy each Accessory. +1 Faith for each counter on each card in play.")]
    scene = battle(ann, [4]).play("equip Drum on Ann", "use Drum")
    assert (scene.bonus(ANN), scene.log[-2]) == (2, "Ann's Drum gets 2 rage counters and has 2.")
    assert scene.play("cast Trick").bonus(ANN) == 0


def test_a_faith_counter_gives_its_faith():
    assert battle([hero("On Play: put two +1 Faith counters on this card.")], [4]).bonus(ANN) == 2
