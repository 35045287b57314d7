"""From one row of a deck to its card, or to every mistake in the row."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from typing import Final, Literal, NamedTuple

from mythtable.core.errors import Mistake
from mythtable.core.io.json_fields import Data
from mythtable.core.messages import alternatives, joined, tr
from mythtable.core.words import fold, nearest, plain_marks, quote
from mythtable.gods.cards.card import Card, Face
from mythtable.gods.cards.compiler import compile_text, is_blind
from mythtable.gods.cards.language.deck_words import COMMON_TAGS, Listed
from mythtable.gods.cards.language.effort import MOST_FOR_A_DECK, Effort
from mythtable.gods.cards.language.mistakes import Misworded
from mythtable.gods.cards.language.reading import check_words
from mythtable.gods.cards.language.tokens import LARGEST_NUMBER, NUMBERS
from mythtable.gods.cards.other_languages import is_foreign, type_in
from mythtable.gods.cards.sheets import extras
from mythtable.gods.cards.sheets.columns import COLUMNS
from mythtable.gods.cards.terms import ACCESSORY, ENTITY, SPELL, TYPES, CardType

LONGEST: Final = {"name": 60, "tags": 200, "text": 600, "flavor": 600}
_TOO_INVOLVED: Final = tr(
    "The texts up to this row are too much to read together, so the later ones were not read. "
    "Mend their mistakes, or use shorter sentences."
)
_NOT_ENGLISH: Final = tr(
    "This does not seem to be English. Type what the card does in English, with the help of the editor's suggestions, "
    "and each player will read it in their own language. To show your own words on the card, put them in the column "
    "'printed'."
)
_JOINERS: Final = dict.fromkeys((0x200C, 0x200D))  # emoji and some scripts need them
_TYPES_ELSEWHERE: Final = {
    **dict.fromkeys(("creature", "minion", "unit", "monster", "hero", "god", "character"), ENTITY),
    **dict.fromkeys(("equipment", "item", "artifact", "weapon", "enchantment", "aura"), ACCESSORY),
    **dict.fromkeys(("instant", "sorcery", "action", "event", "magic"), SPELL),
}

Faces = tuple[Face, Face | None, bool]  # its own, that as an Accessory, and whether it can be cast before the reveal


def tags_in(cell: str) -> tuple[str, ...]:
    tags = re.split("[,;/|\n]", _tidy("tags", cell))
    return tuple(dict.fromkeys(tag.strip() for tag in tags if tag.strip()))


def number_in(cell: str) -> int | None:
    """The whole number in a cell, however it is written."""
    text = str(NUMBERS.get(fold(cell), fold(cell)))
    if not re.fullmatch(r"[+-]?[0-9]{1,9}([.,]0{1,2}|([.,][0-9]{1,20})?e\+?0?[0-9])?", text):  # 1.000 may be 1000
        return None
    number = Fraction(text.replace(",", "."))
    return int(number) if number.denominator == 1 else None


def is_parked(cells: Mapping[str, str]) -> bool:
    """A card with 0 copies stays in the sheet, perhaps unfinished, and takes no part in play."""
    return number_in(cells["copies"]) == 0


class Known(NamedTuple):
    """What a deck's texts may name: tags, folded, and its cards."""

    tags: frozenset[str]
    cards: frozenset[Listed]


def known_in(rows: Iterable[Mapping[str, str]]) -> Known:
    def listed(cells: Mapping[str, str]) -> Listed:
        tags = tags_in(",".join(tags_in(cells["tags"]))[: LONGEST["tags"]])
        return Listed(fold(cells["name"][: LONGEST["name"]]), type_in(cells["type"]), frozenset(map(fold, tags)))

    cards = frozenset(listed(cells) for cells in rows if not is_parked(cells))
    return Known(frozenset(map(fold, COMMON_TAGS)).union(*(card.tags for card in cards)), cards)


