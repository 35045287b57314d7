"""Store what this release writes and offers, in a folder of its version: `python -m tests.releases.make`.

Run it once for each release. A folder that has been released is never changed. It holds the public names, stored
games, decks and a database, and a position inside each kind of step. It also pins the encoder's numbers, which a change
to a built-in deck can move, and the order of each card's instructions, which a stored queue refers to.
"""

import gzip
import json
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

import mythtable
from mythtable.registry import WORKSHOP
from tests.cli.command import run
from tests.core.games import play_on
from tests.releases.opening import HERE, deck_in, game_in, tables_in
from tests.releases.steps import make_decks, make_steps
from tests.releases.surface import surface
from tests.server.harness import SHORT, ok, running

DECK = WORKSHOP.starter() | {"name": "Ọ̀ṣun's own"}
OPTIONS = {
    "delphi": {"players": 3, "rules": "rulebook", "ships": "draft"},
    "gods": {"decks": [DECK, "christian", "greek", "norse", "egyptian"]},
}


def write(path, data):
    path.write_text(json.dumps(data, ensure_ascii=False, separators=(",", ":")) + "\n", encoding="utf-8")


def played_out(name):
    game, bot = mythtable.new_game(name, seed=1, **OPTIONS[name]), mythtable.new_bot("adept", 1)
    while not game.over:
        game.play(bot.choose(game.view(game.to_move)))
    return game


def make_files(folder):
    for name, options in OPTIONS.items():
        played_out(name).save(folder / f"{name}.record.json", private=False)
        write(folder / f"{name}.position.json", play_on(mythtable.new_game(name, seed=2, **options), 60).position())
        seats = "me,novice,adept"
        run(folder, "play", name, "--seats", seats, "--seed", 3, "--save", f"{name}.save.json", typed=["1"] * 12)
    for kind in ("csv", "xlsx"):
        (folder / f"deck.{kind}").write_bytes(WORKSHOP.write(DECK, f"deck.{kind}"))


def make_database(site):
    """A table at each stage, and a kept deck. Gives all that their makers hold."""
    kept, tables = ok(site.call("POST", "/api/decks", body={"deck": DECK})), []
    for name in OPTIONS:
        options = SHORT[name] | ({"decks": [kept["id"], "yoruba", None]} if name == "gods" else {})
        under_way = site.table(name, ["human", "friend", "novice"], options=options, names=["Zoë", None, None])
        under_way.start().play_until(lambda seen: seen["version"] >= 8)
        ok(under_way.call("POST", "/chat", under_way.tokens[1], {"text": "Àṣẹ! <b>"}))
        over = site.table(name, options=SHORT[name])
        over.play_until()
        uploaded = site.upload(ok(over.call("GET", "/record")))
        tables += [under_way, over, uploaded, site.table(name, ["human", "friend", "novice"], options=SHORT[name])]
    held = [{"id": t.id, "host": t.host, "seats": _seats(t)} for t in tables]
    return {"deck": {key: kept[key] for key in ("id", "token")}, "tables": held}


def _seats(table):
    pairs = zip(table.tokens, table.invitations, strict=True)
    return [{"token": token} if token else {"invitation": invitation} for token, invitation in pairs]


def main():
    folder = HERE / version("mythtable")
    if folder.exists():
        sys.exit(f"{folder} exists. Raise the version; remove the folder only if it was never released.")
    folder.mkdir()
    make_files(folder)
    with tempfile.TemporaryDirectory() as scratch:
        database = Path(scratch, "tables.db")
        with running(database) as site:
            held = make_database(site)
            shown = {"tables.db": tables_in(site, held)}
        (folder / "tables.db.gz").write_bytes(gzip.compress(database.read_bytes(), mtime=0))
    shown |= {path.name: game_in(path) for path in folder.glob("*.*.json")}
    shown |= {path.name: deck_in(path) for path in folder.glob("deck.*")}
    write(folder / "held.json", held)
    for name, data in (("shown", shown), ("steps", make_steps()), ("decks", make_decks())):
        (folder / f"{name}.json.gz").write_bytes(gzip.compress(json.dumps(data).encode(), mtime=0))
    (folder / "surface.txt").write_text("\n".join(surface()) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
