"""The meaning of each verb of the card language."""

import pytest

from tests.gods.scene import (
    ANN,
    BLESS,
    BOB,
    BOLT,
    CAT,
    DOOM,
    HEX,
    HUSH,
    RING,
    SWORD,
    WARD,
    Seat,
    accessory,
    battle,
    casting,
    entity,
    spell,
    table,
)

HERALD = entity("Herald", 6, "On Play: summon 1 Follower.")
MASK = spell("Mask", "Replace your Entity.")


@pytest.mark.parametrize(
    ("text", "island", "graveyard", "reserves"),
    [
        ("Summon 2 Followers.", 5, 4, [1, 2, 5]),
        ("Summon 99 Followers and summon 99 Followers.", 201, 4, [1, 2, 5]),
        ("Convert 2 Followers.", 1, 4, [3, 2, 5]),
        ("Convert 9 Followers.", 0, 4, [4, 2, 5]),
        ("Each opponent converts 2 Followers.", 0, 4, [1, 4, 6]),
        ("Steal 1 Follower from each rival.", 3, 4, [2, 1, 5]),
        ("Steal 3 Followers from each opponent.", 3, 4, [6, 0, 2]),
        ("Kill 2 Followers on the Island.", 1, 6, [1, 2, 5]),
        ("Kill 9 Followers on the Island.", 0, 7, [1, 2, 5]),
        ("Kill 3 Followers in each opponent's reserve.", 3, 9, [1, 0, 2]),
        ("Kill 1 Follower in your reserve.", 3, 5, [0, 2, 5]),
        ("Revive 1 Follower.", 4, 3, [1, 2, 5]),
        ("Revive 9 Followers to the Island.", 7, 0, [1, 2, 5]),
        ("Revive 9 Followers to your reserve.", 3, 0, [5, 2, 5]),
    ],
)
def test_followers_go_where_the_verb_says_as_far_as_there_are_any(text, island, graveyard, reserves):
    ann, bob, praying_cat = Seat([3, spell("Test", text)], reserve=1), Seat([3], reserve=2), Seat([], reserve=5)
    scene = battle(ann, bob, praying_cat, island=3, graveyard=4).play("cast Test")
    assert (scene.island, scene.graveyard, scene.reserves) == (island, graveyard, reserves)


def test_sacrifice_takes_from_your_own_reserve_to_the_graveyard():
    ann = Seat([entity("Priest", 3, "Active (sacrifice 2 Followers): +1 Faith.")], reserve=3)
    scene = battle(ann, [3], island=1).play("use Priest")
    assert (scene.reserves[ANN], scene.graveyard, scene.island) == (1, 2, 1)


def test_the_graveyard_keeps_its_followers_from_round_to_round():
    scene = casting("Kill 2 Followers on the Island.", island=2).play("cast Test").finish()
    scene.play("pray", "pray", "pray", "roll 3")
    assert (scene.graveyard, scene.island) == (2, 3)


# Discard and fetch


def test_the_holder_chooses_what_to_discard_even_while_praying():
    scene = battle([3, spell("Tax", "Each opponent discards 1 card.")], [3, BLESS, SWORD], [HEX]).play("cast Tax")
    assert (scene.to_move, set(scene.moves)) == (BOB, {"discard Bless", "discard Sword"})
    assert scene.play("discard Bless").to_move == CAT
    scene.play("discard Hex")
    assert (scene.discards(BOB), scene.discards(CAT)) == (["Bless"], ["Hex"])


def test_at_random_chance_chooses():
    scene = battle([3, spell("Gust", "Each rival discards 1 card at random.")], [3, BLESS, *[SWORD] * 3])
    assert scene.odds_after("cast Gust") == {"discard Bless": 0.25, "discard Sword": 0.75}
    assert scene.play("cast Gust", "discard Sword").hand(BOB) == ["Bless", "Sword", "Sword"]


def test_a_short_hand_is_discarded_whole():
    scene = battle([3, spell("Tax", "Each rival discards 3 cards.")], [3, BLESS, SWORD]).play("cast Tax")
    assert (scene.discards(BOB), scene.to_move) == (["Bless", "Sword"], ANN)


@pytest.mark.parametrize(
    ("sort", "fitting"),
    [
        ("a card", "Sword Ring Herald Pebble"),
        ("an Accessory", "Sword Ring"),
        ("a Weapon card", "Sword"),
        ("a Relic Accessory", "Ring"),
        ("an Entity", "Herald"),
        ("a Spell", "Pebble"),
    ],
)
def test_fetch_offers_the_fitting_cards(sort, fitting):
    scene = battle(Seat([3, spell("Seek", f"Fetch {sort} from your deck.")], deck=[SWORD, RING, HERALD]), [3])
    assert set(scene.play("cast Seek").moves) == {f"fetch {name}" for name in fitting.split()}


