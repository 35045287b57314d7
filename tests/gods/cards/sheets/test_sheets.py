"""A deck sheet gives the same deck however it was saved, or says what is wrong and where."""

import csv
import io
import unicodedata
from itertools import cycle

import pytest

import mythtable
from mythtable.core.io.pictures import picture_id
from mythtable.registry import WORKSHOP
from tests.checker.decks import DECKS

HEADER = ["name", "type", "faith", "copies", "tags", "text", "flavor"]
ROWS = [
    ["Héra", "Entity", "3", "6", "God, Queen", "On Play: draw 2 cards, then discard 1 card.", 'She said "no"; twice.'],
    ["Peacock", "Accessory", "-2", "3", "", "", "It costs 5 €."],
    ["Hera’s Wrath", "Spell", "", "", "", "A chosen rival gets -3 Faith.", ""],
]
CARDS = [
    dict(zip(HEADER, card, strict=True))
    for card in (
        ["Héra", "Entity", 3, 6, ["God", "Queen"], *ROWS[0][5:]],
        ["Peacock", "Accessory", -2, 3, [], *ROWS[1][5:]],
        ["Hera's Wrath", "Spell", None, 1, [], *ROWS[2][5:]],
    )
]


def sheet(rows=(HEADER, *ROWS), **dialect):
    text = io.StringIO()
    csv.writer(text, **{"lineterminator": "\n", **dialect}).writerows(rows)
    return text.getvalue()


