"""A designer's pictures and own words, from the workshop to the table."""

import io

import pytest
from PIL import Image

from mythtable.gods.rules.setup import open_deck
from mythtable.gods.workshop.printing.wording import paragraphs
from tests.gods.workshop.photographs import BLUE, GREEN, RED, WHITE, colour_at, quarters, saved, sheet
from tests.web import chromium
from tests.web.expecting import expect
from tests.web.harness import PHONE
from tests.web.test_workshop import press

WORDS = "Ao jogar: +2, e -1 (às 12:30)\nعند اللعب: اسحب"
SEND = """(target, [type, text, bytes]) => {
  const data = new DataTransfer();
  if (text) data.setData("text/plain", text);
  else data.items.add(new File([new Uint8Array(bytes)], "image.png", { type: "image/png" }));
  const about = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
  target.dispatchEvent(new (type === "drop" ? DragEvent : ClipboardEvent)(type, about));
}"""


@pytest.fixture
def drawing_browser(playwright):
    with chromium.launch(playwright) as launched:
        yield launched


def shown(image):
    expect(image).not_to_have_js_property("naturalWidth", 0)
    pixels = Image.open(io.BytesIO(image.locator("..").screenshot()))
    return [colour_at(pixels, across, down) for down in (0.3, 0.7) for across in (0.3, 0.7)]


def test_pictures_are_chosen_dropped_pasted_and_cropped_and_cells_are_pasted(drawing_browser, visit):
    you = visit(browser=drawing_browser)
    page = you.page
    page.goto("/workshop")
    files = {"my.csv": sheet(["image", "Artist"], ["art/a.png", "Me"], ["", "You"], []), "A.png": saved()}
    page.locator("input[type=file]").set_input_files(
        [{"name": name, "mimeType": "", "buffer": raw} for name, raw in files.items()]
    )
    preview = page.locator(".preview img")
    assert shown(preview) == [RED, GREEN, BLUE, WHITE]
    press(page, "Crop")
    page.get_by_label("Zoom").fill("220")
    page.locator(".stage").drag_to(page.locator("dialog"), target_position={"x": 440, "y": 5})
    you.check_accessibility()
    press(page, "Done")
    assert shown(preview) == [BLUE] * 4
    page.locator(".face").nth(1).evaluate(SEND, ["drop", "", list(saved(quarters(colours=[GREEN] * 4)))])
    expect(page.get_by_label("Name", exact=True)).to_have_value("God 1")
    press(page, "More")
    page.get_by_role("button", name="Card back A picture").click()
    page.locator("dialog.back").evaluate(SEND, ["paste", "", list(saved(quarters(colours=[RED] * 4)))])
    assert shown(page.locator(".stage img")) == [RED] * 4
    press(page, "Done")
    cells = "Name\tQty\tPrinted\ngod 1\tx2\tCompre.\nNew\t1\t"
    page.get_by_label("Tags").evaluate(SEND, ["paste", cells, []])
    expect(page.get_by_text("This adds 1 card. It changes 1 card.")).to_be_visible()
    page.get_by_label("Column 2").select_option("faith")
    expect(page.locator(".pasted")).to_contain_text("x2")
    page.get_by_label("Column 2").select_option("copies")
    press(page, "Paste")
    press(page, "Save")
    expect(page.get_by_text("Saved on the server")).to_be_visible()
    deck = page.request.get(f"/api/decks/{page.url.split('/')[-1].split('#')[0]}").json()["deck"]
    first, second, _, new = deck["cards"]
    assert (first["image"], first["crop"], first["other:Artist"]) == ("art/a.png", "0% 100% 220%", "Me")
    assert (second["copies"], second["printed"], second["other:Artist"], new["name"]) == (2, "Compre.", "You", "New")
    assert len({first["picture"], second["picture"], deck["back"]["picture"]}) == 3


def test_a_table_shows_the_printed_words_with_what_runs_and_fetches_every_picture(visit, site):
    raws = [saved(quarters((size, size))) for size in range(30, 46, 2)]
    keys = [site.http.post("workshop/pictures", content=raw).json()["id"] for raw in raws]
    card = {"type": "Entity", "faith": 3, "copies": 2, "text": "Victory: draw 1 card.", "printed": WORDS}
    deck = {"name": "my", "cards": [card | {"name": f"God {n}", "picture": key} for n, key in enumerate(keys)]}
    body = {
        "game": "gods",
        "seats": ["human", "novice", "novice"],
        "options": {"decks": [deck, None, None], "first": 0},
    }
    you, asked = visit(size=PHONE), set()
    you.page.on("request", lambda request: asked.add(request.url.rpartition("/")[2]))
    you.sit(site.call("POST", "tables", body=body)).turn()
    held = you.page.locator(".g-pick").last
    held.tap()
    expect(you.page.locator(".g-reader .g-runs")).to_be_visible()
    expect(you.page.locator(".g-reader .g-runs")).to_have_text("Runs as: Victory: draw 1 card.")
    lines = paragraphs(open_deck(deck).cards[0])
    expect(held.locator(".g-text > span > span")).to_have_text(["".join(words for words, _ in runs) for runs in lines])
    expect(held.locator(".g-text b")).to_have_text([words for runs in lines for words, role in runs if role])
    you.eventually("performance.getEntriesByType('resource').filter(one => /pictures/.test(one.name)).length >= 8")
    assert asked >= set(keys)  # more than a hand holds, so the requests do not tell the hand
