"""The five decks: their shape, their use of the language, and that every card has a test."""

import re
import unicodedata
from importlib import import_module

import pytest

from tests.gods.scene import DECKS, built_in_decks

LANGUAGE = {
    "When": [
        *("on play:", "constant:", r"active \(discard", r"active \(sacrifice", r"active \(spend this card"),
        *("victory:", "defeat:", "at the end of the round", "as an accessory"),
    ],
    "Who": [
        *(r"\byou\b", "the wearer", "a chosen rival", "a chosen battler", "a chosen opponent", "a chosen accessory"),
        *(r"a chosen \w+ (rival|battler|opponent|accessory)", "with the highest", "with the lowest"),
        *("(?<!for )each rival", "each opponent", "everyone", "the winner"),
    ],
    "How much": [
        *(
            "for each follower in the graveyard",
            "for each follower on the island",
            "for each follower in [^.]* reserve",
        ),
        *("for each card in [^.]* hand", r"for each \w+ in [^.]* discard pile", "for each accessory (on|in play)"),
        *("for each spell (you )?cast this round", "for each rival", "for each praying player", r"up to \d"),
    ],
    "If": [
        *("if [^.]* at least", "if [^.]* at most", "if you lead", "if you trail", "if you are first player"),
        *("if you prayed last round", r"if (you are|the wearer is) an? \w+,"),
    ],
    "What": [
        *(r"\+\d+ faith", r"-\d+ faith", "set [^.]* faith to", "swap faith"),
        *("kill [^.]* on the island", "kill [^.]* reserve", "convert", "steal", "summon"),
        *(r"revive \d+ followers?\.", "revive [^.]* to your reserve", r"draws? \d", r"discards? \d", "at random"),
        *("fetch [^.]* from your deck", "fetch [^.]* from your discard pile"),
        *("destroy [^.]* accessory", "return [^.]* accessory", "move [^.]* accessory"),
        *("destroy [^.]* entity", r"replace \w+ entity", "silence", "shield"),
        *("cannot cast spells", "cannot play accessories", "look at [^.]* hand", "look at [^.]* face-down entity"),
    ],
}


@pytest.mark.parametrize("deck", DECKS)
def test_a_deck_has_30_cards_about_12_entities_and_at_least_18_different_cards(deck):
    rows = built_in_decks()[deck]
    assert sum(row["copies"] for row in rows) == 30
    assert 11 <= sum(row["copies"] for row in rows if row["type"] == "Entity") <= 13
    assert len(rows) >= 18


@pytest.mark.parametrize("part", LANGUAGE)
def test_together_the_decks_use_the_whole_language(part):
    texts = [row["text"].lower() for rows in built_in_decks().values() for row in rows]
    assert [phrase for phrase in LANGUAGE[part] if not any(re.search(phrase, text) for text in texts)] == []


def test_no_two_decks_share_a_name():
    names = [row["name"] for rows in built_in_decks().values() for row in rows]
    assert len(set(names)) == len(names)


def slug(name):
    """Ọ̀ṣun is osun, and Shepherd's Crook is shepherds_crook."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    return re.sub(r"[^a-z0-9]+", "_", plain.lower().replace("'", ""))


@pytest.mark.parametrize("deck", DECKS)
def test_every_card_has_a_test_of_its_name(deck):
    tests = {name for name in vars(import_module(f"tests.gods.cards.decks.test_{deck}")) if name.startswith("test_")}
    assert tests == {f"test_{slug(row['name'])}" for row in built_in_decks()[deck]}
