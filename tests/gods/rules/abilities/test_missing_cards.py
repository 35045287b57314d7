"""Abilities that speak of a card that is not there, or is there no longer."""

import pytest

from mythtable.gods.cards import compiler, dead_text
from tests.gods.rules.abilities.scenes import battle, cast, hero, table, trick
from tests.gods.scene import ANN, BLESS, BOB, CAT, DOOM, RING, SWORD, Seat, accessory


@pytest.mark.parametrize(
    "text",
    [
        "Each player discards one of their Accessories in play.",
        "For each rival, destroy an Accessory on that rival.",
    ],
)
def test_without_an_accessory_to_choose_the_entity_is_not_taken_for_it(text):
    assert cast(text).battlers == [ANN, BOB, CAT]


def test_nor_is_it_in_a_text_that_needs_no_events():
    scene = battle([3, trick("Silence a chosen rival. You may destroy a chosen Accessory.")], [4], [5])
    assert scene.play("cast Trick on Bob", "accept").battlers == [ANN, BOB, CAT]


def test_an_accessory_that_could_not_be_chosen_has_no_owner():
    scene = battle(
        [hero("Whenever a rival is defeated, destroy an Accessory. Its owner draws a card."), DOOM], [4], [5]
    )
    assert scene.play("cast Doom on Bob").hand_sizes == [0, 0, 0]


@pytest.mark.parametrize(
    ("answers", "faith"), [(["decline"], 6), (["accept", "choose Ann's Ring", "accept"], 9)], ids=["declined", "all"]
)
def test_any_number_of_cards_ends_at_the_first_no_or_the_last_card(answers, faith):
    text = "Destroy any number of Accessories on your Entity. It gains 3 Faith for each Accessory destroyed this way."
    scene = battle([3, SWORD, RING, trick(text)], [4]).play("equip Sword on Ann", "equip Ring on Ann", "cast Trick")
    assert scene.play(*answers).moves == ["end"]
    assert scene.faiths[ANN] == faith
    assert not [note for note in scene.notes if note[0] == "unpaid"]


def test_a_destroyed_accessory_has_the_faith_that_it_gave():
    scene = battle([3, SWORD, trick("Destroy a chosen Accessory. Gain Faith equal to its Faith.")], [4])
    assert scene.play("equip Sword on Bob", "cast Trick on Ann's Sword").faiths == [5, 4, 0]


def test_a_destroyed_entity_has_the_faith_that_it_had():
    text = "Constant: +1 Faith. When this Entity is destroyed, draw cards equal to this Entity's Faith."
    scene = battle([9, DOOM], [hero(text, 2)], [5]).play("cast Doom on Bob")
    assert (scene.hand_sizes[BOB], scene.faiths) == (3, [9, 0, 5])


def test_a_defeated_entity_has_the_faith_that_it_had():
    scene = battle([hero("Defeat: draw cards equal to your Faith.", 1), SWORD], [9]).play("equip Sword on Ann")
    assert scene.finish().hand_sizes[ANN] == 3


@pytest.mark.parametrize("text", ["Return this card to your hand.", "Destroy this card. Draw a card."])
def test_a_copied_spell_does_not_remove_the_card_that_copies_it(text):
    scene = battle([hero("Whenever you cast a Spell, copy it."), trick(f"+1 Faith. {text}")], [4])
    assert scene.play("cast Trick").faiths == [7, 4, 0]


def test_cards_that_leave_together_still_guard_each_other():
    guard = accessory("Guard", "Your other Accessories cannot be destroyed.")
    scene = battle([3, guard, SWORD, trick("Destroy all Accessories.")], [4])
    assert scene.play("equip Guard on Ann", "equip Sword on Ann", "cast Trick").faiths[ANN] == 5


def test_a_card_sees_those_go_that_leave_with_it():
    watcher = hero("Whenever an Entity is destroyed, draw a card.")
    scene = cast("Destroy each rival's Entity.", bob=[watcher])
    assert scene.hand_sizes[BOB] == 2


def test_a_spell_that_waits_for_the_reveal_can_be_cast_before_it():
    text = "At the start of the battle, the rival with the highest Faith gets -2 Faith."
    scene = table([3, trick(text)], [4], [5]).play("place Plain 3", "cast Trick", "end")
    assert scene.play("place Plain 4", "end", "place Plain 5", "end").faiths == [3, 4, 3]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("Defeat: return a chosen Accessory you control to your hand.", "stay where they are"),
        ("When this Entity is defeated, return each of your Accessories to your hand.", "stay where they are"),
        ("When this Entity is destroyed, put an Entity from your hand into play.", "does nothing"),
    ],
)
def test_what_a_defeated_player_cannot_do_is_dead_text(text, why):
    (mistake,) = dead_text.in_text(text, "Entity", *compiler.compile_text(text, "Entity", ()))
    assert why in mistake.message


def test_nothing_lasts_on_an_accessory_that_could_not_be_chosen():
    scene = battle([hero("Whenever a rival casts a Spell, double the Faith of an Accessory.")], [5, BLESS])
    assert scene.play("end", "cast Bless").faiths == [5, 7, 0]


def test_the_end_of_a_turn_does_not_make_a_lasting_effect_forget_its_card():
    scene = battle([5, SWORD, trick("Choose an Accessory. At the end of your turn, destroy it.")], [4])
    assert scene.play("equip Sword on Bob", "cast Trick on Ann's Sword", "end").faiths == [5, 4, 0]


def test_faith_is_not_set_to_that_of_nobody():
    scene = battle([hero("On Play: your Faith becomes equal to a chosen Beast rival's Faith.")], [4])
    assert scene.faiths == [5, 4, 0]


@pytest.mark.parametrize("deed", ["kill 2 Followers on the Island", "destroy an Accessory"])
def test_an_offer_that_buys_something_needs_all_that_it_names(deed):
    text = f"You may {deed}. If you do, +2 Faith."
    lacking = cast(text, island=1)
    assert (lacking.moves, lacking.island, lacking.faiths[ANN]) == (["end"], 1, 3)
    enough = battle([3, RING, trick(text)], [4], island=2).play("equip Ring on Bob", "cast Trick", "accept")
    assert enough.faiths[ANN] == 5


@pytest.mark.parametrize(("rival", "offered"), [(9, True), (hero("Constant: shield this Entity.", 9), False)])
def test_nobody_pays_to_move_a_card_that_has_nowhere_to_go(rival, offered):
    text = "At the end of the wearer's turn, that player may discard a card to move this to another Entity."
    scene = battle([rival, accessory("Burden", text)], [9, RING]).play("equip Burden on Bob", "end", "end")
    assert ("accept" in scene.moves) == offered


@pytest.mark.parametrize("test", ["If it is a Spell, draw a card. Otherwise,", "If it is not a Spell,"])
@pytest.mark.parametrize(("discards", "bonus"), [([RING], 1), ([], 0)])
def test_no_card_is_neither_a_spell_nor_anything_else(test, discards, bonus):
    text = f"Reveal the top card of your deck. {test} +1 Faith. Summon 1 Follower."
    scene = battle(Seat([3, trick(text), *[SWORD] * 8], pebbles=0, discards=discards), [4]).play("cast Trick")
    assert (scene.bonus(ANN), scene.island) == (bonus, 1)
