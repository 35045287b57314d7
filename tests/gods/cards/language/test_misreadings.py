"""A card never does other than it says: where a dropped or swapped word would matter, it is read right or refused."""

import pytest

from mythtable.gods.cards import dead_text
from mythtable.gods.cards.language.mistakes import Misworded
from tests.gods.cards.language.test_wordings import mistake_in, program
from tests.gods.scene import ANN, BLESS, BOB, SWORD, accessory, battle, entity, spell, table

SPELLS = (
    "Destroy a rival's Entity no matter what.",
    "Destroy the Entity with the highest Faith bonus.",
    "Draw 2 cards. Alternatively, gain 3 Faith.",
    "Destroy all Accessories on rivals, yours too.",
    "Each player with the most Followers discards a card, you too.",
    "Draw 2 cards. If you lead, add 1 more.",
    "Look at a rival's hand and take 1 from them.",
    "Take 2 from each rival.",
    "Bring an Entity back.",
    "Send a rival's Entity back.",
    "Put an Accessory back.",
    "Destroy all Accessories that give Faith.",
    "Draw 3 cards, then discard your hand afterwards.",
    "If you have not won yet, draw 2 cards.",
    "Draw 3 cards, keep 1 and discard the rest.",
    "Draw cards until you draw an Entity.",
    "Swap a card in your hand with a card in your discard pile.",
    "Gain 1 Faith for each Follower you won.",
    "Choose a rival. Destroy another Entity with equal or lower Faith.",
    "The Island loses 2 Followers.",
    "Lend 1 Follower to an opponent.",
    "Restore an Accessory.",
    "Seize 2 Followers.",
    "Steal back 1 Follower.",
    "Forbid a Spell.",
    "Draw 2 cards onto your deck.",
    "Cast a Spell from your discard pile, then put it on the bottom of your deck.",
    "You may cast a Spell from your discard pile. If you do, shuffle it into your deck.",
    "Reveal the top card of your deck. If it is a Spell, cast it, then put it on the bottom of your deck.",
)
ENTITIES = (
    "At any time during a rival's turn, you may discard a card to gain 2 Faith.",
    "On Play: All other Entities get -2 Faith (including himself).",
    "Thor gets +1 Faith for each rival, including himself.",
    "Defeat: Thor comes back.",
    "Defeat: Thor goes back.",
    "Rivals cannot cast Spells that give Faith.",
    "Harmful Accessories do not affect Thor.",
    "Spells that target Thor have no effect.",
    "Thor gets +2 Faith against 1 rival.",
    "Defeat: Draw a card for each Follower you won.",
    "Followers killed go to your reserve instead of the Graveyard.",
    "No Followers can leave the Island.",
    "You may discard a card to gain 2 Faith each turn.",
    "You always go first.",
)


@pytest.mark.parametrize(
    ("text", "card_type"), [*((text, "Spell") for text in SPELLS), *((text, "Entity") for text in ENTITIES)]
)
def test_no_guess_is_made(text, card_type):
    with pytest.raises(Misworded):
        program(text, card_type)


def test_any_number_of_times_is_not_ten():
    text = "Active: Discard a card to gain 1 Faith. You may do this any number of times."
    assert "has a limit" in mistake_in(text, "Entity").message


def test_a_trigger_after_two_effects_has_two_meanings():
    first, second = mistake_in("Gain 2 Faith and draw a card whenever you cast a Spell.", "Entity").fixes
    assert program(first, "Entity") == program("Whenever you cast a Spell, gain 2 Faith and draw a card.", "Entity")
    assert program(second, "Entity") == program("Gain 2 Faith. Whenever you cast a Spell, draw a card.", "Entity")


def test_an_offer_before_its_trigger_is_made_each_time():
    plain = "Whenever a rival casts a Spell, you may draw a card."
    assert program("You may draw a card whenever a rival casts a Spell.", "Entity") == program(plain, "Entity")
    text = "You may discard a card to gain 2 Faith whenever a rival casts a Spell."
    each_time, once = (program(fix, "Entity") for fix in mistake_in(text, "Entity").fixes)
    assert each_time == program("Whenever a rival casts a Spell, you may discard a card to gain 2 Faith.", "Entity")
    assert once[0][0].when == "On Play"