PLAIN = sheet()
SAME = {
    "plain": PLAIN,
    "semicolons": sheet(delimiter=";"),
    "tabs": sheet(delimiter="\t"),
    "separator line": "sep=;\n" + sheet(delimiter=";"),
    "all quoted": sheet(quoting=csv.QUOTE_ALL),
    "byte-order mark": PLAIN.encode("utf-8-sig"),
    "UTF-16": sheet(delimiter="\t", lineterminator="\r\n").encode("utf-16"),
    "UTF-16, big end first": ("\ufeff" + PLAIN).encode("utf-16-be"),
    "Windows-1252": PLAIN.encode("cp1252"),
    "accents apart": unicodedata.normalize("NFD", PLAIN),
    "CRLF": sheet(lineterminator="\r\n"),
    "CR": sheet(lineterminator="\r"),
    "no last line end": PLAIN.rstrip(),
    "header in capitals": sheet([[f" {cell.upper()} " for cell in HEADER], *ROWS]).replace("FLAVOR", "Flavour"),
    "columns reversed": sheet([row[::-1] for row in (HEADER, *ROWS)]),
    "more columns": sheet([["", *row, "notes", ""] for row in (HEADER, *ROWS)]),
    "title rows": sheet([["My deck, by name"], [], HEADER, *ROWS]),
    "empty rows": sheet([HEADER, [], ROWS[0], [""] * 7, *ROWS[1:], [" "], []]),
    "header again": sheet([HEADER, ROWS[0], HEADER, *ROWS[1:]]),
    "a total at the foot": sheet([HEADER, *ROWS, [], ["Total", "", "", "10"]]),
    "a total beside its word": sheet([HEADER, *ROWS, ["", "", "Total cards:", "=SUM(D2:D4)"]]),
    "a total without a word": sheet([HEADER, *ROWS, ["", "", "0.5", "10"]]),
    "a total in one cell": sheet([HEADER, *ROWS, ["Total: 10 cards"]]),
    "a total with an exponent": sheet([HEADER, *ROWS, ["Total", "", "", "1.0E+01"]]),
    "subtotals": sheet([HEADER, ROWS[0], ["Entity subtotal", "", "", "6"], *ROWS[1:], ["Grand Total", "", "1", "10"]]),
    "section headings": sheet([HEADER, ["ENTITIES (6)"], ROWS[0], ["", "Accessories:"], ROWS[1], ["Spells"], ROWS[2]]),
    "dashes for nothing": PLAIN.replace(",3,,,", ",3,-,—,").replace("Spell,,,,", "Spell,N/A,,n/a,"),
    "x6 and 3×": PLAIN.replace(",6,", ",x6,").replace("-2,3,", "-2,3 ×,"),
    "short rows": PLAIN.replace("Faith.,\n", "Faith.\n"),
    "3.0": PLAIN.replace(",3,", ",3.0,"),
    "3,00": sheet(delimiter=";").replace(";3;", ";3,00;"),
    "3E+00": PLAIN.replace(",3,", ",3.00E+00,"),
    "0.6E+01": PLAIN.replace(",6,", ",0.6E+01,"),
    "true minus": PLAIN.replace(",-2,", ",−2,"),
    "padded cells": sheet([HEADER, *([f"\xa0{cell}  " for cell in row] for row in ROWS)]),
    "types in lower case": PLAIN.replace("Entity", "entity"),
    "UTF-16 without its mark": PLAIN.encode("utf-16-le"),
    "numbers in words": PLAIN.replace(",6,", ",Six,"),
    "other names for columns": PLAIN.replace("copies", "Qty").replace("text,flavor", "Rules Text,Flavour text"),
    "a note beside the cards": sheet([[*HEADER, "notes"], [*[""] * 7, "to do"], *ROWS]),
    "a dash for no Faith": PLAIN.replace("Spell,,", "Spell,–,"),
    "pasted litter": PLAIN.replace("Peacock", "\u200bPea\xadcock"),
    "tabs, and only the tags quoted": sheet(delimiter="\t")
    .replace("God, Queen", '"God; Queen"')
    .replace('"She said ""no""; twice."', ROWS[0][6]),
    "tabs, and no quoting": "\n".join(map("\t".join, (HEADER, *ROWS))),
    "one deck in a column of decks": sheet([["Deck", *HEADER], ["Hera", *ROWS[0]], ["", *ROWS[1]], ["HERA", *ROWS[2]]]),
}
WRONG = {
    "is empty": "\n",
    "Row 5, column type: A card needs a type": PLAIN + "Total Eclipse,,3,2\n",
    "Row 5, column faith: An Entity needs": PLAIN + "Total,Entity,,10\n",
    "Row 5, column name: A card needs a name": PLAIN + ",,3,2\n",
    "Row 5, column name: A card needs a name.": PLAIN + ",Spell\n",
    "Row 2, column copies: '-' is not": PLAIN.replace(",6,", ",-,"),
    "header lacks faith, and 'fath' may be 'faith'": PLAIN.replace("faith", "fath"),
    "header has text twice": PLAIN.replace("flavor", "text"),
    "Row 3: It has more cells than the header": PLAIN.replace("5 €", "5,50 €"),
    "Row 2 has a stray quotation mark, or is cut short": PLAIN[: PLAIN.index("then")],
    "Row 4: Its text runs into the next column": PLAIN.replace("Faith.,", "Faith, then draw 1 card."),
    "Row 2, column faith: '3.5' is not a whole number": PLAIN.replace("Entity,3", "Entity,3.5"),
    "Row 2, column copies: '1.000' is not": PLAIN.replace(",6,", ",1.000,"),
    "Row 4, column type: 'Spel' .* Did you mean 'Spell'": PLAIN.replace("Spell", "Spel"),
    "Row 6, column text: 'rivel' does not fit": "title\n\n" + PLAIN.replace("rival", "rivel"),
    "Row 3, column name: 'hera' is also in row 2": PLAIN.replace("Peacock", "hera"),
    r"Row 3, column name: It holds an invisible character, U\+001B": PLAIN.replace("Peacock", "\x1b[31mPeacock"),
    "10 to 500 cards, and this one has 9": PLAIN.replace(",6,", ",5,"),
    "too large: the limit is 4 MB": PLAIN + "\n" * (4 << 20),
    "'Deck' names 2 decks, 'A' and 'B'": sheet([["Deck", *HEADER], ["A", *ROWS[0]], ["A", *ROWS[1]], ["B", *ROWS[2]]]),
    "Row 3 is a header with another order": sheet([HEADER, ROWS[0], HEADER[::-1], ROWS[1][::-1]]),
    "'tgas' may be 'tags'": PLAIN.replace("tags", "tgas"),
    "a web page or an XML file": "<html><table><tr><td>name</td></tr></table></html>",
    "not a CSV file .field larger": "x" * 200_000,
    "'flavr' may be 'flavor'": PLAIN.replace("flavor", "flavr"),
    "None of its first 30 rows is a header": sheet(ROWS),
    "more than 5000 rows": PLAIN + "x\n" * 5000,
    "Row 2, column name: 'HÃ©ra' has letters that were spoilt": PLAIN.replace("é", "Ã©"),
    "Row 3, column name: '.àngó' has letters": PLAIN.replace("Peacock", "Ṣàngó").encode("cp1252", "replace"),
    "Row 3, column flavor: '#NAME.' is a formula": PLAIN.replace("It costs 5 €.", "#NAME?"),
    "damaged, or is not an xlsx, ods or xls": b"\xd0\xcf\x11\xe0",
    "not a text file": b"\x89PNG\r\n\x1a\n\0\0",
}


