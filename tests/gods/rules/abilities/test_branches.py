"""Offers, branches, options, loops and chance."""

import pytest

from tests.gods.rules.abilities.scenes import battle, cast, trick
from tests.gods.scene import ANN, BLESS, BOB, CAT, RING, SWORD, WARD, Seat


@pytest.mark.parametrize(
    ("text", "answers", "bonus"),
    [
        ("If you lead, +1 Faith. Otherwise, +2 Faith.", (), 2),
        ("+1 Faith, or +3 if you trail.", (), 3),
        ("You may discard 1 card. If you do, +4 Faith.", ("accept",), 4),
        ("You may discard 1 card. If you do, +4 Faith.", ("decline",), 0),
        ("You may discard 2 cards. If you do, +4 Faith. Otherwise, +1 Faith.", (), 1),
        ("Discard 2 cards. If you cannot, +2 Faith.", (), 2),
        ("Discard 1 card. If you cannot, +2 Faith.", (), 0),
        ("Kill 5 Followers on the Island. +2 Faith for each Follower killed this way.", (), 4),
        ("+1 Faith. Repeat this 2 times.", (), 3),
        ("Flip a coin. If heads, +4 Faith. Otherwise, -1 Faith.", ("flip heads",), 4),
        ("Flip a coin. If heads, +4 Faith. Otherwise, -1 Faith.", ("flip tails",), -1),
        ("Roll a d6. If the result is at least 4, gain that much Faith.", ("roll 5",), 5),
    ],
)
def test_the_branch_that_is_taken(text, answers, bonus):
    scene = cast(text, *answers, hand=[RING], island=2)
    assert (scene.bonus(ANN), scene.moves[-1]) == (bonus, "end")


def test_the_player_whom_unless_names_decides_and_must_pay_in_full():
    scene = cast("Each rival gets -3 Faith unless they discard 2 cards.", bob=[4, RING, RING], cat=[5, RING])
    assert scene.to_move == BOB
    assert (scene.play("accept").faiths, scene.hand_sizes, scene.to_move) == ([3, 4, 2], [0, 0, 1], ANN)


@pytest.mark.parametrize(("card", "moves"), [(BLESS, ["accept", "decline"]), (RING, ["decline"])])
def test_a_player_is_asked_even_without_the_card_since_a_hand_is_secret(card, moves):
    scene = cast("Each rival gets -3 Faith unless they discard a Spell.", bob=[4, card], cat=())
    assert (scene.to_move, scene.moves) == (BOB, moves)


def test_an_offer_of_two_costs_has_only_those_that_can_be_paid():
    scene = cast("-3 Faith unless you sacrifice 1 Follower or discard 1 card.", "accept", hand=[RING])
    assert scene.moves == ["option 2"]
    assert (scene.play("option 2").bonus(ANN), scene.hand(ANN)) == (0, [])


def test_options_are_different_happen_in_the_order_chosen_and_need_a_target():
    scene = cast("Choose two: double your Faith; +2 Faith; destroy a chosen Accessory; draw 1 card.")
    assert scene.moves == ["option 1", "option 2", "option 4"]
    assert scene.play("option 2").moves == ["option 1", "option 4"]
    assert (scene.play("option 1").faiths[ANN], scene.moves) == (10, ["end"])
    assert any(line.startswith('Ann picks for Trick: "+2 Faith') for line in scene.log)


def test_each_player_can_pick_an_option_of_their_own():
    scene = cast("Each rival chooses one: they discard 1 card; or they get -3 Faith.", bob=[4, RING], cat=[5, RING])
    assert (scene.to_move, scene.play("option 2").to_move) == (BOB, CAT)
    assert (scene.play("option 1").faiths, scene.hand_sizes) == ([3, 1, 5], [0, 1, 0])


def test_up_to_offers_no_more_than_there_are():
    scene = cast("Kill up to 5 Followers on the Island. Draw that many cards.", island=2)
    assert scene.moves == ["number 0", "number 1", "number 2"]
    assert (scene.play("number 1").island, scene.hand_sizes[ANN]) == (1, 1)


def test_that_many_outlives_an_effect_that_multiplies_it():
    scene = cast("Discard your hand. +2 Faith for each card discarded this way. Draw that many cards.", hand=[RING] * 2)
    assert (scene.bonus(ANN), scene.hand(ANN)) == (4, ["Pebble"] * 2)


def test_each_player_can_choose_among_their_own_cards():
    scene = battle([9, trick("Each rival destroys one of their Accessories.")], [6, RING, SWORD], first=BOB)
    scene.play("equip Ring on Bob", "equip Sword on Bob", "end", "cast Trick")
    assert (scene.to_move, scene.play("choose Bob's Ring").faiths[BOB], scene.to_move) == (BOB, 8, ANN)


def test_two_players_can_be_chosen_in_one_clause():
    scene = battle([3, trick("Swap the Faith of two chosen Entities.")], [4], [9]).play("cast Trick on Bob")
    assert (scene.moves, scene.play("choose Cat").faiths) == (["choose Ann", "choose Cat"], [3, 9, 4])


@pytest.mark.parametrize(
    ("text", "odds"),
    [
        ("Roll the Follower die. Summon that many Followers.", {"roll 1": 0.75, "roll 3": 0.25}),
        ("Roll a d4. Summon that many Followers.", {f"roll {face}": 0.25 for face in (1, 2, 3, 4)}),
        ("Flip a coin. If heads, +1 Faith.", {"flip tails": 0.5, "flip heads": 0.5}),
        ("Choose one at random: +1 Faith; draw 1 card.", {"option 1": 0.5, "option 2": 0.5}),
        ("A random rival gets -3 Faith.", {"choose Bob": 0.5, "choose Cat": 0.5}),
    ],
)
def test_chance_has_its_true_odds_no_shield_stops_it_and_undo_stops_at_it(text, odds):
    scene = battle([4, trick(text)], [4, WARD], [4], first=BOB, die=[1, 1, 1, 3]).play("cast Ward", "end", "end")
    assert scene.odds_after("cast Trick") == odds
    game = scene.live()
    game.play("cast Trick")
    assert not game.can_undo()


def test_an_option_and_a_number_can_be_taken_back():
    scene = battle(Seat([3, trick("Choose one: summon up to 2 Followers; +1 Faith.")]), [4])
    game = scene.live()
    for move in ("cast Trick", "option 1", "number 2"):
        game.play(move)
    while game.can_undo():
        game.undo()
    assert game.position() == scene.game.position()


def test_an_effect_repeats_at_most_twenty_times():
    assert cast("Summon 1 Follower 50 times.").island == 20
