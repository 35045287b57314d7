"""Store what this release writes and offers, in a folder of its version: `python -m tests.releases.make`.

Run it once for each release. A folder that has been released is never changed. It holds the public names, stored
games, decks, a study, two databases and a backup, and a position inside each kind of step. It also pins the encoder's
numbers, which a change to a built-in deck can move, and the order of each card's instructions, which a stored queue
refers to.
"""

import gzip
import json
import shutil
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

import mythtable
from mythtable.registry import WORKSHOP
from tests.cli.command import run
from tests.core.games import play_on
from tests.gods.workshop.photographs import saved
from tests.releases.opening import HERE, deck_in, game_in, pictures_in, tables_in
from tests.releases.people import add_to, browser_at, people_in, study_in
from tests.releases.steps import make_decks, make_steps
from tests.releases.surface import surface
from tests.server.databases import POSTGRES
from tests.server.full_database import filled
from tests.server.harness import FEWEST, SHORT, ok, running

DECK = WORKSHOP.starter() | {"name": "Ọ̀ṣun's own"}
OPTIONS = {
    "delphi": {"players": 3, "rules": "rulebook", "ships": "draft"},
    "gods": {"decks": [DECK, "christian", "greek", "norse", "egyptian"]},
}


def write(path, data):
    path.write_text(json.dumps(data, ensure_ascii=False, separators=(",", ":")) + "\n", encoding="utf-8")


def pack(path, raw):
    for private in (HERE.parents[1], Path(sys.prefix), Path(tempfile.gettempdir(), "tmp")):
        assert bytes(private) not in raw, f"{path.name} would hold the path {private}."
    path.write_bytes(gzip.compress(raw, mtime=0))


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
    first, *others = DECK["cards"]
    first = first | {"picture": "0" * 32, "image": "art/first.jpg", "crop": "10% 20% 150%", "printed": "Ἄλφα: +1 πίστη"}
    zipped = WORKSHOP.write(DECK | {"cards": [first, *others]}, "deck.zip", {first["picture"]: saved(form="JPEG")})
    (folder / "deck.zip").write_bytes(zipped)


def make_tables_records(folder, site):
    """Those of games that were resigned, with the players' names and the time of each move."""
    for name, players in FEWEST.items():
        table = site.table(name, ["human", *["friend"] * (players - 1)], names=["Zoë", *[None] * (players - 1)])
        for seat in range(1, players):
            table.join(seat, f"Βο {seat}")
        table.start().play_until(lambda seen: seen["version"] >= 8)
        for token in table.tokens[1:]:
            ok(table.call("POST", "/resign", token))
        write(folder / f"{name}.resigned.json", ok(table.call("GET", "/record", table.tokens[0])))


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


def store_tables(folder, scratch):
    with running(scratch / "tables.db") as site:
        write(folder / "held.json", held := make_database(site))
        shown = {"tables.db": tables_in(site, held)}
    pack(folder / "tables.db.gz", (scratch / "tables.db").read_bytes())
    return shown


def store_people(folder, scratch):
    database, backup = scratch / "full.db", scratch / "full.backup"
    with filled(database) as made:
        write(folder / "people.json", held := add_to(made, (folder / "deck.zip").read_bytes()))
        shown = people_in(made.site, held)
    done = run(scratch, "database", "backup", backup, "--database", f"sqlite:///{database}")
    assert done.returncode == 0, done.stderr
    for path in (database, backup):
        pack(folder / f"{path.name}.gz", path.read_bytes())
    (study,) = shown["people"][0]["studies"].values()
    write(folder / "study.json", study["file"])
    return {"full.db": shown}


def store_uploads(folder, scratch):
    with running(scratch / "uploads.db") as site, browser_at(site) as person:
        make_tables_records(folder, site)
        study = ok(person.call("POST", "/api/studies/imports", body=(folder / "study.json").read_bytes()))
        return {"pictures": pictures_in(site, folder / "deck.zip"), "study.json": study_in(person, study["id"])}


def make(folder, scratch):
    make_files(folder)
    shown = store_tables(folder, scratch) | store_people(folder, scratch) | store_uploads(folder, scratch)
    shown |= {path.name: game_in(path) for path in folder.glob("*.*.json")}
    shown |= {path.name: deck_in(path) for path in folder.glob("deck.*")}
    for name, data in (("shown", shown), ("steps", make_steps()), ("decks", make_decks())):
        pack(folder / f"{name}.json.gz", json.dumps(data).encode())
    (folder / "surface.txt").write_text("\n".join(surface()) + "\n", encoding="utf-8")


def main():
    folder = HERE / version("mythtable")
    if folder.exists():
        sys.exit(f"{folder} exists. Raise the version; remove the folder only if it was never released.")
    if POSTGRES:
        sys.exit("The stored databases are SQLite files. Unset MYTHTABLE_POSTGRES.")
    with tempfile.TemporaryDirectory() as scratch:  # so that a failure leaves no half of a folder
        (draft := Path(scratch, "release")).mkdir()
        make(draft, Path(scratch))
        shutil.copytree(draft, folder)


if __name__ == "__main__":
    main()
