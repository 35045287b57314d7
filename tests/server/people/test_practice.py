"""Puzzles and second tries over HTTP, and what a profile keeps of them."""

import pytest

from mythtable.practice.attempt import Attempt
from mythtable.practice.puzzle import shipped
from mythtable.server import limits
from mythtable.server.routes.practice import answers
from mythtable.server.storage import schema
from tests.coach.positions import at_the_brink
from tests.server.harness import eventually, ok, refused

GAMES = pytest.mark.parametrize("name", ["delphi", "gods"])


def solution_of(name, puzzle):
    return [move.text for move in Attempt(puzzle, puzzle.game(name)).solution]


def solve(client, name, puzzle, moves=None, **more):
    body = {"moves": solution_of(name, puzzle) if moves is None else moves, **more}
    return answers.PuzzleTry(**ok(client.call("POST", f"/api/puzzles/{name}/{puzzle.id}/tries", body=body)))


def progress(client, name="gods"):
    return answers.PuzzleProgress(**ok(client.call("GET", f"/api/puzzles/{name}")))


def results(client, name="gods"):
    return [one.result for one in progress(client, name).recent]


def blundered(name):
    """A game of one move, so that its review is quick; the right move; and the blunder that was made."""
    game, right, wrong = at_the_brink(name)
    game.play(wrong)
    return game, right, wrong


def mend(client):
    """A reviewed game whose blunder the client has put right."""
    game, right, _ = blundered("gods")
    table = client.upload(game.record())
    ok(table.call("POST", "/review"))
    eventually(lambda: ok(table.call("GET", "/review"))["status"] == "done")
    assert ok(table.call("POST", "/mistakes/0/tries", body={"move": right}))["good"]
    return table


@GAMES
def test_a_puzzle_shows_the_solvers_view_and_solving_it_makes_a_profile(browser, name):
    client, puzzle = browser(), next(one for one in shipped(name).values() if len(solution_of(name, one)) > 1)
    path, game = f"/api/puzzles/{name}/{puzzle.id}", puzzle.game(name)
    shown = answers.Puzzle(**ok(client.call("GET", path))).exercise
    assert shown.view == game.view(game.to_move).to_dict()
    assert [event.text for event in shown.log] == [event.text for event in game.view(game.to_move).history]
    assert not shown.can_undo
    assert solve(client, name, puzzle, puzzle.line[:1]).status == "open"
    assert client.profile() is None
    done = solve(client, name, puzzle)
    assert (done.status, done.exercise.moves) == ("solved", [])
    assert answers.Solution(**ok(client.call("POST", f"{path}/solution"))).gap == puzzle.gap
    seen = progress(client, name)
    assert (seen.solved, seen.streak, results(client, name)) == (1, 1, ["solved"])
    assert {theme.name for theme in seen.themes if theme.solved} == set(puzzle.themes)
    assert progress(browser(), name).solved == 0


def test_a_missed_puzzle_comes_back_until_it_is_solved_without_help(browser):
    client, (first, second, *_) = browser(), shipped("gods").values()

    def picked(**choice):
        return ok(client.call("GET", "/api/puzzles/gods/next", params=choice))["id"]

    assert picked(missed=True) is None
    ok(client.call("POST", f"/api/puzzles/gods/{first.id}/solution"))
    solve(client, "gods", first, helped=True)
    assert (results(client), picked(missed=True), picked(missed=True, after=first.id)) == (["missed"], first.id, None)
    solve(client, "gods", first)
    solve(client, "gods", second)
    assert (results(client), picked(missed=True)) == (["mended", "solved"], None)
    chosen = shipped("gods")[picked(theme="prayer", difficulty=2)]
    assert ("prayer" in chosen.themes, chosen.difficulty) == (True, 2)


def test_bad_requests_are_refused_and_leave_no_trace(browser):
    client, puzzle = browser(), next(iter(shipped("gods").values()))
    tries = f"/api/puzzles/gods/{puzzle.id}/tries"
    refused(client.call("GET", "/api/puzzles/chess"), 404, "no puzzles")
    refused(client.call("GET", "/api/puzzles/gods/0-0"), 404, "no such puzzle")
    refused(client.call("POST", tries, body={"moves": ["dance"]}), 422, "dance")
    refused(client.call("POST", tries, body={"moves": [*solution_of("gods", puzzle), "end"]}), 422, "over")
    refused(client.call("POST", tries, body={"moves": ["end"] * (limits.PUZZLE_MOVES + 1)}), 422)
    assert client.profile() is None


def test_a_mistake_is_tried_until_a_good_move_is_found(browser):
    client, (game, right, wrong) = browser(), blundered("delphi")
    table = client.upload(game.record())
    refused(table.call("GET", "/mistakes/0"), 404, "No review")
    ok(table.call("POST", "/review"))
    eventually(lambda: ok(table.call("GET", "/review"))["status"] == "done")
    moves = answers.Exercise(**ok(table.call("GET", "/mistakes/0"))).moves
    ways = [move.text for move in moves if move.aim == next(one.aim for one in moves if one.text == right)]

    def good(move, **more):
        return answers.SecondTry(**ok(table.call("POST", "/mistakes/0/tries", body={"move": move, **more}))).good

    assert not good(wrong)
    refused(table.call("POST", "/mistakes/0/tries", body={"move": "dance"}), 422, "dance")
    assert good(ways[0], helped=True)
    assert ok(table.call("GET", "/mistakes")) == {"moments": []}
    assert good(ways[1])
    assert ok(table.call("GET", "/mistakes")) == {"moments": [0]}


def test_a_live_table_shows_nothing(site):
    table = site.table("gods")
    refused(table.call("GET", "/mistakes/0"), 409)
    refused(table.call("POST", "/mistakes/0/tries", body={"move": "keep"}), 409)


def test_a_puzzle_that_either_profile_solved_stays_solved_when_they_merge(browser):
    one, other, (first, second, third, *_) = browser(), browser(), shipped("gods").values()
    for client, puzzle, helped in [(one, first, True), (one, second, True), (one, third, True), (other, first, False)]:
        solve(client, "gods", puzzle, helped=helped)
    solve(other, "gods", second, helped=True)
    solve(browser(), "gods", third)
    one.link(other)
    assert results(other) == ["mended", "missed", "missed"]


def test_progress_is_merged_exported_and_deleted_with_its_profile(site, browser):
    one, other, (first, second, *_) = browser(), browser(), shipped("gods").values()
    solve(one, "gods", first)
    solve(other, "gods", first, helped=True)
    solve(other, "gods", second)
    table = mend(other)
    one.link(other)
    assert results(other) == ["solved", "solved"]
    kept = ok(one.call("GET", "/api/profile/export"))["practice"]
    assert [entry["id"] for entry in kept["puzzles"]] == [first.id, second.id]
    assert kept["mistakes"] == [{"table": table.id, "moment": 0}]

    def rows():
        with site.engine.connect() as connection:
            return [len(connection.execute(t.select()).all()) for t in (schema.puzzle_results, schema.mended_mistakes)]

    puzzles, mistakes = rows()
    ok(one.call("DELETE", "/api/profile"))
    assert rows() == [puzzles - 2, mistakes - 1]
