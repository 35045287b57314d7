"""What stored data shows when it is opened, less what may change: wording, and moves that a rule fix could alter."""

import json
import warnings
from pathlib import Path

import mythtable
from mythtable.registry import WORKSHOP
from tests.server.harness import Table, ok

HERE = Path(__file__).parent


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
        shown.append({"sights": [_lasting(seen) for seen in sights], "chat": chat})
    return {"tables": shown, "deck": ok(site.call("GET", f"/api/decks/{held['deck']['id']}"))}


def _lasting(seen):
    events = [without(event, "text") for event in seen["log"]["events"]]
    view = seen["view"] and without(seen["view"], "moves")
    return without(seen, "aids", "moves", "question", "result") | {"view": view, "log": events}


def without(data, *keys):
    return {key: value for key, value in data.items() if key not in keys}


def cut_to(shape, data):
    """The data without the fields that it has gained since."""
    if isinstance(shape, dict) and isinstance(data, dict):
        return {key: cut_to(shape[key], value) for key, value in data.items() if key in shape}
    if isinstance(shape, list) and isinstance(data, list) and len(shape) == len(data):
        return [cut_to(*pair) for pair in zip(shape, data, strict=True)]
    return data