def cards_of(deck):
    return mythtable.new_game("gods", decks=[deck, *DECKS[1:]]).position()["setup"]["decks"][0]["cards"]


@pytest.fixture
def saved(tmp_path):
    def saved(content):
        path = tmp_path / "hera.csv"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return saved


@pytest.mark.parametrize("form", SAME)
def test_the_deck_is_the_same(saved, form):
    assert cards_of(saved(SAME[form])) == CARDS


@pytest.mark.parametrize("cause", WRONG)
def test_a_wrong_sheet_names_the_file_and_the_cause(saved, cause):
    with pytest.raises(mythtable.BadDeck, match=cause) as refusal:
        cards_of(saved(WRONG[cause]))
    assert "hera.csv" in str(refusal.value)


@pytest.mark.parametrize(
    ("form", "named"),
    {
        "title rows": "row 1 ('My deck, by name')",
        "header again": "row 3 ('name, type, faith, copies, tags, text, flavor')",
        "a total at the foot": "row 6 ('Total, 10')",
        "section headings": "row 2 ('ENTITIES (6)'), row 4 ('Accessories:') and row 6 ('Spells')",
        "a note beside the cards": "row 2 ('to do'). Columns not used: 'notes'",
    }.items(),
)
def test_skipped_rows_are_named(saved, form, named):
    note = f"Not read as cards: {named}."
    assert WORKSHOP.read_draft("hera.csv", SAME[form].encode())["skipped"] == note
    assert WORKSHOP.check(str(saved(SAME[form])), picture_id)["skipped"] == note


@pytest.mark.parametrize(
    ("tags", "text", "noted"),
    [
        ("God Storm", "Other Gods get +1 Faith.", True),
        ("God; Storm", "Other Gods get +1 Faith.", False),
        ("God Storm; God", "Other Gods get +1 Faith.", False),
        ("God Storm", "+1 Faith.", False),
    ],
)
def test_a_tag_that_a_text_would_miss_for_want_of_a_comma_is_noted(saved, tags, text, noted):
    sheet = f"name,type,faith,copies,tags,text\nThor,Entity,4,9,{tags},\nOdin,Entity,4,1,God,{text}\n"
    note = "'God Storm' is one tag, so text that names 'God' misses it. Put commas between tags." if noted else ""
    assert WORKSHOP.read_draft("norse.csv", sheet.encode()).get("skipped", "") == note
    assert WORKSHOP.check(str(saved(sheet)), picture_id).get("skipped", "") == note


def test_empty_rows_are_not_named_and_a_long_list_is_cut_short(saved):
    assert "skipped" not in WORKSHOP.check(str(saved(SAME["empty rows"])), picture_id) | WORKSHOP.check(
        "greek", picture_id
    )
    note = WORKSHOP.check(str(saved(PLAIN + "Spells\n" * 20)), picture_id)["skipped"]
    assert note.endswith("16 ('Spells') and 8 more from row 17 on.")


def test_the_tags_may_be_left_out(saved):
    without = sheet([row[:4] + row[5:] for row in (HEADER, *ROWS)])
    assert cards_of(saved(without)) == [card | {"tags": []} for card in CARDS]


def test_flavor_keeps_its_lines_quotes_and_dashes(saved):
    flavor = "“Look,” she said —\nit’s mine.\n\n– Hera"
    raw = sheet([HEADER, [*ROWS[0][:6], flavor.replace("\n", " \r\n")], *ROWS[1:]])
    assert cards_of(saved(raw))[0]["flavor"] == flavor
    assert (
        WORKSHOP.read_draft("hera.csv", raw.replace("Spell", "Spel").encode())["draft"]["cards"][0]["flavor"].count(
            "\n"
        )
        == 3
    )


@pytest.mark.parametrize(
    "flavors",
    [
        ('"Run," she said.', "", ""),
        ('"Run."', "", ""),
        ('"Run, Argus."', "", ""),
        ('"Run', "", 'and hide."'),
        ('"Run" or "hide"', '"', "and so it ends"),
    ],
)
def test_a_tsv_keeps_its_flavors_quotation_marks_whether_or_not_it_quotes(saved, flavors):
    rows = [HEADER, *([*row[:5], row[5].rstrip("."), flavor] for row, flavor in zip(ROWS, flavors, strict=True))]
    for text in ("\n".join(map("\t".join, rows)), sheet(rows, delimiter="\t")):
        assert tuple(card["flavor"] for card in cards_of(saved(text))) == flavors


