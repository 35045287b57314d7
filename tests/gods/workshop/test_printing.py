"""The printed cards, read back from the PDF by another library."""

import json
import re
import unicodedata
from collections import Counter
from contextlib import closing

import pypdfium2
import pytest
import typst

import mythtable
from mythtable.core.abilities.print_order import PrintOrder
from mythtable.registry import WORKSHOP
from tests.cli.command import run

MM = 72 / 25.4
UNIT = 2.98  # millimetres; a card's design is 20 by 28 of them
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
# Left, top, right and bottom, in units.
NAME, FAITH = (4.8, 0.5, 19.4, 3.7), (0.4, 0.4, 4.5, 5)
KIND, TEXT = (2.5, 15.4, 17.5, 17.4), (1.7, 17.4, 18.3, 27)
HIGH_KIND, LONG_TEXT = (2.5, 9.6, 17.5, 11.6), (1.7, 11.6, 18.3, 27)


def card(name, text="", **more):
    return {"name": name, "type": "Entity", "faith": 3, "copies": 1, "tags": [], "text": text, "flavor": ""} | more


EXTREMES = [
    card("W" * 60, faith=99, tags=["M" * 200], flavor="W" * 600),
    card("Ẹ́Ọ̀ Ậ̈ " * 6, "On Play: draw 1 card. " * 27, flavor="Ṣàngó's Ọ̀ṣun, jumpy Ǻ. " * 23),
    card("i", "\n".join(["+1 Faith"] * 66), type="Accessory", faith=-99, tags=[f"Tag {n}" for n in range(25)]),
    card("The Very Long Name of a God Who Has Far Too Many Titles, Jr.", tags=["Orisha", "Hero", "Giant"]),
    card("Ǻ̃gj", f'Destroy each "{"Ж" * 570}" Accessory.', type="Spell", faith=None, flavor="—" * 600),
    card('#panic("x") *b* $x$ <a> \\', flavor='#read("deck.csv") _c_ // @d ]'),
    card("Oxalá Ṣàngó Ọ̀ṣun", "Victory: draw 1 card.", flavor="Ζεύς, Перун, Þórr, Ọ̀rúnmìlà, Ɔdomankoma"),
    card("Mmmmmmmmmmmmmmmmm", flavor="Supercalifragilisticexpialidocious " * 3, tags=["Wwwwwwwwwwwww"]),
    card("No text", copies=2),
]


def document(deck, paper="a4", backs=False, pictures=None, **more):
    [(_, raw)] = WORKSHOP.printed(deck, PrintOrder(paper=paper, backs=backs, **more), pictures or {})
    return closing(pypdfium2.PdfDocument(raw))


@pytest.fixture
def no_installed_fonts(monkeypatch):
    fonts = typst.Fonts
    monkeypatch.setattr(typst, "Fonts", lambda _, *more: fonts(False, *more))


