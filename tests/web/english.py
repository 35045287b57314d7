"""Finds the English among texts that should be in another language."""

import re
from collections import Counter
from functools import cache
from itertools import chain

from building.catalogues import read, texts_of
from mythtable.core.language import catalogue_files

_FIELD = re.compile(r"\{[^{}]*\}")
_WORD = re.compile(r"[^\W\d_]{2,}")
_RARER = 3  # translations quote the card language, so an English word is only rarer in them, and not absent
_SPELT_ALIKE = {
    "de": {"bring", "chance", "extra", "held", "lies", "monsters", "name", "phase", "start", "will"},
    "pt-BR": {"face", "for", "move", "remove", "site"},
}


def _words(text):
    return tuple(_WORD.findall(_FIELD.sub(" ", text).lower()))


@cache
def _english(language):
    """The messages that no translation equals, as tuples of words, and the words that translations avoid."""
    messages = [message for message in read(catalogue_files()[language]) if message.id]
    english = {_words(text) for message in messages for text in texts_of(message.id)}
    forms = (form for message in messages for text in texts_of(message.string) for form in re.split(r"@\w+=?", text))
    translated = set(map(_words, forms))
    before, after = Counter(chain(*english)), Counter(chain(*translated))
    avoided = {word for word, count in before.items() if count > _RARER * after[word]}
    return english - translated - {()}, avoided - _SPELT_ALIKE.get(language, set())


def in_english(texts, language):
    """Those of the texts that are an English message, or have an English word."""
    messages, words = _english(language)
    return sorted(text for text in texts if _words(text) in messages or not words.isdisjoint(_words(text)))
