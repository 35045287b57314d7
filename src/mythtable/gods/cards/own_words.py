"""The names, tags and flavor of the five decks, which are translated. A designer's own words never are."""

import csv
import re
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files
from typing import Final

from mythtable.core.messages import in_english, term, tr, trc
from mythtable.gods.cards.card import Card
from mythtable.gods.cards.deck import Deck

# Translators: each of these five names a deck, and also its player, as in "Greek draws 2 cards." Keep it singular.
TITLES: Final = {
    "christian": trc("deck", "Christian"),
    "greek": trc("deck", "Greek"),
    "norse": trc("deck", "Norse"),
    "egyptian": trc("deck", "Egyptian"),
    "yoruba": trc("deck", "Yoruba"),
}


@cache
def _rows(deck: str) -> list[dict[str, str]]:
    return list(csv.DictReader(files(__package__).joinpath("decks", f"{deck}.csv").read_text("utf-8").splitlines()))


def terms() -> Iterator[tuple[str, str, str]]:
    """Each with its deck and its context."""
    for deck in TITLES:
        for row in _rows(deck):
            tags = [("tag", tag.strip()) for tag in row["tags"].split(",")]
            words = [("card", row["name"]), *tags, ("flavor", row["flavor"])]
            yield from ((deck, context, english) for context, english in words if english)


@cache
def _cards() -> set[tuple[str, str]]:
    return {(row["name"], row["flavor"] or row["text"]) for deck in TITLES for row in _rows(deck)}


@cache
def _tags() -> set[str]:
    return {english for _, context, english in terms() if context == "tag"}


def _is_ours(card: Card) -> bool:
    """A record holds only a copy of each deck. A name alone would not do: a designer may also think of "Zeus"."""
    return (card.name, card.flavor or card.text) in _cards()


@lru_cache(maxsize=1024)
def name_of(card: Card) -> str:
    """For people. Moves and data use `card.name`."""
    return term("card", card.name) if _is_ours(card) else card.name


def flavor_of(card: Card) -> str:
    return term("flavor", card.flavor) if card.flavor and _is_ours(card) else card.flavor


def tag_name(tag: str) -> str:
    """Every deck shares these tags, and its cards must read as those that ask for them do."""
    return term("tag", tag) if tag in _tags() else tag


def counter_name(name: str) -> str:
    """Only those that change Faith have a name that no designer chose."""
    change = re.fullmatch(r"([+-]\d+) faith", name)
    return in_english(name, tr("{amount} Faith", amount=change[1])) if change else name


def tags_of(card: Card) -> list[str]:
    return [tag_name(tag) for tag in card.tags]


def title_of(deck: Deck) -> str:
    return TITLES[deck.name] if deck.name in TITLES and all(map(_is_ours, deck.cards)) else deck.title