def test_the_quotes_that_excel_puts_round_commas_in_a_tsv_are_dropped(saved):
    rows = [HEADER, [*ROWS[0][:6], "Run, Argus."], *ROWS[1:]]
    text = "\n".join("\t".join(f'"{cell}"' if "," in cell else cell for cell in row) for row in rows)
    assert cards_of(saved(text)) == [CARDS[0] | {"flavor": "Run, Argus."}, *CARDS[1:]]


def with_name_and_flavor(name, flavor):
    return sheet([HEADER, [name, "Entity", "1", "10", "", "", flavor]])


NAMES = "Trovão Iansã Oxalá Oxóssi Oxumaré Xangô Héra Mjölnir Ragnarök Odín Ísis Cú Niño Valquíria Ægir Bjørn"
PHRASES = ["Ça, c’est à moi", "“Run,” she said.", "Hera’s gift", "El león ruge", "Größe", "Ele é o rei", "Coração"]


@pytest.mark.parametrize(
    ("encoding", "name", "flavor"),
    [
        *(("mac_roman", name, "") for name in NAMES.split()),
        *(("mac_roman", "A", phrase) for phrase in PHRASES),
        *(("cp850", name, "") for name in ("Trovão", "Héra", "Mjölnir", "Odín", "Walküre")),
        ("cp1250", "Swarożyc", ""),
        ("cp1251", "Перун", ""),
    ],
)
def test_an_old_encoding_is_refused_with_the_cause(encoding, name, flavor):
    with pytest.raises(mythtable.BadDeck, match="such as Mac Roman"):
        WORKSHOP.read("a.csv", with_name_and_flavor(name, flavor).encode(encoding))


def test_windows_1252_is_not_taken_for_one():
    names = [*NAMES.split(), "Tír na nÓg", "Ma’at", "Sacré-Cœur", "Phœbus", "Hašek", "Živa", "O’Brien", "ÉOWYN", "Þór"]
    phrases = ["Wait—no… it’s “over”.", "¿Qué? ¡Sí!", "„Größe“ ›so‹", "« L’été d’Héra »", "2–3 m², 5 €, ½", "1º"]
    for name, flavor in zip(names, cycle([*PHRASES, *phrases, "Jusqu’à l’aube", "We’ll go—I think", "rock’n’roll"])):
        text = with_name_and_flavor(name, flavor)
        assert WORKSHOP.read("a.csv", text.encode("cp1252")) == WORKSHOP.read("a.csv", text.encode())


@pytest.mark.parametrize(
    "flavor",
    [
        "It was Odin’s—and his alone.",
        "Don’t—please.",
        "All that is left—is ash.",
        "N—no!",
        "Il dit—c’est fini.",
        "«IRMÃ»",
        "“Ev’ry pow’r in heav’n”",
        "Odin’s fire–ice war",
        "Ew’ge Treue, güld’ne Zeit – für’n Gott",
        "Grand’mère et Crœsus",
        "Pa’lante, señor",
    ],
)
def test_a_writers_dashes_and_apostrophes_are_not_taken_for_spoilt_letters(flavor):
    for encoding in ("cp1252", "utf-8"):
        assert (
            WORKSHOP.read("a.csv", with_name_and_flavor("A", flavor).encode(encoding))["cards"][0]["flavor"] == flavor
        )


@pytest.mark.parametrize(
    ("encoding", "flavor"),
    [*(("mac_roman", words) for words in ("os heróis", "nós", "o espírito", "el señor")), ("cp1250", "Swarożyc, król")],
)
def test_a_lone_spoilt_letter_in_flavor_is_refused(encoding, flavor):
    with pytest.raises(mythtable.BadDeck, match="such as Mac Roman"):
        WORKSHOP.read("a.csv", with_name_and_flavor("A", flavor).encode(encoding))


def test_flavor_keeps_the_joiners_that_emoji_need(saved):
    assert cards_of(saved(PLAIN.replace("5 €", "🧙\u200d♀")))[1]["flavor"] == "It costs 🧙\u200d♀."


def test_a_deck_given_as_data_is_the_same_and_its_keys_are_checked():
    assert cards_of({"name": "hera", "cards": CARDS}) == CARDS
    with pytest.raises(mythtable.BadDeck, match="not 'Text'"):
        cards_of({"name": "hera", "cards": [{"name": "Hera", "type": "Entity", "faith": 1, "Text": "Draw 1 card."}]})


def test_a_record_needs_no_deck_file(saved, tmp_path):
    deck, path = saved(PLAIN), tmp_path / "game.json"
    mythtable.new_game("gods", decks=[str(deck)] * 3).save(path)
    deck.unlink()
    assert mythtable.load(path).position()["setup"]["decks"][2] == {"name": "hera", "cards": CARDS}
