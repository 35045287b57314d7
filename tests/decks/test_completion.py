"""What the workshop offers while a card is typed, and the examples beside it."""

import random

import pytest

from mythtable.core.words import fold
from mythtable.gods import language
from mythtable.gods.examples import EXAMPLES
from mythtable.registry import WORKSHOP
from tests.decks.invention import say

TAGS = frozenset(map(fold, language.COMMON_TAGS))


def picked(text, offer):
    return text[: len(text) - offer["replaces"]] + offer["text"]


def offers(text):
    return {offer["label"]: offer for offer in WORKSHOP.complete(text, ["Sea folk"])}


@pytest.mark.parametrize(
    ("text", "labels", "whole"),
    [
        ("", "On Play:|a chosen|rival|gets|-2 Faith|.", "On Play: a chosen rival gets -2 Faith. "),
        (
            "Active (di",
            "discard|2 cards|):|fetch a|Entity from your|deck",
            "Active (discard 2 cards): fetch an Entity from your deck ",
        ),
        (
            "if you",
            'are|First Player|,|each|"Sea folk"|rival|draws',
            'if you are First Player, each "Sea folk" rival draws ',
        ),
        ("Target opponent disc", "discards|1 card", "Target opponent discards 1 card "),
        ("Drw 😀 card. sum", "Summon|3 Followers", "Drw 😀 card. Summon 3 Followers "),
        ("+1 Faith\n", "Victory:", "+1 Faith\nVictory: "),
    ],
)
def test_picking_offers_writes_english(text, labels, whole):
    for label in labels.split("|"):
        text = picked(text, offers(text)[label])
    assert text == whole


def test_nothing_is_offered_after_a_wrong_word():
    assert offers("Draw 1 banana ") == {}


def test_whatever_is_picked_can_be_finished_and_parses():
    rng = random.Random(1)
    for _ in range(40):
        text = ""
        while not text.endswith(". "):
            text = picked(text, rng.choice(list(offers(text).values())))
        assert language.parse(text, TAGS)


def test_every_word_that_the_grammar_allows_is_offered():
    rng = random.Random(1)
    for _ in range(40):
        words = say("sentence", rng).replace("'s", " 's").split()
        for place, word in enumerate(words):
            if word in language.keywords():
                stem = {"is": ("is", "are"), "have": "ha", "entity": "entit", "accessory": "accessor"}.get(word, word)
                before = "".join(f"{one} " for one in words[:place])
                assert any(label.lower().startswith(stem) for label in offers(before)), (before, word)


def test_every_example_can_be_played():
    starter = WORKSHOP.starter()
    texts = [text for examples in EXAMPLES.values() for _, text in examples]
    cards = [{"name": f"Example {n}.", "type": "Accessory", "text": text} for n, text in enumerate(texts)]
    assert len(WORKSHOP.open(starter | {"cards": starter["cards"] + cards})["cards"]) == 11 + len(texts)
