"""In the pseudo-language, only words that bypass the catalogue have plain letters."""

import re

from mythtable.gods.cards.deck import built_in

_PLAIN = re.compile("[A-Za-z]{2}")
_DECKS = [built_in(name) for name in ("greek", "norse", "egyptian", "christian", "yoruba", "starter")]
_NAMES = {"Mythtable"} | {name for deck in _DECKS for name in (deck.name, deck.title)}
_NAMES |= {word for deck in _DECKS for card in deck.cards for word in (card.name, *card.tags, *card.text.splitlines())}


def with_plain_words(texts, *data):
    """Those of the texts that have a plain word, apart from `data` and what the built-in decks say."""
    known = sorted({*data, *_NAMES} - {""}, key=len, reverse=True)
    allowed = re.compile(rf"(?<![A-Za-z])(?:{'|'.join(map(re.escape, known))})(?![A-Za-z])")
    as_typed = str.maketrans("\xa0−", " -")  # a card's face sets these more finely
    suspects = filter(_PLAIN.search, set(texts))  # `allowed` is slow
    return sorted(text for text in suspects if _PLAIN.search(allowed.sub("", text.translate(as_typed))))
