"""Finding the table of cards in a file, however a spreadsheet saved it."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Final, NamedTuple

from mythtable.core.errors import BadDeck, Mistake
from mythtable.core.io.files import MEGABYTE, WORKBOOKS, FilePath, decode_text, name_of, read_bytes
from mythtable.core.messages import joined, message_of, series, tr
from mythtable.core.words import fold, quote
from mythtable.gods.cards.sheets import columns, delimited
from mythtable.gods.cards.sheets.bundle import LARGEST_ZIP, Bundle
from mythtable.gods.cards.sheets.cells import fault, meaning, tidied
from mythtable.gods.cards.sheets.columns import COLUMNS, MOST_COLUMNS, Lines, Unreadable, column_names, likeness
from mythtable.gods.cards.sheets.extras import BACK, PRINTED, Extras
from mythtable.gods.cards.sheets.letters import NO_MORE_SIGNS, Signs, signs_in
from mythtable.gods.cards.sheets.workbook.worker import visible_sheets

LARGEST_SHEET: Final = 32 * MEGABYTE  # a workbook, with its pictures
_LARGEST_TEXT: Final = 4 * MEGABYTE  # the largest deck takes 3
_MOST_ROWS: Final = 5000
_MOST_NAMED: Final = 12  # of each kind of thing that was skipped
_FIGURE: Final = re.compile(r"[-+]?[0-9][0-9.,]*([eE][-+]?[0-9]+| cards)?|=.+|#FORMULA!")
_TOTAL: Final = re.compile(
    r"(?:\w+ )?(?:sub-?)?(?:totals?|sum|average|count)(?: (?:of )?(?:cards|copies))?(?: ?[:=])?(?: ?[0-9]+(?: cards)?)?"
)
_SECTION: Final = re.compile(r"[-=*# ]*(?:entities|accessories|spells)[-=*#:()0-9 ]*")
_MARKUP: Final = re.compile(r"\s*<(\?xml|!doctype|html|table)", re.IGNORECASE)

# A row's number as the spreadsheet shows it, and its cells by column.
Row = tuple[int, dict[str, str]]


class Sheet(NamedTuple):
    rows: list[Row]  # of cards
    spoilt: list[Mistake]  # by the saving; one without a column spoils its whole row
    skipped: Sequence[tuple[int, str]] = ()  # each other row that is neither empty nor the header, with its words
    unused_columns: Sequence[str] = ()
    unused_sheets: Sequence[str] = ()
    notes: Sequence[str] = ()  # on optional columns that do not fit
    back: dict[str, str] | None = None  # the optional cells of the row for the cards' back

    @property
    def skipped_note(self) -> str:
        """Sentences that name all that was not read, or nothing."""
        rows = [tr("row {row} ({text})", row=row, text=quote(text)) for row, text in self.skipped[:_MOST_NAMED]]
        if more := self.skipped[_MOST_NAMED:]:
            rows.append(tr("{number} more from row {row} on", number=len(more), row=more[0][0]))
        names, sheets = _shortened(self.unused_columns), _shortened(self.unused_sheets)
        notes = [tr("Not read as cards: {rows}.", rows=series(rows))] * bool(rows)
        notes += [tr("Columns not used: {columns}.", columns=names)] * bool(names)
        notes += [tr("Sheets not used: {sheets}.", sheets=sheets)] * bool(sheets)
        return joined([*notes, *self.notes])


class _Text(NamedTuple):
    """A CSV or TSV file."""

    delimiter: str
    quoted: set[str]  # the cells that stood in quotation marks
    signs: Signs  # of spoilt letters


def file_bytes(path: FilePath) -> bytes:
    """A deck's file, or just enough of it to show that it is too large."""
    return read_bytes(path, LARGEST_ZIP if name_of(path, BadDeck).lower().endswith(".zip") else LARGEST_SHEET, BadDeck)


