"""A deck's ornament, symbol and hue, and each card's emblem: chosen as web/gods/card/ chooses, from the same file."""

import json
import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib.resources import files
from typing import Final

from mythtable.gods.cards.card import Card
from mythtable.gods.cards.deck import Deck


def web_file(name: str) -> str:
    return files("mythtable").joinpath("web", "gods", *name.split("/")).read_text(encoding="utf-8")


_LOOKS: Final = json.loads(web_file("art/looks.json"))
_EMBLEMS: Final = _LOOKS["emblems"].items()
_BY_NAME: Final = {unicodedata.normalize("NFC", name): key for key, row in _EMBLEMS for name in row[0].split("|")}
_BY_WORD: Final = {word: key for key, row in _EMBLEMS for word in row[1].split()}


@dataclass(frozen=True)
class Look:
    ornament: str
    symbol: str
    hue: int | None  # None for a built-in deck, which has a palette of its own
    emblems: dict[str, str]  # by card's name


def look_of(deck: Deck) -> Look:
    key, emblems = deck.name.lower(), _emblems(deck.cards)
    if key in _LOOKS["decks"]:
        return Look(key, _LOOKS["decks"][key], None, emblems)
    ornament, symbol, hue = (
        _LOOKS[kind][(_hash(key) >> shift) % len(_LOOKS[kind])]
        for kind, shift in (("ornaments", 0), ("symbols", 4), ("hues", 8))
    )
    return Look(ornament, [*_called_for(deck.name), symbol][0], hue, emblems)


def _hash(text: str) -> int:
    total = 2166136261
    for letter in text:
        total = (total ^ ord(letter)) * 16777619 & 0xFFFFFFFF
    return total ^ total >> 15


def _called_for(text: str) -> list[str]:
    letters = (one for one in unicodedata.normalize("NFD", text) if not unicodedata.category(one).startswith("M"))
    words = re.findall(r"[^\W\d_]+", "".join(letters).lower())
    return [emblem for word in words if (emblem := _BY_WORD.get(word) or _BY_WORD.get(word.removesuffix("s")))]


def _spares(card: Card) -> list[str]:
    spares: list[str] = _LOOKS["spares"][card.type].split()
    start = _hash(card.name) % len(spares)
    return spares[start:] + spares[:start]


def _emblems(cards: Sequence[Card]) -> dict[str, str]:
    """Within a deck none repeats, while there are others that fit."""
    wishes: list[Callable[[Card], list[str]]] = [
        lambda card: [_BY_NAME.get(unicodedata.normalize("NFC", card.name), "")],
        lambda card: _called_for(card.name),
        lambda card: [*_called_for(" ".join(card.tags)), *_spares(card)],
    ]
    chosen: dict[str, str] = {}
    for wish in wishes:
        for card in cards:
            free = [emblem for emblem in wish(card) if emblem and emblem not in chosen.values()]
            if free and card.name not in chosen:
                chosen[card.name] = free[0]
    return {card.name: chosen.get(card.name) or [*_called_for(card.name), *_spares(card)][0] for card in cards}
