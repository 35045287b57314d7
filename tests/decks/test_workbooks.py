"""An xlsx workbook gives the deck that its owner sees, or a refusal. No text that is written becomes a formula."""

import csv
import datetime
import io
import subprocess
import sys
import zipfile

import openpyxl
import pytest

import mythtable
from mythtable.registry import WORKSHOP
from tests.decks.test_sheets import CARDS, HEADER, ROWS

SHEET = "xl/worksheets/sheet1.xml"


def workbook(change=lambda sheet: None, rows=(HEADER, *ROWS)):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append([float(cell) if cell.lstrip("-").isdigit() else cell or None for cell in row])
    change(book.active)
    book.save(file)
    return file.getvalue()


def packed(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def edited(old, new, raw=None):
    with zipfile.ZipFile(io.BytesIO(raw or workbook())) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    assert old in parts[SHEET]
    return packed(parts | {SHEET: parts[SHEET].replace(old, new)})


def setting(place, value):
    return lambda sheet: sheet.__setitem__(place, value)


def hidden_copy(sheet):
    sheet.parent.copy_worksheet(sheet).sheet_state = "hidden"


SAME = {
    "plain": workbook,
    "a title and empty rows": lambda: workbook(rows=[["My deck"], [], HEADER, ROWS[0], [], *ROWS[1:]]),
    "notes on the first sheet": lambda: workbook(lambda sheet: sheet.parent.create_sheet("Notes", 0).append(["name"])),
    "a hidden older version": lambda: workbook(hidden_copy),
    "a wrong size stated": lambda: edited(b'ref="A1:G4"', b'ref="A1:A1"'),
    "a formula's result": lambda: edited(b"<v>6</v>", b"<f>2*3</f><v>6</v>"),
}
WRONG = {
    "Row 2, column copies: .* formula without a result": lambda: workbook(setting("D2", "=2*3")),
    "Row 3, column text: '#NAME.' is a formula": lambda: workbook(setting("F3", "#NAME?")),
    "Row 2, column faith: '2026-01-02.*not a whole": lambda: workbook(setting("C2", datetime.date(2026, 1, 2))),
    "'Sheet' and 'Sheet Copy' each hold a deck": lambda: workbook(lambda sheet: sheet.parent.copy_worksheet(sheet)),
    "is a header": lambda: workbook(rows=[]),
    "damaged, or is not an xlsx": lambda: workbook()[:-200],
    "it is damaged": lambda: edited(b"<worksheet", b'<!DOCTYPE a [<!ENTITY b "c">]><worksheet'),
    "unpacks to more than 8 MB": lambda: packed({SHEET: bytes(9 << 20)}),
    "more than 500 parts": lambda: packed(dict.fromkeys(map(str, range(501)), "")),
    "too many cells": lambda: edited(b"</row>", b"<c/>" * 100_000 + b"</row>"),
    "reach too far": lambda: edited(b'<row r="4"', b'<row r="999999999999"'),
}


@pytest.mark.parametrize("form", SAME)
def test_the_deck_is_the_same(form):
    assert WORKSHOP.read("hera.xlsx", SAME[form]()) == {"name": "hera", "cards": CARDS}


@pytest.mark.parametrize("cause", WRONG)
def test_a_wrong_workbook_names_the_cause(cause):
    with pytest.raises(mythtable.BadDeck, match=cause):
        WORKSHOP.read("hera.xlsx", WRONG[cause]())


def test_a_merged_cell_counts_in_each_of_its_rows():
    cards = WORKSHOP.read("hera.xlsx", workbook(lambda sheet: sheet.merge_cells("D3:D4")))["cards"]
    assert [card["copies"] for card in cards] == [6, 3, 3]


def test_text_never_becomes_a_formula():
    risky = {"name": "=1+1", "tags": ["@home"], "text": "+2 Faith.", "flavor": "'-3;=A1"}
    deck = {"name": "a", "cards": [CARDS[0] | risky, *CARDS[1:]]}
    files = {name: WORKSHOP.write(deck, name) for name in ("a.csv", "a.xlsx")}
    _, first, second, _ = csv.reader(io.StringIO(files["a.csv"].decode()))
    assert (first, second[2]) == (["'=1+1", "Entity", "3", "6", "'@home", "'+2 Faith.", "''-3;=A1"], "-2")
    assert {cell.data_type for cell in openpyxl.load_workbook(io.BytesIO(files["a.xlsx"])).active[2]} == {"s", "n"}
    assert [WORKSHOP.read(*file) for file in files.items()] == [deck, deck]


def test_openpyxl_is_imported_only_for_a_workbook():
    code = "import sys, mythtable.cli; mythtable.new_game('gods'); sys.exit('openpyxl' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
