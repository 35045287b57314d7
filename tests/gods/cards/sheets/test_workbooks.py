"""A workbook gives the deck that its owner sees, or a refusal. No text that is written becomes a formula."""

import csv
import datetime
import io
import random
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import openpyxl
import pytest
import segno
import xlsxwriter

import mythtable
from mythtable.registry import WORKSHOP
from tests.gods.cards.sheets.test_sheets import CARDS, HEADER, ROWS

SHEET = "xl/worksheets/sheet1.xml"
SAVED = Path(__file__).parent / "workbooks"  # by other programs; see make.py there


def workbook(change=lambda sheet: None, rows=(HEADER, *ROWS)):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append([float(cell) if cell.lstrip("-").isdigit() else cell or None for cell in row])
    change(book.active)
    book.save(file)
    return file.getvalue()


def written(change=lambda sheet, book: None, rows=(HEADER, *ROWS)):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"strings_to_numbers": True}) as book:
        sheet = book.add_worksheet("Cards")
        for number, row in enumerate(rows):
            sheet.write_row(number, 0, row)
        change(sheet, book)
    return file.getvalue()


def picture(sheet, place, size=0):
    file = io.BytesIO()
    segno.make("art").save(file, kind="png")
    file.write(random.Random(place).randbytes(size))
    sheet.insert_image(place, "art.png", {"image_data": file, "description": "A portrait"})


def busy(sheet, book):
    """All that a designer may do to a sheet without changing its cards, but for a merge of the last two's copies."""
    sheet.write_formula("C2", "=1+2", None, "")
    sheet.write_formula("E3", '=IF(C3>0,"Bird","")', None, "")
    sheet.merge_range("D3:D4", 3, book.add_format())
    sheet.write_rich_string("F4", "A chosen ", book.add_format({"bold": True}), "rival", " gets -3 Faith.")
    sheet.write_comment("A3", "Too weak?")
    sheet.insert_textbox("G3", "To do")
    picture(sheet, "A2")
    older = book.add_worksheet("Older")
    older.write_row(0, 0, HEADER)
    older.write_row(1, 0, ROWS[0])
    older.hide()


def failing(sheet, book):
    sheet.write_formula("D3", "=1/0", None, "")


def with_pictures(sheet, book):
    for place in ("H2", "H3", "H4"):
        picture(sheet, place, 3 << 20)


