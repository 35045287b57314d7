"""Bleed, offset and folding, PNGs and Tabletop Simulator's sheets, each measured on what comes out."""

import io
import json
from contextvars import copy_context

import pytest
from PIL import Image

import mythtable
from mythtable.core.abilities.print_order import PrintOrder
from mythtable.core.io.pictures import picture_id, prepared
from mythtable.core.language import reader_language
from mythtable.gods.workshop.printing import tabletop_simulator
from mythtable.registry import WORKSHOP
from tests.cli.command import run
from tests.gods.workshop.photographs import BLUE, GREEN, RED, WHITE, colour_at, quarters, saved, sheet
from tests.gods.workshop.test_printing import MM, TEXT, alphabet, card, document, inside, letters

COLOURS = [RED, GREEN, BLUE, WHITE]
RAW = [prepared(saved(quarters(colours=colours))) for colours in (COLOURS, *([one] * 4 for one in COLOURS))]
PICTURES = {picture_id(raw): raw for raw in RAW}
QUARTERS, *PLAIN = PICTURES
DECK = {"name": "Few", "cards": [card("A/B", copies=10, picture=QUARTERS)], "back": {"picture": QUARTERS}}


def middle_of(page, colour, half=None):
    """Of the first patch of this colour from the top left, in millimetres."""
    found = (abs(page.render(scale=2 / MM, rev_byteorder=True).to_numpy()[..., :3].astype(int) - colour) < 30).all(2)
    if half is not None:
        found[:, slice(None, 210) if half else slice(210, None)] = False
    down, across = found.nonzero()
    near = (down < down.min() + 110) & (across < across.min() + 110)
    return across[near].mean() / 2, down[near].mean() / 2


def test_a_folded_card_has_its_back_behind_it_the_right_way_up():
    with document(DECK, backs=True, layout="fold", pictures=PICTURES) as pdf:
        assert len(pdf) == 3
        (red, blue), (back_red, back_blue) = ([middle_of(pdf[0], one, half) for one in (RED, BLUE)] for half in (0, 1))
    assert red[0] < blue[0] < 105 < back_blue[0] < back_red[0]  # both heads are away from the fold
    assert red[1] + back_red[1] == pytest.approx(2 * (297 / 2 - 1.5 * 63), abs=2)  # about the first card's middle


def test_bleed_parts_the_cards_and_the_offset_moves_only_the_backs():
    def ground(page):
        dark = page.render(scale=10 / MM, grayscale=True).to_numpy().squeeze() < 250
        across, down = dark[600].nonzero()[0], dark[:, 600].nonzero()[0]
        return [*across[[0, -1]] / 10, *down[[0, -1]] / 10]

    with document(DECK, backs=True, bleed=3, offset=(1, -2)) as pdf:  # eight fit, on their sides
        assert [page.get_textpage().get_text_range().count("A/B") for page in pdf] == [8, 0, 2, 0]
        assert ground(pdf[0]) == pytest.approx([11, 199, 10.5, 286.5], abs=0.2)
        assert ground(pdf[1]) == pytest.approx([12, 200, 8.5, 284.5], abs=0.2)


def test_a_print_shop_gets_a_page_for_each_side_with_a_trim_box():
    with document(DECK, backs=True, layout="single") as pdf:
        assert len(pdf) == 20
        assert [side / MM for side in pdf[19].get_size()] == pytest.approx([69, 94], abs=0.01)
        assert [side / MM for side in pdf[19].get_trimbox()] == pytest.approx([3, 3, 66, 91], abs=0.01)


def test_printed_words_take_the_place_of_the_text():
    one = card("Ж", "Victory: draw 1 card.", printed="Νίκη: τράβηξε +1\nДва", copies=10)
    with document({"name": "own", "cards": [one]}) as pdf:
        found = "".join(letter for letter, box in letters(pdf[0])[0] if inside(box, TEXT))
    assert alphabet(found) == alphabet(one["printed"])


