"""The Battle Phase: turns, defeat, ties and the win."""

from tests.gods.scene import (
    ANN,
    BLESS,
    BOB,
    BOLT,
    CAT,
    DAN,
    DOOM,
    HEX,
    PEBBLE,
    RING,
    SWORD,
    Seat,
    accessory,
    battle,
    casting,
    entity,
    spell,
)

HORSE = entity("Horse", 5, "On Play: summon 1 Follower. Constant: +4 Faith. As an Accessory: +2 Faith.")


def test_the_first_battler_clockwise_from_the_first_player_begins():
    scene = battle([3], [3], [], [3], first=CAT)
    order = []
    for _ in range(3):
        order.append(scene.to_move)
        scene.play("end")
    assert order == [DAN, ANN, BOB]


def test_a_player_plays_any_number_of_cards_and_nobody_responds():
    scene = battle([3, SWORD, BLESS, BOLT], [4, BOLT])
    for move in ("equip Sword on Ann", "cast Bolt on Bob", "cast Bless"):
        assert scene.play(move).to_move == ANN
    assert scene.faiths == [7, 1, 0]


def test_a_second_entity_cannot_be_placed():
    assert battle([3, 9], [4]).moves == ["end"]


def test_ending_a_turn_below_the_highest_is_defeat():
    assert battle([4], [3], [5]).play("end").battlers == [BOB, CAT]


def test_being_level_is_enough():
    assert battle([3, BLESS], [5]).play("cast Bless", "end").battlers == [ANN, BOB]


def test_only_the_player_whose_turn_ends_is_judged():
    assert battle([9], [1], [2]).play("end").battlers == [ANN, BOB, CAT]


def test_a_leader_who_is_lowered_stays_in_and_answers():
    scene = battle([5, SWORD], [3, BOLT]).play("end", "cast Bolt on Ann", "end")
    assert (scene.faiths, scene.battlers, scene.to_move) == ([2, 3, 0], [ANN, BOB], ANN)
    assert scene.play("equip Sword on Ann", "end").battlers == [ANN, BOB]


def test_a_defeated_players_faith_no_longer_sets_the_mark():
    scene = battle([5], [3], [9, spell("Exit", "Destroy your Entity.")], first=CAT).play("cast Exit", "end")
    assert scene.battlers == [ANN, BOB]


def test_defeat_is_judged_after_the_discard():
    scholar = entity("Scholar", 0, "Constant: +1 Faith for each card in your hand.")
    scene = battle([scholar, spell("Study", "Draw 2 cards."), *[PEBBLE] * 9], [11]).play("cast Study")
    assert scene.faiths == [11, 11, 0]
    assert scene.play("end", "discard Pebble").battlers == [BOB]


# Ties


def test_it_is_a_tie_when_everybody_still_in_has_had_a_quiet_turn():
    scene = battle([3], [3], [3], island=2).play("end", "end")
    assert scene.round == 1
    scene.play("end")
    assert (scene.round, scene.island, scene.reserves) == (2, 2, [0, 0, 0])


def quiet_turns_until_the_tie(scene):
    turns = 0
    while scene.round == 1:
        scene.play("end")
        turns += 1
    assert not any(scene.reserves)
    return turns


def test_a_card_played_starts_the_count_again():
    assert quiet_turns_until_the_tie(battle([3], [3, PEBBLE], island=1).play("end", "cast Pebble", "end")) == 2


def test_an_accessory_played_starts_the_count_again():
    assert quiet_turns_until_the_tie(battle([3], [2, RING], island=1).play("end", "equip Ring on Bob", "end")) == 2


def test_an_ability_used_starts_the_count_again():
    scene = battle([3], [entity("Priest", 3, "Active: summon 1 Follower.")])
    assert quiet_turns_until_the_tie(scene.play("end", "use Priest", "end")) == 2


def test_a_discard_starts_the_count_again():
    scene = battle([3], [entity("Sage", 3, "On Play: draw 2 cards."), *[PEBBLE] * 9], island=1)
    assert quiet_turns_until_the_tie(scene.play("end", "end", "discard Pebble")) == 2


def test_a_defeat_starts_the_count_again():
    assert quiet_turns_until_the_tie(battle([3], [3], [1], island=1).play("end", "end", "end")) == 2


