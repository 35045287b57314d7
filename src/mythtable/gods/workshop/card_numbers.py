"""Finding the numbers on a deck's cards, and writing others in their places.

It goes by the text alone, so it needs no change when the card language grows. Whether a changed card still makes sense
is for the parser to say.
"""

import re
from collections.abc import Iterator, Mapping
from typing import Final, Literal

from mythtable.core.abilities.card_numbers import CardNumber
from mythtable.core.io.json_fields import Data
from mythtable.gods.cards.language.tokens import LARGEST_NUMBER, NUMBERS

_NAMES: Final = {number: name for name, number in NUMBERS.items()}
# Not a part of a word, a fraction or a range, as in "d6", "6-sided" and "1-3". "A" counts only cards and Followers.
_NUMBER: Final = re.compile(
    rf"(?<!\w)(?<!\w[-–.,/])(?:[0-9]+|{'|'.join(NUMBERS)}|a(?= (?:card|follower)\b))(?!\w|[-–.,/]\w)", re.IGNORECASE
)
_DIGITS: Final = re.compile(r"\d+")
_THINGS: Final = "card follower spell counter time round turn coin rival battler opponent player"
_PLURALS: Final = {noun: f"{noun}s" for noun in _THINGS.split()}
_PLURALS.update(accessory="accessories", entity="entities", die="dice")
_SINGULARS: Final = {plural: singular for singular, plural in _PLURALS.items()}
_NOUNS: Final = "|".join([*_PLURALS, *_SINGULARS])
# The noun that a number counts, with any tags before it.
_COUNTED: Final = re.compile(
    rf"(?: (?!(?:faith|for|from|of|on|in|to|and|or|if|then)\b)[\w'-]+){{0,2}}? ({_NOUNS})\b",
    re.IGNORECASE,
)
_THERE: Final = re.compile(r"(?<=there )(?:is|are)(?=(?: at least| at most| exactly| \w+ than)? $)", re.IGNORECASE)
_HIGH_FAITH: Final = 8  # any Entity may be raised this far


def numbers_in(deck: Data) -> Iterator[CardNumber]:
    """Of the cards in play. No number goes to 0, which would take a card or an ability away."""
    names = {name for card in deck["cards"] for name in (card["name"], *card["tags"]) if _NUMBER.search(name)}
    for row, card in enumerate(deck["cards"]):
        if not (copies := card["copies"]):
            continue
        entity, faith = card["type"] == "Entity", abs(card["faith"] or 0)
        if entity or faith:
            most = max(faith + 4, _HIGH_FAITH) if entity else faith + 3
            printed = _digits(card.get("printed", "")).count(faith) > _digits(card["text"]).count(faith)
            yield _number(row, "faith", 0, faith, most, 0.5 if entity else 0.8, "stale" if printed else None)
        yield _number(row, "copies", 0, copies, copies + max(2, copies // 2), 0, None)
        yield from _in_text(row, card, names)


def _number(
    row: int,
    column: Literal["faith", "copies", "text"],
    start: int,
    value: int,
    most: int,
    lean: float,
    printed: Literal["follows", "stale"] | None,
) -> CardNumber:
    return CardNumber(row, column, start, value, min(1, value), max(value, min(most, LARGEST_NUMBER)), lean, printed)


def _in_text(row: int, card: Data, names: set[str]) -> Iterator[CardNumber]:
    text = card["text"]
    patterns = (rf"(?<![\w+-]){re.escape(name)}(?!\w)" for name in names if not name.isdigit())
    named = [found.span() for pattern in patterns for found in re.finditer(pattern, text, re.IGNORECASE)]
    for found in _NUMBER.finditer(text):
        if any(start <= found.start() < end for start, end in named):
            continue
        value = int(found[0]) if found[0].isdigit() else NUMBERS.get(found[0].lower(), 1)
        faith = text[found.end() :].lower().startswith(" faith")
        printed: Literal["follows", "stale"] | None = None
        if card.get("printed"):
            printed = "follows" if found[0].isdigit() and _is_printed_once(card, value) else "stale"
        yield _number(row, "text", found.start(), value, value + (3 if faith else 2), 0.8 if faith else 0.3, printed)


def _digits(text: str) -> list[int]:
    return sorted(map(int, _DIGITS.findall(text)))


def _is_printed_once(card: Data, value: int) -> bool:
    """Another language may put numbers in another order, so two equal ones cannot be told apart."""
    numbers = _digits(card["text"])
    return numbers == _digits(card["printed"]) and numbers.count(value) == 1


def renumbered(deck: Data, values: Mapping[CardNumber, int]) -> Data:
    cards = list(deck["cards"])
    for row in {number.row for number in values}:
        cards[row] = _renumbered(cards[row], {number: values[number] for number in values if number.row == row})
    return deck | {"cards": cards}


def _renumbered(card: Data, values: Mapping[CardNumber, int]) -> Data:
    card = dict(card)
    edits: list[tuple[int, int, str]] = []
    for number, value in values.items():
        if number.column == "text":
            edits += _edits(card["text"], number, value)
        else:
            card[number.column] = -value if card[number.column] < 0 else value
    for start, end, words in sorted(set(edits), reverse=True):
        card["text"] = card["text"][:start] + _cased(words, card["text"][start:end]) + card["text"][end:]
    if printed := {number.value: str(value) for number, value in values.items() if number.printed == "follows"}:
        card["printed"] = _DIGITS.sub(lambda found: printed.get(int(found[0]), found[0]), card["printed"])
    return card


def _edits(text: str, number: CardNumber, value: int) -> Iterator[tuple[int, int, str]]:
    """The number, and the words that must agree with it."""
    found = _NUMBER.match(text, number.start)
    assert found
    yield *found.span(), _NAMES.get(value, str(value)) if found[0].lower() in NUMBERS else str(value)
    if (number.value == 1) == (value == 1) or text[found.end() :].lower().startswith((" or more", " or fewer")):
        return
    if noun := _COUNTED.match(text, found.end()):
        yield *noun.span(1), (_SINGULARS if value == 1 else _PLURALS).get(noun[1].lower(), noun[1])
    if verb := _THERE.search(text, 0, number.start):
        yield *verb.span(), "is" if value == 1 else "are"


def _cased(word: str, like: str) -> str:
    return word.upper() if like.isupper() else word.capitalize() if like[0].isupper() else word
