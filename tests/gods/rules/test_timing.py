"""When abilities act, and in which order. The Final Phase."""

import pytest

from tests.gods.scene import (
    ANN,
    BLESS,
    BOB,
    CAT,
    DOOM,
    HEX,
    PEBBLE,
    SWORD,
    Seat,
    accessory,
    battle,
    entity,
    spell,
    table,
)

EVERY_ENDING = "Victory: summon 1 Follower. Defeat: summon 1 Follower. At the end of the round: summon 1 Follower."


def triggers(scene, *moves):
    """The card and the timing of each ability that acts during these moves."""
    game = scene.live()
    for move in moves:
        game.play(move)
    facts = [dict(event.facts) for event in game.view(None).history if event.kind == "trigger"]
    return [(fact["card"], fact["when"]) for fact in facts]


# On Play


def test_on_play_waits_for_the_reveal():
    scene = table([entity("Herald", 3, "On Play: summon 2 Followers.")]).play("place Herald", "end", "pray")
    assert scene.island == 0
    assert scene.play("pray").island == 2


@pytest.mark.parametrize(("first", "reserves"), [(ANN, [2, 1, 0]), (BOB, [0, 2, 1]), (CAT, [1, 0, 2])])
def test_on_play_goes_clockwise_from_the_first_player(first, reserves):
    preacher = entity("Preacher", 3, "On Play: convert 2 Followers.")
    assert battle([preacher], [preacher], [preacher], island=3, first=first).reserves == reserves


def test_constants_are_on_before_any_on_play():
    boaster = entity("Boaster", 4, "On Play: if you lead, summon 1 Follower.")
    assert battle([boaster], [entity("Giant", 1, "Constant: +3 Faith.")]).island == 0
    assert battle([boaster], [entity("Giant", 1, "Constant: +2 Faith.")]).island == 1


@pytest.mark.parametrize("removal", ["destroy", "return", "silence"])
def test_on_play_skips_a_source_that_has_gone(removal):
    quick = entity("Quick", 3, f"On Play: {removal} each rival's Entity.")
    herald = entity("Herald", 3, "On Play: summon 1 Follower.")
    assert battle([quick], [herald], first=ANN).island == 0
    assert battle([quick], [herald], first=BOB).island == 1


def test_an_accessorys_on_play_resolves_when_it_is_equipped():
    scene = battle([3, accessory("Horn", "+1 Faith. On Play: summon 1 Follower.")], [3]).play("equip Horn on Bob")
    assert (scene.island, scene.faiths) == (1, [3, 4, 0])


def test_an_ability_without_may_is_mandatory():
    assert battle([entity("Fool", 3, "On Play: discard 1 card."), BLESS, SWORD], [3]).moves == [
        "discard Bless",
        "discard Sword",
    ]


@pytest.mark.parametrize(("answer", "island", "faith"), [("accept", 1, 6), ("decline", 0, 5)])
def test_may_covers_its_own_sentence(answer, island, faith):
    scene = battle([entity("Monk", 3, "On Play: you may summon 1 Follower and +1 Faith. +2 Faith.")], [3])
    assert scene.moves == ["accept", "decline"]
    assert (scene.play(answer).island, scene.faiths[ANN]) == (island, faith)


def test_the_rest_of_a_card_waits_for_its_choices():
    scene = battle([3, spell("Tax", "Each rival discards 1 card. Summon 1 Follower.")], [3, BLESS, SWORD])
    scene.play("cast Tax")
    assert (scene.to_move, scene.island) == (BOB, 0)
    scene.play("discard Sword")
    assert (scene.to_move, scene.island) == (ANN, 1)


# Active


def priest(terms=""):
    return entity("Priest", 3, f"Active {terms}: +1 Faith.")


@pytest.mark.parametrize(
    ("terms", "uses"), [("", 1), ("(once a round)", 1), ("(twice a round)", 2), ("(3 times a round)", 3)]
)
def test_an_active_ability_is_used_once_a_round_unless_it_names_a_number(terms, uses):
    scene = battle([priest(terms)], [3]).play(*["use Priest"] * uses)
    assert (scene.faiths[ANN], scene.moves) == (3 + uses, ["end"])


