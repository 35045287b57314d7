"""Undo, replays, records, and playing on from a moment."""

import json
import re

import pytest

import mythtable
from mythtable.registry import GAMES
from tests.web.expecting import expect
from tests.web.harness import DESKTOP, PHONE
from tests.web.stories import button, finished_table, play, played_out, two_friends

pytestmark = pytest.mark.slow


def at_moment(page, moment):
    page.wait_for_selector(f"main[data-shown='{moment}']:not([data-staging])")


def open_record(page, game):
    page.goto("/")
    with page.expect_file_chooser() as chooser:
        button(page, "Open a record").click()
    text = json.dumps(game.record(private=True)).encode()
    chooser.value.set_files({"name": "game.json", "mimeType": "application/json", "buffer": text})
    page.wait_for_url("**/replay*")


def test_undo_takes_back_the_move_and_its_lines_for_everybody(visit, site):
    host, friend = two_friends(visit, site, "delphi", ["human", "friend"])
    start = host.turn(0)
    logs = [visitor.page.get_by_role("group", name="Events") for visitor in (host, friend)]
    expect(button(host.page, "Undo")).to_be_hidden()
    turn = start
    for undo in (button(host.page, "Undo").click, lambda: host.page.keyboard.press("u")):
        play(host, turn, "sail")
        turn = host.turn(0, after=turn)
        for log in logs:
            expect(log).to_contain_text("Red sails")
        undo()
        turn = host.turn(0, after=turn)
        assert turn["view"] == start["view"]
        for log in logs:
            expect(log).not_to_contain_text("Red sails")
    play(host, turn, "draw")
    host.turn(0, after=turn)
    expect(button(host.page, "Undo")).to_be_hidden()


@pytest.mark.parametrize(("name", "size"), [("delphi", DESKTOP), ("gods", PHONE)])
def test_a_record_is_scrubbed_and_played_on_from_the_middle(visit, name, size):
    game, you = played_out(name), visit(size=size)
    page = you.page
    open_record(page, game)
    at_moment(page, 0)
    decisions = [step for step in game.record()["steps"] if step[0] is not None]
    slider = page.get_by_role("slider", name="Moment")
    slider.fill(str(len(decisions)))
    at_moment(page, len(decisions))
    expect(page.get_by_role("group", name="Events", include_hidden=True)).to_contain_text(
        game.view(None).history[-1].text
    )
    expect(page.get_by_role("link", name="Play on from here")).to_be_disabled()
    middle = len(decisions) // 2
    slider.fill(str(middle + 1))
    button(page, "Back a move").click()
    at_moment(page, middle)
    you.check_fit()
    you.check_accessibility()
    seat = decisions[middle][0]
    then = you.site.call("GET", f"tables/{you.table_id}/replay/{middle}?seat={seat}")

    page.get_by_role("link", name="Play on from here").click()
    button(page, "Start the game").click()
    page.wait_for_url("**/t/*")
    table = you.turn(seat)
    assert table["view"] == then["view"]
    expect(button(page, "Chosen start")).to_be_visible()


def test_everybody_at_a_shared_device_plays_on(visit, site):
    made = site.new_table("gods", ["human", "novice", "human"], names=["Ann", None, "Ben"])
    for seat in (0, 2):
        site.call("POST", f"tables/{made['id']}/end", made["seats"][seat]["token"], {"agree": True})
    you = visit().sit(made)
    you.page.goto(f"/t/{made['id']}/replay")
    you.page.get_by_role("link", name="Play on from here").click()
    button(you.page, "Start the game").click()
    expect(you.page.get_by_role("heading", name="Pass the device to Ann")).to_be_visible()
    seats = [(seat["player"], seat["name"]) for seat in you.table()["seats"]]
    assert seats == [("human", "Ann"), ("novice", None), ("human", "Ben")]


@pytest.mark.parametrize("name", GAMES)
def test_a_finished_table_gives_its_record_and_plays_itself_back(visit, site, tmp_path, name):
    made, _ = finished_table(site, name, ["human"] * GAMES[name].player_counts[0])
    page = visit().sit(made).page
    with page.expect_download() as download:
        button(page.get_by_role("dialog"), "Record").click()
    download.value.save_as(tmp_path / "game.json")
    whole = played_out(name, short_by=1).record()["steps"]
    loaded = mythtable.load(tmp_path / "game.json")
    assert loaded.over
    assert loaded.record()["steps"][: len(whole)] == whole
    assert "private" not in json.loads((tmp_path / "game.json").read_text())

    page.get_by_role("link", name="Replay").click()
    at_moment(page, 0)
    button(page, "On a round").click()
    expect(page.get_by_role("banner")).to_contain_text("Round 2")
    start = int(page.get_by_role("slider").input_value())
    button(page, "Play", exact=True).click()
    expect(page.get_by_role("slider")).not_to_have_value(re.compile(f"^({start}|{start + 1})$"))
    button(page, "Pause").click()
    page.get_by_label("Whose view").select_option("nobody")
    expect(page.locator("main[data-seat='none']")).to_be_visible()


def test_the_record_waits_for_the_end_when_a_rival_is_a_person(visit, site):
    host, _ = two_friends(visit, site, "gods", ["human", "friend", "novice"])
    button(host.page, "Table", exact=True).click()
    expect(button(host.page, "Download the record")).to_be_disabled()


def test_a_replay_ends_where_fast_keys_leave_it_even_from_the_slider(visit):
    page = visit(staged=True).page
    open_record(page, played_out("gods"))
    at_moment(page, 0)
    page.get_by_role("slider").focus()
    for key in ["]"] * 12 + ["ArrowRight", "[", "["]:
        page.keyboard.press(key)
    # As a German keyboard types it.
    page.evaluate("dispatchEvent(new KeyboardEvent('keydown', {key: ']', ctrlKey: true, altKey: true}))")
    expect(page.get_by_role("slider")).to_have_value("12")
    at_moment(page, 12)


def test_the_result_tells_apart_bots_of_one_level(visit, site):
    you = visit().sit(site.table_from(played_out("gods", short_by=1), ["novice"] * 3, pace=0))
    table = you.wait_for(lambda table: table["over"])
    expect(you.page.locator(".verdict h3")).to_have_text(f"{table['seats'][table['winners'][0]]['title']} wins")
