"""The words and numbers that a page prints on the table. They are the same for every seat, all game."""

from typing import Final

from mythtable.core.io.json_fields import Data
from mythtable.core.language import ENGLISH, reader_language
from mythtable.core.messages import tr, trc
from mythtable.gods.cards.statements import ROUND_END
from mythtable.gods.rules.phases import HAND_LIMIT, PRAYER_DRAW
from mythtable.gods.rules.setup import GodsSetup
from mythtable.gods.text.card_text import shown
from mythtable.gods.text.glossary import KEYWORD_NAMES, WORDS

KEYWORDS: Final = WORDS | {
    ROUND_END: tr("Resolves after Victory and Defeat, however the battle went."),
    "As an Accessory": tr("It can be played as an Accessory instead. Then only the text after these words counts."),
}

# Each thing on the table, or state of a player: its name and its meaning.
TERMS: Final = {
    "island": (
        tr("The Island"),
        tr("Its Followers go to the winner of the round. After a tie they wait for the next."),
    ),
    "graveyard": (tr("The Graveyard"), tr("Killed and sacrificed Followers lie here until a card revives them.")),
    "reserve": (tr("Reserve"), tr("The first player to fill their reserve wins at once.")),
    "hand": (tr("Hand"), tr("At the end of their turn a player discards down to {limit} cards.", limit=HAND_LIMIT)),
    "deck": (tr("Deck"), tr("When it is empty, the discard pile is shuffled into a new one.")),
    "discards": (tr("Discard pile"), tr("The cards of each round come here when it ends.")),
    "first": (tr("First Player"), tr("Goes first in this round. The next player clockwise does in the next.")),
    "praying": (tr("Praying"), tr("Drew {cards} cards, and sits this round out.", cards=PRAYER_DRAW)),
    "prayed": (tr("Prayed last round"), tr("Some cards reward that.")),
    "defeated": (tr("Defeated"), tr("Out of this round's battle.")),
    "victor": (tr("Victorious"), tr("Has won this round, and takes the Island's Followers after a last turn.")),
    "silenced": (tr("Silenced"), WORDS["silence"]),
    "shielded": (tr("Shielded"), WORDS["shield"]),
    "no-spells": (tr("No Spells"), tr("Cannot cast Spells now.")),
    "no-accessories": (tr("No Accessories"), tr("Cannot play Accessories now.")),
    "lasting": (tr("Lasting effect"), tr("It goes on for its time, whatever becomes of its card or its player.")),
    "next-round": (tr("Next round"), tr("This effect waits until the round is over, and then holds for one round.")),
    "copy": (trc("of a card", "Copy"), WORDS["copy"]),
    "deck-ends": (tr("Known cards of a deck"), tr("They stay on top, or at the bottom, until the deck is shuffled.")),
    "face-down": (tr("Face-down Entity"), tr("The Entities turn over together, once everybody has chosen.")),
    "setup": (tr("Opening hands"), tr("Each player may trade their first hand for a new one, once.")),
    "initial": (
        tr("Initial Phase"),
        tr("Each player in turn prays, or places an Entity face down and may cast Spells blind."),
    ),
    "battle": (tr("Battle Phase"), tr("Whoever ends their turn with less Faith than a rival is defeated.")),
    "final": (tr("Final Phase"), tr("Victory and Defeat abilities act, and the winner takes the Island's Followers.")),
}


def legend(setup: GodsSetup) -> Data:
    foreign = reader_language.get() != ENGLISH
    cards = [{card.name: shown(card) for card in deck.cards if foreign} for deck in setup.decks]
    terms = {key: {"name": name, "meaning": meaning} for key, (name, meaning) in TERMS.items()}
    return {"keywords": dict(KEYWORDS), "keyword_names": KEYWORD_NAMES, "terms": terms, "cards": cards}
