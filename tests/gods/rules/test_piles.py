"""Decks, discard piles and the hand limit."""

from tests.gods.scene import ANN, BLESS, BOB, CAT, PEBBLE, SWORD, Seat, battle, spell, table

STUDY = spell("Study", "Draw 3 cards.")


def test_an_empty_deck_is_replaced_by_the_shuffled_discard_pile():
    scene = table(Seat([3], deck=[BLESS, BLESS], discards=[SWORD] * 8, pebbles=0)).play("pray")
    assert scene.hand(ANN) == ["Bless", "Bless", "Plain 3", "Sword", "Sword", "Sword"]
    assert (scene.deck(ANN), scene.discards(ANN)) == (["Sword"] * 5, [])


def test_any_discarded_card_can_come_first_after_the_shuffle():
    scene = table(Seat([3], discards=[SWORD] * 8 + [BLESS] * 2, pebbles=0))
    assert scene.odds_after("pray") == {"draw Sword": 0.8, "draw Bless": 0.2}


def test_ruling_the_shuffle_waits_until_a_card_must_be_drawn():
    scene = table(Seat([3], discards=[SWORD] * 4, pebbles=5)).play("pray")
    assert (scene.deck(ANN), scene.discards(ANN)) == ([], ["Sword"] * 4)


def test_with_too_few_cards_anywhere_a_player_draws_what_there_is():
    scene = table(Seat([3] * 8, discards=[SWORD], pebbles=1)).play("pray")
    assert (scene.hand_sizes[ANN], scene.to_move) == (10, BOB)


def test_a_hand_of_ten_is_kept():
    scene = table([SWORD] * 5).play("pray")
    assert (scene.hand_sizes[ANN], scene.to_move) == (10, BOB)


def test_after_prayer_a_player_discards_down_to_ten_by_choice():
    scene = table([*[SWORD] * 6, BLESS]).play("pray")
    assert (scene.to_move, set(scene.moves)) == (ANN, {"discard Sword", "discard Bless", "discard Pebble"})
    scene.play("discard Bless", "discard Pebble")
    assert (scene.hand_sizes[ANN], scene.discards(ANN), scene.to_move) == (10, ["Bless", "Pebble"], BOB)


def test_the_limit_holds_at_the_end_of_a_turn_in_the_initial_phase():
    scene = table([3, STUDY, *[SWORD] * 8]).play("place Plain 3", "cast Study", "end", "discard Sword")
    assert (scene.hand_sizes[ANN], scene.to_move) == (10, BOB)


def test_the_limit_does_not_hold_during_a_turn():
    scene = battle([3, STUDY, *[SWORD] * 9], [3]).play("cast Study")
    assert (scene.hand_sizes[ANN], scene.ways("discard")) == (12, set())
    assert scene.play("equip Sword on Ann", "equip Sword on Ann", "end").to_move == BOB


def test_the_limit_holds_in_the_winners_final_turn():
    scene = battle([3, STUDY, *[SWORD] * 8], island=1).play("cast Study", "end")
    assert (scene.ways("discard"), scene.reserves[ANN]) == ({"discard Sword", "discard Pebble"}, 0)
    assert scene.play("discard Sword").reserves[ANN] == 1


def test_the_limit_holds_when_a_player_loses_their_entity_in_their_own_turn():
    scene = battle([3, spell("Exit", "Draw 2 cards. Destroy your Entity."), *[SWORD] * 9], [3], [3]).play("cast Exit")
    assert scene.play("discard Sword").to_move == BOB


def test_cards_gained_out_of_turn_are_kept_until_the_end_of_your_own():
    scene = battle([3, spell("Feast", "Everyone draws 2 cards.")], [3], [PEBBLE] * 5).play("cast Feast").finish()
    assert scene.hand_sizes[CAT] == 12
    assert scene.play("pray", "pray", *["discard Pebble"] * 7).hand_sizes[CAT] == 10
