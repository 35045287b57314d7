"""Ordinary wording means what a plain text does. Wording with two meanings is refused, with a fix for each."""

import pytest

from mythtable.gods.cards.compiler import compile_text
from mythtable.gods.cards.language.mistakes import Misworded
from mythtable.gods.cards.language.reading import paragraphs
from tests.gods.cards.language.wordings import NAME, WORDINGS, type_for
from tests.gods.scene import ANN, SWORD, battle, casting, entity, spell

TAGS = ("weapon", "hero", "beast")


def program(text, card_type="Spell", tags=TAGS):
    return compile_text(text, card_type, tags, NAME)


def mistake_in(text, card_type="Spell"):
    with pytest.raises(Misworded) as refusal:
        program(text, card_type)
    return refusal.value.mistakes[0]


@pytest.mark.parametrize(("text", "plain"), WORDINGS)
def test_a_wording_means_what_the_plain_text_does(text, plain):
    assert program(text, type_for(text, plain)) == program(plain, type_for(text, plain))


@pytest.mark.parametrize(
    ("text", "card_type", "fixed"),
    [
        ("Each enemy discards a card.", "Spell", ("Each rival discards a card.", "Each opponent discards a card.")),
        (
            "Kill a Follower.",
            "Spell",
            ("Kill a Follower on the Island.", "Kill a Follower in a chosen opponent's reserve."),
        ),
        ("Take a Follower.", "Spell", ("convert a Follower.", "take a Follower from the supply.")),
        (
            "Discard half your hand.",
            "Spell",
            ("Discard half your hand, rounded down.", "Discard half your hand, rounded up."),
        ),
        (
            "Your opponent discards a card.",
            "Spell",
            ("a chosen opponent discards a card.", "each opponent discards a card."),
        ),
        (
            "Draw a card and gain 1 Faith if you lead.",
            "Spell",
            ("if you lead, draw a card and gain 1 Faith.", "Draw a card, then gain 1 Faith if you lead."),
        ),
        (
            "If you lead, draw a card. Then discard a card.",
            "Spell",
            ("If you lead, draw a card, then discard a card.", "If you lead, draw a card. discard a card."),
        ),
        (
            "Rivals get -1 Faith and draw a card.",
            "Spell",
            ("Rivals get -1 Faith and you draw a card.", "Rivals get -1 Faith and they draw a card."),
        ),
        ("Take 2 Faith from a rival.", "Spell", ("steal 2 Faith from a rival.", "remove 2 Faith from a rival.")),
        (
            "+1 Faith for each Accessory on a rival.",
            "Spell",
            ("+1 Faith for each Accessory on each rival.", "+1 Faith for each Accessory on a chosen rival."),
        ),
        ("You may draw a card.", "Entity", ("On Play: You may draw a card.", "Active: You may draw a card.")),
        (
            "Whenever you cast a Spell, draw a card. +1 Faith.",
            "Entity",
            (
                "Whenever you cast a Spell, draw a card. Constant: +1 Faith.",
                "Whenever you cast a Spell, draw a card. Then +1 Faith.",
            ),
        ),
    ],
)
def test_two_meanings_are_both_offered(text, card_type, fixed):
    mistake = mistake_in(text, card_type)
    start, end = mistake.span
    assert tuple(text[:start] + fix + text[end:] for fix in mistake.fixes) == fixed
    assert program(fixed[0], card_type) != program(fixed[1], card_type)


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("Deal 3 damage to an enemy.", "gets -3 Faith"),
        ("Counter target Spell.", "'Whenever a rival casts a Spell"),
        ("Play this card when a rival casts a Spell.", "out of turn"),
        ("Exile target Accessory.", "no pile outside the game"),
        ("Steal a random card from each opponent.", "only to its owner's hand"),
        ("Whenever an opponent's Accessory is destroyed, put it into your hand.", "its owner's hand"),
        ("Draw a card. The more the merrier!", "flavor"),
        ("Draw cards.", "how many"),
        ("The first time each rival discards a card, draw a card.", "for all players together"),
        ("If a Follower would be killed, convert it instead.", "more than one place"),
        ("When a rival casts a Spell, it does not affect your Entity.", "only after the card has"),
        ("Defeat: the winner puts this card into their hand.", "only to its owner's hand"),
        ("Your Accessories give 1 less Faith, to a minimum of 0.", "no meaning"),
        ("Kill 2 Followers on the Island. Draw a card. +1 Faith for each Follower killed this way.", "the last effect"),
    ],
)
def test_what_the_rules_cannot_run_gets_advice(text, advice):
    assert advice in mistake_in(text).message


def test_a_tag_may_be_a_word_of_the_grammar():
    text = 'Gain 1 Faith. Destroy each Target Accessory. Silence all "Target" rivals.'
    plain = '+1 Faith. Destroy each "Target" Accessory. Silence each "Target" rival.'
    assert program(text, tags=["target"]) == program(plain)


@pytest.mark.parametrize(
    "lines",
    [
        ("Discard 1 card", "At the end of the round: +1 Faith"),
        ("Silence each rival", "Draw 1 card"),
        ("Draw 1 card", "If you lead, +1 Faith"),
    ],
)
def test_a_line_break_ends_a_sentence_that_could_have_gone_on(lines):
    assert program("\n".join(lines)) == program(". ".join(lines))


def test_a_second_verb_that_agrees_with_the_subject_is_said_of_it():
    assert casting("Each rival discards 1 card, then draws 2 cards.").play("cast Test").hand_sizes == [0, 2, 2]


def test_what_each_player_does_happens_once_for_each():
    assert casting("Each player summons a Follower.").play("cast Test").island == 3


def test_a_named_type_is_what_the_later_words_mean():
    text = "Name Spells or Accessories. Fetch a card of that type from your deck."
    plain = "Choose one: fetch an Accessory from your deck; or fetch a Spell from your deck."
    assert paragraphs(text, "Spell", ()) == paragraphs(plain, "Spell", ())


def test_an_accessory_from_a_pile_goes_only_on_the_entity_that_is_named():
    dig = spell("Dig", "Equip an Accessory from your hand to a rival.")
    scene = battle([3, SWORD, dig], [5], [5]).play("cast Dig")
    assert scene.ways("equip") == {"equip Sword on Bob", "equip Sword on Cat"}


def test_the_end_of_your_next_turn_is_not_that_of_this_one():
    frenzy = entity("Frenzy", 9, "Active: +1 Faith. At the end of your next turn, summon 1 Follower.")
    scene = battle([frenzy], [10], [10]).play("use Frenzy", "end")
    assert scene.island == 0
    assert scene.play("end", "end", "end").reserves[ANN] + scene.island == 1
