"""Pictures, printed words and a designer's own columns, from a sheet to a deck and back."""

import io
import unicodedata
import zipfile

import pytest
from PIL import Image, ImageCms

import mythtable
from mythtable.cli.sheets import PictureFiles
from mythtable.core.io.pictures import LARGEST_PICTURE, picture_id, prepared
from mythtable.registry import WORKSHOP
from tests.cli.command import run
from tests.gods.workshop.photographs import BLUE, GREEN, RED, WHITE, colour_at, quarters, saved, sheet, zipped

PLAIN = WORKSHOP.read("deck.csv", sheet([], [], []))


def opened(raw):
    return Image.open(io.BytesIO(prepared(raw)))


def corners(image):
    return [colour_at(image, across, down) for down in (0.2, 0.8) for across in (0.2, 0.8)]


def checked(folder, raw, name="deck.csv"):
    (folder / name).write_bytes(raw)
    return WORKSHOP.check(str(folder / name), PictureFiles().keep)


def as_played(deck):
    return mythtable.new_game("gods", decks=[deck, "greek", "norse"]).position()["setup"]["decks"][0]


def test_a_photograph_is_turned_upright_and_loses_all_but_its_pixels():
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010F: "Secret camera"})
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    more = {"comment": "Secret note", "xmp": b"<x>Secret place</x>", "icc_profile": profile}
    raw = saved(quarters((3400, 1700)), "JPEG", exif=exif, **more) + b"Secret tail"
    image = opened(raw)
    assert (image.format, image.size, corners(image)) == ("JPEG", (800, 1600), [BLUE, RED, WHITE, GREEN])
    assert b"Secret" not in prepared(raw)
    assert not {"exif", "icc_profile", "xmp", "comment"} & image.info.keys()


@pytest.mark.parametrize(
    ("form", "mode"), [("PNG", "P"), ("PNG", "RGBA"), ("GIF", "P"), ("WEBP", "RGB"), ("AVIF", "RGB"), ("JPEG", "CMYK")]
)
def test_every_kind_of_picture_keeps_its_colours(form, mode):
    image = opened(saved(quarters().convert(mode), form))
    assert (image.format, image.mode, corners(image)) == ("JPEG", "RGB", [RED, GREEN, BLUE, WHITE])


def test_transparency_and_deep_greys_survive():
    assert opened(saved(Image.new("LA", (9, 9), (0, 100)))).getpixel((4, 4))[3] == 100
    assert opened(saved(Image.new("I;16", (9, 9), 128 * 257))).getpixel((4, 4)) == (128, 128, 128)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"<svg xmlns='http://www.w3.org/2000/svg'/>", "not a JPEG"),
        (lambda: saved(form="EPS"), "not a JPEG"),
        (lambda: saved(form="JPEG")[:900], "cut short"),
        (lambda: saved(Image.new("1", (8001, 8000))), "over 64 megapixels"),
        (lambda: bytes(LARGEST_PICTURE + 1), "over 32 MB"),
    ],
)
def test_what_is_no_fit_picture_is_refused(make, cause):
    with pytest.raises(mythtable.BadDeck, match=cause):
        prepared(make())


@pytest.mark.parametrize("in_zip", [False, True])
def test_pictures_are_found_however_their_names_are_typed(tmp_path, in_zip):
    name = unicodedata.normalize("NFD", "Art/Héra.PNG")
    raw = sheet(["Image"], *([cell] for cell in (name, "art\\héra.png", "./ART/Héra", '"art/héra.png"')))
    if in_zip:
        litter = {"__MACOSX/my/._deck.csv": b"", "my/~$deck.xlsx": b"", "my/readme.txt": b""}
        deck = checked(tmp_path, zipped({"my/deck.csv": raw, f"my/{name}": saved()} | litter), "deck.zip")
    else:
        (tmp_path / "Art").mkdir()
        (tmp_path / name).write_bytes(saved())
        deck = checked(tmp_path, raw)
    assert [card["picture"] for card in deck["cards"]] == [picture_id(prepared(saved()))] * 4
    assert "skipped" not in deck


