"""The card language by example, for the workshop's page.

Each has its heading and fits every type of card, so that it can be added to any text.
"""

from typing import Final

# By topic: what a designer wants, and how to say it.
EXAMPLES: Final = {
    "When": (
        ("When played or revealed", "On Play: draw 1 card."),
        ("While in play", "Constant: each rival gets -1 Faith."),
        ("Once a round, by choice", "Active: draw 1 card."),
        ("At a cost", "Active (discard 1 card): +2 Faith."),
        ("More often", "Active (sacrifice 1 Follower, twice a round): +3 Faith."),
        ("After winning", "Victory: draw 2 cards."),
        ("After losing", "Defeat: convert 1 Follower."),
        ("However the battle went", "At the end of the round: summon 1 Follower."),
        ("Only if you wish", "On Play: you may discard 1 card and summon 2 Followers."),
    ),
    "Faith": (
        ("Raise yours", "Constant: +2 Faith."),
        ("Lower a rival's", "On Play: a chosen rival gets -2 Faith."),
        ("Only with a tag", "Constant: each Beast rival gets -2 Faith."),
        ("Set it", "On Play: set a chosen rival's Faith to 3."),
        ("Swap it", "On Play: swap Faith with a chosen rival with the lowest Faith."),
    ),
    "Followers": (
        ("Supply to Island", "On Play: summon 2 Followers."),
        ("Island to your reserve", "On Play: convert 1 Follower."),
        ("From an opponent", "Victory: steal 1 Follower from a chosen opponent."),
        ("To the Graveyard", "On Play: kill 1 Follower on the Island."),
        ("Out of the Graveyard", "On Play: revive 1 Follower to your reserve."),
    ),
    "Cards": (
        ("Draw and discard", "On Play: draw 2 cards, then discard 1 card."),
        ("Make a rival discard", "On Play: a chosen rival discards 1 card at random."),
        ("Search your deck", "On Play: fetch an Entity from your deck."),
        ("Take one back", "On Play: fetch a card from your discard pile."),
        ("Destroy", "On Play: destroy a chosen Accessory."),
        ("Take an Accessory", "On Play: move a chosen Accessory on a rival to your Entity."),
        ("Keep this card", "Victory: return this card to your hand."),
        ("Change champion", "On Play: replace your Entity."),
        ("Spy", "On Play: look at a chosen opponent's hand."),
    ),
    "Protect and forbid": (
        ("Take abilities away", "On Play: silence a chosen rival."),
        ("Cannot be chosen", "Constant: shield your Entity."),
        ("Ban a type of card", "Constant: each rival cannot cast Spells."),
    ),
    "For each": (
        ("The dead", "Constant: +1 Faith for each Follower in the Graveyard, up to 5."),
        ("Accessories", "Constant: +1 Faith for each Accessory on you."),
        ("Spells", "Constant: +1 Faith for each Spell you cast this round, up to 3."),
        ("Players", "On Play: convert 1 Follower for each praying player, up to 2."),
    ),
    "If": (
        ("Ahead or behind", "On Play: if you trail, +3 Faith."),
        ("A count", "Constant: if there are at least 3 Followers in the Graveyard, +3 Faith."),
        ("Your own count", "Constant: if you have at most 3 Followers, +1 Faith."),
        ("After Prayer", "Constant: if you prayed last round, +2 Faith."),
        ("Your Entity's tag", "Constant: if you are a Hero, +1 Faith."),
    ),
}
