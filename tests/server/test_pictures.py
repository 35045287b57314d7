"""Pictures on the server: taken in, shown, given back, and removed once nothing shows them."""

import base64
import io
import random
import zipfile
from dataclasses import replace
from datetime import timedelta

from PIL import Image

import mythtable
from mythtable.server import limits
from mythtable.server.model.table import now
from mythtable.server.routes.workshop import answers
from mythtable.server.storage import schema
from mythtable.server.storage.store import Store
from mythtable.server.storage.workshop.picture_store import PictureStore, megabytes_for
from tests.gods.workshop.photographs import RED, colour_at, quarters, saved, sheet, zipped
from tests.server.harness import ok, refused
from tests.server.test_drafts import Designer
from tests.server.test_limits import stranger

PICTURES = "/api/workshop/pictures"
BACK = ["", "Back", "", "", "", "b.png", "", "Mine"]
SHEET = sheet(["image", "crop", "Notes"], ["a.png", "10 20 150", "Secret"], ["bad.png", "", ""], more=[BACK])
ZIP = zipped({"my.csv": SHEET, "a.png": saved(), "b.png": saved(quarters((40, 60))), "bad.png": b"GIF89a"})


def add(site, size):
    return ok(site.call("POST", PICTURES, body=saved(quarters((size, size)))))["id"]


def deck_with(picture):
    return {
        "name": "my",
        "cards": [{"name": "God", "type": "Entity", "faith": "3", "copies": "10", "picture": picture}],
    }


def test_a_picture_is_served_small_or_whole_and_a_bad_one_is_refused(site):
    key = add(site, 1000)
    small, whole = (site.call("GET", f"{PICTURES}/{key}{query}") for query in ("", "?whole=true"))
    images = [Image.open(io.BytesIO(one.content)) for one in (small, whole)]
    assert [(one.width, colour_at(one, 0.2, 0.2)) for one in images] == [(900, RED), (1000, RED)]
    assert [one.headers["content-type"] for one in (small, whole)] == ["image/webp", "image/jpeg"]
    assert "immutable" in small.headers["cache-control"]
    refused(site.call("POST", PICTURES, body=b"<svg onload='x'/>"), 422, "not a JPEG")
    refused(site.call("GET", f"{PICTURES}/{'0' * 32}"), 404)


def test_a_zip_comes_back_with_the_same_pictures_and_columns(site):
    first = ok(site.call("POST", "/api/workshop/drafts?name=my.zip", body=ZIP))
    answers.Sheet.model_validate(first)
    assert "'bad.png' is left out" in first["skipped"]
    raw = site.call("POST", "/api/workshop/files", body={"deck": first["draft"], "kind": "zip"}).content
    again = ok(site.call("POST", "/api/workshop/drafts?name=my.zip", body=raw))["draft"]
    assert again["cards"][0] == first["draft"]["cards"][0] | {"image": "a.jpg"}
    assert again["back"] == first["draft"]["back"] | {"image": "b.jpg"}
    assert (again["cards"][0]["other:Notes"], again["cards"][0]["crop"]) == ("Secret", "10% 20% 150%")
    prints = site.call("POST", "/api/workshop/files", body={"deck": again, "kind": "png"}).content
    with zipfile.ZipFile(io.BytesIO(prints)) as archive:
        assert colour_at(Image.open(archive.open("back.png")), 0.3, 0.3) == RED


def test_only_the_maker_sees_their_own_columns_and_the_names_of_their_files(site):
    draft = ok(site.call("POST", "/api/workshop/drafts?name=my.zip", body=ZIP))["draft"]
    kept = ok(site.call("POST", "/api/decks", body={"deck": draft}))
    assert "Secret" in site.call("GET", f"/api/decks/{kept['id']}", kept["token"]).text
    table = site.table("gods", options={"decks": [kept["id"], draft, None]})
    shown = [
        site.call("GET", f"/api/decks/{kept['id']}").text,
        table.call("GET").text,
        site.call("POST", "/api/sheets", body=ZIP).text.replace("bad.png", ""),
    ]
    for text in shown:
        assert all(row["picture"] in text for row in (draft["cards"][0], draft["back"]))
        assert not any(word in text for word in ("Secret", "Mine", ".png"))