def extras_in(cells: Mapping[str, str]) -> dict[str, str]:
    """A row's optional cells that are not empty, and then those of the designer's own columns."""
    found = {key: cells.get(key, "").strip() for key in (*extras.OPTIONAL, extras.PICTURE)}
    found[extras.PRINTED] = extras.printed_in(found[extras.PRINTED])
    if crop := extras.crop_in(found[extras.CROP]):
        found[extras.CROP] = "" if crop == extras.Crop() else str(crop)
    own = {key: cell for key, cell in cells.items() if key.startswith(extras.OTHER)}
    return {key: cell for key, cell in found.items() if cell} | own


class Budget:
    """What a whole deck may cost to read. The row that passes it is refused, and later texts are left unread.

    A sound text is free if the deck was `stored`, or if it is plain, as all were that 0.1.0 took.
    """

    def __init__(self, stored: bool = False) -> None:
        self.stored = stored
        self.steps_left = MOST_FOR_A_DECK


class RowReading:
    """A row without `mistakes` gives a `card`, or is `parked`. The rest is what could be read, for the whole deck."""

    def __init__(self, number: int, cells: Mapping[str, str], known: Known, budget: Budget | None = None) -> None:
        self.number = number
        self.mistakes: list[Mistake] = []
        self.card: Card | None = None
        self.parked: Data | None = None
        self._cells = {column: _tidy(column, cells[column]) for column in COLUMNS}
        self.extras = extras_in(cells)
        for column, cell in self.extras.items():
            if fault := extras.complaint(column, cell):
                self.mistakes.append(Mistake(fault, number, column, cell, (0, len(cell)), cell=cell))
        legible = [column for column in LONGEST if self._is_legible(column)]
        self.name, text, flavor = (self._cells[column] for column in ("name", "text", "flavor"))
        if not fold(self.name):
            self.complain("name", tr("A card needs a name."))
        self.type: Literal[CardType, ""] = self._type()
        self.copies = self._number("copies", 0) if self._cells["copies"] else 1
        faith = self._faith()
        own_tags = tags_in(self._cells["tags"])
        self.tag_keys = frozenset(map(fold, own_tags))
        if self.copies == 0:
            self.parked = self._cells | {"type": self.type, "faith": faith, "copies": 0, "tags": own_tags} | self.extras
            return
        if not text and self.type in (ACCESSORY, SPELL) and not faith and self._is_sound("faith"):
            self.complain("text", tr("Only an Entity can be without text."))
        faces = self._faces(faith or 0, known, budget or Budget()) if "text" in legible else None
        if faces and self.type and self.copies and not self.mistakes:
            face, worn, blind = faces
            faith = None if self.type != ENTITY and not faith else faith
            card = Card(
                self.name, self.type, faith, self.copies, own_tags, text, flavor, face, worn, self.tag_keys, blind
            )
            self.card = replace(card, printed=self.extras.get(extras.PRINTED, ""))

    def complain(self, column: str, message: str, suggestion: str = "") -> None:
        """Note a mistake in a cell as a whole."""
        cell = self._cells[column][: LONGEST["text"]]
        self.mistakes.append(Mistake(message, self.number, column, cell, (0, len(cell)), suggestion, cell=cell))

    def _is_sound(self, column: str) -> bool:
        return all(mistake.column != column for mistake in self.mistakes)

    def _is_legible(self, column: str) -> bool:
        cell = self._cells[column]
        letters = cell.replace("\n", "").translate(_JOINERS if column == "flavor" else {})
        length = len(",".join(tags_in(cell)) if column == "tags" else cell)  # the same however tags are spaced
        if length > LONGEST[column]:
            fault = tr("It has {length} characters, and the most is {most}.", length=length, most=LONGEST[column])
            self.complain(column, fault)
        elif not letters.isprintable():
            code = next(f"U+{ord(letter):04X}" for letter in letters if not letter.isprintable())
            self.complain(column, tr("It holds an invisible character, {code}. Retype the cell.", code=code))
        return self._is_sound(column)

    def _type(self) -> Literal[CardType, ""]:
        cell = self._cells["type"]
        if (card_type := type_in(cell)) in TYPES:
            return card_type
        meant = _TYPES_ELSEWHERE.get(fold(cell)) or "".join(nearest(cell, TYPES, 1))
        names = {"word": quote(cell), "types": alternatives(TYPES)}
        fault = tr("{word} is not {types}.", **names) if cell else tr("A card needs a type: {types}.", **names)
        self.complain("type", joined([fault, meant and tr("Did you mean '{word}'?", word=meant)]), meant)
        return ""

    def _faith(self) -> int | None:
        if self._cells["faith"] in ("", "-"):  # a dash is how people write "none"
            if self.type == ENTITY and self.copies != 0:
                self.complain("faith", tr("An Entity needs a Faith value."))
            return None
        faith = self._number("faith", 0 if self.type == ENTITY else -LARGEST_NUMBER)
        if self.type == SPELL and faith and self.copies != 0:
            text = f"You get {faith:+} Faith."
            self.complain("faith", tr("A Spell has no Faith of its own. Write '{text}' in its text.", text=text))
        return faith

    def _number(self, column: str, least: int) -> int | None:
        cell = self._cells[column]
        if (number := number_in(cell)) is not None and least <= number <= LARGEST_NUMBER:
            return number
        names = {"word": quote(cell), "least": least, "most": LARGEST_NUMBER}
        self.complain(column, tr("{word} is not a whole number from {least} to {most}.", **names))
        return None

    def _faces(self, faith: int, known: Known, budget: Budget) -> Faces | None:
        if budget.steps_left < 0:
            return None
        text = self._cells["text"]
        faces, mistakes, steps = _read(text, self.type, faith, self.name[: LONGEST["name"]], known)
        self.mistakes += [replace(one, row=self.number, column="text")._found_in(text) for one in mistakes]
        if not (faces and (budget.stored or _is_plain(faces))):
            budget.steps_left -= steps
        if budget.steps_left < 0:
            self.mistakes.append(Mistake(_TOO_INVOLVED, self.number, "text"))
        return faces


