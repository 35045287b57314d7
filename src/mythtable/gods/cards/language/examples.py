"""The card language by example: for the workshop's page, its completion, and the manual's reference.

Those of EXAMPLES have their heading and fit every type of card, so that each can be added to any text.
"""

from collections.abc import Iterator
from typing import Final

from mythtable.core.messages import tr
from mythtable.gods.cards.terms import ACCESSORY, ENTITY, SPELL

# By topic: what a designer wants, and how to say it.
EXAMPLES: Final = {
    tr("When"): (
        (tr("When played or revealed"), "On Play: draw 1 card."),
        (tr("While in play"), "Constant: each rival gets -1 Faith."),
        (tr("Once a round, by choice"), "Active: draw 1 card."),
        (tr("At a cost"), "Active (discard 1 card): +2 Faith."),
        (tr("More often"), "Active (sacrifice 1 Follower, twice a round): +3 Faith."),
        (tr("Using up the card"), "Active (spend this card): draw 3 cards."),
        (tr("After winning"), "Victory: draw 2 cards."),
        (tr("After losing"), "Defeat: convert 1 Follower."),
        (tr("Against the winner"), "Defeat: the winner discards 1 card."),
        (tr("However the battle went"), "At the end of the round: summon 1 Follower."),
        (tr("For one turn"), "Active: +4 Faith until the end of the turn."),
        (tr("Through a rival's turn"), "On Play: a chosen rival gets -3 Faith until the end of their next turn."),
        (tr("In the next round"), "Defeat: your Entity gets +3 Faith next round."),
        (tr("In your next battle"), "Victory: your next Entity gets +2 Faith."),
        (tr("At your next Prayer"), "On Play: the next time you pray, draw 7 cards instead of 5."),
        (tr("When the next round begins"), "On Play: at the start of the next round, draw 2 cards."),
    ),
    tr("Triggers"): (
        (tr("A card is played"), "Constant: whenever a rival plays an Accessory, draw 1 card."),
        (tr("Only the first time"), "Constant: the first time you discard a card each round, +2 Faith."),
        (tr("Once for several"), "Constant: whenever one or more Followers are killed, draw 1 card."),
        (tr("The one who did it"), "Constant: whenever an opponent casts a Spell, that player discards 1 card."),
        (tr("A rival drops out"), "Constant: whenever a rival is defeated, +1 Faith."),
        (tr("A turn begins"), "Constant: at the start of your turn, draw 1 card."),
        (tr("Up to a total"), "Constant: at the start of your turn, +2 Faith, up to +6 in all."),
        (tr("With a limit"), "Constant: whenever you cast a Spell, summon 1 Follower (twice a round)."),
    ),
    tr("Faith"): (
        (tr("Raise yours"), "Constant: +2 Faith."),
        (tr("Lower a rival's"), "On Play: a chosen rival gets -2 Faith."),
        (tr("Only with a tag"), "Constant: each Beast rival gets -2 Faith."),
        (tr("Set it"), "On Play: set a chosen rival's Faith to 3."),
        (tr("Swap it"), "On Play: swap Faith with a chosen rival with the lowest Faith."),
        (tr("Double it"), "On Play: double your Faith."),
        (tr("Share out a loss"), "On Play: divide -3 Faith among your rivals."),
        (tr("A floor"), "Constant: your Faith cannot be reduced below 3."),
        (tr("A ceiling"), "Constant: no Entity can have more than 12 Faith."),
        (tr("Undo losses"), "Active: remove all Faith penalties from your Entity."),
        (tr("Change what cards give"), "Constant: your Accessories give +1 Faith."),
        (tr("Make cards give none"), "On Play: each Accessory on a rival gives no Faith."),
    ),
    tr("Followers"): (
        (tr("Supply to Island"), "On Play: summon 2 Followers."),
        (tr("Island to your reserve"), "On Play: convert 1 Follower."),
        (tr("Supply to your reserve"), "Victory: gain 1 Follower from the supply."),
        (tr("From an opponent"), "Victory: steal 1 Follower from a chosen opponent."),
        (tr("To the Graveyard"), "On Play: kill 1 Follower on the Island."),
        (tr("From a reserve to the Graveyard"), "On Play: kill 1 Follower in each opponent's reserve."),
        (tr("Everybody pays"), "On Play: each player sacrifices 1 Follower."),
        (tr("Out of the Graveyard"), "On Play: revive 1 Follower to your reserve."),
        (tr("Anywhere else"), "Defeat: move 1 Follower from the winner's reserve to the Island."),
    ),
    tr("Cards"): (
        (tr("Draw and discard"), "On Play: draw 2 cards, then discard 1 card."),
        (tr("Make a rival discard"), "On Play: a chosen rival discards 1 card at random."),
        (tr("Search your deck"), "On Play: fetch an Entity from your deck."),
        (tr("Take one back"), "On Play: fetch a card from your discard pile."),
        (tr("Destroy"), "On Play: destroy a chosen Accessory."),
        (tr("Send back"), "On Play: return a chosen Accessory to its owner's hand."),
        (tr("Take an Accessory"), "On Play: move a chosen Accessory on a rival to your Entity."),
        (tr("Keep this card"), "Victory: return this card to your hand."),
        (tr("Change champion"), "On Play: replace your Entity."),
        (tr("Copy a Spell"), "Active: copy the last Spell cast."),
        (tr("Copy an ability"), "Active: copy the On Play ability of a chosen rival."),
        (tr("Keep count"), "Active: put 1 rage counter on this card. +1 Faith for each rage counter on this card."),
        (tr("Use counters up"), "On Play: put 2 counters on this card. Active (remove 1 counter): draw 1 card."),
    ),
    tr("Hidden cards"): (
        (tr("Spy"), "On Play: look at a chosen opponent's hand."),
        (
            tr("Pick from a hand"),
            "On Play: a chosen opponent reveals their hand. Choose a card from it. They discard it.",
        ),
        (
            tr("Pick from your deck's top"),
            "On Play: look at the top 3 cards of your deck. Put 1 of them into your hand and the rest on the bottom.",
        ),
        (
            tr("Test the top card"),
            "On Play: reveal the top card of your deck. If it is a Spell, put it into your hand.",
        ),
        (
            tr("Dig for a card"),
            "On Play: reveal cards from your deck until you reveal an Entity. Put it into your hand and discard "
            "the rest.",
        ),
        (tr("Put a card back"), "On Play: put 1 card from your hand on top of your deck."),
        (tr("Start afresh"), "On Play: shuffle your hand into your deck, then draw that many cards."),
        (tr("Play from a pile"), "Active: play an Accessory from your discard pile."),
        (tr("Equip from a pile"), "Active: equip an Accessory from your discard pile to your Entity."),
        (
            tr("Guess a type"),
            "Active: name a card type. Reveal the top card of your deck. If it is of that type, +4 Faith.",
        ),
    ),
    tr("Protect and forbid"): (
        (tr("Guard the Island"), "Constant: Followers on the Island cannot be killed."),
        (tr("Stop one kind of ability"), "Constant: your rivals' Defeat abilities do not trigger."),
        (tr("Nothing more this turn"), "Active: +5 Faith. End your turn."),
        (tr("Take abilities away"), "On Play: silence a chosen rival."),
        (tr("Cannot be chosen"), "Constant: shield your Entity."),
        (tr("End a shield"), "On Play: each rival loses their shield."),
        (tr("Ban a type of card"), "Constant: each rival cannot cast Spells."),
        (tr("Limit plays"), "Constant: each rival cannot play more than 1 card each turn."),
        (tr("Limit one turn"), "On Play: each rival may play only 1 card on their next turn."),
        (tr("Make a Spell fail"), "On Play: the next Spell a rival casts this round has no effect."),
        (tr("Take a card for later"), "On Play: fetch a Spell from your deck. You cannot play it this round."),
        (tr("Get past a shield"), "On Play: a chosen rival gets -2 Faith, even if it is shielded."),
        (tr("Guard your Followers"), "Constant: your Followers cannot be stolen."),
        (tr("Guard against some cards"), "Constant: Spells cannot choose your Entity."),
        (tr("Something else instead"), "Constant: if your Entity would be destroyed, discard 2 cards instead."),
        (tr("Knock a rival out"), "On Play: destroy a chosen rival's Entity with at most 3 Faith."),
        (tr("Change a rule"), "Constant: you win ties. Your hand limit is 12."),
        (tr("Go first"), "Defeat: take the First Player marker."),
        (tr("Give a tag"), "Constant: your Entity is also a Hero."),
    ),
    tr("Costs and choices"): (
        (tr("A cost to play it"), "To play this card, discard 1 card."),
        (tr("A condition to play it"), "Play this card only if you have at most 3 Followers."),
        (tr("Only if you wish"), "On Play: you may discard 1 card and summon 2 Followers."),
        (tr("One thing for another"), "On Play: you may discard a Spell. If you do, +3 Faith."),
        (tr("If it fails"), "On Play: discard 2 cards. If you cannot, sacrifice 1 Follower."),
        (tr("They may buy it off"), "On Play: each rival gets -3 Faith unless they discard 1 card."),
        (tr("One of several"), "On Play: choose one: draw 2 cards; convert 1 Follower; or +3 Faith."),
        (tr("As many as you like"), "On Play: discard up to 3 cards. +2 Faith for each card discarded this way."),
    ),
    tr("Chance"): (
        (tr("The Follower die"), "On Play: roll the Follower die. Summon that many Followers."),
        (tr("Another die"), "On Play: roll a d6. If the result is at least 4, draw 2 cards."),
        (tr("A coin"), "On Play: flip a coin. If heads, +4 Faith. Otherwise, discard 1 card."),
        (tr("The better of two rolls"), "On Play: roll a d6 twice and keep either result. Gain that much Faith."),
        (
            tr("A contest of dice"),
            "On Play: each battler rolls a d6. Whoever rolls highest draws 2 cards. On a tie, nobody does.",
        ),
        (
            tr("A contest of cards"),
            "On Play: each battler reveals the top card of their deck. Whoever reveals the highest Faith draws 1 card.",
        ),
        (tr("Somebody at random"), "On Play: a random rival gets -3 Faith."),
        (tr("Change the next roll"), "Defeat: next round, the Follower die is rolled twice."),
    ),
    tr("For each"): (
        (tr("The dead"), "Constant: +1 Faith for each Follower in the Graveyard, up to 5."),
        (tr("Accessories"), "Constant: +1 Faith for each Accessory on you."),
        (tr("Spells"), "Constant: +1 Faith for each Spell you cast this round, up to 3."),
        (tr("Players"), "On Play: convert 1 Follower for each praying player, up to 2."),
        (tr("Every second one"), "Constant: +1 Faith for every 2 cards in your discard pile."),
        (tr("Equal to a count"), "On Play: draw cards equal to the number of Followers on the Island."),
        (tr("Half"), "On Play: each opponent discards half their hand, rounded down."),
    ),
    tr("If"): (
        (tr("Ahead or behind"), "On Play: if you trail, +3 Faith."),
        (tr("A count"), "Constant: if there are at least 3 Followers in the Graveyard, +3 Faith."),
        (tr("Your own count"), "Constant: if you have at most 3 Followers, +1 Faith."),
        (tr("Compared with you"), "On Play: each opponent who has more cards than you discards 1 card."),
        (tr("After Prayer"), "Constant: if you prayed last round, +2 Faith."),
        (tr("Your place"), "On Play: if you are First Player, draw 1 card."),
        (tr("Your Entity's tag"), "Constant: if you are a Hero, +1 Faith."),
        (tr("More in one case"), "On Play: +1 Faith. If you lead, +3 Faith instead."),
    ),
}

# These fit only one type of card.
OF_ONE_TYPE: Final = {
    ENTITY: (
        "Constant: shield this Entity.",
        "Constant: this Entity cannot be destroyed.",
        "As an Accessory: +2 Faith.",
    ),
    ACCESSORY: (
        "The wearer gets +1 Faith for each Accessory on the wearer.",
        "Defeat: the wearer discards 1 card.",
        "If the wearer is a Hero, +2 Faith.",
        "Play this card only on a rival. -3 Faith.",
        "On their turn, the wearer may discard 2 cards to destroy this card.",
    ),
    SPELL: ("Look at each rival's face-down Entity.", "Cast this Spell only if you trail. +5 Faith."),
}


def texts() -> Iterator[str]:
    yield from (text for examples in EXAMPLES.values() for _, text in examples)
    yield from (text for examples in OF_ONE_TYPE.values() for text in examples)
