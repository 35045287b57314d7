"""What the workshop offers while a card is typed, and the examples beside it."""

import random

import pytest

from mythtable.core.words import fold
from mythtable.gods.cards import dead_text
from mythtable.gods.cards.compiler import compile_text
from mythtable.gods.cards.language.deck_words import COMMON_TAGS
from mythtable.gods.cards.language.examples import EXAMPLES, OF_ONE_TYPE
from mythtable.gods.cards.language.mistakes import Misworded
from mythtable.gods.cards.statements import ACTIVE, CONSTANT, ON_PLAY, VICTORY
from mythtable.gods.cards.terms import TYPES
from mythtable.registry import WORKSHOP
from tests.gods.cards.invention import SCALE

TAGS = frozenset(map(fold, COMMON_TAGS))


def picked(text, offer):
    return text[: len(text) - offer["replaces"]] + offer["text"]


def offers(text, card_type=""):
    return {offer["label"]: offer for offer in WORKSHOP.complete(text, ["Sea folk"], card_type)}


def is_accepted(text, card_type):
    try:
        return not dead_text.in_text(text, card_type, *compile_text(text, card_type, TAGS))
    except Misworded:
        return False


@pytest.mark.parametrize(
    ("text", "labels", "whole"),
    [
        ("", "On Play:|a chosen|rival|gets|-2 Faith|.", "On Play: a chosen rival gets -2 Faith. "),
        (
            "Active (di",
            "discard|2 cards|):|fetch|a|Entity|from|your|deck",
            "Active (discard 2 cards): fetch an Entity from your deck ",
        ),
        (
            "if you",
            'are|First Player|,|each|"Sea folk"|rival|gets',
            'if you are First Player, each "Sea folk" rival gets ',
        ),
        ("Target opponent disc", "discards|1 card", "Target opponent discards 1 card "),
        ("Drw 😀 card. sum", "Summon|3 Followers", "Drw 😀 card. Summon 3 Followers "),
        ("+1 Faith\n", "Victory:", "+1 Faith\nVictory: "),
    ],
)
@pytest.mark.slow
def test_picking_offers_writes_english(text, labels, whole):
    for label in labels.split("|"):
        text = picked(text, offers(text)[label])
    assert text == whole


def test_nothing_is_offered_after_a_wrong_word():
    assert offers("Draw 1 banana ") == {}


@pytest.mark.parametrize(
    ("text", "card_type", "offered", "withheld"),
    [
        ("Victory: ", "Entity", "draw", "+2 Faith"),
        ("Victory: draw 1 card. ", "Entity", "Defeat:", "Set"),
        ("Victory: a chosen ", "Spell", "opponent", "rival"),
        ("Victory: each opponent ", "", "discards", "gets"),
        ("Constant: ", "", "shield", "draw"),
        ("Defeat: the ", "Spell", "winner", "wearer"),
        ("As an Accessory: +1 Faith. Defeat: the ", "Entity", "wearer", "rival"),
    ],
)
def test_what_would_be_refused_is_not_offered(text, card_type, offered, withheld):
    assert {offered, withheld} & offers(text, card_type).keys() == {offered}


@pytest.mark.parametrize("card_type", TYPES)
def test_whatever_is_picked_can_be_finished_and_is_accepted(card_type):
    rng = random.Random(1)
    for heading in ["", *(f"{when}: " for when in (ON_PLAY, CONSTANT, ACTIVE, VICTORY))][
        TYPES.index(card_type) :: 3
    ] * SCALE:
        text = heading
        while not text.endswith(". "):
            choices = offers(text, card_type)
            assert choices, text
            text = picked(text, choices["."] if "." in choices and len(text) > 30 else rng.choice([*choices.values()]))
        assert is_accepted(text, card_type), text


@pytest.mark.parametrize("card_type", TYPES)
def test_every_example_can_be_added_to_any_card(card_type):
    texts = [f"Victory: draw 1 card. {text}" for examples in EXAMPLES.values() for _, text in examples]
    texts += OF_ONE_TYPE[card_type]
    assert [text for text in texts if not is_accepted(text, card_type)] == []