def read_sheet(name: str, raw: bytes) -> Sheet:
    try:
        if len(raw) > LARGEST_ZIP:
            raise Unreadable(tr("It is over {size} MB. Unpack it, and name its sheet.", size=LARGEST_ZIP // MEGABYTE))
        if bundle := Bundle.of(raw):
            raw = bundle.read(bundle.sheet, LARGEST_SHEET)
            name = tr("{sheet} in {zip}", sheet=quote(bundle.sheet), zip=name)
        if raw.startswith(WORKBOOKS):
            if len(raw) > LARGEST_SHEET:
                size = LARGEST_SHEET // MEGABYTE
                raise Unreadable(tr("It is over {size} MB. Save it without its pictures, or as CSV.", size=size))
            return _deck_among(visible_sheets(raw))
        text = decode_text(raw, name, _LARGEST_TEXT, BadDeck, tr("a deck in xlsx or CSV (UTF-8)"))
        if _MARKUP.match(text):
            advice = tr("Open it in a spreadsheet, and save it as xlsx or CSV.")
            raise Unreadable(joined([tr("It is a web page or an XML file."), advice]))
        signs = signs_in(text, raw)
        text = text.replace("\ufeff", "").rstrip("\x1a") or " "
        delimiter = delimited.delimiter_of(text)
        file = _Text(delimiter, delimited.quoted_cells(text, delimiter), signs)
        return _table(delimited.numbered_rows(text, delimiter), file)
    except Unreadable as cause:
        raise BadDeck(joined([tr("The deck {name} cannot be read.", name=name), message_of(cause)])) from None


def _deck_among(sheets: dict[str, Lines]) -> Sheet:
    headers = {title: _header(lines) for title, lines in sheets.items() if lines}
    decks = [
        title
        for title, (row, header) in headers.items()
        if likeness(header) >= len(columns.REQUIRED) and sheets[title][-1][0] > row
    ]
    if len(decks) > 1:
        titles = series(map(quote, decks))
        raise Unreadable(tr("Its sheets {titles} each hold a deck. Hide or remove all but one.", titles=titles))
    chosen = max(decks or headers, key=lambda title: likeness(headers[title][1]), default="")
    others = [quote(title) for title in headers if title != chosen]
    return _table(sheets.get(chosen, []), None)._replace(unused_sheets=others)


def _header(lines: Lines) -> tuple[int, list[str]]:
    top = (line for line in lines if line[0] <= columns.ROWS_ABOVE_HEADER)
    tidy = ((number, list(map(tidied, cells[:MOST_COLUMNS]))) for number, cells in top)
    return max(tidy, key=lambda line: likeness(line[1]), default=(0, []))


def _table(numbered: Iterable[tuple[int, list[str]]], text: _Text | None) -> Sheet:
    lines = list(islice(numbered, _MOST_ROWS + 1))
    if len(lines) > _MOST_ROWS:
        raise Unreadable(tr("It has more than {most} rows.", most=_MOST_ROWS))
    header_row, header = _header(lines)
    if likeness(header) < 2:
        wanted = {"number": columns.ROWS_ABOVE_HEADER, "columns": series(columns.REQUIRED)}
        raise Unreadable(tr("None of its first {number} rows is a header, which names {columns}.", **wanted))
    if mistakes := list(columns.header_mistakes(header_row, header)):
        return Sheet([], mistakes)
    names = column_names(header)
    rows: list[Row] = []
    skipped: list[tuple[int, str]] = []
    cards: list[list[str]] = []  # whole, with the columns that are not used
    whole: Lines = []  # the same, as they were stored
    places = {column: names.index(column) for column in COLUMNS if column in names}
    for number, stored in lines:
        cells = [tidied(cell) if cell else "" for cell in stored]
        if number == header_row or not any(cells):
            continue
        typed = dict.fromkeys(COLUMNS, "") | {column: stored[n] for column, n in places.items() if n < len(stored)}
        row = {column: meaning(column, cell) for column, cell in typed.items()}
        outside = number < header_row or not any(row.values())
        again = likeness(list(row.values())) == len(places)
        if again and not outside and column_names([row[column] for column in places]) != list(places):
            both = {"row": number, "first": header_row}
            raise Unreadable(tr("Row {row} is a header with another order of columns than row {first}.", **both))
        if outside or again or _is_total(row, rows) or _is_section(row):
            skipped.append((number, ", ".join(filter(None, cells))))
            continue
        rows.append((number, row))
        cards.append(cells[:MOST_COLUMNS])
        whole.append((number, stored[:MOST_COLUMNS]))
        if text and (complaint := _misaligned(cells, len(names), places["text"], text)):
            mistakes.append(Mistake(complaint, number))
        for column, cell in row.items():
            if complaint := fault(column, typed[column], text.signs if text else NO_MORE_SIGNS):
                mistakes.append(Mistake(complaint, number, column, cell, (0, len(cell)), cell=cell))
    _refuse_several_decks(header, cards)
    extras = Extras(header, whole, text.signs if text else NO_MORE_SIGNS)
    backs = {number: extras.of(stored) for (number, stored), (_, row) in zip(whole, rows, strict=True) if _is_back(row)}
    if not extras.has_images:
        backs = {}  # so that it is refused as a card
    for number in list(backs)[1:]:
        mistakes.append(Mistake(tr("A deck has one back, which is in row {row}.", row=min(backs)), number))
    back = {key: cell for key, cell in backs[min(backs)].items() if key != PRINTED} if backs else None
    rows = [(n, row | extras.of(stored)) for (n, row), (_, stored) in zip(rows, whole, strict=True) if n not in backs]
    return Sheet(rows, mistakes, skipped, extras.unused, notes=extras.notes, back=back)


def _is_back(row: dict[str, str]) -> bool:
    return fold(row["type"]).removeprefix("card ") == fold(BACK)


def _refuse_several_decks(header: list[str], cards: list[list[str]]) -> None:
    for place in (place for place, name in enumerate(column_names(header)) if name == columns.DECK):
        decks = {fold(cells[place]): quote(cells[place]) for cells in cards if any(cells[place : place + 1])}
        if len(decks) > 1:
            names = {"column": quote(header[place]), "number": len(decks), "decks": _shortened([*decks.values()])}
            advice = tr("Give each deck a file of its own, or rename the column if they are one.")
            raise Unreadable(joined([tr("Its column {column} names {number} decks, {decks}.", **names), advice]))


def _shortened(names: Sequence[str]) -> str:
    more = len(names) - _MOST_NAMED
    return series([*names[:_MOST_NAMED], *[tr("{number} more", number=more)] * (more > 0)])


def _is_section(row: dict[str, str]) -> bool:
    """A heading such as "Spells", alone in its row."""
    cells = [cell for cell in row.values() if cell]
    return len(cells) == 1 and _SECTION.fullmatch(fold(cells[0])) is not None


def _is_total(row: dict[str, str], above: list[Row]) -> bool:
    """Only figures, with a word such as "Total", a formula, or the sum of the copies. A card has at least a type."""
    words = [cell for cell in row.values() if cell and not _FIGURE.fullmatch(cell)]
    if words:
        return all(_TOTAL.fullmatch(fold(cell)) for cell in words) and any(map(_has_figure, row.values()))
    copies = sum(int(cell) for _, card in above if re.fullmatch("[0-9]{1,9}", cell := card["copies"] or "1"))
    return row["copies"] == str(copies) or row["copies"].startswith(("=", "#FORMULA!"))


def _has_figure(cell: str) -> bool:
    return bool(_FIGURE.fullmatch(cell)) or any(map(str.isdigit, cell))


def _misaligned(cells: list[str], width: int, text_place: int, file: _Text) -> str:
    """How an unquoted delimiter has pushed cells out of their columns, if it has."""
    mark = file.delimiter
    if any(cells[width:]):
        return tr("It has more cells than the header. Name the column, or put text with '{mark}' in quotes.", mark=mark)
    text, rest, *_ = (*cells[text_place:], "", "")
    goes_on = text and not text.endswith(".") and rest.startswith(("then ", "and ", "up to ", "if "))
    if goes_on and mark in ",;" and rest not in file.quoted:
        advice = tr("If it holds a '{mark}', put it in quotes; if not, end it with a full stop.", mark=mark)
        return joined([tr("Its text runs into the next column."), advice])
    return ""