def test_no_picture_comes_from_outside_the_folder_or_from_the_web(tmp_path):
    folder, outside = tmp_path / "deck", tmp_path / "private.png"
    folder.mkdir()
    outside.write_bytes(saved())
    (folder / "link.png").symlink_to(outside)
    (folder / "up").symlink_to(tmp_path)
    paths = ["../private.png", "..\\private.png", str(outside), "link.png", "up/private.png", "C:\\private.png"]
    cells = [*paths, outside.as_uri(), "http://127.0.0.1:9/a.png", "none.png"]
    raw = sheet(["image"], *([cell] for cell in cells))
    deck = checked(folder, raw)
    assert "and 1 more are left out. A picture must be in the sheet's folder" in deck["skipped"]
    assert "a.png' are left out. Web addresses are never fetched" in deck["skipped"]
    assert "'none.png' is left out. There is no such file" in deck["skipped"]
    packed = checked(folder, zipped({"in/deck.csv": raw, "private.png": saved(), "../private.png": saved()}), "a.zip")
    assert not any("picture" in card for one in (deck, packed) for card in one["cards"])


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"a.png": b""}, "without an xlsx"),
        ({"a.csv": b"", "b/a.xlsx": b""}, "several sheets, such as 'a.csv' and 'b/a.xlsx'"),
        ({"a.csv": b"," * (5 << 20)}, "'a.csv' in deck.zip is too large"),
    ],
)
def test_a_wrong_zip_names_the_cause(files, cause):
    with pytest.raises(mythtable.BadDeck, match=cause):
        WORKSHOP.read("deck.zip", zipped(files))


@pytest.mark.parametrize(
    ("headings", "cells", "note"),
    [
        (["printed"], ["yes", "not yet"], "look like notes"),
        (["Printed"], ["2024-05-01", "✓"], "look like notes"),
        (["printed"], ["Long words. " * 60, "Short words."], "Row 2: It has 719 characters"),
        (["printed"], ["Good words.", "#REF!"], "Row 3: '#REF!' is a formula"),
        (["printed"], ["???? ????", "Good words."], "spoilt in saving"),
        (["image"], ["a wolf at dusk", "=IMAGE(A1)"], "names no picture files"),
        (["image"], ["https://example.org/wolf.png", ""], "never fetched"),
        (["image", "Image"], ["a.png", "b.png"], "Columns not used: 'Image'"),
        (["crop"], ["50 50", "wheat"], "Columns not used: 'crop'"),
        (["image", "crop"], ["wheat", "rye"], "The column 'crop' is not used"),
    ],
)
def test_columns_that_were_for_something_else_change_no_game_and_are_kept(tmp_path, headings, cells, note):
    deck = checked(tmp_path, sheet(headings, *([cell] * len(headings) for cell in cells)))
    assert note in deck.pop("skipped")
    assert as_played(deck) == as_played(tmp_path / "deck.csv") == PLAIN
    again = WORKSHOP.read("deck.csv", WORKSHOP.write(deck, "deck.csv"))
    assert [list(card.values()) for card in again["cards"]] == [list(card.values()) for card in deck["cards"]]


@pytest.mark.parametrize("name", ["deck.csv", "deck.xlsx"])
def test_printed_words_and_own_columns_come_back_as_they_were(name):
    words = "Au jeu\u00a0: +2\nจั่ว\u200bการ์ด \u200fمی\u200cخواهم"
    raw = sheet(
        ["Cost", "printed", "", "cost", "Empty"], ["12", words, "x", "=A1", ""], ["007", "Voa", "", "1.5\n2", ""]
    )
    deck = WORKSHOP.read("deck.csv", raw)
    own = {"other:Cost": "12", "other:H": "x", "other:cost (2)": "=A1", "other:Empty": ""}
    assert deck["cards"][0] == PLAIN["cards"][0] | {"printed": words} | own
    assert as_played(deck)["cards"][0] == PLAIN["cards"][0] | {"printed": words}
    assert WORKSHOP.read(name, WORKSHOP.write(deck, name))["cards"] == deck["cards"]


