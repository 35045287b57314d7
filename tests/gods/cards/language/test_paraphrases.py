"""A refused sentence is tried in other words, which must mean the same. What the game lacks is named as the cause."""

import pytest

from mythtable.gods.cards.compiler import compile_text
from mythtable.gods.cards.language import effort
from mythtable.gods.cards.language.mistakes import Misworded
from tests.gods.cards.language.test_wordings import mistake_in, program
from tests.gods.cards.language.wordings import type_for

SAME = (
    ("Wreck an Accessory, then bin 2 cards.", "Destroy an Accessory, then discard 2 cards."),
    ("Bin your hand. +1 Faith per card binned.", "Discard your hand. +1 Faith per card discarded."),
    ("Take 1 follower from the island right now.", "Convert 1 Follower."),
    ("Thor gets +1 Faith. As accessory: +2 Faith.", "Thor gets +1 Faith. As an Accessory: +2 Faith."),
    ("Discard 2 cards -> convert 1 Follower.", "To play this card, discard 2 cards. Convert 1 Follower."),
    ("Choose two Entities. Swap their Faith.", "Swap the Faith of two Entities."),
    ("Destroy a Hero or a Beast.", "Destroy a Hero or Beast."),
    ("The wearer is a Hero in addition to its other kinds.", "The wearer is also a Hero."),
    ("If you are tied for the highest Faith, draw a card.", "If you are tied, draw a card."),
    (
        "If this is the first card you have played this round other than your Entity, draw a card.",
        "If this is the first non-Entity card you have played this round, draw a card.",
    ),
    (
        "Next round, your Entity gets +2 Faith and 1 extra Follower is placed on the Island.",
        "Next round, summon 1 Follower. Next round, your Entity gets +2 Faith.",
    ),
    ("Draw a card when Thor is revealed.", "On Play: draw a card."),
    ("Pick a player. No more spells for them this round!", "Choose a player. That player cannot cast Spells."),
    ("Everyone discards 2 cards, you too.", "Each player discards 2 cards."),
    ("Destroy every Accessory (yours too).", "Destroy each Accessory."),
    ("Fetch a Spell.", "Fetch a Spell from your deck or discard pile."),
    ("Still asleep: Thor gets -6 Faith unless you prayed.", "Thor gets -6 Faith unless you prayed."),
    ("Shield your Entity. (Opponents can't choose it.)", "Shield your Entity."),
    ("Everyone in the battle gets +2 Faith, you get +4 instead.", "Each rival gets +2 Faith and you get +4 Faith."),
    ("Anyone who prayed last round discards a card.", "Each player who prayed last round discards a card."),
    ("Next round, you go first and draw 2 cards.", "Take the First Player marker and next round, draw 2 cards."),
    ("Roll the Follower die again.", "Roll the Follower die and summon that many Followers."),
    ("Defeat: keep Thor in your hand instead of discarding him.", "Defeat: return Thor to your hand."),
    (
        "Victory: draw a card for each Follower you collected.",
        "Victory: draw a card for each Follower on the Island.",
    ),
    (
        "Rivals lose 1 Faith every time they cast a Spell.",
        "Whenever a rival casts a Spell, that rival loses 1 Faith.",
    ),
    (
        "Revive a Follower. If you lead, put it into your reserve instead.",
        "If you lead, revive a Follower to your reserve. Otherwise, revive a Follower.",
    ),
    (
        "Move an Accessory to your Entity. Its owner draws a card.",
        "Move an Accessory to your Entity. That card's owner draws a card.",
    ),
    (
        "Active: put a counter on this. Constant: the wearer gets +2 Faith for each counter on it.",
        "Active: put a counter on this. Constant: the wearer gets +2 Faith for each counter on this card.",
    ),
    (
        "Destroy all Accessories on an Entity, then silence it.",
        "Destroy all Accessories on an Entity, then silence that Entity.",
    ),
    (
        "Sacrifice up to 2 Followers. Gain 4 Faith and draw a card for each.",
        "Sacrifice up to 2 Followers. Gain 4 Faith for each and draw that many cards.",
    ),
)


@pytest.mark.parametrize(("text", "plain"), SAME)
def test_other_words_mean_the_same(text, plain):
    assert program(text, type_for(text, plain)) == program(plain, type_for(text, plain))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Name a card. Opponents cannot play the named card.", "a type of card, but not a card"),
        ("Each player secretly chooses a number.", "one after another"),
        ("Put the top card of your deck under this card.", "No card lies under another"),
        ("Each player passes 1 card to the player on their left.", "only to its owner's hand"),
        ("Take a random card from each opponent's hand.", "only to its owner's hand"),
        ("Cast a Spell from any discard pile.", "only their own cards"),
        ("The round ends in a tie.", "No card ends the round"),
        ("At the end of the round, that player draws a card.", "has chosen none"),
        ("Destroy each Accessory. Each player draws a card for each of their Accessories destroyed.", "all players"),
        ("Whenever a rival is defeated, move one of their Accessories to your Entity.", "stay where they are"),
        ("Each rival discards a card, you too.", "does not fit"),
        ("Destroy an Accessory on whoever has the most.", "does not fit"),
        ("Whenever a rival steals a Follower from another rival, they discard a card.", "either of the two players"),
        ("Dying wish: draw 2 cards.", "does not fit"),
        ("Look at a rival's hand and steal a Spell.", "only to its owner's hand"),
        ("Everybody draws a card, you draw 2.", "two meanings"),
        ("Wreck an Accessory. Draw 1 card slowly.", "'slowly' does not fit"),
    ],
)
def test_a_refusal_names_the_true_cause(text, cause):
    assert cause in mistake_in(text).message


def test_a_question_quotes_the_words_as_they_were_typed():
    text = "Draw a card. You may bin a card to wreck an Accessory."
    (ability,), _ = program(text)
    assert ability.program[-1].sentence == "You may bin a card to wreck an Accessory."


def test_the_search_for_other_words_is_bounded():
    spent = effort.Effort()
    with pytest.raises(Misworded):
        compile_text("Grab and nab, pick and toss, give every one in on " * 10, "Spell", (), effort=spent)
    assert spent.steps < effort.FOR_PARAPHRASES + 3 * effort.MOST_FOR_A_TEXT
