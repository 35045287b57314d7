"""A card's text and its parts: in English as they were typed, and in other languages from their meaning."""

import re
from collections.abc import Iterable
from functools import lru_cache

from mythtable.core.io.json_fields import Data
from mythtable.core.messages import in_english, joined, tr
from mythtable.gods.cards.card import Card
from mythtable.gods.cards.own_words import flavor_of, name_of, tags_of
from mythtable.gods.cards.terms import ENTITY
from mythtable.gods.text.reading.face import face_lines, own_lines, sentence_read, worn_lines


@lru_cache(maxsize=1024)
def one_line(card: Card) -> str:
    return card.text and in_english(" ".join(card.text.split()), joined([*own_lines(card), *worn_lines(card)]))


def as_printed(card: Card) -> str:
    """Its designer's own words, if it has any, and then what runs."""
    if not card.printed:
        return one_line(card)
    return joined([" ".join(card.printed.split()), tr("(Runs as: {text})", text=one_line(card)) if card.text else ""])


def worn_text(card: Card) -> str:
    """The part of its text that counts when it is played as an Accessory."""
    text = one_line(card)
    heading = re.search(r"\bas an? accessory", text, re.IGNORECASE) if card.type == ENTITY else None
    return in_english(text[heading.start() :], joined(worn_lines(card))) if heading else text


@lru_cache(maxsize=4096)
def sentence(card: Card, words: str) -> str:
    """A part of its text, as it would stand alone."""
    stop = "." * (not words.endswith((".", "!", "?", '"')))
    return in_english(words[:1].upper() + words[1:] + stop, sentence_read(card, words))


def sentences(card: Card, parts: Iterable[str]) -> str:
    return joined(sentence(card, words) for words in dict.fromkeys(parts) if words)


def shown(card: Card) -> Data:
    """Its face, for a reader of another language."""
    return {"name": name_of(card), "tags": tags_of(card), "flavor": flavor_of(card), "lines": face_lines(card)}
