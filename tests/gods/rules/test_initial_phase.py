"""Prayer, entering the battle, and Spells cast blind."""

import pytest

from tests.gods.scene import ANN, BLESS, BOB, BOLT, CAT, DAN, PEBBLE, SWORD, WARD, Seat, battle, entity, spell, table


def test_choices_go_clockwise_from_the_first_player():
    scene = table([], [], [], [], first=CAT)
    order = []
    for _ in range(4):
        order.append(scene.to_move)
        scene.play("pray")
    assert order == [CAT, DAN, ANN, BOB]


def test_a_player_places_an_entity_or_prays():
    assert set(table([3, 3, 4, SWORD, BLESS]).moves) == {"place Plain 3", "place Plain 4", "pray"}


def test_choices_are_open():
    seen = table([3], [3]).play("pray", "place Plain 3").game.view(None).to_dict()
    assert (seen["praying"], seen["battling"]) == ([ANN], [BOB])


def test_prayer_draws_five_cards_at_once_and_ends_the_turn():
    scene = table(Seat([3, BLESS], deck=[SWORD])).play("pray", "draw Sword")
    assert scene.hand(ANN) == ["Bless", *["Pebble"] * 4, "Plain 3", "Sword"]
    assert scene.to_move == BOB


def test_a_praying_player_has_no_turn_in_the_battle():
    scene = battle([BLESS], [3], [3, BLESS])
    assert scene.to_move == BOB
    assert scene.play("end", "cast Bless", "end").to_move == BOB


def test_a_player_with_no_entity_must_pray_and_is_still_asked():
    scene = table([3], [BLESS, SWORD]).play("pray")
    assert (scene.to_move, scene.moves) == (BOB, ["pray"])


def test_a_forced_prayer_looks_like_a_chosen_one():
    def seen_by_bob(held, undrawn):
        game = table(Seat([held], deck=[undrawn])).live()
        game.play("pray")
        view = game.view(BOB)
        return view.to_dict()["players"], view.history

    assert seen_by_bob(3, BLESS) == seen_by_bob(BLESS, 3)


def test_after_placing_only_spells_can_be_played():
    priest = entity("Priest", 3, "Active: +1 Faith.")
    horse = entity("Horse", 2, "As an Accessory: +2 Faith.")
    scene = table([priest, horse, SWORD, BLESS]).play("place Priest")
    assert set(scene.moves) == {"cast Bless", "end"}


def test_a_spells_active_ability_waits_for_the_battle_too():
    scene = table([3, spell("Chant", "Active: +1 Faith.")], [3]).play("place Plain 3", "cast Chant")
    assert scene.moves == ["end"]
    assert "use Chant" in scene.play("end", "place Plain 3", "end", "pray").moves


def test_blind_changes_show_at_the_reveal():
    scene = table([5, BLESS, BLESS], [4, BOLT])
    scene.play("place Plain 5", "cast Bless", "cast Bless", "end", "place Plain 4", "cast Bolt on Ann")
    assert scene.sees(BOB, ANN)["faith"] is None
    assert scene.play("end", "pray").faiths == [6, 4, 0]


def test_a_blind_change_counts_in_full_against_the_hidden_faith():
    scene = table([2, BLESS], [4, BOLT]).play(
        "place Plain 2", "end", "place Plain 4", "cast Bolt on Ann", "end", "pray"
    )
    assert scene.play("cast Bless").faiths[ANN] == 1


def test_a_blind_spell_can_aim_only_at_entities_already_placed():
    scene = table([3, BOLT], [3, BOLT], [3]).play("place Plain 3")
    assert scene.ways("cast") == set()
    assert scene.play("end", "place Plain 3").ways("cast") == {"cast Bolt on Ann"}


def test_each_rival_means_those_already_placed():
    scene = table([3], [3, spell("Fog", "Each rival gets -1 Faith.")], [3])
    scene.play("place Plain 3", "end", "place Plain 3", "cast Fog", "end", "place Plain 3", "end")
    assert scene.faiths == [2, 3, 3]


@pytest.mark.parametrize(
    "text",
    [
        "If you lead, draw 1 card.",
        "If you trail, draw 1 card.",
        "If you are a Hero, +1 Faith.",
        "A chosen Hero rival gets -1 Faith.",
        "Each Hero rival gets -1 Faith.",
        "Draw 1 card for each Hero battler.",
        "If there is at least 1 Hero rival, draw 1 card.",
        "A chosen rival with the highest Faith gets -1 Faith.",
        "A chosen rival with the lowest Faith discards 1 card.",
        "Set a chosen rival's Faith to 1.",
        "Swap Faith with a chosen rival.",
        "Destroy a chosen rival's Entity.",
        "Return a chosen rival's Entity to its owner's hand.",
        "Replace your Entity.",
        "+1 Faith. You may destroy each rival's Entity.",
    ],
)
def test_a_spell_that_reads_or_removes_an_entity_waits_for_the_battle(text):
    scene = table([entity("Hero", 3, tags="Hero")], [3, 4, spell("Test", text)]).play("place Hero", "end")
    assert not scene.play("place Plain 3").ways("cast Test")
    assert scene.play("end", "pray", "end").ways("cast Test")


@pytest.mark.parametrize(
    "text",
    [
        "Draw 1 card.",
        "Convert 1 Follower.",
        "Silence a chosen rival.",
        "Each opponent cannot cast Spells.",
        "Look at a chosen rival's face-down Entity.",
        "Steal 1 Follower from a chosen opponent with the most Followers.",
        "Fetch a Spell from your deck.",
        "+1 Faith for each rival.",
    ],
)
def test_other_spells_can_be_cast_blind(text):
    assert table([3], [3, spell("Test", text)]).play("place Plain 3", "end", "place Plain 3").ways("cast Test")


def test_a_face_down_entitys_constant_is_off():
    censor = entity("Censor", 3, "Constant: each opponent cannot cast Spells. Shield this Entity.")
    scene = table([censor], [3, BOLT]).play("place Censor", "end", "place Plain 3")
    assert "cast Bolt on Ann" in scene.moves
    assert not scene.play("end", "pray", "end").ways("cast")


def test_a_blind_shield_works_at_once():
    scene = table([3, WARD], [3, BOLT]).play("place Plain 3", "cast Ward", "end", "place Plain 3")
    assert scene.moves == ["end"]


def test_a_blind_spells_constant_works_as_soon_as_the_card_is_in_play():
    scene = table([3, spell("Vigil", "Constant: each opponent cannot cast Spells.")], [3, BLESS])
    assert scene.play("place Plain 3", "cast Vigil", "end", "place Plain 3").moves == ["end"]


def test_nobody_is_defeated_before_the_reveal():
    scene = table([5], [0, PEBBLE]).play("place Plain 5", "end", "place Plain 0", "cast Pebble", "end", "pray")
    assert scene.battlers == [ANN, BOB]


def test_if_all_pray_the_followers_stay_and_the_marker_passes():
    scene = table(island=2).play("pray", "pray", "pray", "roll 3")
    assert (scene.round, scene.first, scene.to_move) == (2, BOB, BOB)
    assert (scene.island, scene.reserves) == (5, [0, 0, 0])