def parts_of(raw):
    with zipfile.ZipFile(io.BytesIO(raw)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def everywhere(*changes):
    parts = parts_of(written())
    for old, new in changes:
        assert any(re.search(old, content) for content in parts.values())
        parts = {name: re.sub(old, new, content) for name, content in parts.items()}
    return packed(parts)


def strict():
    old = rb"schemas.openxmlformats.org/(spreadsheetml|officeDocument)/2006"
    return everywhere((old, rb"purl.oclc.org/ooxml/\1"), (b"<workbook ", b'<workbook conformance="strict" '))


def prefixed():
    """As the Open XML SDK writes."""
    tags = rb"<(/?)(worksheet|sheetData|row|c|v|sst|si|t)\b"
    return everywhere((tags, rb"<\1x:\2"), (rb'(<x:\w+ )xmlns=("[^"]*")', rb"\1xmlns=\2 xmlns:x=\2"))


def saved(name, old=b"", new=b""):
    raw = (SAVED / name).read_bytes()
    return edited(old, new, raw, "content.xml") if old else raw


def packed(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def edited(old, new, raw=None, part=SHEET):
    parts = parts_of(raw or workbook())
    assert old in parts[part]
    return packed(parts | {part: parts[part].replace(old, new)})


def setting(place, value):
    return lambda sheet: sheet.__setitem__(place, value)


def padded(row):
    return [cell or " " for cell in row]


def hidden_copy(sheet):
    sheet.parent.copy_worksheet(sheet).sheet_state = "hidden"


SAME = {
    "plain": workbook,
    "a title and empty rows": lambda: workbook(rows=[["My deck"], [], HEADER, ROWS[0], [], *ROWS[1:]]),
    "notes on the first sheet": lambda: workbook(lambda sheet: sheet.parent.create_sheet("Notes", 0).append(["name"])),
    "a hidden older version": lambda: workbook(hidden_copy),
    "a wrong size stated": lambda: edited(b'ref="A1:G4"', b'ref="A1:A1"'),
    "a formula's result": lambda: everywhere((b"<v>6</v>", b"<f>2*3</f><v>6</v>"), (b' fullCalcOnLoad="1"', b"")),
    "Strict Open XML": strict,
    "tags with a prefix": prefixed,
    "cells without addresses": lambda: edited(b'<c r="', b'<c was="', written(rows=[HEADER, *map(padded, ROWS)])),
    "styles that Excel would not write": lambda: everywhere((b'<family val="2"/>', b'<family val="34"/>')),
    "9 MB of pictures": lambda: written(with_pictures),
    "an empty template beside it": lambda: workbook(lambda sheet: sheet.parent.create_sheet("New").append(HEADER)),
    "errors in a column that is not used": lambda: written(lambda sheet, _: sheet.write("H2", "=1/0", None, "#DIV/0!")),
}
WRONG = {
    "Row 2, column copies: .* formula without a result": lambda: workbook(setting("D2", "=2*3")),
    "Row 2, column faith: .* formula without a result": lambda: written(lambda sheet, _: sheet.write("C2", "=5+0")),
    "Row 2, column copies: .* an old one": lambda: edited(b"<v>6</v>", b"<f>2*4</f><v>6</v>"),
    "Row 2, column text: .* an old one": lambda: written(lambda sheet, _: sheet.write("F2", "=H2", None, "+1 Faith.")),
    "column copies: It is a formula without a result": lambda: saved("uncalculated-xlwt.xls"),
    "column faith: It is a formula without a result": lambda: saved(
        "busy-libreoffice.ods",
        b'1+2" office:value-type="float" office:value="3" calcext:value-type="float"><text:p>3</text:p>',
        b'1+2">',
    ),
    "Row 2, column copies: '#SPILL!'": lambda: edited(b't="n"><v>6</v>', b't="e"><v>#SPILL!</v>'),
    "Row 3, column text: '#NAME.' is a formula": lambda: workbook(setting("F3", "#NAME?")),
    "Row 2, column faith: '2026-01-02.*not a whole": lambda: workbook(setting("C2", datetime.date(2026, 1, 2))),
    "'Sheet' and 'Sheet Copy' each hold a deck": lambda: workbook(lambda sheet: sheet.parent.copy_worksheet(sheet)),
    "is a header": lambda: workbook(rows=[]),
    "damaged, or is not an xlsx": lambda: workbook()[:-200],
    "It is damaged": lambda: edited(b"<worksheet", b'<!DOCTYPE a [<!ENTITY b "c">]><worksheet'),
    "unpacks to more than 8 MB": lambda: packed({SHEET: bytes(9 << 20)}),
    "more than 500 parts": lambda: packed({f"{number}.xml": "" for number in range(501)}),
    "too many cells": lambda: edited(b"</row>", b"<c/>" * 100_000 + b"</row>"),
    "reach too far": lambda: workbook(setting("XFD1048576", 1)),
    "Its cells reach too far": lambda: saved(
        "busy-libreoffice.ods", b"<table:table-row ", b'<table:table-row table:number-rows-repeated="999999" '
    ),
    "It is damaged, or": lambda: saved("busy-libreoffice.xls")[:2000],
    "too much text": lambda: written(rows=[HEADER, *[["x" * 30_000]] * 300]),
    "It is over 32 MB": lambda: workbook() + bytes(32 << 20),
    "a Numbers file": lambda: packed({"Index/Document.iwa": ""}),
    "locked with a password": lambda: packed({"META-INF/manifest.xml": "<manifest:encryption-data/>"}),
}


@pytest.mark.parametrize("form", SAME)
def test_the_deck_is_the_same(form):
    assert WORKSHOP.shared(WORKSHOP.read("hera.xlsx", SAME[form]()))["cards"] == CARDS


@pytest.mark.parametrize("kind", ["xlsx", "ods", "xls"])
@pytest.mark.parametrize("program", ["libreoffice", "gnumeric"])
def test_other_programs_workbooks_give_the_deck_or_their_errors(program, kind):
    raw = saved(f"busy-{program}.{kind}")
    if (program, kind) == ("gnumeric", "xlsx"):  # it forgets that a sheet was hidden
        raw = edited(b'name="Older"', b'name="Older" state="hidden"', raw, "xl/workbook.xml")
    if (program, kind) == ("gnumeric", "ods"):
        raw = edited(b"gets -3", b"gets<text:tab/>-3", raw, "content.xml")
    assert WORKSHOP.read("hera", raw)["cards"] == [*CARDS[:2], CARDS[2] | {"copies": 3}]
    with pytest.raises(mythtable.BadDeck, match="Row 3, column copies: '#DIV/0!'"):
        WORKSHOP.open(SAVED / f"failing-{program}.{kind}")


def test_sheets_and_columns_that_are_not_used_are_named():
    def change(sheet):
        sheet["H1"], sheet["AB3"] = "Artist", "sketch"
        sheet.parent.create_sheet("Ideas").append(["More birds"])
        sheet.parent.create_sheet("Empty")

    note = "Columns not used: 'Artist' and column AB. Sheets not used: 'Ideas'."
    assert WORKSHOP.read_draft("hera.xlsx", workbook(change))["skipped"] == note


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces a limit on memory.")
def test_a_small_workbook_that_needs_gigabytes_is_refused():
    raw = written(rows=[HEADER, *[["long"] * 20] * 200])
    with pytest.raises(mythtable.BadDeck, match="takes too much memory"):
        WORKSHOP.read("hera.xlsx", edited(b">long<", b">" + b"x" * (1 << 20) + b"<", raw, "xl/sharedStrings.xml"))


@pytest.mark.parametrize("cause", WRONG)
def test_a_wrong_workbook_names_the_cause(cause):
    with pytest.raises(mythtable.BadDeck, match=cause):
        WORKSHOP.read("hera.xlsx", WRONG[cause]())


def test_a_merged_cell_counts_in_each_of_its_rows():
    cards = WORKSHOP.read("hera.xlsx", workbook(lambda sheet: sheet.merge_cells("D3:D4")))["cards"]
    assert [card["copies"] for card in cards] == [6, 3, 3]


def test_a_merged_cell_counts_in_the_last_column_too():
    rows = [["name", "type", "faith", "text", "copies"], *([name, "Entity", "1", "", "3"] for name in "ABCD")]
    cards = WORKSHOP.read("a.xlsx", written(lambda sheet, _: sheet.merge_range("E2:E4", 3), rows))["cards"]
    assert [card["copies"] for card in cards] == [3, 3, 3, 3]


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