def test_a_deck_printed_with_single_words_is_not_taken_for_notes_when_it_comes_back():
    deck = PLAIN | {"cards": [card | {"printed": "Voa"} for card in PLAIN["cards"]]}
    assert WORKSHOP.read("deck.csv", WORKSHOP.write(deck, "deck.csv")) == deck


def test_columns_too_large_to_keep_cost_neither_the_deck_nor_its_pictures():
    deck = WORKSHOP.read("deck.csv", sheet(["image", "notes"], *[["a.png", "x" * 100_000]] * 11))
    assert "too large to keep" in deck["skipped"]
    assert deck["cards"][0] == PLAIN["cards"][0] | {"image": "a.png"}


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        ({"picture": "../../x"}, "the id of a picture"),
        ({"crop": "50 50 900"}, "column crop: '50 50 900' is not a crop"),
        ({"printed": "\x1b[31m"}, r"column printed: .* U\+001B"),
        ({"printd": "x"}, "should be name, type"),
    ],
)
def test_wrong_cells_in_data_are_refused(cells, cause):
    with pytest.raises(mythtable.BadDeck, match=cause):
        WORKSHOP.open(PLAIN | {"cards": [PLAIN["cards"][0] | cells]})


def test_a_deck_has_at_most_one_back():
    back = ["", "Back", "", "", "", "b.png", "0 100"]
    deck = WORKSHOP.read("deck.csv", sheet(["image", "crop"], [], more=[back]))
    assert (len(deck["cards"]), deck["back"]) == (1, {"image": "b.png", "crop": "0% 100% 100%"})
    with pytest.raises(mythtable.BadDeck, match="Row 4: A deck has one back, which is in row 3"):
        WORKSHOP.read("deck.csv", sheet(["image", "crop"], [], more=[back, back]))


def test_a_zip_gives_every_picture_a_safe_path_of_its_own():
    pictures = {picture_id(one): one for one in (prepared(saved(quarters((n, n)))) for n in (2, 4, 6, 8))}
    images = ["art/a.png", "art/A.jpeg", "../../up.png", ""]
    cards = [{"name": "C/D", "image": image, "picture": key} for image, key in zip(images, pictures, strict=True)]
    with zipfile.ZipFile(io.BytesIO(WORKSHOP.write({"cards": cards}, "my.zip", pictures))) as archive:
        assert archive.namelist() == ["my.xlsx", "art/a.jpg", "art/A (2).jpeg", "C-D.jpg", "C-D (2).jpg"]


def test_the_terminal_shows_printed_words_and_what_runs(tmp_path):
    (tmp_path / "my.csv").write_bytes(sheet(["printed"], ["Ao jogar: compre."]))
    assert "compre. │ │ Runs as: On Play: draw 1 card." in run(tmp_path, "deck", "show", "my.csv").words
    table = run(tmp_path, "play", "gods", "--decks", "my.csv,greek,norse", "--first", "0", XDG_DATA_HOME=str(tmp_path))
    assert "Ao jogar: compre. (Runs as: On Play: draw 1 card.)" in table.words


@pytest.mark.parametrize(
    ("text", "first", "columns", "rows"),
    [
        ("Qty\tCard name\tArtist\r\nx3\tHera\tMe\r\n", "", ["copies", "name", "other:Artist"], [["3", "Hera", "Me"]]),
        ('7\tHera\tspell\t-\n\n8\t"A\nB"\tEntity\t4', "text", ["", "name", "type", "faith"], None),
        ("4\t2\t\n5\t1\t", "faith", ["faith", "copies"], [["4", "2"], ["5", "1"]]),
        ("Count\nHero", "", ["name"], [["Count"], ["Hero"]]),
    ],
)
def test_pasted_cells_find_their_columns(text, first, columns, rows):
    found = WORKSHOP.pasted(text, first, None)
    assert found["columns"] == columns
    assert found["rows"] == (rows or [["7", "Hera", "Spell", ""], ["8", "A B", "Entity", "4"]])
