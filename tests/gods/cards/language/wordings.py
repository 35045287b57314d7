"""Texts in the words of other games, each with a plain one that means the same. The manual's reference lists them."""

NAME = "Thor, the Thunderer"
# Those that 0.1.0 took.
IDIOMS = (
    ("When this card enters play, draw a card.", "On Play: draw 1 card."),
    ("While this card is in play, you have +1 Faith.", "Constant: you get +1 Faith."),
    ("When you win a battle, steal a Follower from an opponent.", "Victory: steal 1 Follower from a chosen opponent."),
    ("When you are defeated, convert a Follower from the Island.", "Defeat: convert 1 Follower."),
    ("At end of round, summon a Follower to the Island.", "At the end of the round: summon 1 Follower."),
    ("Once per round, you may discard a card to gain 2 Faith.", "Active (discard 1 card): +2 Faith."),
    ("Twice per round, revive a Follower from the Graveyard.", "Active (twice a round): revive 1 Follower."),
    ("Target opponent discards two cards.", "A chosen opponent discards 2 cards."),
    ("Choose an opponent. That player discards a random card.", "A chosen opponent discards 1 card at random."),
    ("Silence a rival of your choice.", "Silence a chosen rival."),
    ("Destroy an Accessory.", "Destroy a chosen Accessory."),
    ("Destroy target Accessory.", "Destroy a chosen Accessory."),
    ("Destroy all Weapon Accessories.", "Destroy each Weapon Accessory."),
    ("All other players lose 1 Faith.", "Each opponent gets -1 Faith."),
    ("Your opponents can't play Spells this round.", "Each opponent cannot cast Spells."),
    ("Equipped Entity gets +2 Faith.", "The wearer gets +2 Faith."),
    ("Gain 2 Faith until end of round.", "+2 Faith."),
    ("Give your Entity +2 Faith.", "Your Entity gets +2 Faith."),
    (
        "This card gains +1 Faith for every Follower in the Graveyard (max 5).",
        "This Entity gets +1 Faith for each Follower in the Graveyard, up to 5.",
    ),
    ("Lose 1 Faith per rival, to a maximum of 3.", "-1 Faith for each rival, up to 3."),
    ("+2 Cards. +1 Faith.", "Draw 2 cards. +1 Faith."),
    ("Draw 2 cards. Then discard a card from your hand.", "Draw 2 cards. Discard 1 card."),
    ("Draw two cards and discard one.", "Draw 2 cards and discard 1 card."),
    (
        "Search your deck for a Spell, reveal it, and put it into your hand. Then shuffle your deck.",
        "Fetch a Spell from your deck.",
    ),
    ("Return a Spell card from your discard pile to your hand.", "Fetch a Spell from your discard pile."),
    ("Draw 2 cards if you have no cards in hand.", "If you have no cards in your hand, draw 2 cards."),
    ("If you have 3 or more Followers, gain 1 Faith.", "If you have at least 3 Followers, +1 Faith."),
    ("If you have fewer than 3 Followers, gain 1 Faith.", "If you have at most 2 Followers, +1 Faith."),
    ("If there are more than 2 rivals, gain 1 Faith.", "If there are at least 3 rivals, +1 Faith."),
    ("Each opponent must discard a card.", "Each opponent discards 1 card."),
    ("Look at your opponents' hands.", "Look at each opponent's hand."),
    (
        "Steal 2 Followers from the opponent with the most Followers.",
        "Steal 2 Followers from a chosen opponent with the most Followers.",
    ),
    ("Gets +1 Faith for each Accessory attached to this Entity.", "+1 Faith for each Accessory on this Entity."),
    ("Reduce a rival's Faith by 2.", "A chosen rival gets -2 Faith."),
    ("Increase your Faith by 1 for each Follower you have.", "You get +1 Faith for each Follower in your reserve."),
    ("Switch Faith with target rival.", "Swap Faith with a chosen rival."),
    ("Add 2 Followers to the Island.", "Summon 2 Followers."),
)
WORDINGS = (
    *IDIOMS,
    ("Battlecry: Give your Entity +2 Faith.", "On Play: your Entity gets +2 Faith."),
    ("Deathrattle: Draw two cards.", "Defeat: draw 2 cards."),
    ("Ongoing: Other Entities get -1 Faith.", "Constant: each rival gets -1 Faith."),
    ("Hexproof. Indestructible.", "Shield this Entity. This Entity cannot be destroyed."),
    ("When Thor enters the battle, he gets +2 Faith.", "On Play: this Entity gets +2 Faith."),
    (
        "Thor gets +X Faith, where X is the number of Followers in the Graveyard.",
        "This Entity gets +1 Faith for each Follower in the Graveyard.",
    ),
    (
        "Discard a card: Thor gets +2 Faith. Activate no more than three times each round.",
        "Active (discard 1 card, 3 times a round): this Entity gets +2 Faith.",
    ),
    ("You may discard a card to gain 2 Faith.", "You may discard 1 card. If you do, +2 Faith."),
    (
        "As an additional cost to cast this Spell, sacrifice a Follower. Destroy target Entity.",
        "To play this card, sacrifice 1 Follower. Destroy a chosen battler.",
    ),
    ("Entities your opponents control get -2 Faith until end of round.", "Each rival gets -2 Faith."),
    ("Target rival Entity loses all abilities.", "Silence a chosen rival."),
    (
        "Each player discards their hand, then draws four cards.",
        "Each player discards 99 cards and each player draws 4 cards.",
    ),
    ("Each rival discards a card, then draw a card.", "Each rival discards 1 card and you draw 1 card."),
    (
        "Target opponent discards a card and loses 2 Faith.",
        "A chosen opponent discards 1 card and that player gets -2 Faith.",
    ),
    ("Decrease the Faith Value of an opponent's Entity by 2.", "A chosen opponent gets -2 Faith."),
    ("Return a Follower from the Graveyard to your reserve.", "Revive 1 Follower to your reserve."),
    ("Take 1 Follower from the Island.", "Convert 1 Follower."),
    ("Gain control of one of target opponent's Followers.", "Steal 1 Follower from a chosen opponent."),
    ("Choose one — Draw 2 cards; or gain 3 Faith.", "Draw 2 cards or +3 Faith."),
    ("Choose one: • Draw 2 cards. • Gain 3 Faith.", "Choose one: draw 2 cards; or +3 Faith."),
    ("+1 Faith, or +3 if you trail.", "If you trail, +3 Faith. Otherwise, +1 Faith."),
    ("Gain 1 Faith. If you trail, gain 3 instead.", "If you trail, +3 Faith. Otherwise, +1 Faith."),
    (
        "A chosen rival loses 2 Faith, or 4 if you trail.",
        "A chosen rival gets -2 Faith. If you trail, that rival gets -4 Faith instead.",
    ),
    (
        "Destroy a rival. Your Entity gains Faith equal to its Faith.",
        "Destroy a rival. You get +X Faith, where X is that rival's Faith.",
    ),
    ("Whenever a rival casts a Spell, it gets -1 Faith.", "Whenever a rival casts a Spell, that rival gets -1 Faith."),
    ("If the wearer casts a Spell, draw a card.", "Whenever the wearer casts a Spell, draw 1 card."),
    ("Discard a Hero to convert a Follower.", "To play this card, discard a Hero. Convert 1 Follower."),
    (
        "On Play: choose a rival's Entity. Thor gains its abilities.",
        "On Play: this Entity gains the abilities of a chosen rival.",
    ),
    ("If this Entity has a Weapon, +2 Faith.", "If there is a Weapon on this Entity, +2 Faith."),
    (
        "Any player may discard a card to draw a card. Thor cannot lose Faith.",
        "Any player may discard 1 card to draw 1 card. Constant: this Entity cannot lose Faith.",
    ),
    ("Mill three cards.", "Put the top 3 cards of your deck into your discard pile."),
    ("Roll a die. 6: draw a card.", "Roll a d6. If the result is 6, draw 1 card."),
    ("If you win this round, draw a card.", "Victory: draw 1 card."),
    ("If you lose this round, discard 2 cards.", "Defeat: discard 2 cards."),
    ("Equipped Entity gets +2 Faith as long as it's a Hero.", "If the wearer is a Hero, the wearer gets +2 Faith."),
    (
        "Enchant rival Entity. Enchanted Entity gets -1 Faith.",
        "Play this card only on a rival. The wearer gets -1 Faith.",
    ),
    (
        "Whenever you cast a Spell, draw a card. Equipped Entity gets +1 Faith.",
        "Constant: whenever you cast a Spell, draw 1 card. Constant: the wearer gets +1 Faith.",
    ),
    ("You may play Thor as an Accessory that gives +2 Faith.", "As an Accessory: +2 Faith."),
    ("Frozen Breath: When Thor is revealed, draw a card.", "On Play: draw 1 card."),
    (
        "Weapons equipped to Thor give +1 Faith and can't be destroyed.",
        "Each Weapon on this Entity gives +1 Faith and each Weapon on this Entity cannot be destroyed.",
    ),
    (
        "Choose an opponent. You each draw two cards.",
        "Choose an opponent. You draw 2 cards and that player draws 2 cards.",
    ),
    ("Each player summons a Follower.", "For each player, that player summons 1 Follower."),
    (
        "Discard an Entity. Your Entity gains Faith equal to its Faith.",
        "Discard an Entity. Your Entity gets +X Faith, where X is that card's Faith.",
    ),
    ("Whenever a rival casts a Spell, silence them.", "Whenever a rival casts a Spell, silence that rival."),
    (
        "Each Beast rival gets -2 Faith. Each other rival discards a card.",
        "Each Beast rival gets -2 Faith. Each rival who is not a Beast discards 1 card.",
    ),
    (
        "At the end of your turn, if you played no card, draw a card.",
        "At the end of your turn, if you played no card this turn, draw 1 card.",
    ),
    ("The wearer has +2 Faith during your turn.", "If it is your turn, the wearer gets +2 Faith."),
    (
        "Kill a Follower on the Island. Draw a card for each Follower killed this way.",
        "Kill 1 Follower on the Island. Draw that many cards.",
    ),
)


def type_for(*texts):
    words = " ".join(texts).lower()
    return "Accessory" if "wearer" in words else "Entity" if "this entity" in words or "thor" in words else "Spell"