@pytest.mark.parametrize(
    ("words", "plain"),
    [
        ("you have just 1 card in hand", "you have exactly 1 card in hand"),
        ("you have a single card in hand", "you have exactly 1 card in hand"),
        ("there is a single rival", "there is exactly 1 rival"),
        ("a single rival remains", "only 1 rival remains"),
        ("you don't have a single card in hand", "you don't have a card in hand"),
    ],
)
def test_a_single_one_is_not_at_least_one(words, plain):
    assert program(f"If {words}, draw a card.") == program(f"If {plain}, draw a card.")


def test_a_choice_of_losses_cannot_be_declined():
    kappa = entity("Kappa", 3, "On Play: Choose a rival. They can either discard a card or lose 2 Faith.")
    scene = battle([kappa], [5, BLESS])
    assert (scene.to_move, len(scene.moves)) == (BOB, 2)
    assert scene.play(scene.moves[1]).faiths[BOB] == 3
    offer = "On Play: A chosen rival may discard a card or lose 2 Faith. If they don't, draw 2 cards."
    assert "decline" in battle([entity("Kappa", 3, offer)], [5, BLESS]).moves


@pytest.mark.parametrize(
    ("text", "faith"),
    [
        ("Accessories cannot be attached to this Entity.", 5),
        ("This Entity cannot wear Accessories.", 5),
        ("Opponents cannot attach Accessories to this Entity.", 5),
        ("Accessories cannot be played on this Entity.", 7),
    ],
)
def test_what_cannot_be_worn_cannot_be_moved_there(text, faith):
    scene = battle([9, SWORD, spell("Gust", "Move an Accessory to a chosen rival.")], [entity("Bare", 5, text)])
    assert scene.play("equip Sword on Ann", "cast Gust on Ann's Sword").faiths[BOB] == faith


@pytest.mark.parametrize("island", [2, 3])
def test_an_entity_that_cannot_enter_the_battle_is_not_placed(island):
    beast = entity("Beast", 6, "Can't enter battle unless 3 or more Followers are on the Island.")
    assert ("place Beast" in table([beast], island=island).moves) == (island == 3)


def test_on_play_can_be_stopped_before_the_reveal():
    lull = spell("Lull", "Play this only before the Entities are revealed. On Play abilities don't happen this round.")
    scene = table([3, lull], [entity("Farmer", 2, "On Play: Summon 1 Follower.")])
    scene.play("place Plain 3", "cast Lull", "end", "place Farmer", "end", "pray")
    assert (scene.faiths[ANN], scene.island) == (3, 0)


@pytest.mark.parametrize(
    ("text", "card_type", "cause"),
    [
        ("Play this only before the reveal. Destroy a rival's Entity.", "Spell", "before the reveal"),
        ("Constant: Opponents cannot enter the battle.", "Entity", "never acts"),
    ],
)
def test_what_comes_too_early_or_too_late_is_dead_text(text, card_type, cause):
    (mistake,) = dead_text.in_text(text, card_type, *program(text, card_type))
    assert cause in mistake.message


@pytest.mark.parametrize(("second", "faith"), [("Mask", 2), ("Hood", 2), ("Veil 2", 5)])
def test_of_two_base_faiths_the_later_counts(second, faith):
    cards = {
        "Veil": accessory("Veil", "The wearer's base Faith is 5."),
        "Veil 2": accessory("Veil 2", "The wearer's base Faith is 5."),
        "Mask": accessory("Mask", "The wearer's base Faith is 2."),
        "Hood": spell("Hood", "Your Entity's base Faith is 2."),
    }
    scene = battle([9, cards["Veil"], cards[second], SWORD], [3])
    bonus = scene.play("equip Sword on Ann").faiths[ANN] - 9
    scene.play("equip Veil on Ann", "cast Hood" if second == "Hood" else f"equip {second} on Ann")
    assert scene.faiths[ANN] == faith + bonus


def test_an_open_hand_shows_a_card_taken_after_a_look():
    sun = entity("Sun", 6, "Your opponents play with their hands revealed.")
    peek = spell("Peek", "Look at the top 2 cards of your deck. Put one into your hand.")
    scene = battle([sun], [3, peek]).play("end", "cast Peek")
    scene.play(scene.moves[0])
    assert scene.sees(ANN, BOB)["known_cards"] == scene.sees(BOB, BOB)["hand"] != []


def test_a_spell_sets_the_base_faith_of_one_chosen_rival():
    scene = battle([3, spell("Dim", "A chosen rival's base Faith is 2.")], [9], [7])
    assert scene.play("cast Dim on Bob").faiths == [3, 2, 7]
