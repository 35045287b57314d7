"""The OpenAPI description is the route reference, so it must be whole and true."""

import pytest

from building.client_types import names_in
from mythtable.registry import WORKSHOP
from mythtable.server import limits
from mythtable.server.refusals import Code
from mythtable.server.routes.workshop import answers as workshop_answers
from tests.server.harness import ok, refused


@pytest.fixture(scope="module")
def api(site):
    return ok(site.call("GET", "/api/openapi.json"))


def routes(api):
    return [route for methods in api["paths"].values() for route in methods.values()]


def test_every_route_says_what_it_does_and_who_may_call_it(api):
    for route in routes(api):
        assert route["description"], route["operationId"]
        assert route["x-who"]
        assert route.get("x-cost") in (None, *limits.ALLOWANCES)
        assert route["tags"][0] in [tag["name"] for tag in api["tags"]]
        assert sorted(route["responses"]) == ["200", "4XX", "503"]
        assert [one["name"] for one in route.get("parameters", ()) if not one.get("description")] == []


def test_every_public_field_is_described(api):
    schemas = api["components"]["schemas"]
    public = set(names_in([route for route in routes(api) if "internal" not in route["tags"][0]], schemas))
    assert {"Table", "Seat", "NewTable", "Refused"} <= public
    fields = {name: schemas[name].get("properties", {}) for name in public}
    assert [(name, key) for name in public for key, one in fields[name].items() if not one.get("description")] == []


def test_the_workshop_answers_as_described(site):
    workshop_answers.Workshop.model_validate(ok(site.call("GET", "/api/workshop")))
    sheet = WORKSHOP.write(WORKSHOP.starter(), "deck.csv")
    workshop_answers.Sheet.model_validate(ok(site.call("POST", "/api/workshop/drafts?name=deck.csv", body=sheet)))
    first, *_ = ok(site.call("POST", "/api/workshop/completions", body={"text": "", "tags": []}))
    workshop_answers.Completion.model_validate(first)


def test_a_refusal_has_the_code_of_its_cause(site):
    table, waiting = site.table(), site.table(seats=["human", "friend", "friend"])
    seen = table.turn()
    play = {"version": 0, "move": seen["moves"][0]["text"]}
    refusals = {
        "bad_token": table.call("GET", token="nobody's"),
        "forbidden": waiting.call("POST", "/start", waiting.join(1)),
        "out_of_turn": table.call("POST", "/moves", table.tokens[1 - seen["to_move"]], play),
        "wrong_origin": site.call("GET", "/api/health", headers={"origin": "http://example.test"}),
        "not_found": site.call("GET", "/api/nothing"),
        "wrong_method": table.call("PUT"),
        "stale_version": table.move(seen | {"version": 7}),
        "wrong_stage": table.call("GET", "/replay"),
        "conflict": waiting.call("POST", "/start", waiting.host),
        "too_large": site.call("POST", "/api/qr", body=bytes(limits.BODY + 1)),
        "malformed": site.call("POST", "/api/qr", body={}),
        "illegal_move": table.move(seen, "dance"),
        "bad_option": site.ask_for(options={"tasks": 3}),
        "bad_deck": site.call("POST", "/api/decks", body={"deck": {}}),
        "bad_record": site.call("POST", "/api/records", body={}),
    }
    assert {code: done.json().get("code") for code, done in refusals.items()} == {code: code for code in refusals}
    for code, done in refusals.items():
        refused(done, Code(code).status)
