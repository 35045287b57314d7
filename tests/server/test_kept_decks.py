"""Decks that are kept on the server, and what the workshop's page asks of it."""

import io
from concurrent.futures import ThreadPoolExecutor

import openpyxl
import pytest

from mythtable.core.errors import BadDeck
from mythtable.registry import WORKSHOP
from mythtable.server import limits
from mythtable.server.routes import answers
from mythtable.server.routes.workshop import answers as workshop_answers
from mythtable.server.storage.schema import decks
from tests.cli.test_deck_commands import FAULTY
from tests.server.harness import eventually, ok, refused

DECK = WORKSHOP.starter() | {"name": "Ọ̀ṣun's <own>"}


@pytest.fixture
def kept(site):
    made = ok(site.call("POST", "/api/decks", body={"deck": DECK}))
    answers.NewlyKept.model_validate(made)
    return made | {"path": f"/api/decks/{made['id']}"}


def rename(site, kept, token, version=1, name="Other"):
    return site.call("PUT", kept["path"], token, {"version": version, "deck": DECK | {"name": name}})


def test_anybody_reads_a_deck_and_only_its_maker_changes_it(site, kept):
    stranger = ok(site.call("POST", "/api/decks", body={"deck": DECK}))["token"]
    for token, status in ((None, 401), (stranger, 403)):
        refused(rename(site, kept, token), status)
        refused(site.call("DELETE", f"{kept['path']}?version=1", token), status)
    assert ok(site.call("GET", kept["path"])) == {key: kept[key] for key in ("id", "version", "updated", "deck")}
    assert kept["deck"] == DECK
    with site.engine.connect() as connection:
        assert kept["token"] not in str(connection.execute(decks.select()).all())
    assert ok(rename(site, kept, kept["token"]))["version"] == 2
    refused(site.call("DELETE", f"{kept['path']}?version=1", kept["token"]), 409)
    ok(site.call("DELETE", f"{kept['path']}?version=2", kept["token"]))
    refused(site.call("GET", kept["path"]), 404)


def test_of_two_changes_to_one_version_exactly_one_is_kept(site, kept):
    with ThreadPoolExecutor(4) as pool:
        done = list(pool.map(lambda name: rename(site, kept, kept["token"], name=name), "ABCD"))
    assert sorted(one.status_code for one in done) == [200, 409, 409, 409]
    assert ok(site.call("GET", kept["path"])) in [one.json() for one in done]


def test_a_table_takes_a_deck_by_its_id_and_keeps_its_own_copy(site, kept):
    started = site.table("gods", ["human", "random", "random"], options={"decks": [kept["id"], None, None]})
    waiting = site.table("gods", ["friend", "human", "human"])
    ok(waiting.change_seat(0, waiting.join(0), options={"decks": kept["id"]}))
    ok(waiting.call("PATCH", "", waiting.host, {"options": {"decks": [kept["id"], kept["id"], None]}}))
    ok(site.call("DELETE", f"{kept['path']}?version=1", kept["token"]))
    assert waiting.start().see()["view"]["decks"][:2] == [DECK, DECK]
    assert ok(started.call("GET", "/record", started.tokens[0]))["position"]["setup"]["decks"][0] == DECK
    refused(site.ask_for("gods", options={"decks": [kept["id"], None, None]}), 404, "no such deck")


def test_a_deck_does_not_pass_for_the_built_in_one_of_its_name(site):
    waiting = site.table(
        "gods", ["human", "human", "friend"], options={"decks": [DECK | {"name": "norse"}, "norse", None]}
    )
    assert [seat["options"]["decks"] for seat in waiting.see()["seats"]] == ["Norse", "norse", "random"]


def test_a_rematch_takes_a_deck_as_it_is_now_from_whoever_chooses_for_its_seat(site, kept):
    table = site.table(
        "gods", ["friend", "human", "human"], options={"decks": [None, kept["id"], "greek"], "max_rounds": 1}
    )
    friend = table.join(0)
    table.start().play_until()
    ok(rename(site, kept, kept["token"]))
    body = {"seats": [{}, {"decks": kept["id"]}]}
    refused(table.call("POST", "/rematch", friend, body), 403, "somebody else's seat")
    refused(table.call("POST", "/rematch", table.host, {"seats": [{}, {}, {}, {"decks": "norse"}]}), 422, "has 3")
    rematch = ok(table.call("POST", "/rematch", table.host, body))["id"]
    decks = ok(site.call("GET", f"/api/tables/{rematch}"))["view"]["decks"]
    assert [deck["name"] for deck in decks[1:]] == ["Other", "greek"]


