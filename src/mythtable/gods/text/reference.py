"""The rules and every card, as one table's options have them."""

from typing import Final

from mythtable.core.abilities.reference import Article, Chapter, with_keywords
from mythtable.core.words import plural, series
from mythtable.gods.cards.card import ACCESSORY, ENTITY, SPELL, Card
from mythtable.gods.cards.deck import Deck
from mythtable.gods.rules.phases import HAND_LIMIT, OPENING_HAND, PRAYER_DRAW
from mythtable.gods.rules.setup import GodsSetup
from mythtable.gods.text.glossary import one_line
from mythtable.gods.text.keywords import OTHER_WORDS
from mythtable.gods.text.legend import KEYWORDS, TERMS

_SIGNS: Final = (
    *("hand", "deck", "discards", "first", "praying", "prayed", "defeated", "victor"),
    *("silenced", "shielded", "no-spells", "no-accessories"),
)


def reference(setup: GodsSetup) -> list[Chapter]:
    words = [Article(word[0].upper() + word[1:], meaning) for word, meaning in KEYWORDS.items()]
    lists = [deck.to_dict() for deck in setup.decks]
    decks = [_deck(deck, seat) for seat, deck in enumerate(setup.decks) if lists.index(lists[seat]) == seat]
    rules = [_course(setup), _table(), Chapter("Words on cards", words), _fine_points()]
    return [*with_keywords(rules, OTHER_WORDS), *decks]


def _course(setup: GodsSetup) -> Chapter:
    articles = [
        Article(
            "The goal",
            f"Be the first with {plural(setup.goal, 'Follower')} in your reserve. That ends the game at once, even "
            f"halfway through a card. Failing that, the largest reserve wins after round {setup.max_rounds}.",
        ),
        Article(
            "Your first hand",
            f"You draw {OPENING_HAND} cards, and may trade them all for new ones, once (a mulligan). After that, "
            "only Prayer and the cards themselves bring you more.",
        ),
        Article(
            "A round begins",
            f"The die adds {series(sorted(set(setup.die)), 'or')} Followers to the Island. Then each player, "
            "clockwise from the First Player, either prays or enters the battle.",
            "Initial Phase",
        ),
        Article(
            "Prayer",
            f"Draw {PRAYER_DRAW} cards and sit the round out. Without an Entity you must, and nobody can tell. "
            f"Whenever your turn ends, you discard down to {HAND_LIMIT} cards.",
            "Initial Phase",
        ),
        Article(
            "Entering the battle",
            "Place an Entity face down. You may then cast Spells blind, on the Entities placed so far.",
            "Initial Phase",
        ),
        Article(
            "The battle",
            "The Entities turn over, and their On Play abilities act. Then the battlers take turns. In yours, play "
            "any number of Accessories and Spells, and use Active abilities. Nobody can interrupt.",
            "Battle Phase",
        ),
        Article(
            "Staying in",
            "End your turn with less Faith than a rival, and you are defeated. Level is enough. If you are overtaken "
            "in a rival's turn, you get to answer in your own.",
            "Battle Phase",
        ),
        Article(
            "Winning the round",
            "The last player in has won, and takes one last turn. A lone battler wins at any Faith.",
            "Battle Phase",
        ),
        Article(
            "A tie",
            "If everybody still in passes a turn, one after another, with nothing played and nobody defeated, the "
            "round is tied. So it is if nobody is left. The Followers then stay for the next round, as when all pray.",
            "Battle Phase",
        ),
        Article(
            "The round ends",
            "Victory abilities act, then Defeat, then those of the round's end. The winner takes the Island's "
            "Followers. Every card played goes to its owner's discard pile, and the next player clockwise goes first.",
            "Final Phase",
        ),
    ]
    return Chapter("How to play", articles)


def _table() -> Chapter:
    articles = [Article(*TERMS[place]) for place in ("island", "reserve", "graveyard")]
    articles += [Article(*TERMS[sign], picture=("sign", sign)) for sign in _SIGNS]
    return Chapter("On the table", articles, "Only hands and face-down Entities are secret.")


def _fine_points() -> Chapter:
    articles = [
        Article("Once a round", "No card is played twice in a round, even if it comes back to your hand."),
        Article(
            "Costs and targets",
            "A Spell or an Active ability needs its whole cost, and a target for each choice. Beyond that a card does "
            "what it can. Only 'may' lets you decline.",
        ),
        Article(
            "Counting",
            "A Constant is counted anew all the time; any other ability counts once. 'Up to' limits the total. "
            "Setting or swapping Faith is a change by the difference, so later changes still count.",
        ),
        Article(
            "A defeated player's cards",
            "Their Entity and Spells cannot be chosen, and their Constant and Active abilities stop. What they did "
            "to others remains.",
        ),
        Article(
            "Abilities after a tie",
            "Those still in get neither Victory nor Defeat. Those who fell earlier get Defeat.",
        ),
        Article("Tags", "A tag, such as God or Weapon, does nothing by itself. Other cards can ask for it."),
        Article("Praying players", "Cards can still reach their hand and their reserve."),
    ]
    return Chapter("Fine points", articles)


def _deck(deck: Deck, seat: int) -> Chapter:
    order = (ENTITY, ACCESSORY, SPELL)
    cards = sorted(deck.cards, key=lambda card: order.index(card.type))
    articles = [Article(card.name, one_line(card), _kind(card), ("card", str(seat), card.name)) for card in cards]
    size = plural(sum(card.copies for card in cards), "card")
    return Chapter(f"{deck.title} deck", articles, f"The whole deck has {size}.")


def _kind(card: Card) -> str:
    faith = [] if card.faith is None else [f"{card.faith} Faith"]
    return " · ".join((card.type, *faith, *card.tags, plural(card.copies, "copy", "copies")))
