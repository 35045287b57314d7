"""Tuning a deck in the workshop. The server really runs it, but the result is from made-up games."""

import json

import pytest

from mythtable.core.language import worded
from mythtable.registry import WORKSHOP
from tests.balance import made_up_games
from tests.web.expecting import expect
from tests.web.test_workshop import begin, press


def answer_with_made_up_games(page):
    job = {"status": "done", "done": 1, "ahead": 0, "note": ""}

    def start(call):
        order = {"deck": WORKSHOP.open(call.request.post_data_json["deck"]), "seed": 1}
        job["result"] = worded(made_up_games.tune_job(lambda *_: None, order), "en")
        call.fulfill(json={"id": "made-up"})

    page.route("**/workshop/tunings", start)
    page.route("**/workshop/tunings/made-up", lambda call: call.fulfill(json=json.loads(json.dumps(job))))


@pytest.fixture
def you(visit):
    you = visit()
    page = begin(you, "Greek")
    page.goto(page.url.partition("#")[0] + "#4")
    page.reload()
    expect(page.get_by_label("Name", exact=True)).to_have_value("Herakles")
    page.get_by_label("Faith", exact=True).fill("30")
    return you


@pytest.mark.slow
def test_a_run_is_stopped_and_anothers_changes_are_made_only_when_accepted(you):
    page, faith = you.page, you.page.get_by_label("Faith", exact=True)
    press(page, "Tune")
    page.get_by_role("checkbox", name="Zeus").check()
    with page.expect_request("**/workshop/tunings") as sent:
        press(page, "Tune the deck")
    assert sent.value.post_data_json["locked"] == ["Zeus"]
    expect(page.get_by_text("Measuring the deck, game")).to_be_visible()
    press(page, "Stop")
    expect(page.get_by_role("checkbox", name="Zeus")).to_be_checked()
    answer_with_made_up_games(page)
    press(page, "Tune the deck")
    expect(page.get_by_role("row", name="Herakles")).to_contain_text("Faith 30 becomes")
    you.check_accessibility()
    page.keyboard.press("Escape")
    expect(faith).to_have_value("30")
    faith.fill("29")
    press(page, "Tune")
    press(page, "Accept the changes")
    expect(page.get_by_text("You have since changed Herakles.")).to_be_visible()
    page.keyboard.press("Escape")
    faith.fill("30")
    page.get_by_label("Flavor").fill("Typed meanwhile.")
    press(page, "Tune")
    press(page, "Accept the changes")
    assert int(faith.input_value()) <= 5
    expect(page.get_by_label("Flavor")).to_have_value("Typed meanwhile.")
    press(page, "Undo")
    expect(faith).to_have_value("30")
