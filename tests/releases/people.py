"""The database with rows in every table: what people add to it, and what their cookies and tokens then open."""

from contextlib import contextmanager

from tests.releases.opening import lasting, lasting_table, picture_at, tables_in, without
from tests.server.clubs.members import at
from tests.server.harness import ok
from tests.server.notices.people import Person, new_address, secret_in, settle

HOURS = {"start": 10 * 3600, "add": 2 * 3600, "cap": 20 * 3600}


def add_to(made, zipped_deck):
    """What `fill` leaves empty in its rows. Gives all that the people hold, but no link, since those expire."""
    first, _, designer, *members = made.people
    ok(first.call("PATCH", "/api/profile", body={"name": "Zoë", "settings": {"sound": False}}))
    ok(designer.call("PUT", "/api/profile/email", body={"address": (address := new_address())}))
    link = secret_in(made.mail.wait_for(address))
    ok(designer.call("POST", "/api/profile/email/confirmation", body={"email_link": link}))
    draft = ok(designer.call("POST", "/api/workshop/drafts?name=deck.zip", body=zipped_deck))["draft"]
    ok(designer.call("POST", "/api/decks", body={"deck": draft}))
    made.club.table(*members, clock=HOURS)
    _add_study(first)
    settle(made.site.engine)  # so that no email waits
    timed = {"id": made.timed.id, "host": made.timed.host, "seats": [{"token": one} for one in made.timed.tokens]}
    return {
        "cookies": [person.http.cookies["mythtable"] for person in made.people],
        "recovery_code": first.secret("recovery-code"),
        "invitation": made.club.invitation,
        "tables": [timed],
        "deck": {"id": designer.keep()["id"]},
        "reviewed": made.reviewed.id,
        "balance_run": made.balance_run,
    }


def _add_study(person):
    """With a main line, a variation and notes."""
    (heading,) = ok(person.call("GET", "/api/studies"))
    path = f"/api/studies/{heading['id']}"
    nodes = [
        {"id": 0, "parent": None, "step": None, "note": "Àṣẹ!\n<b>"},
        {"id": 1, "parent": 0, "step": "keep", "note": ""},
        {"id": 2, "parent": 1, "step": "keep", "note": "The main line"},
        {"id": 5, "parent": 0, "step": "mulligan", "note": "A variation"},
    ]
    ok(person.call("PUT", path, body={"version": 1, "name": heading["name"], "nodes": nodes}))


@contextmanager
def browser_at(site, cookie=None):
    person = Person(site.url)
    person.http.headers.update({"cookie": f"mythtable={cookie}"} if cookie else {})
    with person.http:
        yield person


def people_in(site, held):
    shown = {"people": [], "strangers": tables_in(site, held)}
    for cookie in held["cookies"]:
        with browser_at(site, cookie) as person:
            shown["people"].append(_account(person, held) | _games(person) | _works(person))
    jobs = f"/api/tables/{held['reviewed']}/review", f"/api/workshop/runs/{held['balance_run']}"
    return shown | {"jobs": [{"status": (job := _read(site, path))["status"], **_figures(job)} for path in jobs]}


def study_in(person, study_id):
    seen = _read(person, f"/api/studies/{study_id}")
    file = _read(person, f"/api/studies/{study_id}/file")
    return {"file": file, "yours": seen["yours"], "possible": [bool(node["label"]) for node in seen["nodes"]]}


def _read(client, path):
    return ok(client.call("GET", path))


def _account(person, held):
    notices = _read(person, "/api/profile/notices")
    email = notices["email"] if notices["email"] and notices["email"]["confirmed"] else None  # the others may expire
    return {
        "profile": lasting(person.profile()),
        "notices": without(notices, "can_mail") | {"email": email},
        "practice": _read(person, "/api/profile/export")["practice"],  # it also has puzzles that are withdrawn since
        "mended": _read(person, f"/api/tables/{held['reviewed']}/mistakes"),
    }


def _games(person):
    games = {game["id"]: lasting(without(game, "result")) for game in person.games()}
    clubs = {club["id"]: _read(person, f"/api/clubs/{club['id']}") for club in _read(person, "/api/clubs")}
    return {
        "games": games,
        "seats": {table: lasting_table(ok(at(table, person, "GET"))) for table in games},
        "clubs": {key: lasting(club | {"tables": _by_id(club["tables"])}) for key, club in clubs.items()},
    }


def _by_id(rows):
    return {row["id"]: row for row in rows}


def _works(person):
    own = ok(person.call("POST", "/api/workshop/own", body={}))
    decks = {key: _read(person, f"/api/decks/{key}") for key in own["decks"]}
    pictures = {card["picture"] for kept in decks.values() for card in kept["deck"]["cards"] if card.get("picture")}
    return {
        "decks": decks,
        "pictures": {key: picture_at(person, key) for key in pictures},
        "drafts": {key: _read(person, f"/api/workshop/drafts/{key}") for key in own["drafts"]},
        "studies": {one["id"]: study_in(person, one["id"]) for one in _read(person, "/api/studies")},
    }


def _figures(data):
    """Without any words."""
    if isinstance(data, dict):
        return {key: _figures(value) for key, value in data.items() if not isinstance(value, str)}
    return [_figures(value) for value in data if not isinstance(value, str)] if isinstance(data, list) else data