def letters(page):
    """For each of the nine places, its letters with their ink's box in the design's units."""
    width, height = (side / MM for side in page.get_size())
    text, places = page.get_textpage(), [[] for _ in range(9)]
    for n in range(text.count_chars()):
        letter = chr(pypdfium2.raw.FPDFText_GetUnicode(text, n))
        left, bottom, right, top = (side / MM for side in text.get_charbox(n))
        if letter.strip() and letter != "\u200b" and right - left > 0.01:
            x, y = left - (width - 189) / 2, height - top - (height - 264) / 2
            assert 0 < x < 189
            assert 0 < y < 264
            near, high = (x % 63 - 31.5) / UNIT + 10, (y % 88 - 44) / UNIT + 14
            box = near, high, near + (right - left) / UNIT, high + (top - bottom) / UNIT
            places[int(y // 88 * 3 + x // 63)].append((letter, box))
    return places


def inside(box, frame):
    return frame[0] <= box[0] and frame[1] <= box[1] and box[2] <= frame[2] and box[3] <= frame[3]


def alphabet(text):
    return Counter(one for one in unicodedata.normalize("NFD", text) if one.isalpha())


def test_every_letter_of_extreme_cards_is_printed_inside_its_box():
    with document({"name": "extremes", "cards": EXTREMES}, "letter") as pdf:
        for one, found in zip(EXTREMES, letters(pdf[0]), strict=True):
            strays = [
                [(letter, box) for letter, box in found if not any(inside(box, frame) for frame in frames)]
                for frames in ((NAME, FAITH, KIND, TEXT), (NAME, FAITH, HIGH_KIND, LONG_TEXT))
            ]
            assert min(strays, key=len) == [], one["name"]
            assert alphabet(one["name"]) <= alphabet("".join(letter for letter, box in found if inside(box, NAME)))
            written = "".join([one["name"], one["type"], *one["tags"], one["text"], one["flavor"]])
            assert alphabet(written) - alphabet("".join(letter for letter, _ in found)) == {}, one["name"]


def test_flavor_keeps_its_lines_unless_they_are_too_many_to_read():
    cards = [card("Verse", flavor="x\nz\n\nv"), card("Epic", flavor="\n".join("z" * 300)), card("Rest", copies=8)]
    with document({"name": "poems", "cards": cards}) as pdf:
        verse, epic = letters(pdf[0])[:2]
    x, z, v = (next(box[1] for one, box in verse if one == letter and inside(box, TEXT)) for letter in "xzv")
    assert z - x > 1
    assert v - z == pytest.approx(2 * (z - x), abs=0.1)
    boxes = [box for letter, box in epic if letter == "z"]
    assert len(boxes) == 300
    assert all(inside(box, LONG_TEXT) and box[3] - box[1] > 0.2 for box in boxes)


def test_typst_never_holds_more_than_three_sheets(monkeypatch):
    """It keeps the work of its last ten runs. `./run bench printing` measures what that comes to."""
    runs, compile_ = [], typst.compile

    def counting(*arguments, **options):
        pages = json.loads(options.get("sys_inputs", {}).get("deck", "{}")).get("pages", [])
        runs.append(sum(len(page["places"]) for page in pages))
        return compile_(*arguments, **options)

    monkeypatch.setattr(typst, "compile", counting)
    with document({"name": "many", "cards": [card(f"God {n}", copies=4) for n in range(10)]}) as pdf:
        names = [re.findall(r"God \d", page.get_textpage().get_text_range()) for page in pdf]
        assert pdf.get_metadata_value("Title") == "Many"
    assert names == [[f"God {n // 4}" for n in range(40)][first : first + 9] for first in range(0, 40, 9)]
    assert 9 < max(sum(runs[first : first + 11]) for first in range(len(runs))) <= 27


def test_accents_stand_clear_of_their_letters():
    """Many fonts have the grave of Ọ̀, but sink it into the O."""
    names = ["Ọa", "Ọ̀e", "Ẹa", "Ẹ́e"]
    with document({"name": "marks", "cards": [*map(card, names), card("Rest", copies=6)]}) as pdf:
        tops = [min(box[1] for _, box in found if inside(box, NAME)) for found in letters(pdf[0])[:4]]
    assert tops[1] < tops[0] - 0.3
    assert tops[3] < tops[2] - 0.3


@pytest.mark.parametrize("paper", PAPERS)
def test_every_copy_is_printed_at_poker_size_with_a_back_behind_it(paper):
    deck = {"name": "few", "cards": [card("Nine", copies=9), card("One")]}
    with document(deck, paper, backs=True) as pdf:
        assert [side / MM for side in pdf[0].get_size()] == pytest.approx(PAPERS[paper], abs=0.01)
        assert [page.get_textpage().get_text_range().count("Nine") for page in pdf] == [9, 0, 0, 0]
        front, back = (pdf[n].render(scale=10 / MM, grayscale=True).to_numpy().squeeze() < 128 for n in (2, 3))
    # In tenths of a millimetre. One card's ground is 1.5 mm wider all round; the marks are at the cuts.
    top, left = round(5 * (PAPERS[paper][1] - 264)), round(5 * (PAPERS[paper][0] - 189))
    for side in (front, back[:, ::-1]):
        across, down = side[top + 440].nonzero()[0], side[:, left + 315].nonzero()[0]
        assert [*across[[0, -1]], *down[[0, -1]]] == pytest.approx([left - 15, left + 645, top - 15, top + 895], abs=2)
    for mark in range(4):
        assert front[top - 40, left + 630 * mark - 2 : left + 630 * mark + 3].any()
        assert front[top + 880 * mark - 2 : top + 880 * mark + 3, left - 40].any()


@pytest.mark.parametrize(
    ("odd", "words"),
    [
        (card("天照"), "name of '天照' has '天' (U+5929) and '照' (U+7167), which no font has."),
        (card("Smile", flavor="Yes 😀"), "flavor of 'Smile' has '😀' (U+1F600)"),
        (card("Hindi", printed="दो पत्ते"), "printed of 'Hindi' has 'द' (U+0926)"),
        (card("Za" + "\u0301" * 9), "over 3 accents on one letter"),
    ],
)
def test_what_cannot_be_printed_is_named(odd, words, no_installed_fonts):
    with pytest.raises(mythtable.BadDeck) as refusal:
        document({"name": "天", "cards": [odd, card("Rest", copies=9)]})
    assert words in str(refusal.value)


def test_what_cannot_be_printed_is_named_on_every_sheet(no_installed_fonts):
    with pytest.raises(mythtable.BadDeck, match=r"(?s)name of '天'.*name of '照'"):
        document({"name": "far", "cards": [card("天"), card("Rest", copies=9), card("照")]})


def test_the_command_never_overwrites(tmp_path):
    (tmp_path / "norse.pdf").write_text("precious")
    assert "Wrote norse-2.pdf" in run(tmp_path, "deck", "print", "norse", "--paper", "Letter", "--no-backs").words
    with closing(pypdfium2.PdfDocument(tmp_path / "norse-2.pdf")) as pdf:
        assert len(pdf) == 4
    assert "already exists" in run(tmp_path, "deck", "print", "norse", "--out", "norse.pdf").stderr
    assert (tmp_path / "norse.pdf").read_text() == "precious"
