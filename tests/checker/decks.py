"""Fixed decks for tests, so that rebalancing the built-in ones changes nothing here.

They are small, so that they run out, and full of the effects that touch hidden cards.
"""


def deck(name, *rows):
    columns = ("name", "type", "faith", "copies", "tags", "text")
    return {"name": name, "cards": [dict(zip(columns, row, strict=True)) for row in rows]}


SEERS = deck(
    "seers",
    ("Sibyl", "Entity", 3, 2, "Mortal", "On Play: look at a chosen opponent's hand."),
    ("Shifter", "Entity", 2, 2, "", "On Play: you may replace this Entity and draw 1 card."),
    ("Owl", "Entity", 2, 2, "Beast", "On Play: fetch a Relic Accessory from your deck. As an Accessory: +2 Faith."),
    ("Mirror", "Accessory", None, 2, "Relic", "+1 Faith. Active (discard 1 card): swap Faith with a chosen rival."),
    ("Vision", "Spell", None, 3, "", "Look at each rival's face-down Entity. Draw 1 card."),
    ("Whisper", "Spell", None, 3, "", "Look at each opponent's hand. +1 Faith."),
    ("Omen", "Spell", None, 2, "", "Fetch an Entity from your deck. +1 Faith."),
    ("Mask", "Spell", None, 1, "", "Replace your Entity. +2 Faith."),
)
RAIDERS = deck(
    "raiders",
    ("Jarl", "Entity", 5, 2, "Mortal", "Active (sacrifice 1 Follower): +2 Faith and draw 2 cards."),
    ("Wolf", "Entity", 4, 2, "Beast", "On Play: a chosen rival discards 1 card at random."),
    ("Crow", "Entity", 2, 2, "Beast", "Constant: +1 Faith for each Follower in the Graveyard, up to 4."),
    ("Smith", "Entity", 6, 2, "Mortal", "At the end of the round: destroy a chosen Accessory."),
    ("Axe", "Accessory", 2, 3, "Weapon", "Victory: kill 1 Follower in a chosen opponent's reserve."),
    ("Chain", "Accessory", None, 1, "", "-2 Faith. Silence the wearer."),
    ("Raid", "Spell", None, 2, "", "Summon 2 Followers, then kill 1 Follower on the Island."),
    ("Plunder", "Spell", None, 2, "", "Each opponent discards 2 cards. Steal 1 Follower from a chosen opponent."),
    ("Doom", "Spell", None, 1, "", "Destroy a chosen rival with the lowest Faith."),
    ("Break", "Spell", None, 1, "", "Destroy a chosen Accessory."),
)
GHOSTS = deck(
    "ghosts",
    ("Shade", "Entity", 3, 3, "", "Defeat: return this card to your hand."),
    ("Warden", "Entity", 4, 2, "", "Constant: shield this Entity. Victory: revive 1 Follower."),
    ("Échō", "Entity", 1, 1, "", "At the end of the round: fetch a card from your discard pile."),
    ("Lantern", "Accessory", None, 3, "Relic", "+2 Faith. Active: return this card to your hand."),
    ("Gust", "Spell", None, 2, "", "Return each Accessory on a rival to its owner's hand. +1 Faith."),
    ("Banish", "Spell", None, 1, "", "Return a chosen rival's Entity to its owner's hand."),
    ("Haunt", "Spell", None, 2, "", "Draw 2 cards, then discard 1 card. Convert 1 Follower."),
    ("Drift", "Spell", None, 1, "", "+1 Faith. Move a chosen Accessory to a chosen battler."),
    ("Hush", "Spell", None, 1, "", "Each rival cannot cast Spells. Set a chosen rival's Faith to 2."),
)
DECKS = [SEERS, RAIDERS, GHOSTS]
SORTERS = deck(
    "sorters",
    ("Augur", "Entity", 3, 3, "", "On Play: look at the top 2 cards of a chosen opponent's deck."),
    ("Scribe", "Entity", 3, 2, "", "On Play: draw 2 cards, then put 1 of them on the bottom of your deck."),
    ("Lots", "Spell", None, 3, "", "Look at the top 3 cards of your deck. Put 1 of them into your hand."),
    ("Toll", "Spell", None, 3, "", "Each opponent puts 1 card from their hand on top of their deck."),
    ("Purge", "Spell", None, 3, "", "Each opponent discards an Accessory."),
    (
        "Pry",
        "Spell",
        None,
        2,
        "",
        "Look at a chosen rival's hand. Choose a card from it and shuffle it into their deck.",
    ),
    ("Charm", "Accessory", 1, 2, "", ""),
    ("Idol", "Accessory", 2, 1, "", ""),
)
