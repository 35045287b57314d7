"""The card language by example, for the workshop's page.

Each has its heading and fits every type of card, so that it can be added to any text.
"""

from typing import Final

from mythtable.core.messages import tr

# By topic: what a designer wants, and how to say it.
EXAMPLES: Final = {
    tr("When"): (
        (tr("When played or revealed"), "On Play: draw 1 card."),
        (tr("While in play"), "Constant: each rival gets -1 Faith."),
        (tr("Once a round, by choice"), "Active: draw 1 card."),
        (tr("At a cost"), "Active (discard 1 card): +2 Faith."),
        (tr("More often"), "Active (sacrifice 1 Follower, twice a round): +3 Faith."),
        (tr("After winning"), "Victory: draw 2 cards."),
        (tr("After losing"), "Defeat: convert 1 Follower."),
        (tr("However the battle went"), "At the end of the round: summon 1 Follower."),
        (tr("Only if you wish"), "On Play: you may discard 1 card and summon 2 Followers."),
    ),
    tr("Faith"): (
        (tr("Raise yours"), "Constant: +2 Faith."),
        (tr("Lower a rival's"), "On Play: a chosen rival gets -2 Faith."),
        (tr("Only with a tag"), "Constant: each Beast rival gets -2 Faith."),
        (tr("Set it"), "On Play: set a chosen rival's Faith to 3."),
        (tr("Swap it"), "On Play: swap Faith with a chosen rival with the lowest Faith."),
    ),
    tr("Followers"): (
        (tr("Supply to Island"), "On Play: summon 2 Followers."),
        (tr("Island to your reserve"), "On Play: convert 1 Follower."),
        (tr("From an opponent"), "Victory: steal 1 Follower from a chosen opponent."),
        (tr("To the Graveyard"), "On Play: kill 1 Follower on the Island."),
        (tr("Out of the Graveyard"), "On Play: revive 1 Follower to your reserve."),
    ),
    tr("Cards"): (
        (tr("Draw and discard"), "On Play: draw 2 cards, then discard 1 card."),
        (tr("Make a rival discard"), "On Play: a chosen rival discards 1 card at random."),
        (tr("Search your deck"), "On Play: fetch an Entity from your deck."),
        (tr("Take one back"), "On Play: fetch a card from your discard pile."),
        (tr("Destroy"), "On Play: destroy a chosen Accessory."),
        (tr("Take an Accessory"), "On Play: move a chosen Accessory on a rival to your Entity."),
        (tr("Keep this card"), "Victory: return this card to your hand."),
        (tr("Change champion"), "On Play: replace your Entity."),
        (tr("Spy"), "On Play: look at a chosen opponent's hand."),
    ),
    tr("Protect and forbid"): (
        (tr("Take abilities away"), "On Play: silence a chosen rival."),
        (tr("Cannot be chosen"), "Constant: shield your Entity."),
        (tr("Ban a type of card"), "Constant: each rival cannot cast Spells."),
    ),
    tr("For each"): (
        (tr("The dead"), "Constant: +1 Faith for each Follower in the Graveyard, up to 5."),
        (tr("Accessories"), "Constant: +1 Faith for each Accessory on you."),
        (tr("Spells"), "Constant: +1 Faith for each Spell you cast this round, up to 3."),
        (tr("Players"), "On Play: convert 1 Follower for each praying player, up to 2."),
    ),
    tr("If"): (
        (tr("Ahead or behind"), "On Play: if you trail, +3 Faith."),
        (tr("A count"), "Constant: if there are at least 3 Followers in the Graveyard, +3 Faith."),
        (tr("Your own count"), "Constant: if you have at most 3 Followers, +1 Faith."),
        (tr("After Prayer"), "Constant: if you prayed last round, +2 Faith."),
        (tr("Your Entity's tag"), "Constant: if you are a Hero, +1 Faith."),
    ),
}