def test_what_happened_before_the_first_turn_does_not_count_against_it():
    scene = battle([entity("Bully", 3, "On Play: each rival discards 1 card.")], [3, PEBBLE], island=1)
    assert quiet_turns_until_the_tie(scene) == 2


def test_being_level_at_0_is_a_tie_too():
    assert quiet_turns_until_the_tie(battle([0], [0], island=1)) == 2


def test_nobody_left_in_is_a_tie():
    scene = casting("Destroy each battler's Entity.", island=2).play("cast Test")
    assert (scene.round, scene.island, scene.reserves) == (2, 2, [0, 0, 0])


# The win


def test_the_last_player_in_takes_one_final_turn():
    scene = battle([3], [4, spell("Call", "Summon 2 Followers.")], island=1).play("end")
    assert (scene.to_move, scene.reserves) == (BOB, [0, 0, 0])
    scene.play("cast Call", "end")
    assert (scene.round, scene.reserves) == (2, [0, 3, 0])


def test_the_final_turn_is_the_rest_of_the_current_one_if_it_is_theirs():
    scene = battle([3, DOOM, BLESS], [4], island=1).play("cast Doom on Bob", "cast Bless", "end")
    assert (scene.round, scene.reserves) == (2, [1, 0, 0])


def test_the_win_stands_whatever_happens_in_the_final_turn():
    scene = battle([3], [4, spell("Exit", "Destroy your Entity.")], island=2).play("end", "cast Exit")
    assert (scene.round, scene.reserves) == (2, [0, 2, 0])


def test_a_lone_battler_reveals_takes_a_turn_and_wins_even_at_0():
    scene = battle([], [entity("Herald", 0, "On Play: summon 1 Follower.")], island=1)
    assert (scene.to_move, scene.island, scene.faiths) == (BOB, 2, [0, 0, 0])
    scene.play("end")
    assert (scene.round, scene.reserves) == (2, [0, 2, 0])


def test_a_player_left_alone_by_on_play_still_gets_a_final_turn():
    scene = battle([9], [entity("Slayer", 1, "On Play: destroy each rival's Entity.")], island=1)
    assert (scene.round, scene.to_move) == (1, BOB)
    assert scene.play("end").reserves == [0, 1, 0]


# Defeated players


def test_a_defeated_players_cards_stay_on_the_table_until_cleanup():
    scene = battle([1, SWORD], [5], [5]).play("equip Sword on Ann", "end")
    assert scene.discards(ANN) == []
    assert scene.finish().discards(ANN) == ["Plain 1", "Sword"]


def test_a_defeated_players_cards_cannot_be_targeted():
    rust = spell("Rust", "Destroy a chosen Accessory.")
    scene = battle([1, SWORD], [5, BOLT, HEX, rust], [5]).play("equip Sword on Ann", "end")
    assert set(scene.moves) == {"cast Bolt on Cat", "equip Hex on Bob", "equip Hex on Cat", "end"}


def test_a_defeated_players_constants_stop():
    scene = battle([entity("Gloom", 1, "Constant: each rival gets -1 Faith.")], [5], [5])
    assert scene.faiths == [1, 4, 4]
    assert scene.play("end").faiths == [0, 5, 5]


def test_the_constants_of_a_defeated_players_own_accessories_and_spells_stop():
    cloud, fog = accessory("Cloud", "Each rival gets -1 Faith."), spell("Fog", "Constant: each rival gets -2 Faith.")
    scene = battle([1, cloud, fog], [9], [9]).play("equip Cloud on Ann", "cast Fog")
    assert scene.faiths == [1, 6, 6]
    assert scene.play("end").faiths == [0, 9, 9]


def test_what_a_defeated_player_put_on_others_keeps_working():
    scene = battle([1, HEX, BOLT], [9], [9]).play("equip Hex on Bob", "cast Bolt on Cat", "end")
    assert scene.faiths == [0, 7, 6]


def test_a_defeated_players_accessory_keeps_working_but_cannot_be_targeted():
    scene = battle([1, HEX], [9, spell("Rust", "Destroy a chosen Accessory.")], [9]).play("equip Hex on Bob", "end")
    assert (scene.faiths, scene.moves) == ([0, 7, 9], ["end"])
    scene = battle([1, HEX], [9, spell("Rust", "Destroy each Accessory.")], [9]).play("equip Hex on Bob", "end")
    assert scene.play("cast Rust").faiths == [0, 7, 9]