def _tidy(column: str, cell: str) -> str:
    if column == "flavor":  # only shown, so it keeps its marks, its lines and an empty line between verses
        return re.sub("\n{3,}", "\n\n", "\n".join(" ".join(line.split()) for line in cell.splitlines())).strip()
    lines = (" ".join(line.split()) for line in plain_marks(cell).splitlines())
    return ("\n" if column in ("tags", "text") else " ").join(line for line in lines if line)


@lru_cache(maxsize=4096)
def _read(
    text: str, card_type: Literal[CardType, ""], faith: int, name: str, known: Known
) -> tuple[Faces | None, tuple[Mistake, ...], int]:
    """With the steps that it took, so that a text which is remembered costs as much as a new one."""
    effort = Effort()
    try:
        if card_type:
            return _faces(text, card_type, faith, name, known, effort), (), effort.steps
        check_words(text, known.tags, name, known.cards, effort)  # only its meaning needs the type
    except Misworded as cause:
        if is_foreign(text):
            return None, (Mistake(_NOT_ENGLISH, word=text, span=(0, len(text))),), effort.steps
        return None, tuple(cause.mistakes), effort.steps
    return None, (), effort.steps


def _is_plain(faces: Faces) -> bool:
    return all(ability.plain for face in faces[:2] if face for ability in face.abilities)


def _faces(text: str, card_type: CardType, faith: int, name: str, known: Known, effort: Effort) -> Faces:
    abilities, as_accessory = compile_text(text, card_type, known.tags, name, known.cards, effort, faith)
    face = Face(abilities, faith)
    worn = face if card_type == ACCESSORY else None if as_accessory is None else Face(as_accessory, path=(1,))
    return face, worn, card_type == SPELL and is_blind(abilities)
