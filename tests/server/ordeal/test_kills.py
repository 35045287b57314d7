"""A few kills under load, and proof that each check would notice a fault."""

import copy
from dataclasses import replace

import pytest

from tests.server.databases import database_at
from tests.server.ordeal.kills import Ordeal
from tests.server.ordeal.rated_games import check_moves, check_ratings

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def ordeal(tmp_path_factory):
    folder = tmp_path_factory.mktemp("kills")
    ordeal = Ordeal(folder, database_at(folder / "tables.db"), rated_tables=2, bot_tables=2, hurried=True)
    ordeal.run(kills=2)
    return ordeal


@pytest.fixture
def circle(ordeal):
    """It plays the card game, in which nobody resigns."""
    return ordeal.circles[1]


def test_kills_under_load_lose_nothing(ordeal):
    counts = ordeal.counts
    assert min(counts[name] for name in ("games against bots", "rated games", "notices of a turn")) >= 2
    assert counts["notices of an end"] >= 2 * counts["rated games"]
    assert counts["kills while a notice was on its way"] == 1


def test_a_lost_move_or_event_of_a_game_against_bots_would_be_noticed(ordeal):
    player = max(ordeal.players, key=lambda player: len(player.checked[2]))
    seed, versions, moves, record, log = player.checked
    with pytest.raises(AssertionError, match="not the one"):
        player.check(seed, versions, moves, record | {"steps": record["steps"][:-1]}, log)
    with pytest.raises(AssertionError, match="missed or repeated"):
        player.check(seed, versions, moves, record, [*log, log[-1]])


def test_a_lost_or_repeated_move_of_a_rated_game_would_be_noticed(circle):
    game = circle.finished[0]
    with pytest.raises(AssertionError, match="lost or made twice"):
        check_moves(replace(game, version=game.version + 1))
    with pytest.raises(AssertionError, match="not the one"):
        check_moves(replace(game, record={"steps": game.sent[1:]}))


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda results, rating: (results + results[-1:], rating), "exactly once"),
        (lambda results, rating: (results[1:], rating), "exactly once"),
        (lambda results, rating: (results, (rating[0] + 1, rating[1])), "a rating differs"),
    ],
)
def test_a_wrong_rating_would_be_noticed(circle, spoil, words):
    member, shown = circle.finished[0].players[0].id, circle.shown_at_the_end
    with pytest.raises(AssertionError, match=words):
        check_ratings(circle.finished, shown | {member: spoil(*shown[member])})


def test_a_rating_from_the_wrong_places_would_be_noticed(circle):
    first, *rest = circle.finished
    other = [1, 2, 3] if first.places != [1, 2, 3] else [3, 2, 1]
    with pytest.raises(AssertionError, match="history differs"):
        check_ratings([replace(first, places=other), *rest], circle.shown_at_the_end)


def test_a_lost_notice_would_be_noticed(circle):
    game, doubting = circle.finished[0], copy.copy(circle)
    assert circle.missing() == []
    doubting.finished = [replace(game, id="another")]
    doubting.paused = [replace(game, due=(game.players[0], game.id, 99))]
    assert doubting.missing() == [(game.id, 99), *[("another", "end")] * 3]


def test_a_notice_that_comes_again_is_counted(circle):
    game = circle.finished[0]
    pushes, mails = (member := game.players[0]).copies(game.id, "end")
    member.device.notices += [one for one in member.device.notices if (one["table"], one["kind"]) == (game.id, "end")]
    assert member.copies(game.id, "end") == (2 * pushes, mails)