def test_the_page_is_told_the_numbers_that_a_deck_would_have(site):
    cells = [
        "four",
        " Three ",
        "\uff15",
        "3.0",
        "2,0",
        "1e0",
        "+2",
        "\u22122",
        "0",
        "",
        "3 or 4",
        "2.5",
        "100",
        "1e2",
        "-",
    ]
    read = ok(site.call("POST", "/api/workshop/numbers", body={"faith": cells, "copies": cells}))
    assert read["faith"][:2] == read["copies"][:2] == [4, 3]
    for column, numbers in read.items():
        for cell, number in zip(cells, numbers, strict=True):
            card = {"name": "Tried", "type": "Accessory", "text": "Victory: draw 1 card.", column: cell}
            try:
                played = WORKSHOP.open(DECK | {"cards": [card, *DECK["cards"]]})["cards"][0][column]
            except BadDeck:
                played = None
            assert played == (number or None if column == "faith" else number), (column, cell)


@pytest.mark.slow
def test_each_run_has_luck_of_its_own_unless_a_seed_is_given_and_only_its_own_stop(site):
    def start(**more):
        body = {"deck": DECK, "games": 1} | more
        return f"/api/workshop/runs/{ok(site.call('POST', '/api/workshop/runs', body=body))['id']}"

    def result(path):
        return eventually(lambda: (job := ok(site.call("GET", path)))["status"] == "done" and job["result"])

    first, second = map(result, [start(), start()])
    workshop_answers.Balance.model_validate(first)
    assert first["seed"] != second["seed"]
    stopped, repeated = start(seed=first["seed"]), start(seed=first["seed"])
    ok(site.call("DELETE", stopped))
    assert result(repeated) == first


def test_a_deck_with_mistakes_is_not_kept(site):
    faulty = site.call("POST", "/api/decks", body={"deck": DECK | {"cards": DECK["cards"][:1]}})
    refused(faulty, 422, "10 to 500 cards")
    assert len(faulty.json()["mistakes"]) == 2


def test_a_deck_of_500_wordy_cards_is_kept(site):
    wordy = [{"name": f"{n}.", "type": "Entity", "faith": 1, "flavor": "x" * 600} for n in range(500)]
    assert len(ok(site.call("POST", "/api/decks", body={"deck": DECK | {"cards": wordy}}))["deck"]["cards"]) == 500


def test_a_faulty_sheet_opens_as_a_draft_and_can_be_downloaded_again(site):
    draft = ok(site.call("POST", "/api/workshop/drafts?name=bad.csv", body=FAULTY.encode()))["draft"]
    assert [card["faith"] for card in draft["cards"]] == ["five-ish", "3"]
    mistakes = ok(site.call("POST", "/api/workshop/mistakes", body={"deck": draft}))
    assert [mistakes[2][key] for key in ("row", "span", "suggestion")] == [1, [9, 12], "draw"]
    draft["cards"][0] |= {"name": "=1+1", "faith": "=2+2", "tags": "@a, b", "flavor": "one\x07two"}
    files = {
        kind: site.call("POST", "/api/workshop/files", body={"deck": draft, "kind": kind}).content
        for kind in ("csv", "xlsx")
    }
    assert b'"\'=1+1","Creature","\'=2+2",2,"\'@a, b"' in files["csv"]
    row = openpyxl.load_workbook(io.BytesIO(files["xlsx"])).active[2]
    assert [(cell.value, cell.data_type) for cell in row[::3]] == [("=1+1", "s"), (2, "n"), ("one two", "s")]
    spoilt = FAULTY.replace("Lugh", "OxalÃ¡").encode()
    refused(site.call("POST", "/api/workshop/drafts", body=spoilt), 422, "spoilt in saving")


@pytest.mark.parametrize("route", ["decks", "workshop/files", "workshop/runs"])
@pytest.mark.parametrize("deck", [{}, {"name": "x", "cards": [[]]}, {"name": "x", "cards": [{"name": 1}]}])
def test_a_misshapen_deck_is_refused(site, route, deck):
    body = {"deck": deck} | ({"kind": "xlsx"} if route.endswith("files") else {})
    refused(site.call("POST", f"/api/{route}", body=body), 422)


def test_a_deck_that_cannot_be_printed_is_refused_with_the_cause(site):
    deck = DECK | {"cards": [card | {"flavor": "Z" + "\u0301" * 9} for card in DECK["cards"]]}
    refused(site.call("POST", "/api/workshop/files", body={"deck": deck, "kind": "pdf"}), 422, "accents")


@pytest.mark.slow
def test_a_run_shows_its_figures_meanwhile_and_can_be_stopped(site):
    def start(games):
        return site.call("POST", "/api/workshop/runs", body={"deck": DECK, "other": WORKSHOP.starter(), "games": games})

    refused(start(limits.BALANCE_GAMES + 1), 422, "at most")
    path = f"/api/workshop/runs/{ok(start(limits.BALANCE_GAMES))['id']}"
    result = eventually(lambda: ok(site.call("GET", path))["result"])
    assert (result["games_asked"], result["comparison"]["differing"]) == (3000, 0)
    report = site.call("GET", f"{path}/report")
    assert "Ọ̀ṣun&#x27;s &lt;own&gt; is not clearly different from starter" in report.text
    assert "script-src" not in report.headers["content-security-policy"]
    ok(site.call("DELETE", path))
    refused(site.call("GET", path), 404)