def test_ruling_an_accessory_on_a_defeated_entity_is_live_while_its_player_is_in():
    leech = accessory("Leech", "-1 Faith. You get +2 Faith.")
    scene = battle([5, leech], [3], [7]).play("equip Leech on Bob", "end", "end")
    assert scene.faiths == [7, 0, 7]


# Accessories


def test_any_number_of_accessories_go_on_any_entity_still_in():
    scene = battle([3, SWORD, SWORD, SWORD, RING], [3])
    assert scene.ways("equip Sword") == {"equip Sword on Ann", "equip Sword on Bob"}
    assert scene.play(*["equip Sword on Bob"] * 3, "equip Ring on Bob").faiths == [3, 10, 0]


def test_an_entity_played_as_an_accessory_has_only_its_accessory_text():
    scene = battle([3, HORSE], [3]).play("equip Horse on Ann")
    assert (scene.faiths[ANN], scene.island) == (5, 0)


def test_played_as_an_entity_it_lacks_its_accessory_text():
    scene = battle([HORSE], [3])
    assert (scene.faiths[ANN], scene.island) == (9, 1)


def test_an_entity_played_as_an_accessory_is_one_for_other_cards():
    scene = battle([3, HORSE], [3, spell("Rust", "Destroy a chosen Accessory.")]).play("equip Horse on Ann", "end")
    assert scene.play("cast Rust on Ann's Horse").faiths == [3, 3, 0]


# What can be played


def test_a_card_is_played_at_most_once_a_round():
    scene = battle([3, spell("Echo", "+1 Faith. Return this card to your hand.")], [1]).play("cast Echo")
    assert (scene.hand(ANN), scene.moves) == (["Echo"], ["end"])


def test_a_returned_card_can_be_played_next_round():
    scene = battle([3, 3, spell("Echo", "+1 Faith. Return this card to your hand.")], [1]).play("cast Echo").finish()
    assert "cast Echo" in scene.play("pray", "pray", "place Plain 3").moves


def test_another_copy_of_a_returned_card_can_be_played():
    echo = spell("Echo", "+1 Faith. Return this card to your hand.")
    scene = battle([3, echo, echo], [1]).play("cast Echo", "cast Echo")
    assert (scene.faiths[ANN], scene.moves) == (5, ["end"])


def discard_and_fetch_a_played_card(copies_in_deck):
    echo = spell("Echo", "+1 Faith. Return this card to your hand.")
    dig = spell("Dig", "Discard 1 card, then fetch a card from your discard pile.")
    scene = battle(Seat([3, echo, dig], deck=[echo] * copies_in_deck), [1]).play("cast Echo", "cast Dig")
    assert scene.hand(ANN) == ["Echo"]
    return scene


def test_a_played_card_is_not_fresh_after_a_trip_through_the_discard_pile():
    assert discard_and_fetch_a_played_card(copies_in_deck=0).moves == ["end"]


def test_a_copy_in_the_deck_does_not_make_it_fresh_either():
    assert discard_and_fetch_a_played_card(copies_in_deck=1).moves == ["end"]


def test_a_play_needs_a_legal_target():
    assert battle([3, BOLT, DOOM, spell("Rust", "+1 Faith. Destroy a chosen Accessory.")]).moves == ["end"]


def test_a_play_needs_a_target_for_each_of_its_choices():
    both = spell("Both", "A chosen rival gets -1 Faith. Destroy a chosen Accessory.")
    scene = battle([3, both, HEX], [9])
    assert not scene.ways("cast")
    assert scene.play("equip Hex on Bob", "cast Both on Bob").faiths == [3, 8, 0]


def test_ruling_a_choice_under_if_or_may_needs_no_target():
    scene = battle([3, spell("Test", "+1 Faith. If you lead, destroy a chosen Accessory.")], [1])
    assert scene.play("cast Test").faiths[ANN] == 4


def test_ruling_an_accessory_needs_only_a_wearer():
    dart = accessory("Dart", "+1 Faith. On Play: a chosen rival gets -1 Faith.")
    assert battle([3, dart]).play("equip Dart on Ann").faiths[ANN] == 4
