"""The position editor's routes, and a table that starts from a position."""

import pytest

import mythtable
from mythtable.server.routes import sketches
from tests.server.harness import ok, refused


def post(site, path, **body):
    return site.call("POST", f"/api/sketches{path}", body=body)


@pytest.mark.parametrize("game", ["delphi", "gods"])
def test_a_fresh_sketch_has_a_form_and_seats_a_bot(site, game):
    sketch = sketches.Sketched(**ok(post(site, "", game=game))).sketch
    form = sketches.SketchForm(**ok(post(site, "/form", game=game, sketch=sketch)))
    assert (form.faults, form.unknown[:14]) == ([], "Left to chance")
    done, again = (sketches.Completed(**ok(post(site, "/position", game=game, sketch=sketch))) for _ in range(2))
    assert done.position != again.position
    seats = ["human"] + ["novice"] * (len(done.titles) - 1)
    table = site.table(game, seats, position=done.position)
    expected = [move.text for move in mythtable.from_position(done.position).moves()]
    assert [move["text"] for move in table.see(table.tokens[0])["moves"]] == expected
    refused(site.ask_for(game, [*seats, "novice"], position=done.position), 422, "so the new table must be too")
    refused(site.ask_for(game, seats, position={}), 422, "not a Mythtable position")


def test_an_impossible_sketch_is_refused_and_a_deck_is_never_a_file(site):
    sketch = ok(post(site, "", game="gods"))["sketch"]
    sketch["players"][0]["reserve"] = 12
    assert ok(post(site, "/form", game="gods", sketch=sketch))["faults"]
    refused(post(site, "/position", game="gods", sketch=sketch), 422, "Christian has reached the goal of 10")
    sketch["options"]["decks"][0] = "mine.csv"
    refused(post(site, "/form", game="gods", sketch=sketch), 422, "sketch.options.decks[0] should be")
    refused(post(site, "/form", game="delphi", sketch={}), 422, "has no 'options'")


def test_a_file_with_an_open_question_is_played_on_to_a_turn_and_says_so(site):
    made = ok(post(site, "", game="delphi", file=mythtable.new_game("gods", seed=1).record(), seat=1))
    assert (made["game"], made["caveat"][:19]) == ("gods", "A question was open")
    assert [len(player["hand"]) for player in made["sketch"]["players"][:3]] == [0, 5, 0]
    refused(post(site, "", game="gods", file=mythtable.new_game("gods").position(), seat=4), 422, "A seat is")