def test_a_new_turn_brings_no_new_use():
    scene = battle([priest()], [4]).play("use Priest", "end", "end")
    assert (scene.to_move, scene.moves) == (ANN, ["end"])


def test_only_its_player_uses_an_active_ability():
    scene = battle([3, accessory("Wand", "Active: +1 Faith.")], [3]).play("equip Wand on Bob", "end")
    assert scene.moves == ["end"]
    assert scene.play("end", "use Wand").faiths == [3, 4, 0]


def test_each_copy_has_its_own_use():
    wand = accessory("Wand", "Active: +1 Faith.")
    scene = battle([3, wand, wand], [3]).play("equip Wand on Ann", "equip Wand on Ann", "use Wand")
    assert scene.play("use Wand #2").faiths[ANN] == 5


def test_two_active_abilities_on_a_card_are_used_apart():
    scene = battle([entity("Twin", 3, "Active: +1 Faith. Active: summon 1 Follower.")], [3]).play("use Twin (2)")
    assert (scene.island, scene.ways("use")) == (1, {"use Twin (1)"})


def test_a_discard_cost_is_paid_before_the_effect():
    scene = battle([priest("(discard 2 cards)"), BLESS, SWORD, HEX], [3]).play("use Priest", "discard Hex")
    assert scene.faiths[ANN] == 3
    scene.play("discard Bless")
    assert (scene.faiths[ANN], scene.hand(ANN), scene.discards(ANN)) == (4, ["Sword"], ["Bless", "Hex"])


@pytest.mark.parametrize(("cards", "reserve", "usable"), [(2, 2, True), (1, 2, False), (2, 1, False)])
def test_an_active_ability_needs_its_whole_cost(cards, reserve, usable):
    ann = Seat([priest("(discard 2 cards and sacrifice 2 Followers)"), *[PEBBLE] * cards], reserve=reserve)
    assert ("use Priest" in battle(ann, [3]).moves) is usable


def test_spending_a_card_takes_it_out_of_play_and_its_effect_still_resolves():
    flask = accessory("Flask", "+1 Faith. Active (spend this card, twice a round): +3 Faith.")
    scene = battle([3, flask], [3]).play("equip Flask on Ann", "use Flask")
    assert (scene.faiths[ANN], scene.moves, scene.discards(ANN)) == (6, ["end"], [])
    assert "Flask" in scene.finish().discards(ANN)


def test_spending_your_entity_is_defeat():
    scene = battle([entity("Martyr", 9, "Active (spend this card): convert 1 Follower.")], [3], [3], island=2)
    scene.play("use Martyr")
    assert (scene.reserves[ANN], scene.battlers, scene.to_move) == (1, [BOB, CAT], BOB)


def test_an_active_ability_needs_a_legal_target():
    assert battle([entity("Archer", 3, "Active: a chosen rival gets -1 Faith.")]).moves == ["end"]


# The Final Phase


def test_victory_then_defeat_then_the_end_of_the_round_each_clockwise_from_the_first_player():
    ann, bob, cat = ([entity(name, faith, EVERY_ENDING)] for name, faith in (("A", 5), ("B", 1), ("C", 1)))
    assert triggers(battle(ann, bob, cat, first=CAT), "end", "end", "end", "end") == [
        ("A", "Victory"),
        ("C", "Defeat"),
        ("B", "Defeat"),
        *((name, "At the end of the round") for name in "CAB"),
    ]


def test_one_players_abilities_go_in_the_order_played():
    text = "Victory: summon 1 Follower."
    scene = battle([entity("Hero", 5, text), accessory("Cup", text), spell("Ode", text), accessory("Urn", text)])
    played = triggers(scene, "equip Urn on Ann", "cast Ode", "equip Cup on Ann", "end")
    assert [name for name, _ in played] == ["Hero", "Urn", "Ode", "Cup"]


