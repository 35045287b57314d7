"""What designers ask for and the game does not have, so that a refusal names that and not some word of it."""

from typing import Final

from mythtable.core.errors import Mistake
from mythtable.core.messages import tr
from mythtable.gods.cards.language.paraphrases.matching import matches
from mythtable.gods.cards.language.scope import Source

# The patterns are written as in paraphrases/phrases.py.
_MISSING: Final = {
    "(?:names?|guess(?:es)?|declares?) a (?:card|spell|accessory|entity)(?! type)": tr(
        "A player can name a type of card, but not a card. Say 'Name a card type'."
    ),
    "secretly (?:choose|pick|bid|select|name|write|set)s?|simultaneously|at the same time|bids?": tr(
        "Players choose one after another, for all to see. Say 'Each rival may ...' or 'Each rival chooses one'."
    ),
    "votes?": tr(
        "There is no vote. Let each player choose for themselves: 'Each battler gives a chosen battler +1 Faith.'"
    ),
    "(?:under|beneath|underneath) (?:this|it|him|her|your entity)|(?:sets?|puts?)(?: ...)? aside": tr(
        "No card lies under another, or aside. Discard it, and put a counter on this card."
    ),
    "(?:lowest|least|lower) faith wins|wins? with the lowest": tr(
        "The highest Faith always wins. Swap Faith instead: 'Swap Faith with the rival with the highest Faith.'"
    ),
    "^ (?:the|this) (?:round|battle) ends(?: in a tie| immediately| now)? $|end the (?:round|battle)": tr(
        "No card ends the round. It can make a tie likely: 'No player may play cards this round.'"
    ),
    "(?:take|takes|gets?) (?:a extra|another|a additional) turn|skips? (?:...) turn": tr(
        "Turns are never added or skipped. Say 'That player cannot play cards on their next turn.'"
    ),
    "(?:pass|passes|hands?|gives?) (?:a|1|one|2|two) cards?|(?:swap|exchange|trade)s? hands": tr(
        "A card goes only to its owner's hand and piles. Let one player discard and the other draw."
    ),
    "(?:when|whenever) ... (?:reaches|(?:drops|falls) (?:to|below)|takes? the lead|loses? the lead)": tr(
        "A card cannot wait for Faith to reach a number. Say 'At the end of your turn, if you have 10 Faith or more'."
    ),
    "any number of times|as (?:often|many times) as you (?:like|want|wish)": tr(
        "Every ability has a limit, so that the round ends. Say 'Use this up to 10 times per round.'"
    ),
    r"(?:draw|discard|gain|lose|summon|convert)s? \S+ (?:cards?|faith|followers?) (?:each|every|per) turn $": tr(
        "Say in whose turn, and when: 'At the start of your turn, ...' or 'At the end of each turn, ...'."
    ),
    "draws? ... (?:[.,] )?(?:and |then )*(?:keeps?|picks?|chooses?) ... (?:[.,] )?(?:and |then )*discards? the "
    "(?:rest|others?)": tr(
        "Drawn cards are mixed with the hand. Say 'Look at the top 3 cards of your deck. Keep 1 and discard the rest.'"
    ),
    "rerolls? (?:it|the|that)": tr(
        "A roll is not taken back. Say 'Roll the Follower die twice and keep either result.'"
    ),
    "(?:rest|remainder|end) of the game|this game": tr(
        "Nothing lasts, or is counted, for the whole game. Say 'this round' or 'next round'."
    ),
}


def missing_rule(source: Source, start: int, end: int) -> Mistake | None:
    """The mistake of the sentence between these words, if it asks for one."""
    for pattern, message in _MISSING.items():
        for first, last, _ in matches([(pattern, "")], source.words, start, end):
            span = source.words[first].start, source.words[last - 1].end
            return Mistake(message, word=source.text[slice(*span)], span=span)
    return None
