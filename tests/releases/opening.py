"""What stored data shows when it is opened, less what may change: wording, the date, and what a rule fix alters."""

import io
import json
import warnings
from pathlib import Path

from PIL import Image

import mythtable
from mythtable.registry import WORKSHOP
from tests.gods.workshop.photographs import colour_at
from tests.server.harness import Table, ok

HERE = Path(__file__).parent
_PASSING = ("hindrance", "must_agree", "seen")  # a sentence, and what follows from the time of day


def open_game(path):
    if path.name.endswith(".position.json"):
        return mythtable.from_position(json.loads(path.read_bytes()), seed=1)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # after a rule fix it opens at its stored position, and says so
        return mythtable.load(path)


def game_in(path):
    game = open_game(path)
    views = [game.view(seat) for seat in (None, *range(game.players))]
    return {
        "steps": game.record()["steps"],
        "views": [without(view.to_dict(), "moves") for view in views],
        "logs": [[without(event.to_dict(), "text") for event in view.history] for view in views],
    }


def deck_in(path):
    return WORKSHOP.open(path)


def tables_in(site, held):
    shown = []
    for table in (Table(site, made) for made in held["tables"]):
        sights, chat = table.everything()
        shown.append({"sights": [lasting_table(seen) for seen in sights], "chat": chat})
    return {"tables": shown, "deck": ok(site.call("GET", f"/api/decks/{held['deck']['id']}"))}


def picture_at(site, key):
    """The size and colours of its two forms. Their bytes, and so its id, depend on Pillow's version."""
    files = (site.call("GET", f"/api/workshop/pictures/{key}", params={"whole": whole}) for whole in (False, True))
    images = (Image.open(io.BytesIO(file.content)) for file in files)
    return [[one.size, *(colour_at(one, x, y) for y in (0.2, 0.8) for x in (0.2, 0.8))] for one in images]


def pictures_in(site, path):
    deck = ok(site.call("POST", "/api/sheets", body=path.read_bytes(), params={"name": path.name}))
    return {card["name"]: picture_at(site, card["picture"]) for card in deck["cards"] if card.get("picture")}


def notes_in(site, path):
    """What a table adds to a record, once that has been uploaded."""
    record = ok(site.upload(path.read_bytes()).call("GET", "/record"))
    return {key: record[key] for key in ("names", "resigned", "times")}


def lasting(data):
    """A clock runs while a test does, so it is read to the nearest hour."""
    if isinstance(data, list):
        return [lasting(one) for one in data]
    if not isinstance(data, dict):
        return data
    hours = {"time_left": round(data["time_left"] / 3600)} if data.get("time_left") else {}
    return {key: lasting(value) for key, value in without(data, *_PASSING).items()} | hours


def lasting_table(seen):
    events = [without(event, "text") for event in seen["log"]["events"]]
    view, seats = seen["view"] and without(seen["view"], "moves"), lasting(seen["seats"])
    seen = without(seen, "revision") if seen["clock"] else seen  # it rises when a clock is given back its downtime
    return without(seen, "aids", "moves", "question", "result") | {"view": view, "log": events, "seats": seats}


def without(data, *keys):
    return {key: value for key, value in data.items() if key not in keys}


def cut_to(shape, data):
    """The data without the fields that it has gained since."""
    if isinstance(shape, dict) and isinstance(data, dict):
        return {key: cut_to(shape[key], value) for key, value in data.items() if key in shape}
    if isinstance(shape, list) and isinstance(data, list) and len(shape) == len(data):
        return [cut_to(*pair) for pair in zip(shape, data, strict=True)]
    return data
