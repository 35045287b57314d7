"""Studies over HTTP."""

import pytest

import mythtable
from mythtable.server import limits
from mythtable.server.routes.studies import answers
from tests.server.harness import ok, refused


class Board:
    def __init__(self, browser, opened):
        self.browser, self.id, self.at = browser, opened["id"], opened["at"]

    def call(self, method, path="", by=None, **body):
        return (by or self.browser).call(method, f"/api/studies/{self.id}{path}", body=body or None)

    def see(self, by=None):
        answers.Study.model_validate(study := ok(self.call("GET", by=by)))
        return study

    def ask(self, path, model, steps=(), by=None, **body):
        model.model_validate(answer := ok(self.call("POST", path, by, steps=list(steps), **body)))
        return answer

    def nodes(self):
        return ok(self.call("GET", "/file"))["nodes"]


def opened(browser, **body):
    return Board(browser, ok(browser.call("POST", "/api/studies", body=body)))


def opening():
    return mythtable.new_game("gods", seed=1, first=0).position()


def test_a_replay_opens_at_its_moment_with_the_game_as_its_main_line(site, browser, game):
    played, me = mythtable.new_game(game, seed=5), browser()
    for _ in range(12):
        played.play(played.moves()[-1])
    table = site.upload(played.record())
    source = {"from": {"table": table.id, "moment": 7}}
    board = opened(me, **source)
    steps = [node["step"] for node in board.see()["nodes"][1:]]
    scene = board.ask("/scene", answers.StudyScene, steps[: board.at])
    assert scene["view"] == ok(table.call("GET", "/replay/7", seat=scene["seat"]))["view"]
    assert board.ask("/scene", answers.StudyScene, steps)["view"] == played.view(played.to_move).to_dict()
    ok(board.call("PUT", version=1, name="Mine", nodes=board.nodes()[:2]))
    again = opened(me, **source)
    assert (again.id, again.at, len(again.nodes())) == (board.id, board.at, board.at + 1)
    assert (board.see()["origin"], board.see(browser())["origin"]) == (table.id, None)
    refused(me.call("POST", "/api/studies", body={"from": {"table": table.id, "moment": 13}}), 404, "0 to 12")


def test_a_reader_can_try_moves_and_copy_but_change_nothing(browser):
    owner, reader = browser(), browser()
    board = opened(owner, position=opening(), steps=["keep"], name="<b>Ἄλφα")
    nodes = board.nodes()
    refused(board.call("PUT", by=reader, version=1, name=None, nodes=nodes[:1]), 401)
    taken = board.ask("/steps", answers.TakenSteps, by=reader, step="mulligan", roll_on=True)["steps"]
    assert [step["decides"] for step in taken] == [False] * (len(taken) - 1) + [True]
    tried = [*nodes, {"id": 9, "parent": 0, "step": "mulligan", "note": "Why\nnot?"}]
    copy = Board(reader, ok(board.call("POST", "/copies", reader, name="Copy", nodes=tried)))
    refused(board.call("PUT", by=reader, version=1, name=None, nodes=tried), 403, "Only its owner")
    refused(board.call("DELETE", by=reader), 403)
    assert (board.nodes(), board.see(reader)["yours"], copy.nodes(), copy.see()["yours"]) == (nodes, False, tried, True)
    assert [one["name"] for one in ok(owner.call("GET", "/api/studies"))] == ["<b>Ἄλφα"]
    assert ok(board.call("PUT", version=1, name=None, nodes=tried)) == {"version": 2}
    refused(board.call("PUT", version=1, name=None, nodes=nodes), 409, "changed since")
    exported = ok(owner.call("GET", "/api/profile/export"))["studies"]
    assert exported == [{"id": board.id, "study": ok(board.call("GET", "/file"))}]
    ok(owner.call("DELETE", "/api/profile"))
    refused(board.call("POST", "/scene", reader, steps=[]), 404, "no such study")
    ok(copy.call("DELETE"))
    assert ok(reader.call("GET", "/api/studies")) == []


