"""Where card engines have gone wrong."""

import pytest

import mythtable
from tests.gods.scene import (
    ANN,
    BLESS,
    BOB,
    BOLT,
    CAT,
    DOOM,
    HEX,
    PEBBLE,
    SWORD,
    WARD,
    Seat,
    accessory,
    battle,
    casting,
    entity,
    new_game_with,
    spell,
    table,
)


@pytest.mark.parametrize("observer", [BOB, CAT, None])
def test_a_face_down_card_does_not_leak_through_the_log_a_hint_or_the_move_list(observer):
    dragon = entity("Dragon", 9, "Constant: shield this Entity. Each rival cannot cast Spells.", "Monster")
    bob = [3, BOLT, BOLT, DOOM, spell("Hunt", "A chosen Monster rival gets -1 Faith.")]

    def all_that_is_seen(placed):
        game = table([dragon, 0, BLESS], bob).live()
        seen = []
        for move in (f"place {placed}", "cast Bless", "end", "place Plain 3", "cast Bolt on Ann"):
            game.play(move)
            view = game.view(observer)
            explained = [view._knowledge.explain(one).with_move(one) for one in view.moves]
            hints = [view._knowledge.question(), *explained] if view.moves else []
            seen += [view.to_dict(), view.history, hints, view.sample(1).position()]
        for move in ("cast Hunt on Ann", "cast Doom on Ann", "cast Bolt on Cat"):
            with pytest.raises(mythtable.IllegalMove) as refused:
                game.play(move)
            seen.append(str(refused.value))
        return seen

    assert all_that_is_seen("Dragon") == all_that_is_seen("Plain 0")


@pytest.mark.parametrize(
    "text",
    [
        "a chosen rival gets -1 Faith",
        "a chosen Monster battler gets -1 Faith. Silence that battler",
        "swap Faith with a chosen rival",
        "destroy a chosen Accessory",
        "move a chosen Accessory to a chosen battler",
        "discard 2 cards",
        "discard 1 card at random",
        "fetch an Entity from your discard pile",
        "fetch an Entity from your deck",
        "replace this Entity",
    ],
)
def test_a_mandatory_choice_with_no_option_does_not_hang(text):
    scene = battle([entity("Lonely", 3, f"On Play: {text}. Summon 1 Follower.")])
    if scene.moves == ["pass"]:  # a secret choice is asked even when it is empty
        scene.play("pass")
    assert (scene.island, scene.faiths, scene.moves) == (1, [3, 0, 0], ["end"])


def test_a_one_off_bonus_does_not_keep_recalculating():
    once = entity("Once", 1, "On Play: +1 Faith for each Follower on the Island.")
    scene = battle([once, spell("Call", "Summon 5 Followers.")], [1], island=2)
    assert scene.play("cast Call").faiths[ANN] == 3


@pytest.mark.parametrize(
    "text",
    ["Draw -1 card.", "Summon -2 Followers.", "Set your Faith to -1.", "Active (sacrifice -1 Follower): +1 Faith."],
)
def test_a_negative_amount_cannot_be_written(text):
    with pytest.raises(mythtable.BadDeck, match=r"'-\d' does not fit"):
        new_game_with(spell("Test", text))


def test_taking_more_than_there_is_does_not_reverse_a_later_effect():
    text = "Kill 5 Followers on the Island. Convert 1 Follower. Steal 2 Followers from each rival. Summon 1 Follower."
    scene = casting(text, island=1).play("cast Test")
    assert (scene.island, scene.graveyard, scene.reserves) == (1, 1, [0, 0, 0])


def test_a_short_hand_is_not_drawn_up_to_the_limit():
    assert battle([3, BLESS], [3]).play("end").hand(ANN) == ["Bless"]


@pytest.mark.parametrize(
    "text",
    [
        "Draw 0 cards.",
        "Discard 0 cards.",
        "Convert 0 Followers.",
        "Convert 1 Follower for each Follower in the Graveyard.",
        "Discard 1 card for each Follower in the Graveyard.",
        "Convert 1 Follower for each rival, up to 0.",
        "If there are at most 0 Followers on the Island, convert 1 Follower.",
    ],
)
def test_0_is_not_read_as_any(text):
    scene = battle([3, spell("Test", text), SWORD], [3], island=2).play("cast Test")
    assert (scene.island, scene.hand(ANN), "end" in scene.moves) == (2, ["Sword"], True)


def test_0_is_a_faith_to_set_and_a_number_of_uses():
    scene = casting("Set a chosen rival's Faith to 0.", ann=entity("Idle", 3, "Active (0 times a round): +1 Faith."))
    assert (scene.play("cast Test on Bob").faiths, scene.moves) == ([3, 0, 5], ["end"])


def test_you_on_an_accessory_is_its_player_and_not_its_wearer():
    gift = accessory("Gift", "On Play: draw 1 card. The wearer converts 1 Follower.")
    scene = battle([3, gift], [3], island=1).play("equip Gift on Bob")
    assert (scene.hand_sizes[:2], scene.reserves) == ([1, 0], [0, 1, 0])


