"""The rules and every card, as one table's options have them."""

from typing import Final

from mythtable.core.abilities.reference import Article, Chapter, with_keywords
from mythtable.core.messages import alternatives, capitalised, joined, tr, trn
from mythtable.gods.cards.card import Card
from mythtable.gods.cards.deck import Deck
from mythtable.gods.cards.own_words import name_of, tags_of, title_of
from mythtable.gods.cards.terms import TYPES
from mythtable.gods.rules.phases import HAND_LIMIT, OPENING_HAND, PRAYER_DRAW
from mythtable.gods.rules.setup import GodsSetup
from mythtable.gods.text import nouns
from mythtable.gods.text.card_text import as_printed
from mythtable.gods.text.glossary import KEYWORD_NAMES
from mythtable.gods.text.keywords import OTHER_WORDS
from mythtable.gods.text.legend import KEYWORDS, TERMS

_SIGNS: Final = (
    *("hand", "deck", "discards", "first", "praying", "prayed", "defeated", "victor"),
    *("silenced", "shielded", "no-spells", "no-accessories", "lasting", "next-round", "deck-ends"),
)


def reference(setup: GodsSetup) -> list[Chapter]:
    words = [Article(capitalised(KEYWORD_NAMES[word]), meaning) for word, meaning in KEYWORDS.items()]
    lists = [deck.to_dict() for deck in setup.decks]
    decks = [_deck(deck, seat) for seat, deck in enumerate(setup.decks) if lists.index(lists[seat]) == seat]
    rules = [_course(setup), _table(), Chapter(tr("Words on cards"), words), _fine_points()]
    return [*with_keywords(rules, OTHER_WORDS), *decks]


def _course(setup: GodsSetup) -> Chapter:
    by_phase = {
        "": {
            tr("The goal"): tr(
                "Be the first with {followers} in your reserve. That ends the game at once, even halfway through a "
                "card. Failing that, the largest reserve wins after round {round}.",
                followers=nouns.followers(setup.goal),
                round=setup.max_rounds,
            ),
            tr("Your first hand"): tr(
                "You draw {cards} cards, and may trade them all for new ones, once (a mulligan). After that, only "
                "Prayer and the cards themselves bring you more.",
                cards=OPENING_HAND,
            ),
        },
        tr("Initial Phase"): {
            tr("A round begins"): tr(
                "The die adds {numbers} Followers to the Island. Then each player, clockwise from the First Player, "
                "either prays or enters the battle.",
                numbers=alternatives(sorted(set(setup.die))),
            ),
            tr("Prayer"): tr(
                "Draw {cards} cards and sit the round out. Without an Entity you must, and nobody can tell. Whenever "
                "your turn ends, you discard down to {limit} cards.",
                cards=PRAYER_DRAW,
                limit=HAND_LIMIT,
            ),
            tr("Entering the battle"): tr(
                "Place an Entity face down. You may then cast Spells blind, on the Entities placed so far."
            ),
        },
        tr("Battle Phase"): {
            tr("The battle"): tr(
                "The Entities turn over, and their On Play abilities act. Then the battlers take turns. In yours, play "
                "any number of Accessories and Spells, and use Active abilities. Nobody can interrupt."
            ),
            tr("Staying in"): tr(
                "End your turn with less Faith than a rival, and you are defeated. Level is enough. If you are "
                "overtaken in a rival's turn, you get to answer in your own."
            ),
            tr("Winning the round"): tr(
                "The last player in has won, and takes one last turn. A lone battler wins at any Faith."
            ),
            tr("A tie"): tr(
                "If everybody still in passes a turn, one after another, with nothing played and nobody defeated, the "
                "round is tied. So it is if nobody is left. The Followers then stay for the next round, as when all "
                "pray."
            ),
        },
        tr("Final Phase"): {
            tr("The round ends"): tr(
                "Victory abilities act, then Defeat, then those of the round's end. The winner takes the Island's "
                "Followers. Every card played goes to its owner's discard pile, and the next player clockwise goes "
                "first."
            ),
        },
    }
    articles = [Article(name, text, phase) for phase, texts in by_phase.items() for name, text in texts.items()]
    return Chapter(tr("How to play"), articles)


def _table() -> Chapter:
    articles = [Article(*TERMS[place]) for place in ("island", "reserve", "graveyard")]
    articles += [Article(*TERMS[sign], picture=("sign", sign)) for sign in _SIGNS]
    return Chapter(
        tr("On the table"), articles, tr("Only hands, face-down Entities and the order of the decks are secret.")
    )


def _fine_points() -> Chapter:
    texts = {
        tr("Once a round"): tr("No card is played twice in a round, even if it comes back to your hand."),
        tr("Costs and targets"): tr(
            "A Spell or an Active ability needs its whole cost, and a target for each choice. Beyond that a card "
            "does what it can. Only 'may', 'unless' and 'up to' let you decline."
        ),
        tr("Cannot"): tr("If one card says that something cannot happen, it does not, whatever another says."),
        tr("Several triggers"): tr(
            "They act clockwise from the player whose turn it is, oldest card first. Those of a turn's end act before "
            "Faith is compared."
        ),
        tr("Counting"): tr(
            "A Constant is counted anew all the time; any other ability counts once. 'Up to' limits the total. "
            "Setting or swapping Faith is a change by the difference, so later changes still count."
        ),
        tr("A defeated player's cards"): tr(
            "Their Entity and Spells cannot be chosen, and their Constant and Active abilities stop. What they did "
            "to others remains."
        ),
        tr("Abilities after a tie"): tr(
            "Those still in get neither Victory nor Defeat. Those who fell earlier get Defeat."
        ),
        tr("Tags"): tr("A tag, such as God or Weapon, does nothing by itself. Other cards can ask for it."),
        tr("Praying players"): tr("Cards can still reach their hand and their reserve."),
    }
    return Chapter(tr("Fine points"), [Article(name, text) for name, text in texts.items()])


def _deck(deck: Deck, seat: int) -> Chapter:
    cards = sorted(deck.cards, key=lambda card: TYPES.index(card.type))
    articles = [Article(name_of(card), as_printed(card), _kind(card), ("card", str(seat), card.name)) for card in cards]
    size = nouns.cards(sum(card.copies for card in cards))
    return Chapter(tr("{name} deck", name=title_of(deck)), articles, tr("The whole deck has {cards}.", cards=size))


def _kind(card: Card) -> str:
    faith = "" if card.faith is None else tr("{faith} Faith", faith=card.faith)
    copies = trn("{count} copy", "{count} copies", card.copies)
    return joined([nouns.TYPES[card.type], faith, *tags_of(card), copies], " · ")