def test_a_file_comes_back_whole_even_with_a_step_that_is_no_longer_possible(browser):
    me = browser()
    file = ok(opened(me, position=opening(), seat=0, steps=["keep", "keep"], name="A").call("GET", "/file"))
    file["nodes"] += [{"id": 7, "parent": 1, "step": "dance", "note": "Kept"}]
    board = Board(me, ok(me.call("POST", "/api/studies/imports", body=file)))
    assert ok(board.call("GET", "/file")) == file
    assert [bool(node["label"]) for node in board.see()["nodes"]] == [False, True, True, False]
    refused(board.call("POST", "/scene", steps=["keep", "dance"]), 422, "'dance' is not possible")
    assert board.ask("/scene", answers.StudyScene, eyes="everything") == ok(
        board.call("POST", "/scene", steps=[], eyes=0)
    )
    assert len(Board(me, ok(me.call("POST", "/api/studies/imports", body=opening()))).nodes()) == 1
    start = file["nodes"][0]
    for change, words in [
        ({"version": 2}, "newer Mythtable"),
        ({"game": "delphi"}, "another game"),
        ({"seat": 3}, "no such seat"),
        ({"nodes": [start, {"id": 1, "parent": 1, "step": "keep"}]}, "study.nodes[1].parent"),
        ({"nodes": [start, *({"id": n, "parent": 0, "step": "keep"} for n in (1, 2))]}, "repeats"),
        ({"nodes": [start | {"note": "\0"}]}, "control characters"),
        ({"nodes": [start] * 5001}, "5000 steps"),
    ]:
        refused(me.call("POST", "/api/studies/imports", body=file | change), 422, words)


def test_the_coach_judges_rolls_out_and_moves_for_a_seat(browser, monkeypatch):
    board = opened(browser(), position=mythtable.new_game("gods", seed=1, first=0, goal=3).position())
    assert sum(board.ask("/analysis", answers.Analysis, effort=0)["chances"]) == pytest.approx(1)
    moves = board.ask("/analysis", answers.Analysis, effort=0.1, also=["mulligan"])["moves"]
    assert {advice["move"]["text"] for advice in moves} == {"keep", "mulligan"}
    assert board.ask("/bot", answers.BotsMove, level="novice")["step"] in ("keep", "mulligan")
    refused(board.call("POST", "/bot", steps=["mulligan"], level="novice"), 422, "Chance decides")
    monkeypatch.setattr(limits, "TRIALS", 2)
    monkeypatch.setattr(limits, "ROLLOUT_SECONDS", 1000)
    order = {"candidates": [["keep"], ["mulligan"]], "rounds": 0}
    whole = board.ask("/rollout", answers.Rollout, **order)
    assert (len(whole["trials"]), whole["finished"]) == (2, True)
    assert board.ask("/rollout", answers.Rollout, **order, trials=whole["trials"][:1]) == whole
    refused(board.call("POST", "/rollout", steps=[], **order, trials=[[1]]), 422, "one result")
    refused(board.call("POST", "/rollout", steps=[], **order, eyes=1), 422, "no move to judge")
    refused(board.call("POST", "/analysis", steps=[], effort=1, also=["dance"]), 422, "Cannot play")
    refused(board.call("POST", "/scene", steps=[], eyes=3), 422, "no such seat")
    refused(board.call("POST", "/steps", steps=[], step=None, roll_on=True), 422, "No roll")
    monkeypatch.setattr(limits, "STUDIES_OF_AN_OWNER", 1)
    refused(board.call("POST", "/copies", name=None, nodes=board.nodes()), 409, "Delete one")


def test_a_study_is_no_way_round_a_live_table(site, browser):
    table = site.table("gods", ["human", "random", "random"], hints=False, options={"first": 0})
    me, seen = browser().sit(table, table.tokens[0]), table.turn()
    refused(me.call("POST", "/api/studies", body={"from": {"table": table.id, "moment": 0}}), 409, "under way")
    board = opened(me, position=ok(table.call("GET", "/record", table.tokens[0]))["position"])
    questions = {"/analysis": {"effort": 0}, "/bot": {"level": "adept"}, "/rollout": {"candidates": [["keep"]]}}
    for path, body in questions.items():
        for steps in ([], ["keep"]):
            refused(board.call("POST", path, steps=steps, **body), 403, "without hints")
    opened(me, position=mythtable.new_game("gods", seed=99).position()).ask("/analysis", answers.Analysis, effort=0)
    assert table.see(table.tokens[0])["version"] == seen["version"]