def test_a_taken_accessory_still_belongs_to_its_owner():
    wand = accessory("Wand", "+2 Faith. Active: draw 1 card.")
    scene = battle([3, wand], [3, spell("Theft", "Move each Accessory to your Entity.")])
    scene.play("equip Wand on Ann", "end", "cast Theft")
    assert (scene.faiths, scene.moves) == ([3, 5, 0], ["end"])
    scene.finish()
    assert (scene.discards(ANN), scene.discards(BOB)) == (["Plain 3", "Wand"], ["Plain 3", "Theft"])


def test_a_returned_accessory_goes_to_its_owner_and_not_its_wearer():
    scene = battle([3, HEX], [3, spell("Gust", "Return each Accessory to its owner's hand.")])
    scene.play("equip Hex on Bob", "end", "cast Gust")
    assert (scene.hand(ANN), scene.hand(BOB), scene.faiths) == (["Hex"], [], [3, 3, 0])


def test_a_card_on_the_table_is_not_shuffled_into_the_deck():
    flask = accessory("Flask", "Active (spend this card): +1 Faith.")
    ann = Seat([3, SWORD, flask, BLESS, spell("Study", "Draw 9 cards.")], discards=[PEBBLE] * 5, pebbles=0)
    scene = battle(ann, [3]).play("equip Sword on Ann", "equip Flask on Ann", "use Flask", "cast Bless", "cast Study")
    assert (scene.hand(ANN), scene.deck(ANN)) == (["Pebble"] * 5, [])


def test_nothing_outlives_its_round():
    spite = spell("Spite", "Silence each rival. Each rival cannot cast Spells and each rival cannot play Accessories.")
    priest = entity("Priest", 3, "Constant: +1 Faith. Active: +1 Faith.")
    scene = battle([3, 3, BOLT, BLESS, WARD, spite, HEX], [priest, priest, BOLT, SWORD], first=BOB)
    scene.play("use Priest", "end", "cast Bolt on Bob", "cast Bless", "cast Ward", "cast Spite", "equip Hex on Bob")
    scene.finish().play("pray", "place Plain 3", "end", "place Priest", "end")
    assert scene.faiths == [3, 4, 0]
    scene.play("end")
    assert scene.battlers == [BOB]
    assert {"use Priest", "equip Sword on Bob"} <= set(scene.moves)


def test_a_shield_a_ban_on_spells_and_the_count_of_spells_do_not_outlive_their_round():
    ban = spell("Ban", "Each opponent cannot cast Spells.")
    echo = spell("Echo", "A chosen rival gets -1 Faith for each Spell cast this round.")
    scene = battle([5, 5, WARD, ban], [3, 3, echo]).play("cast Ward", "cast Ban").finish()
    scene.play("place Plain 3", "end", "pray", "place Plain 5", "end", "cast Echo on Ann")
    assert scene.faiths == [4, 3, 0]


def test_a_change_in_the_final_phase_does_not_reach_the_next_round():
    scene = battle([entity("Hero", 5, "Victory: +5 Faith."), 3]).finish()
    assert scene.play("pray", "pray", "place Plain 3", "end").faiths[ANN] == 3


def test_the_turn_skips_a_defeated_player():
    scene = battle([1], [5], [5, PEBBLE]).play("end", "end", "cast Pebble", "end")
    assert scene.to_move == BOB


def test_the_turn_leaves_a_player_who_loses_their_entity_in_it():
    scene = battle([9, spell("Exit", "Return your Entity to your hand."), BLESS], [3], [3]).play("cast Exit")
    assert scene.to_move == BOB


def test_the_first_turn_skips_a_player_defeated_at_the_reveal():
    slayer = entity("Slayer", 3, "On Play: destroy a chosen rival with the highest Faith.")
    assert battle([9], [3], [slayer]).to_move == BOB


@pytest.mark.parametrize(
    "copied",
    [lambda game: game.copy()._state, lambda game: game.state.copy(), lambda game: game.view(ANN).sample(1)._state],
    ids=["game", "state", "sample"],
)
def test_a_copy_shares_nothing_with_its_original(copied):
    text = (
        "Convert 1 Follower. Kill 1 Follower on the Island. +9 Faith. Silence each rival. Look at each rival's hand."
        " Each rival discards 1 card. Return each Accessory. Fetch a card from your discard pile. Draw 2 cards."
    )
    ann = Seat([3, SWORD, spell("Storm", text)], discards=[BLESS])
    game = battle(ann, [3, BLESS, HEX], island=3).play("equip Sword on Ann").game
    before = game.position()
    twin = copied(game)
    while twin.round == 1:
        twin.apply(twin.chance_outcomes()[0][0] if twin.is_chance else twin.moves()[0])
    assert twin.graveyard == 1
    assert game.position() == before


def test_two_copies_of_a_card_share_nothing():
    scene = battle([3, SWORD, SWORD, spell("Rust", "Destroy a chosen Accessory.")], [3])
    scene.play("equip Sword on Ann", "equip Sword on Bob", "cast Rust on Ann's Sword #2")
    assert scene.faiths == [5, 3, 0]


def test_many_choices_with_no_target_for_the_last_do_not_hang():
    fussy = spell("Fussy", "Silence a chosen battler. " * 20 + "Destroy a chosen Accessory.")
    assert battle([3, fussy], [3], [3], [3], [3]).moves == ["end"]
