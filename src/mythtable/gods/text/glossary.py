"""The words on the cards, and every card of the decks in play."""

from functools import lru_cache
from typing import Final

from mythtable.core.messages import joined, tr, trc
from mythtable.gods.cards.card import Card
from mythtable.gods.cards.own_words import name_of, tags_of, title_of
from mythtable.gods.rules.setup import GodsSetup
from mythtable.gods.text import nouns
from mythtable.gods.text.card_text import as_printed

GUIDE: Final = tr("""\
Be the first to fill your reserve with Followers. Each round a die brings some
to the Island. Then each player, in turn, either

  prays     draws 5 cards and sits the round out (how you get new cards), or
  battles   places an Entity face down, and may cast Spells blind.

The Entities are revealed, and the battlers take turns. In yours, play any
Accessories and Spells and use Active abilities. If you end your turn with less
Faith than a rival you are defeated; level is enough to stay in. The last
player in takes the Island's Followers. After a tie they wait for next round.

Every card you play is gone, win or lose, so pick your battles. You may hold
10 cards. The five decks are this project's own, not the published game's.""")
NOTATION: Final = tr("Moves read: pray, place Valkyrie, equip Mjolnir on Norse, cast Raid, end.")

WORDS: Final = {
    "Entity": tr("Your champion for one round. Its printed Faith is where you start."),
    "Accessory": tr("Goes on any Entity still in the battle. 'You' on it is whoever played it."),
    "Spell": tr("Resolves when cast. One that reads Faith or tags, or removes an Entity, waits for the reveal."),
    "Faith": tr("Printed value + Accessories + changes + Constants, never below 0."),
    "On Play": tr("Resolves when the card is played, or the Entity revealed."),
    "Constant": tr("Holds while the card is in play and its player, or its wearer, is in the battle."),
    "Active": tr("Use it in your turn of the battle, once a round unless it says more, paying what is in brackets."),
    "Victory": tr("Resolves after the battle if the card's Entity won."),
    "Defeat": tr("Resolves after the battle if the card's Entity was defeated."),
    "Whenever": tr("Acts each time that this happens, once its cause has resolved. The most is 10 times a round."),
    "opponent": tr("Any other player."),
    "rival": tr("An opponent still in this battle."),
    "battler": tr("A rival or you."),
    "lead": tr("Your Faith is above every rival's."),
    "trail": tr("Your Faith is below some rival's."),
    "summon": tr("Followers go from the supply to the Island."),
    "convert": tr("Followers go from the Island to your reserve."),
    "steal": tr("Followers go from an opponent's reserve to yours."),
    "kill": tr("Followers go to the Graveyard."),
    "sacrifice": tr("Followers go from your own reserve to the Graveyard, as a cost."),
    "revive": tr("Followers go from the Graveyard to the Island, or to your reserve if the card says so."),
    "fetch": tr("Choose a fitting card, show it, and take it into your hand."),
    "destroy": tr("The card is out of play. A player whose Entity is destroyed is defeated at once."),
    "return": tr("The card goes to its owner's hand, and cannot be played again this round."),
    "replace": tr("An Entity from your hand takes the place of yours, with its Accessories and changes."),
    "silence": tr("The Entity's own abilities are off for the round."),
    "shield": tr("Opponents cannot choose the Entity. Effects on 'each' still reach it."),
    "instead": tr("What would have happened does not, and this happens in its place."),
    "unless": tr("That player chooses: they pay in full, or the effect happens."),
    "choose one": tr("Only the option that is chosen happens."),
    "counter": tr("A marker on a card in play, which cards can count or use up. It leaves with its card."),
    "copy": tr("You do what that card says, with new choices. A copy is not cast, and copies nothing."),
    "next round": tr("The effect stays on the table, even when its card has been discarded."),
}
KEYWORD_NAMES: Final[dict[str, str]] = {
    **{str(word): name for word, name in (*nouns.TYPES.items(), *nouns.TIMINGS.items())},
    "Faith": tr("Faith"),
    "As an Accessory": trc("keyword", "As an Accessory"),
    "opponent": trc("keyword", "opponent"),
    "rival": trc("keyword", "rival"),
    "battler": trc("keyword", "battler"),
    "lead": trc("keyword", "lead"),
    "trail": trc("keyword", "trail"),
    "summon": trc("keyword", "summon"),
    "convert": trc("keyword", "convert"),
    "steal": trc("keyword", "steal"),
    "kill": trc("keyword", "kill"),
    "sacrifice": trc("keyword", "sacrifice"),
    "revive": trc("keyword", "revive"),
    "fetch": trc("keyword", "fetch"),
    "destroy": trc("keyword", "destroy"),
    "return": trc("keyword", "return"),
    "replace": trc("keyword", "replace"),
    "silence": trc("keyword", "silence"),
    "shield": trc("keyword", "shield"),
    "instead": trc("keyword", "instead"),
    "unless": trc("keyword", "unless"),
    "choose one": trc("keyword", "choose one"),
    "counter": trc("keyword", "counter"),
    "copy": trc("keyword", "copy"),
    "next round": trc("keyword", "next round"),
}


@lru_cache(maxsize=1024)
def headline(card: Card, tags: bool = True) -> str:
    """A card's type, Faith and tags."""
    kind = joined([nouns.TYPES[card.type], "" if card.faith is None else card.faith])
    return joined([kind, *tags_of(card)], ", ") if tags else kind


def glossary(setup: GodsSetup) -> dict[str, str]:
    goal = nouns.followers(setup.goal)
    win = tr("Be the first to have {followers} in your reserve. That ends the game at once.", followers=goal)
    entries = {tr("win (the goal)"): win} | {KEYWORD_NAMES[word]: meaning for word, meaning in WORDS.items()}
    for deck in setup.decks:
        for card in deck.cards:
            about = tr("{kind}; {copies} in the deck.", kind=headline(card), copies=card.copies)
            entries[tr("{name} ({deck})", name=name_of(card), deck=title_of(deck))] = joined([about, as_printed(card)])
    return entries
