"""Cards in the wording of other games mean what the manual says, or are refused with advice."""

import re
from pathlib import Path

import pytest

from mythtable.gods.cards.compiler import compile_text
from mythtable.gods.cards.parser import Misworded

PAGE = (Path(__file__).parents[3] / "docs" / "cards.md").read_text(encoding="utf-8")
IDIOMS = re.findall(r"^\| `([^`]+)` \| `([^`]+)` \|$", PAGE.partition("## Other games' wording")[2], re.MULTILINE)


def program(text, card_type="Spell", tags=("weapon",)):
    return compile_text(text, card_type, tags)


def type_for(plain):
    return "Accessory" if "wearer" in plain else "Entity" if "this entity" in plain.lower() else "Spell"


def test_the_idioms_are_found():
    assert len(IDIOMS) > 25


@pytest.mark.parametrize(("text", "plain"), IDIOMS)
def test_an_idiom_means_what_the_manual_says(text, plain):
    assert program(text, type_for(plain)) == program(plain, type_for(plain))


@pytest.mark.parametrize(
    ("text", "word", "advice"),
    [
        ("Battlecry: Give your Entity +2 Faith.", "Battlecry", "Did you mean 'On Play'?"),
        ("Target rival gets -3 Faith until end of turn.", "until", "lasts for the round"),
        ("Gain 2 Faith. If you have 3 or more Followers, gain 4 Faith instead.", "instead", "give the difference"),
        ("Deal 3 damage to an enemy.", "Deal", "gets -3 Faith"),
        ("At end of round, if you have fewer than 3 Followers, gain 1 Follower.", "gain", "'convert'"),
        ("At the end of each round, draw a card.", "each", "one round only"),
        ("Destroy a rival accessory.", "accessory", "a chosen Accessory on a rival"),
        ("Discard your hand, then draw 5 cards.", "your", "99 cards"),
        ("Destroy an opponent's Accessory.", "opponent", "Accessory on a rival"),
        ("Sacrifice a Follower: gain 3 Faith.", "Sacrifice", "a cost"),
        ("Destroy target creature.", "creature", "'a chosen rival'"),
        ("Target enemy gets -1 Faith.", "enemy", "Did you mean 'rival'?"),
        ("Draw 1 card and gain 1 Faith if you lead.", "if", "condition first"),
        ("If you lead, draw 1 card. Then discard 1 card.", "Then", "Join"),
        ("Each rival discards 1 card and gains 2 Faith.", "Faith", "either player"),
        ("Gain 1 Faith for every 2 Followers on the Island.", "every", "single thing"),
        ("When you win, draw a card.\nGain 1 Faith.", "Gain 1 Faith.", "line above"),
    ],
)
def test_wording_without_one_meaning_gets_advice(text, word, advice):
    with pytest.raises(Misworded) as refusal:
        program(text)
    first = refusal.value.mistakes[0]
    assert (first.word, advice in first.message) == (word, True), first.message


def test_you_do_not_win_with_an_accessory():
    with pytest.raises(Misworded, match="with its wearer"):
        program("When you win, draw a card.", "Accessory")


def test_an_idiom_never_swallows_a_tag():
    text = 'Gain 1 Faith. Destroy each Target Accessory. Silence all "Target" rivals.'
    plain = '+1 Faith. Destroy each "Target" Accessory. Silence each "Target" rival.'
    assert program(text, tags=["target"]) == program(plain)


@pytest.mark.parametrize(
    "lines", [("Discard 1 card", "At the end of the round: +1 Faith"), ("Silence each rival", "Draw 1 card")]
)
def test_a_line_break_ends_a_sentence_that_could_have_gone_on(lines):
    assert program("\n".join(lines)) == program(". ".join(lines))