@pytest.mark.parametrize(("pile", "in_deck", "discarded"), [("deck", 0, 1), ("discard pile", 1, 0)])
def test_fetch_takes_from_the_named_pile_and_shows_the_card(pile, in_deck, discarded):
    ann = Seat([3, spell("Seek", f"Fetch an Accessory from your {pile}.")], deck=[SWORD], discards=[SWORD, RING])
    scene = battle(ann, [3]).play("cast Seek", "fetch Sword")
    assert scene.hand(ANN) == scene.sees(BOB, ANN)["known_cards"] == ["Sword"]
    assert (scene.deck(ANN).count("Sword"), scene.discards(ANN).count("Sword")) == (in_deck, discarded)


# Destroy, return, move and replace


def test_a_destroyed_accessory_is_out_of_play_until_cleanup_discards_it():
    rust = spell("Rust", "Destroy a chosen Accessory.")
    scene = battle([3, SWORD], [3, rust, rust]).play("equip Sword on Ann", "end", "cast Rust on Ann's Sword")
    assert (scene.faiths, scene.discards(ANN), scene.moves) == ([3, 3, 0], [], ["end"])
    assert scene.finish().discards(ANN) == ["Plain 3", "Sword"]


def test_a_player_whose_entity_is_destroyed_is_defeated_at_once():
    scene = battle([3, DOOM], [9], [3]).play("cast Doom on Bob")
    assert (scene.battlers, scene.discards(BOB)) == ([ANN, CAT], [])
    assert scene.finish().discards(BOB) == ["Plain 9"]


def test_a_player_whose_entity_is_returned_is_defeated_at_once_and_keeps_the_card():
    scene = casting("Return a chosen rival's Entity to its owner's hand.").play("cast Test on Cat")
    assert (scene.battlers, scene.hand(CAT)) == ([ANN, BOB], ["Plain 5"])
    assert scene.finish().discards(CAT) == []


def test_a_moved_accessory_serves_its_new_wearer():
    wind = spell("Wind", "Move a chosen Accessory to a chosen battler.")
    scene = battle([5, HEX], [5, wind], [5]).play("equip Hex on Bob", "end", "cast Wind on Ann's Hex")
    assert set(scene.moves) == {"choose Ann", "choose Cat"}
    assert scene.play("choose Cat").faiths == [5, 5, 3]


def test_moving_an_accessory_does_not_play_it_again():
    horn = accessory("Horn", "On Play: summon 1 Follower.")
    scene = battle([3, horn, spell("Wind", "Move each Accessory to your Entity.")], [3])
    assert scene.play("equip Horn on Bob", "cast Wind").island == 1


def test_a_replacement_takes_over_accessories_and_modifiers_and_its_on_play_fires():
    scene = battle([1, SWORD, BLESS, MASK, HERALD, 2], [3]).play("equip Sword on Ann", "cast Bless", "cast Mask")
    assert set(scene.moves) == {"place Herald", "place Plain 2"}
    scene.play("place Herald")
    assert (scene.faiths[ANN], scene.island, scene.battlers) == (10, 1, [ANN, BOB])


def test_a_replaced_entity_is_spent():
    old = entity("Old", 1, "Constant: +5 Faith. Active: +1 Faith. Victory: summon 3 Followers.")
    scene = battle([old, MASK, 4], [3]).play("cast Mask", "place Plain 4")
    assert (scene.faiths[ANN], scene.moves) == (4, ["end"])
    scene.finish()
    assert (scene.reserves[ANN], scene.discards(ANN)) == (0, ["Mask", "Old", "Plain 4"])


def test_a_spell_that_replaces_needs_an_entity_in_hand():
    assert battle([3, MASK], [3]).moves == ["end"]


def test_a_silence_ends_with_the_entity_that_is_replaced():
    scene = battle([3, HUSH], [3, MASK, HERALD]).play("cast Hush on Bob", "end", "cast Mask", "place Herald")
    assert (scene.faiths[BOB], scene.island) == (6, 1)


# Silence


def test_silence_turns_off_the_entitys_own_abilities_but_not_its_accessories():
    hero = entity("Hero", 5, "Constant: +4 Faith. Active: +1 Faith. Victory: summon 1 Follower.")
    wand = accessory("Wand", "+1 Faith. Active: +1 Faith. Victory: summon 2 Followers.")
    scene = battle([3, HUSH], [hero, wand]).play("cast Hush on Bob", "end", "equip Wand on Bob")
    assert (scene.faiths[BOB], scene.ways("use")) == (6, {"use Wand"})
    assert scene.finish().reserves[BOB] == 2


def test_silence_leaves_what_the_entity_has_already_done():
    assert battle([3, HUSH], [entity("Hero", 3, "On Play: +2 Faith.")]).play("cast Hush on Bob").faiths[BOB] == 5


def test_a_blind_silence_stops_on_play():
    scene = table([HERALD], [3, HUSH]).play("place Herald", "end", "place Plain 3", "cast Hush on Ann", "end", "pray")
    assert scene.island == 0


MARTYR = entity("Martyr", 1, "Defeat: convert 1 Follower.")
GAG = accessory("Gag", "Silence the wearer.")
CALM = entity("Calm", 3, "Constant: silence each rival. +2 Faith.")


def test_silence_lasts_through_defeat():
    assert battle([5, HUSH], [MARTYR], island=2).play("cast Hush on Bob").finish().reserves == [2, 0, 0]


