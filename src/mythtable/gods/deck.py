"""A deck: rows of a table, checked and compiled. The built-in decks are read as a user's are."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import as_file, files
from pathlib import Path
from typing import Final

from mythtable.core.errors import BadDeck
from mythtable.core.files import FilePath, name_of
from mythtable.core.reading import Data, Field
from mythtable.core.words import did_you_mean, fold, plain_marks, printable, quote, series
from mythtable.gods.cards import ACCESSORY, ENTITY, SPELL, TYPES, Card, Face
from mythtable.gods.compiler import compile_text, is_blind
from mythtable.gods.language import COMMON_TAGS, LARGEST_NUMBER, Misworded
from mythtable.gods.sheets import COLUMNS, Row, read_sheet

FEWEST_CARDS: Final = 10
MOST_CARDS: Final = 500
_LONGEST: Final = {"name": 60, "tags": 200, "text": 600, "flavor": 600}
_MISTAKES_SHOWN: Final = 20
_JOINERS: Final = dict.fromkeys((0x200C, 0x200D))  # emoji and some scripts need them


@dataclass(frozen=True, eq=False)
class Deck:
    name: str
    cards: tuple[Card, ...]

    @property
    def title(self) -> str:
        return self.name[:1].upper() + self.name[1:]

    def to_dict(self) -> Data:
        rows = [
            {column: getattr(card, column) for column in COLUMNS} | {"tags": list(card.tags)} for card in self.cards
        ]
        return {"name": self.name, "cards": rows}


class _Mistake(Exception):
    def __init__(self, column: str, complaint: str) -> None:
        super().__init__(f"column {column}: {complaint}")


@cache
def built_in(name: str) -> Deck:
    with as_file(files(__package__).joinpath("decks", f"{name}.csv")) as path:
        return from_file(path)


def from_file(path: FilePath) -> Deck:
    rows = read_sheet(path)
    name = " ".join(printable(Path(path).stem)[: _LONGEST["name"]].split())
    return build(name or "deck", rows, name_of(path))


def from_data(field: Field) -> Deck:
    """A deck as `Deck.to_dict` gave it."""
    name = " ".join(field["name"].text().split())
    if not 0 < len(name) <= _LONGEST["name"] or not name.isprintable():
        field["name"].expect(f"a name of 1 to {_LONGEST['name']} letters")
    rows = []
    for number, card in enumerate(field["cards"].items(0, MOST_CARDS), 1):
        card["name"].text()
        for column, _ in card.members(MOST_CARDS):
            column.index_in(COLUMNS)  # a mistyped "text" would otherwise leave a card without its abilities
        rows.append((number, {column: _cell(card.get(column)) for column in COLUMNS}))
    return build(name, rows, quote(name))


def _cell(field: Field | None) -> str:
    if field is None:
        return ""
    if isinstance(field.value, list):
        return ",".join(tag.text() for tag in field.items(0, 50))
    return field.value if isinstance(field.value, str) else str(field.number(-1000, 1000))


def build(name: str, rows: Iterable[Row], source: str) -> Deck:
    """The deck, or BadDeck with every mistake in it."""
    rows = list(rows)
    if len(rows) > MOST_CARDS:
        raise BadDeck(f"The deck {source} has {len(rows)} rows of cards; the most is {MOST_CARDS}.")
    tags = frozenset(map(fold, [*COMMON_TAGS, *(tag for _, cells in rows for tag in _tags(cells["tags"][:200]))]))
    found: dict[str, tuple[int, Card]] = {}
    mistakes = []
    for number, cells in rows:
        try:
            card = _card(cells, tags)
            earlier, _ = found.setdefault(fold(card.name), (number, card))
            if earlier != number:
                raise _Mistake("name", f"{quote(card.name)} is also in row {earlier}. Use 'copies' for more of one.")
        except _Mistake as mistake:
            mistakes.append(f"Row {number}, {mistake}")
    deck = Deck(name, tuple(card for _, card in found.values()))
    mistakes = mistakes or _mistakes_of_the_whole(deck, [number for number, _ in found.values()])
    if mistakes:
        more = len(mistakes) - _MISTAKES_SHOWN
        lines = mistakes[:_MISTAKES_SHOWN] + [f"And {more} more."] * (more > 0)
        raise BadDeck("\n  ".join([f"The deck {source} cannot be played.", *map(printable, lines)]))
    return deck


def _mistakes_of_the_whole(deck: Deck, numbers: list[int]) -> list[str]:
    size = sum(card.copies for card in deck.cards)
    mistakes = []
    if not FEWEST_CARDS <= size <= MOST_CARDS:
        mistakes.append(f"A deck has {FEWEST_CARDS} to {MOST_CARDS} cards, and this one has {size}.")
    if all(card.type != ENTITY for card in deck.cards):
        mistakes.append("A deck needs at least one Entity.")
    for number, card in zip(numbers, deck.cards, strict=True):
        abilities = card.face.abilities + (card.worn.abilities if card.worn and card.type == ENTITY else ())
        for effect in (effect for ability in abilities for effect in ability.program):
            if effect.verb.startswith("fetch") and not any(other.fits(effect.sort) for other in deck.cards):
                sort = f"{effect.sort.tag.title()} {effect.sort.type or 'card'}".strip()
                mistakes.append(f"Row {number}, column text: this deck has no '{sort}' to fetch.")
    return mistakes


def _tags(cell: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(" ".join(tag.split()) for tag in re.split("[,;/|]", cell) if tag.strip()))


def _card(cells: Mapping[str, str], tags: frozenset[str]) -> Card:
    cells = {column: plain_marks(cell) for column, cell in cells.items()}
    for column, longest in _LONGEST.items():
        if len(cells[column]) > longest:
            raise _Mistake(column, f"it has {len(cells[column])} characters, and the most is {longest}.")
        letters = "".join(cells[column].split()).translate(_JOINERS if column == "flavor" else {})
        if not letters.isprintable():
            odd = next(letter for letter in letters if not letter.isprintable())
            raise _Mistake(column, f"it holds an invisible character, U+{ord(odd):04X}.")
    name = " ".join(cells["name"].split())
    if not fold(name):
        raise _Mistake("name", "a card needs a name.")
    card_type = cells["type"].strip().title()
    if card_type not in TYPES:
        hint = did_you_mean(card_type, TYPES)
        raise _Mistake("type", f"{quote(cells['type'])} is not {series(TYPES, 'or')}.{hint}")
    faith = _number(cells, "faith", -LARGEST_NUMBER if card_type == ACCESSORY else 0)
    if card_type == ENTITY and faith is None:
        raise _Mistake("faith", "an Entity needs a Faith value.")
    if card_type == SPELL and faith:
        raise _Mistake("faith", f"a Spell has no Faith of its own. Write '+{faith} Faith.' in its text.")
    copies = _number(cells, "copies", 1) or 1
    text = "\n".join(" ".join(line.split()) for line in cells["text"].splitlines() if line.strip())
    if not text and card_type != ENTITY and not faith:
        raise _Mistake("text", "only an Entity can be without text.")
    try:
        face, worn, blind = _faces(text, card_type, faith or 0, tags)
    except Misworded as cause:
        raise _Mistake("text", str(cause)) from None
    own_tags, flavor = _tags(cells["tags"]), " ".join(cells["flavor"].split())
    printed = None if card_type != ENTITY and not faith else faith
    return Card(
        name, card_type, printed, copies, own_tags, text, flavor, face, worn, frozenset(map(fold, own_tags)), blind
    )


@lru_cache(maxsize=4096)
def _faces(text: str, card_type: str, faith: int, tags: frozenset[str]) -> tuple[Face, Face | None, bool]:
    abilities, as_accessory = compile_text(text, card_type, tags)
    face = Face(abilities, faith)
    worn = face if card_type == ACCESSORY else None if as_accessory is None else Face(as_accessory)
    return face, worn, card_type == SPELL and is_blind(abilities)


def _number(cells: Mapping[str, str], column: str, least: int) -> int | None:
    text = fold(cells[column])
    if not text:
        return None
    match = re.fullmatch(r"([+-]?[0-9]{1,9})(?:[.,]0{1,2})?(?:e\+?00?)?", text)
    if not match or not least <= int(match[1]) <= LARGEST_NUMBER:
        raise _Mistake(column, f"{quote(cells[column])} is not a whole number from {least} to {LARGEST_NUMBER}.")
    return int(match[1])
