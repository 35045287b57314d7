"""The words on the cards, and every card of the decks in play."""

import re
from typing import Final

from mythtable.core.words import plural
from mythtable.gods.cards.card import ENTITY, Card
from mythtable.gods.rules.setup import GodsSetup

GUIDE: Final = """\
Be the first to fill your reserve with Followers. Each round a die brings some
to the Island. Then each player, in turn, either

  prays     draws 5 cards and sits the round out (how you get new cards), or
  battles   places an Entity face down, and may cast Spells blind.

The Entities are revealed, and the battlers take turns. In yours, play any
Accessories and Spells and use Active abilities. If you end your turn with less
Faith than a rival you are defeated; level is enough to stay in. The last
player in takes the Island's Followers. After a tie they wait for next round.

Every card you play is gone, win or lose, so pick your battles. You may hold
10 cards. The five decks are this project's own, not the published game's."""
NOTATION: Final = "Moves read: pray, place Valkyrie, equip Mjolnir on Norse, cast Raid, end."

WORDS: Final = {
    "Entity": "Your champion for one round. Its printed Faith is where you start.",
    "Accessory": "Goes on any Entity still in the battle. 'You' on it is whoever played it.",
    "Spell": "Resolves when cast. One that reads Faith or tags, or removes an Entity, waits for the reveal.",
    "Faith": "Printed value + Accessories + changes + Constants, never below 0.",
    "On Play": "Resolves when the card is played, or the Entity revealed.",
    "Constant": "Holds while the card is in play and its player, or its wearer, is in the battle.",
    "Active": "Use it in your turn of the battle, once a round unless it says more, paying what is in brackets.",
    "Victory": "Resolves after the battle if the card's Entity won.",
    "Defeat": "Resolves after the battle if the card's Entity was defeated.",
    "opponent": "Any other player.",
    "rival": "An opponent still in this battle.",
    "battler": "A rival or you.",
    "lead": "Your Faith is above every rival's.",
    "trail": "Your Faith is below some rival's.",
    "summon": "Followers go from the supply to the Island.",
    "convert": "Followers go from the Island to your reserve.",
    "steal": "Followers go from an opponent's reserve to yours.",
    "kill": "Followers go to the Graveyard.",
    "sacrifice": "Followers go from your own reserve to the Graveyard, as a cost.",
    "revive": "Followers go from the Graveyard to the Island, or to your reserve if the card says so.",
    "fetch": "Choose a fitting card, show it, and take it into your hand.",
    "destroy": "The card is out of play. A player whose Entity is destroyed is defeated at once.",
    "return": "The card goes to its owner's hand, and cannot be played again this round.",
    "replace": "An Entity from your hand takes the place of yours, with its Accessories and changes.",
    "silence": "The Entity's own abilities are off for the round.",
    "shield": "Opponents cannot choose the Entity. Effects on 'each' still reach it.",
}


def headline(card: Card) -> str:
    """A card's type, Faith and tags."""
    kind = card.type if card.faith is None else f"{card.type} {card.faith}"
    return ", ".join((kind, *card.tags))


def one_line(card: Card) -> str:
    return " ".join(card.text.split())


def worn_text(card: Card) -> str:
    """The part of its text that counts when it is played as an Accessory."""
    text = one_line(card)
    heading = re.search(r"\bas an? accessory", text, re.IGNORECASE) if card.type == ENTITY else None
    return text[heading.start() :] if heading else text


def glossary(setup: GodsSetup) -> dict[str, str]:
    cards = {
        f"{card.name} ({deck.title})": f"{headline(card)}; {card.copies} in the deck. {one_line(card)}".strip()
        for deck in setup.decks
        for card in deck.cards
    }
    win = f"Be the first to have {plural(setup.goal, 'Follower')} in your reserve. That ends the game at once."
    return {"win (the goal)": win} | WORDS | cards