def test_an_accessorys_silence_lasts_through_its_wearers_defeat():
    assert battle([5, GAG], [MARTYR], island=2).play("equip Gag on Bob").finish().reserves == [2, 0, 0]


def test_a_constant_silence_on_rivals_ends_for_one_who_is_defeated():
    assert battle([CALM], [MARTYR], island=2).finish().reserves == [1, 1, 0]


def test_a_constant_silence_ends_with_its_card():
    scene = battle([9, GAG, spell("Rust", "Destroy each Accessory.")], [entity("Giant", 1, "Constant: +4 Faith.")])
    assert scene.play("equip Gag on Bob").faiths[BOB] == 1
    assert scene.play("cast Rust").faiths[BOB] == 5


def test_ruling_two_entities_silence_each_other():
    assert battle([CALM], [CALM]).faiths == [3, 3, 0]


@pytest.mark.parametrize("move", ["cast Hush on Bob", "equip Gag on Bob"])
def test_an_entity_silenced_by_another_kind_of_card_silences_nobody(move):
    scene = battle([entity("Giant", 1, "Constant: +4 Faith."), HUSH, GAG], [CALM])
    assert scene.faiths == [1, 5, 0]
    assert scene.play(move).faiths == [5, 3, 0]


# Shield, forbid and look


@pytest.mark.parametrize(
    ("text", "stopped"),
    [
        ("A chosen rival gets -1 Faith.", True),
        ("Set a chosen rival's Faith to 0.", True),
        ("Swap Faith with a chosen rival.", True),
        ("Silence a chosen rival.", True),
        ("Destroy a chosen rival's Entity.", True),
        ("Return a chosen rival's Entity.", True),
        ("A chosen rival discards 1 card. That rival gets -1 Faith.", True),
        ("A chosen rival discards 1 card.", False),
        ("Steal 1 Follower from a chosen rival.", False),
        ("A chosen rival cannot cast Spells.", False),
        ("Look at a chosen rival's hand.", False),
    ],
)
def test_a_shield_stops_opponents_choosing_the_entity_but_not_its_player(text, stopped):
    scene = battle([3, WARD], [3, spell("Test", text)], [3]).play("cast Ward", "end")
    assert scene.ways("cast") == {"cast Test on Cat"} | (set() if stopped else {"cast Test on Ann"})


def test_a_shield_stops_opponents_accessories_but_not_its_players():
    scene = battle([3, WARD, SWORD], [3, HEX]).play("cast Ward", "equip Sword on Ann", "end")
    assert scene.ways("equip") == {"equip Hex on Bob"}


def test_effects_on_each_reach_a_shielded_entity():
    scene = battle([3, WARD], [3, spell("Fog", "Each rival gets -1 Faith.")]).play("cast Ward", "end", "cast Fog")
    assert scene.faiths == [2, 3, 0]


def test_ruling_a_shield_does_not_cover_the_entitys_accessories():
    scene = battle([3, WARD, SWORD], [3, spell("Rust", "Destroy a chosen Accessory.")])
    assert scene.play("cast Ward", "equip Sword on Ann", "end").ways("cast") == {"cast Rust on Ann's Sword"}


def test_ruling_a_shield_on_the_highest_does_not_pass_the_choice_to_the_next():
    scene = battle([9, WARD], [3, spell("Envy", "A chosen rival with the highest Faith gets -1 Faith.")], [5])
    assert scene.play("cast Ward", "end").moves == ["end"]


@pytest.mark.parametrize(
    ("kind", "left"), [("cast Spells", {"equip", "use", "end"}), ("play Accessories", {"cast", "use", "end"})]
)
def test_forbid_stops_one_kind_of_card(kind, left):
    horse, priest = entity("Horse", 1, "As an Accessory: +1 Faith."), entity("Priest", 3, "Active: +1 Faith.")
    scene = battle([3, spell("Ban", f"Each rival cannot {kind}.")], [priest, BOLT, SWORD, horse])
    assert {move.split()[0] for move in scene.play("cast Ban", "end").moves} == left


def test_a_constant_forbid_ends_with_its_card():
    censor = entity("Censor", 1, "Constant: each rival cannot cast Spells.")
    scene = battle([3, BLESS], [censor], [3])
    assert scene.moves == ["end"]
    assert "cast Bless" in scene.play("end", "end", "end").moves


def test_only_you_see_a_hand_that_you_look_at():
    scene = battle([3, spell("Spy", "Look at a chosen opponent's hand.")], [3, SWORD, BLESS]).play("cast Spy on Bob")
    assert sorted(scene.sees(ANN, BOB)["known_cards"]) == ["Bless", "Sword"]
    assert scene.sees(CAT, BOB)["known_cards"] == scene.sees(None, BOB)["known_cards"] == []


def test_only_you_see_a_face_down_entity_that_you_look_at():
    scene = table([HERALD], [3, spell("Peek", "Look at a chosen rival's face-down Entity.")])
    scene.play("place Herald", "end", "place Plain 3", "cast Peek on Ann")
    assert [scene.sees(seat, ANN)["face_down"] for seat in (BOB, CAT, None)] == ["Herald", None, None]
