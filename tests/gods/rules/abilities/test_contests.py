"""Players compare rolls or cards, and one player keeps one of two rolls."""

import pytest

import mythtable
from mythtable.gods.text import questions
from tests.gods.rules.abilities.scenes import battle, cast, trick
from tests.gods.scene import PEBBLE, Seat, accessory, new_game_with

BURDEN = accessory("Burden", "", faith=-2)
DUEL = (
    "You and a chosen opponent each roll a d6. Whoever rolls higher steals 1 Follower from the other. "
    "On a tie, you both draw a card."
)


@pytest.mark.parametrize(
    ("mine", "theirs", "reserves", "hands"),
    [(5, 2, [3, 2, 1], [0, 0, 0]), (2, 5, [1, 2, 3], [0, 0, 0]), (4, 4, [2, 2, 2], [1, 0, 1])],
)
def test_a_duel_leaves_the_third_player_out(mine, theirs, reserves, hands):
    scene = battle(Seat([3, trick(DUEL)], reserve=2), Seat([4], reserve=2), Seat([5], reserve=2))
    scene.play("cast Trick on Cat", f"roll {mine}", f"roll {theirs}")
    assert (list(scene.reserves), scene.hand_sizes) == (reserves, hands)


@pytest.mark.parametrize(
    ("ending", "faiths"),
    [
        ("Whoever rolls highest gets +2 Faith.", [5, 4, 7]),
        ("The player with the lowest roll gets -2 Faith.", [3, 2, 5]),
        ("Whoever rolls highest gets +2 Faith. On a tie, nobody does.", [3, 4, 5]),
        ("Whoever rolls lowest gets +2 Faith. On a tie, nobody does.", [3, 6, 5]),
        ("Whoever rolls highest gets +2 Faith. On a tie, each tied player gets -1 Faith.", [2, 4, 4]),
        ("If you roll highest, +2 Faith. Otherwise, -1 Faith.", [2, 4, 5]),
    ],
)
def test_all_who_are_level_share_a_place_unless_the_card_says_otherwise(ending, faiths):
    assert cast(f"Each battler rolls a d6. {ending}", "roll 6", "roll 1", "roll 6").faiths == faiths


def test_a_player_who_did_not_roll_is_not_the_lowest():
    scene = cast("Each rival rolls a d6. Whoever rolls lowest gets -2 Faith.", "roll 3", "roll 2")
    assert scene.faiths == [3, 4, 3]


def test_each_revealed_card_counts_for_its_own_player():
    text = "Each battler reveals the top card of their deck. Whoever reveals the highest Faith gets +3 Faith."
    seats = [
        Seat([3, trick(text)], deck=[2]),
        Seat([4], deck=[7]),
        Seat([5], deck=[6]),
    ]
    tops = [f"draw Plain {faith}" for faith in (2, 7, 6)]
    assert battle(*seats).play("cast Trick", *tops).faiths == [3, 7, 5]


def test_cards_from_hands_are_compared():
    text = "Each battler reveals a card from their hand. Whoever reveals the highest Faith gets +3 Faith."
    assert cast(text, hand=[2], bob=(4, 9), cat=(5, 1)).faiths == [3, 7, 5]


def test_numbers_of_cards_are_compared():
    text = "Each battler discards 2 cards. Whoever discarded the most cards gets +3 Faith."
    assert cast(text, hand=[2], bob=(4, 9, 9)).faiths == [3, 7, 5]


def test_a_player_with_no_card_to_discard_takes_no_part():
    text = "Each rival discards a card. Whoever discarded the lowest Faith gets -2 Faith."
    assert cast(text, bob=(4, 9)).faiths == [3, 2, 5]


@pytest.mark.parametrize(("kept", "bonus"), [("keep the higher", 5), ("keep the lower", 2), ("add them", 7)])
def test_two_rolls_make_one(kept, bonus):
    scene = cast(f"Roll two dice and {kept}. Gain that much Faith.", "roll 5", "roll 2")
    assert scene.bonus(0) == bonus
    assert f"Ann's roll for Trick counts as {bonus}." in scene.log


@pytest.mark.parametrize(("option", "bonus"), [(1, 5), (2, 2)])
def test_a_player_sees_both_rolls_and_keeps_either(option, bonus):
    scene = cast("Roll a d6 twice and keep either result. Gain that much Faith.", "roll 5", "roll 2")
    assert "The first roll is 5, and the second is 2." in questions.question(scene.state)
    assert scene.play(f"option {option}").bonus(0) == bonus


@pytest.mark.parametrize(
    "text",
    [
        "Each battler rolls a die. The winner draws a card.",
        "Roll a die. Whoever rolls higher draws a card.",
        "Each rival rolls a die. If you roll higher, draw a card.",
        "Each battler rolls a die. Whoever reveals the highest Faith draws a card.",
        "Each battler rolls a die. Whoever rolls highest gains Faith equal to the result.",
        "Each battler rolls a die. Whoever rolls highest draws a card. On a tie, each battler rolls a die.",
        "Each battler rolls a die. At the end of the round, whoever rolled highest draws a card.",
    ],
)
def test_a_contest_that_could_not_run_as_written_is_refused(text):
    with pytest.raises(mythtable.BadDeck):
        new_game_with(trick(text))


@pytest.mark.parametrize(
    "ending",
    ["Whoever revealed the higher Faith gains 4 Faith.", "If you revealed the higher Faith, +4 Faith."],
)
@pytest.mark.parametrize(
    ("mine", "theirs", "winner"),
    [
        ([PEBBLE], [BURDEN], 0),
        ([BURDEN], [PEBBLE], 1),
        ([BURDEN], [BURDEN], None),
        ([BURDEN], [], 0),
        ([], [5], 1),
        ([], [], None),
    ],
)
def test_a_negative_faith_is_below_0_and_above_no_card(ending, mine, theirs, winner):
    text = f"You and a chosen rival each reveal a card at random from your hands. {ending}"
    scene = battle([3, trick(text), *mine], [4, *theirs]).play("cast Trick on Bob")
    assert (scene.bonus(0), scene.bonus(1)) == (4 * (winner == 0), 4 * (winner == 1 and "Whoever" in ending))


def test_a_negative_faith_does_not_reverse_an_effect():
    assert cast("Discard a card. Gain Faith equal to its printed Faith.", hand=[BURDEN]).bonus(0) == 0


@pytest.mark.parametrize(("bob", "cat", "discarded"), [(2, 2, 0), (1, 2, 1), (2, 1, 1), (1, 1, 2)])
def test_discards_are_counted_over_all_who_chose(bob, cat, discarded):
    choice = "Each opponent chooses one: they discard a card, or you gain 2 Faith."

    def after(ending):
        scene = cast(f"{choice} {ending}", bob=(4, 9), cat=(5, 9), island=3)
        return scene.play(f"option {bob}").play(f"option {cat}").reserves[0]

    assert after("If nobody discards, convert 1 Follower.") == (discarded == 0)
    assert after("Convert 1 Follower for each card discarded this way.") == discarded


def test_a_later_player_with_no_card_does_not_undo_a_discard():
    text = (
        "Each opponent chooses one: they discard a card, or you gain 2 Faith. If nobody discards, convert 1 Follower."
    )
    assert cast(text, bob=(4, 9), island=3).play("option 1").play("option 2").island == 3