def test_each_png_is_at_300_dpi_with_bleed_and_shows_its_crop():
    deck = DECK | {"cards": [*DECK["cards"], card("Zoomed", picture=QUARTERS, crop="0% 100% 200%")]}
    files = {name: Image.open(io.BytesIO(raw)) for name, raw in WORKSHOP.printed(deck, PrintOrder("png"), PICTURES)}
    assert list(files) == ["1 A-B x10.png", "2 Zoomed x1.png", "back.png"]
    assert {(one.size, one.mode, round(one.info["dpi"][0])) for one in files.values()} == {((816, 1110), "RGB", 300)}
    whole, zoomed, back = files.values()
    spots = [(across, down) for down in (0.25, 0.48) for across in (0.3, 0.7)]
    assert [colour_at(whole, *spot) for spot in spots] == COLOURS
    assert [colour_at(zoomed, *spot) for spot in spots] == [BLUE] * 4
    assert [colour_at(back, across, down) for down in (0.3, 0.7) for across in (0.3, 0.7)] == COLOURS
    assert whole.getpixel((0, 0)) == whole.getpixel((815, 1109)) == whole.getpixel((40, 555)) != WHITE


def test_each_id_in_the_saved_object_leads_to_its_own_face(monkeypatch):
    monkeypatch.setattr(tabletop_simulator, "_COLUMNS", 2)
    monkeypatch.setattr(tabletop_simulator, "_ROWS", 2)
    deck = {"name": "Tupã", "cards": [card(str(n), copies=2, picture=PLAIN[n % 3]) for n in range(5)]}
    files = dict(WORKSHOP.printed(deck, PrintOrder("tts", address="https://example.org/a/"), PICTURES))
    [pile] = json.loads(files["Tupã.json"])["ObjectStates"]
    assert pile["DeckIDs"] == [100, 100, 101, 101, 102, 102, 103, 103, 200, 200]
    assert [one["CardID"] for one in pile["ContainedObjects"]] == pile["DeckIDs"]
    for one in pile["ContainedObjects"]:
        about = pile["CustomDeck"][str(one["CardID"] // 100)]
        assert (about["NumWidth"], about["NumHeight"], about["BackIsHidden"]) == (2, 2, True)
        face, _ = (files[about[key].removeprefix("https://example.org/a/")] for key in ("FaceURL", "BackURL"))
        row, column = divmod(one["CardID"] % 100, 2)
        found = colour_at(Image.open(io.BytesIO(face)), (column + 0.5) / 2, (row + 0.35) / 2)
        assert found == COLOURS[int(one["Nickname"]) % 3]


def test_paper_and_the_saved_object_are_in_the_readers_language():
    def printed():
        reader_language.set("pt-BR")
        deck = {"name": "own", "cards": [card("Boto", "Victory: draw 2 cards.", tags=["Hero"], copies=10)]}
        with document(deck) as pdf:
            return pdf[0].get_textpage().get_text_range(), dict(WORKSHOP.printed(deck, PrintOrder("tts"), {}))

    paper, files = copy_context().run(printed)
    assert all(words in " ".join(paper.split()) for words in ("Entidade · Herói", "Vitória: Compre 2 cartas."))
    one = json.loads(files["own.json"])["ObjectStates"][0]["ContainedObjects"][0]
    assert (one["Nickname"], one["Description"]) == ("Boto", "Vitória: Compre 2 cartas.")


@pytest.mark.parametrize(
    "settings",
    [
        {"bleed": float("nan")},
        {"offset": (0, 6)},
        {"offset": (1, 0), "layout": "fold"},
        {"format": "png", "layout": "fold"},
        {"format": "tts", "backs": False},
        {"address": "x"},
    ],
)
def test_a_setting_that_cannot_be_followed_is_refused(settings):
    with pytest.raises(mythtable.BadOption):
        PrintOrder(**settings)


def test_the_command_fills_a_new_folder_and_names_missing_pictures(tmp_path):
    (tmp_path / "a.png").write_bytes(saved())
    (tmp_path / "my.csv").write_bytes(sheet(["image"], ["a.png"], ["b.png"]))
    command = "deck", "print", "my.csv", "--format", "tts", "--out", "out"
    assert "'b.png' is left out" in run(tmp_path, *command).stderr
    about = json.loads((tmp_path / "out/my.json").read_text())["ObjectStates"][0]["CustomDeck"]["1"]
    with Image.open(about["FaceURL"].removeprefix("file:///")) as faces:
        assert colour_at(faces, 0.15, 0.12) == RED
    assert "already exists" in run(tmp_path, *command).stderr