def test_ruling_an_accessory_takes_its_place_in_the_order_from_its_player():
    text = "At the end of the round: summon 1 Follower."
    scene = battle([3, accessory("Cup", text)], [entity("Hero", 3, text)])
    assert [name for name, _ in triggers(scene, "equip Cup on Bob", "end", "end", "end")] == ["Cup", "Hero"]


def test_defeat_waits_for_the_final_phase():
    scene = battle([entity("Martyr", 1, "Defeat: convert 1 Follower.")], [3], island=3).play("end")
    assert scene.reserves == [0, 0, 0]
    assert scene.play("end").reserves == [1, 2, 0]


def test_tied_players_get_neither_victory_nor_defeat_but_those_out_earlier_get_defeat():
    ann, bob, cat = ([entity(name, faith, EVERY_ENDING)] for name, faith in (("A", 1), ("B", 4), ("C", 4)))
    assert triggers(battle(ann, bob, cat), "end", "end", "end") == [
        ("A", "Defeat"),
        *((name, "At the end of the round") for name in "ABC"),
    ]


def test_victory_and_defeat_on_an_accessory_follow_its_wearer_and_serve_its_player():
    wager = accessory("Wager", "Victory: draw 2 cards. Defeat: draw 1 card.")
    assert battle([1, wager], [5]).play("equip Wager on Bob").finish().hand_sizes[:2] == [2, 0]
    assert battle([5, wager], [1]).play("equip Wager on Bob").finish().hand_sizes[:2] == [1, 0]


def test_victory_and_defeat_on_a_spell_follow_its_caster():
    vow = spell("Vow", "Victory: draw 2 cards. Defeat: draw 1 card.")
    assert battle([5, vow], [3]).play("cast Vow").finish().hand_sizes[ANN] == 2
    assert battle([1, vow], [3]).play("cast Vow").finish().hand_sizes[ANN] == 1


def test_a_destroyed_entity_is_out_of_play_so_only_its_accessories_get_defeat():
    scene = battle([entity("Hero", 3, EVERY_ENDING), accessory("Urn", "Defeat: draw 1 card.")], [3, DOOM])
    assert triggers(scene, "equip Urn on Ann", "end", "cast Doom on Ann", "end") == [("Urn", "Defeat")]


def test_a_card_destroyed_in_the_final_phase_loses_its_later_abilities():
    wrecker = entity("Wrecker", 1, "Defeat: destroy the winner's Entity.")
    scene = battle([wrecker], [entity("Hero", 3, EVERY_ENDING)])
    assert triggers(scene, "end", "end") == [("Hero", "Victory"), ("Wrecker", "Defeat")]


def test_the_winner_takes_what_is_on_the_island_after_all_abilities():
    spoiler = entity("Spoiler", 1, "At the end of the round: kill 3 Followers on the Island.")
    scene = battle([entity("Hero", 5, "Victory: summon 2 Followers.")], [spoiler], island=2).finish()
    assert (scene.reserves, scene.island, scene.graveyard) == ([1, 0, 0], 0, 3)


def test_after_a_tie_the_next_roll_adds_to_the_island():
    scene = battle([3, 3], [3], island=2).play("end", "end", "roll 3")
    assert scene.island == 5
    assert scene.play("pray", "pray", "place Plain 3", "end", "end").reserves == [5, 0, 0]


def test_played_cards_wait_on_the_table_until_cleanup():
    scene = battle([3, BLESS, SWORD], [3]).play("cast Bless", "equip Sword on Ann")
    assert scene.discards(ANN) == []
    assert scene.finish().discards(ANN) == ["Bless", "Plain 3", "Sword"]


def test_the_marker_passes_to_the_left_whoever_won():
    assert battle([3], [9], [1], first=CAT).finish().first == ANN


def test_no_cards_are_drawn_between_rounds():
    assert battle([3, BLESS], [4], [5]).finish().hand_sizes == [1, 0, 0]
