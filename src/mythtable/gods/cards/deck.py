"""A deck: rows of a table, checked and compiled. The built-in decks are read as a user's are."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from dataclasses import field as data_field
from functools import cache, cached_property
from importlib.resources import files
from pathlib import PurePath
from typing import Final
from weakref import WeakValueDictionary

from mythtable.core.errors import BadDeck, Mistake
from mythtable.core.io.files import FilePath, name_of
from mythtable.core.io.json_fields import Data, Field
from mythtable.core.messages import joined, tr
from mythtable.core.words import fold, printable, quote
from mythtable.gods.cards import dead_text
from mythtable.gods.cards.card import Card
from mythtable.gods.cards.rows import LONGEST, Budget, RowReading, extras_in, known_in
from mythtable.gods.cards.sheets import extras
from mythtable.gods.cards.sheets.columns import COLUMNS
from mythtable.gods.cards.sheets.reading import Row, Sheet, file_bytes, read_sheet
from mythtable.gods.cards.terms import ENTITY, Sort
from mythtable.gods.cards.verbs import VERBS

FEWEST_CARDS: Final = 10
MOST_CARDS: Final = 500
_MISTAKES_SHOWN: Final = 20
_OF_THE_BACK: Final = (extras.IMAGE, extras.CROP, extras.PICTURE)
_OF_A_CARD: Final = (*COLUMNS, extras.PRINTED, *_OF_THE_BACK)


@dataclass(frozen=True, eq=False)
class Deck:
    name: str
    cards: tuple[Card, ...]
    parked: tuple[tuple[int, Data], ...] = ()  # the rows with 0 copies, each with its place among all rows
    extras: Mapping[str, Mapping[str, str]] = data_field(default_factory=dict)  # by name: cells that no rule reads
    back: Mapping[str, str] = data_field(default_factory=dict)

    @property
    def title(self) -> str:
        return self.name[:1].upper() + self.name[1:]

    def to_dict(self) -> Data:
        """As it is played."""
        return self._with(self._played_rows, _as_played(self.back))

    def with_parked(self) -> Data:
        """As its designer keeps it."""
        rows = [row | dict(self.extras.get(row["name"], {})) for row in self._rows]
        for place, row in self.parked:
            rows.insert(place, row)
        return self._with(rows, self.back)

    def _with(self, rows: list[Data], back: Mapping[str, str]) -> Data:
        deck = {"name": self.name, "cards": [{**row, "tags": list(row["tags"])} for row in rows]}
        return {**deck, "back": dict(back)} if back else deck

    @cached_property
    def _played_rows(self) -> list[Data]:
        return [row | _as_played(self.extras.get(row["name"], {})) for row in self._rows]

    @cached_property
    def _rows(self) -> list[Data]:
        return [{column: getattr(card, column) for column in COLUMNS} for card in self.cards]


# Tables with the same deck share one, and with it all that is cached by deck or by card.
_in_use: WeakValueDictionary[str, Deck] = WeakValueDictionary()


def _as_played(cells: Mapping[str, str]) -> dict[str, str]:
    shown = (extras.PRINTED, extras.CROP, extras.PICTURE) if extras.PICTURE in cells else (extras.PRINTED,)
    return {key: cell for key, cell in cells.items() if key in shown}


@cache
def built_in(name: str) -> Deck:
    source = f"{name}.csv"
    sheet = read_sheet(source, files(__package__).joinpath("decks", source).read_bytes())
    return build(name, sheet.rows, source, sheet.spoilt, stored=True)


def from_file(path: FilePath) -> Deck:
    source = printable(name_of(path, BadDeck))
    return from_sheet(source, read_sheet(source, file_bytes(path)))


def from_sheet(source: str, sheet: Sheet) -> Deck:
    if sheet.spoilt and not sheet.rows:
        raise refusal(source, sheet.spoilt)
    return replace(build(named_after(source), sheet.rows, source, sheet.spoilt), back=extras_in(sheet.back or {}))


def named_after(file_name: str) -> str:
    return " ".join(PurePath(file_name).stem[: LONGEST["name"]].split()) or "deck"


def from_data(field: Field, stored: bool = True) -> Deck:
    """A deck as `Deck.to_dict` gave it."""
    name = " ".join(field["name"].text().split())
    if not 0 < len(name) <= LONGEST["name"] or not name.isprintable():
        field["name"].expect(tr("a name of 1 to {most} letters", most=LONGEST["name"]))
    back = back_in(field)
    faults = [Mistake(fault) for column, cell in back.items() if (fault := extras.complaint(column, cell))]
    rows = rows_in(field)
    key = repr((name, rows, back, stored))
    if (found := _in_use.get(key)) is None:
        found = _in_use[key] = replace(build(name, rows, quote(name), faults, stored), back=back)
    return found


def rows_in(field: Field) -> list[Row]:
    """The cells of a deck that came as data, whatever they say."""
    rows = []
    for number, card in enumerate(field["cards"].items(0, MOST_CARDS), 1):
        card["name"].text()
        more = _extras(card, _OF_A_CARD)
        rows.append((number, {column: _cell(card.get(column)) for column in COLUMNS} | more))
    return rows


def back_in(field: Field) -> dict[str, str]:
    back = field.get("back")
    return extras_in(_extras(back, _OF_THE_BACK)) if back and isinstance(back.value, dict) else {}


def _extras(row: Field, known: Sequence[str]) -> dict[str, str]:
    cells = {}
    for key, cell in row.members(MOST_CARDS):
        if not key.text().startswith(extras.OTHER):
            key.index_in(known)  # a mistyped "text" would otherwise leave a card without its abilities
        if key.text() in COLUMNS or cell.value is None:
            continue
        if key.text() == extras.PICTURE and cell.text() and not extras.PICTURE_ID.fullmatch(cell.text()):
            cell.expect(tr("the id of a picture"))
        cells[key.text()] = cell.text()
    return cells


def _cell(field: Field | None) -> str:
    if field is None:
        return ""
    if isinstance(field.value, list):
        return ",".join(tag.text() for tag in field.items(0, LONGEST["tags"]))
    return field.value if isinstance(field.value, str) else str(field.number(-1000, 1000))


def build(name: str, rows: Iterable[Row], source: str, spoilt: Sequence[Mistake] = (), stored: bool = False) -> Deck:
    """The deck, or BadDeck with every mistake in it. `spoilt` are those already found in the sheet.

    A deck that may have been `stored` is refused neither for text that can never do anything nor for its length.
    """
    rows = list(rows)
    if len(rows) > MOST_CARDS:
        names = {"name": source, "rows": len(rows), "most": MOST_CARDS}
        raise BadDeck(tr("The deck {name} has {rows} rows of cards; the most is {most}.", **names))
    known = known_in(cells for _, cells in rows)
    budget = Budget(stored)
    readings = [RowReading(number, cells, known, budget) for number, cells in rows]
    played = [row for row in readings if not row.parked]
    first_rows: dict[str, int] = {}
    for row in played:
        if row.name and (first := first_rows.setdefault(fold(row.name), row.number)) != row.number:
            fault = tr("{name} is also in row {row}. Use 'copies' for more of one.", name=quote(row.name), row=first)
            row.complain("name", fault)
        if row.card and not stored:
            row.mistakes += [replace(one, row=row.number, column="text") for one in dead_text.in_card(row.card)]
    # What follows from a spoilt cell or row would only mislead.
    spoilt_cells = {(mistake.row, mistake.column) for mistake in spoilt}
    found = [
        one for row in readings for one in row.mistakes if not {(one.row, ""), (one.row, one.column)} & spoilt_cells
    ]
    if budget.steps_left < 0:  # this mistake is never left out, since the later rows have no cards
        raise refusal(source, sorted([*spoilt, *(one for row in readings for one in row.mistakes)], key=_reading_order))
    if mistakes := [*spoilt, *found, *_mistakes_of_the_whole(played)]:
        raise refusal(source, sorted(mistakes, key=_reading_order))
    parked = tuple((place, row.parked) for place, row in enumerate(readings) if row.parked)
    more = {row.name: row.extras for row in played if row.extras}
    return Deck(name, tuple(row.card for row in played if row.card), parked, more)


def _reading_order(mistake: Mistake) -> tuple[bool, int, int]:
    return mistake.row is None, mistake.row or 0, ("", *_OF_A_CARD).index(mistake.column)


def refusal(source: str, mistakes: Sequence[Mistake]) -> BadDeck:
    lines = [tr("The deck {name} cannot be played.", name=source), *(one._line for one in mistakes[:_MISTAKES_SHOWN])]
    if more := len(mistakes[_MISTAKES_SHOWN:]):
        lines.append(tr("And {number} more; 'deck check' lists them all.", number=more))
    return BadDeck(joined(lines, "\n  "), mistakes)


def _mistakes_of_the_whole(rows: list[RowReading]) -> Iterator[Mistake]:
    """Only those that will remain however the rows' own mistakes are mended."""
    size = sum(row.copies or 0 for row in rows)
    if all(row.copies for row in rows) and not FEWEST_CARDS <= size <= MOST_CARDS:
        limits = {"least": FEWEST_CARDS, "most": MOST_CARDS}
        yield Mistake(tr("A deck has {least} to {most} cards, and this one has {size}.", size=size, **limits))
    if all(row.type not in (ENTITY, "") for row in rows):
        yield Mistake(tr("A deck needs at least one Entity."))
    sorts = {Sort(kind, tag) for row in rows for kind in (row.type, "") for tag in (*row.tag_keys, "")}

    def can_fetch(sort: Sort) -> bool:
        if sort == Sort(sort.type, sort.tag):
            return sort in sorts
        return any(row.card is None or row.card.fits(sort) for row in rows)

    for row in rows if all(row.type for row in rows) else ():
        if card := row.card:
            abilities = card.face.abilities + (card.worn.abilities if card.worn and card.type == ENTITY else ())
            wanted = (one.sort for ability in abilities for one in ability.program if VERBS[one.verb].family == "fetch")
            for sort in dict.fromkeys(sort for sort in wanted if not can_fetch(sort)):
                words = sort.name.title() or f"{sort.tag.title()} {sort.type or 'card'}".strip()
                fault = tr("This deck has no '{kind}' to fetch.", kind=words)
                yield Mistake(fault, row.number, "text", words)._found_in(card.text)
