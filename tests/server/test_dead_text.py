"""A card that can never do anything is refused in new decks, and plays on in those that are kept."""

from mythtable.registry import WORKSHOP
from mythtable.server.storage.schema import decks
from tests.server.harness import ok, refused

SOUND = WORKSHOP.starter()
DEAD = SOUND | {"cards": [SOUND["cards"][0] | {"text": "Victory: +2 Faith."}, *SOUND["cards"][1:]]}


def test_the_workshop_and_an_upload_refuse_it(site):
    [mistake] = ok(site.call("POST", "/api/workshop/mistakes", body={"deck": DEAD}))
    assert (mistake["row"], mistake["span"]) == (1, [9, 18])
    refused(site.call("POST", "/api/decks", body={"deck": DEAD}), 422)


def test_a_kept_deck_opens_is_seated_and_has_its_rematch(site):
    kept = ok(site.call("POST", "/api/decks", body={"deck": SOUND}))["id"]
    with site.engine.begin() as connection:
        connection.execute(decks.update().where(decks.c.id == kept).values(deck=DEAD))
    assert ok(site.call("GET", f"/api/decks/{kept}"))["deck"] == DEAD
    table = site.table("gods", ["human", "random", "random"], options={"decks": [kept, "greek", "norse"], "goal": 1})
    table.play_until()
    assert table.rematch().see()["stage"] == "playing"
