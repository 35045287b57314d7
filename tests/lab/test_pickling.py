"""Games, views, moves and bots cross between processes, and a view takes no secret along."""

import multiprocessing
import pickle
from itertools import islice

import pytest

import mythtable
from tests.core.games import everything, play_on, started
from tests.lab.games import CASES, moments, twins


def work(game, view, move, bot):
    game.play(move)
    return game, game.view(0), bot.choose(view), bot


def test_everything_goes_to_a_spawned_worker_and_back():
    jobs = []
    for game in map(started, ["delphi", "gods"]):
        jobs.append((game, game.view(game.to_move), game.moves()[-1], mythtable.new_bot("adept", 1)))
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        answers = pool.starmap_async(work, jobs).get(timeout=300)
    for job, there in zip(jobs, answers, strict=True):
        here = work(*job)
        assert (there[1].to_dict(), there[1].history, there[2]) == (here[1].to_dict(), here[1].history, here[2])
        assert everything(play_on(there[0], 20)) == everything(play_on(here[0], 20))
        assert there[3]._luck.to_dict() == here[3]._luck.to_dict()


@pytest.mark.parametrize("case", CASES)
def test_a_pickled_view_is_the_same_whatever_the_secrets(case):
    for view, twin in twins(case, stride=40):
        assert pickle.dumps(view) == pickle.dumps(twin)


@pytest.mark.parametrize("case", CASES)
def test_a_view_comes_back_whole(case):
    for step, game in enumerate(islice(moments(case, 3), 150)):
        if step % 15 == 0 or game.over:
            view = game.view(game.to_move if step % 2 else [*range(game.players), None][step % (game.players + 1)])
            twin = pickle.loads(pickle.dumps(view))
            assert (twin.to_dict(), twin.history, twin.moves) == (view.to_dict(), view.history, view.moves)
            assert everything(twin.sample(1)) == everything(view.sample(1))
            assert pickle.dumps(view.sample(2).view(view.seat)) == pickle.dumps(view)


@pytest.mark.parametrize("name", ["delphi", "gods"])
def test_a_pickled_view_tells_nothing_of_later_play_or_of_a_rivals_search(name):
    game = started(name)
    view = game.view(0)
    before = pickle.dumps(view)
    mythtable.new_bot("adept", 1).choose(game.view(game.to_move))
    play_on(game, 40).view(0)
    assert pickle.dumps(view) == before
