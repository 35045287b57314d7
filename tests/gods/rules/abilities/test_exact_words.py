"""A word that narrows or dates what a card says is obeyed, or the card is refused."""

import pytest

from mythtable.gods.cards.compiler import compile_text
from mythtable.gods.cards.language.mistakes import Misworded
from tests.gods.rules.abilities.scenes import battle, cast, hero, trick
from tests.gods.scene import ANN, BOB, BOLT, HEX, PEBBLE, SWORD, accessory

BANNER = "The wearer cannot be chosen by opponents' Spells or abilities."


@pytest.mark.parametrize(
    ("card_type", "faith", "text"),
    [
        ("Accessory", 0, "The wearer counts as a God. On Play: If it was already a God, draw a card."),
        ("Accessory", 0, "On Play: If the wearer is already shielded, draw a card. Constant: Shield the wearer."),
        ("Accessory", 2, "On Play: If the wearer already has 5 or more Faith, draw a card."),
        ("Entity", 3, "Whenever you gain Faith, if you were already leading, draw a card."),
        ("Spell", 0, "Gain 3 Faith. If you already lead, draw a card."),
        ("Spell", 0, "Gain 3 Faith. If you were trailing, draw a card."),
        ("Spell", 0, "Gain 3 Faith, and if you were already leading, draw a card."),
        ("Spell", 0, "A chosen rival gets -3 Faith. If its Faith was 5 or more, draw a card."),
        ("Spell", 0, "Silence a rival. Draw a card. If it was already silenced, draw a card."),
        ("Spell", 0, "Silence a rival. Each player who was already silenced discards a card."),
        ("Spell", 0, "Each rival gets -2 Faith. Each rival who was leading discards a card."),
        ("Spell", 0, "Each rival gets -2 Faith. Draw a card for each rival who is already trailing."),
        ("Spell", 0, "Summon 2 Followers. If there are already 3 or more Followers on the Island, draw a card."),
        ("Spell", 0, "Convert a Follower. If you already have 3 or more Followers, gain 2 Faith."),
    ],
)
def test_asking_how_things_were_before_the_card_changed_them_is_refused(card_type, faith, text):
    with pytest.raises(Misworded) as refused:
        compile_text(text, card_type, ("god",), faith=faith)
    assert "before a change" in refused.value.mistakes[0].message


@pytest.mark.parametrize(
    ("text", "drawn"),
    [
        ("If you already lead, draw a card. Gain 3 Faith.", 0),
        ("Gain 3 Faith. If you are still trailing, draw a card.", 0),
        ("Gain 1 Faith. If you are still trailing, draw a card.", 1),
    ],
)
def test_a_test_of_how_things_are_runs(text, drawn):
    assert cast(text).hand_sizes[ANN] == drawn


@pytest.mark.parametrize("guard", ["Shield the wearer.", BANNER])
@pytest.mark.parametrize(
    "text",
    [
        "Return every Accessory on a chosen Entity to its owner's hand.",
        "Destroy an Accessory on target Entity.",
        "Destroy each Accessory on a chosen rival's Entity.",
        "Choose an Entity. Destroy all Accessories on it.",
        "Choose a rival Entity. Its controller discards a card.",
        "The controller of target Entity discards a card.",
        "Look at the hand of the controller of a chosen Entity.",
        "Draw a card for each Accessory on a chosen Entity.",
        "Choose an Entity. If it is a God, draw a card.",
        "Silence target Entity.",
    ],
)
def test_a_guarded_entity_cannot_be_chosen_for_anything(text, guard):
    scene = battle([9, accessory("Guard", guard), SWORD], [4, trick(text)], [hero("", tags="God")])
    scene.play("equip Guard on Ann", "equip Sword on Cat", "end")
    assert "cast Trick on Cat" in scene.moves
    assert "cast Trick on Ann" not in scene.moves


def test_a_shield_does_not_stop_the_choice_of_its_player():
    sweep = trick("Destroy each Accessory on a chosen rival.")
    scene = battle([9, accessory("Guard", "Shield the wearer.")], [4, sweep]).play("equip Guard on Ann", "end")
    assert "cast Trick on Ann" in scene.moves


@pytest.mark.parametrize(
    ("text", "can_equip"),
    [
        (BANNER, True),
        ("The wearer cannot be chosen by opponents' abilities.", True),
        ("The wearer cannot be chosen by opponents' card effects.", True),
        ("The wearer cannot be the target of Spells or abilities your opponents control.", True),
        ("The wearer cannot be chosen by opponents' cards.", False),
        ("The wearer cannot be chosen by opponents.", False),
    ],
)
def test_to_equip_is_no_spell_or_ability(text, can_equip):
    scene = battle([9, accessory("Guard", text)], [4, BOLT, HEX], [5]).play("equip Guard on Ann", "end")
    assert ("equip Hex on Ann" in scene.moves) == can_equip
    assert scene.ways("cast Bolt") == {"cast Bolt on Cat"}


@pytest.mark.parametrize(("hand", "options"), [([], ["option 2"]), ([PEBBLE], ["option 1", "option 2"])])
def test_an_empty_hand_is_no_way_out_of_a_choice(hand, options):
    scene = cast("Each opponent chooses one: they discard a card, or you draw a card.", bob=(4, *hand))
    assert (scene.to_move, scene.moves) == (BOB, options)
