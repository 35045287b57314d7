"""The words and numbers that a page prints on the table. They are the same for every seat, all game."""

from typing import Final

from mythtable.core.io.json_fields import Data
from mythtable.gods.cards.card import ROUND_END
from mythtable.gods.rules.phases import HAND_LIMIT, PRAYER_DRAW
from mythtable.gods.text.glossary import WORDS

KEYWORDS: Final = WORDS | {
    ROUND_END: "Resolves after Victory and Defeat, however the battle went.",
    "As an Accessory": "It can be played as an Accessory instead. Then only the text after these words counts.",
}

# Each thing on the table, or state of a player: its name and its meaning.
TERMS: Final = {
    "island": ("The Island", "Its Followers go to the winner of the round. After a tie they wait for the next."),
    "graveyard": ("The Graveyard", "Killed and sacrificed Followers lie here until a card revives them."),
    "reserve": ("Reserve", "The first player to fill their reserve wins at once."),
    "hand": ("Hand", f"At the end of their turn a player discards down to {HAND_LIMIT} cards."),
    "deck": ("Deck", "When it is empty, the discard pile is shuffled into a new one."),
    "discards": ("Discard pile", "The cards of each round come here when it ends."),
    "first": ("First Player", "Goes first in this round. The next player clockwise does in the next."),
    "praying": ("Praying", f"Drew {PRAYER_DRAW} cards, and sits this round out."),
    "prayed": ("Prayed last round", "Some cards reward that."),
    "defeated": ("Defeated", "Out of this round's battle."),
    "victor": ("Victorious", "Has won this round, and takes the Island's Followers after a last turn."),
    "silenced": ("Silenced", WORDS["silence"]),
    "shielded": ("Shielded", WORDS["shield"]),
    "no-spells": ("No Spells", "Cannot cast Spells now."),
    "no-accessories": ("No Accessories", "Cannot play Accessories now."),
    "face-down": ("Face-down Entity", "The Entities turn over together, once everybody has chosen."),
    "setup": ("Opening hands", "Each player may trade their first hand for a new one, once."),
    "initial": ("Initial Phase", "Each player in turn prays, or places an Entity face down and may cast Spells blind."),
    "battle": ("Battle Phase", "Whoever ends their turn with less Faith than a rival is defeated."),
    "final": ("Final Phase", "Victory and Defeat abilities act, and the winner takes the Island's Followers."),
}


def legend() -> Data:
    terms = {key: {"name": name, "meaning": meaning} for key, (name, meaning) in TERMS.items()}
    return {"keywords": dict(KEYWORDS), "terms": terms, "hand_limit": HAND_LIMIT}