def test_a_picture_stays_while_anything_shows_it(site, request):
    in_deck, in_draft, at_table, waiting, recent, unused = keys = [add(site, size) for size in range(10, 22, 2)]
    ok(site.call("POST", "/api/decks", body={"deck": deck_with(in_deck)}))
    designer = Designer(site)
    request.addfinalizer(designer.http.close)
    edit = {"history": {"pa": 1}, "edited": 1, "draft": deck_with(in_draft) | {"back": {"picture": in_draft}}}
    ok(designer.call("PUT", "/api/workshop/drafts/draft-a", body=edit))
    site.upload(mythtable.new_game("gods", decks=[deck_with(at_table), "greek", "norse"]).record())
    site.table("gods", ["human", "friend", "friend"], options={"decks": [deck_with(waiting), None, None]})
    with site.engine.begin() as connection:
        for key in keys:
            days = limits.UNUSED_PICTURE_DAYS + (-1 if key == recent else 1)
            aged = schema.pictures.update().values(used=now() - timedelta(days))
            connection.execute(aged.where(schema.pictures.c.id == key))
    assert PictureStore(Store(site.engine)).remove_unused() == 1
    assert [key for key in keys if site.call("GET", f"{PICTURES}/{key}").status_code == 404] == [unused]
    [exported] = ok(designer.call("GET", "/api/profile/export"))["pictures"]
    assert base64.b64decode(exported["base64"]) == site.call("GET", f"{PICTURES}/{in_draft}?whole=true").content


def test_an_export_has_the_pictures_of_its_games(site, request):
    designer, key = Designer(site), add(site, 30)
    request.addfinalizer(designer.http.close)
    table = site.table(
        "gods", ["human", "novice", "novice"], options={"decks": [deck_with(key), None, None], "first": 0}
    )
    ok(designer.call("POST", "/api/profile/games", body={"tables": [{"id": table.id, "tokens": table.tokens[:1]}]}))
    assert [one["id"] for one in ok(designer.call("GET", "/api/profile/export"))["pictures"]] == [key]


def test_a_zip_may_be_larger_than_a_workbook(site):
    raw = zipped({"my.csv": SHEET, "a.png": saved(), "more.bin": random.Random(1).randbytes(limits.SHEET)})
    assert len(raw) > limits.SHEET
    assert ok(site.call("POST", "/api/workshop/drafts?name=my.zip", body=raw))["draft"]["cards"][0]["picture"]


def test_a_full_server_takes_no_new_picture_but_still_reads_the_cards(site, monkeypatch):
    known = add(site, 40)
    with site.engine.connect() as connection:
        taken = sum(megabytes_for(row.whole, row.preview) for row in connection.execute(schema.pictures.select()))
    monkeypatch.setattr(site.manager.pictures, "megabytes", taken + 0.025)  # room for one, however small
    add(site, 41)
    refused(site.call("POST", PICTURES, body=saved(quarters((42, 42)))), 409, "no room for more pictures")
    assert add(site, 40) == known
    raw = zipped({"my.csv": SHEET, "a.png": saved(quarters((42, 42)))})
    deck = ok(site.call("POST", "/api/sheets?name=my.zip", body=raw))
    assert "'a.png' is left out. This server has no room" in deck["skipped"]
    assert "picture" not in deck["cards"][0]


def test_a_download_counts_against_its_client(site, monkeypatch):
    monkeypatch.setitem(limits.ALLOWANCES, "bodies", replace(limits.ALLOWANCES["bodies"], most=0.002, seconds=10**6))
    body = {"deck": deck_with(add(site, 50)), "kind": "zip"}
    refused(site.call("POST", "/api/workshop/files", body=body, headers=stranger()), 429)
    ok(site.call("POST", "/api/workshop/mistakes", body={"deck": body["deck"]}, headers=stranger()))
