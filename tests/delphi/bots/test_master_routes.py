"""The routes that Delphi's master plans, and what it makes of its rivals' routes."""

from functools import cache

import pytest

from mythtable.delphi.bots.master import routes, task_stages
from mythtable.delphi.bots.master.claims import Claims
from mythtable.delphi.bots.master.itinerary import ACTION
from mythtable.delphi.bots.master.judge import JUDGE
from mythtable.delphi.bots.master.route_cache import RouteCache
from mythtable.delphi.bots.master.route_position import RoutePosition
from mythtable.delphi.bots.master.turn_states import turn_of
from mythtable.delphi.bots.task_progress import shrine_clouds, unpack, visits_of
from mythtable.delphi.rules.components import ALL_COLOURS, RED
from mythtable.delphi.rules.geography.hexes import BY_LABEL, LABELS
from mythtable.delphi.rules.moves import choice
from tests.delphi.scene import Scene

# The red monsters are at K11, beside K10, and at E12, far to the north.
LAST_MONSTER = {"at": "K10", "done": True, "monster_tiles": "red"}


def itinerary(scene, seat=0):
    s = turn_of(scene.game.state.copy(), seat)
    return RoutePosition(RouteCache(s, seat), s).itinerary


@pytest.mark.parametrize(("ship", "equipment"), [("pardoned", ""), ("roomy", "crane flat-keel")])
def test_the_routes_are_the_best(ship, equipment):
    s = Scene(
        ship=ship,
        equipment=equipment,
        statues_raised="red black",
        offering_tiles="blue white",
        offerings_made="yellow",
        offerings_aboard="green",
        monster_tiles="white",
        monsters_slain="red black",
        shrine_islands="phi",
        face_up={"K4": "red phi"},
    ).game.state.copy()
    player, route = s.players[0], RoutePosition(RouteCache(s, 0), s).route
    sea, legs = route.routes.sea, route.routes.sea.legs.tolist()

    @cache
    def shortest(tasks, cell, leap):
        aboard = sum(unpack(progress)[3].bit_count() for progress in tasks)
        stops = {
            ((*tasks[:kind], rest, *tasks[kind + 1 :]), shore)
            for kind, progress in enumerate(tasks)
            for island, _, rest in visits_of(s.setup.board, tuple(s.stock), progress, aboard < player.hold())
            for shore in sea.shores[island]
        }
        if not stops:
            return 0 if leap else legs[cell][-1]
        sailing = [legs[cell][shore] + shortest(rest, shore, leap) for rest, shore in stops]
        statues, _, monsters, _ = left = [task_stages.tasks_left_in(progress) for progress in tasks]
        actions = sum(left) + sum(left[:2]) - aboard
        return routes.delay(statues, monsters, actions) + min(
            sailing + [shortest(rest, shore, False) for rest, shore in stops if leap]
        )

    tasks = (
        task_stages.statue_stage(player),
        task_stages.offering_stage(player),
        task_stages.monster_stage(player.monster_tiles, player.monsters_slain),
        task_stages.shrine_stage(shrine_clouds(s, player)[0]),
    )
    assert list(route.lengths) == [shortest(tasks, cell, False) for cell in range(73)]
    assert list(route.leaping) == [shortest(tasks, cell, True) for cell in range(73)]


def test_an_itinerary_lists_the_colours_that_it_takes():
    assert itinerary(Scene(**LAST_MONSTER)).steps == [(1 << RED, ACTION), (ALL_COLOURS, 0)]


@pytest.mark.parametrize(("spaces", "voyages", "favor"), [(3, 1, 0), (5, 1, 2), (6, 2, 0), (7, 2, 1)])
def test_a_long_way_takes_favor_or_another_die(spaces, voyages, favor):
    board = Scene().game.state.copy().setup.board
    start = next(at for at in board.sea if board.distances(at, False)[board.zeus] == spaces)
    found = itinerary(Scene(at=LABELS[start], done=True))
    assert (found.dice, found.voyages, found.extra_spaces) == (voyages, voyages, favor)


def test_an_itinerary_has_every_action_that_is_left():
    found = itinerary(Scene(face_up={"K4": "red phi", "L4": "red psi", "K7": "red omega"}, statues_raised="red blue"))
    assert found.counts == [1, 3, 3]
    assert found.dice - found.voyages == 2 + 2 * 3 + 3 + 3


def test_it_knows_what_it_stands_to_lose_to_a_rival():
    def at_stake(rival):
        scene = Scene(**LAST_MONSTER, yellow=rival)
        return Claims([itinerary(scene, 1)], scene.game.state.copy().stock).features(itinerary(scene))

    assert at_stake(LAST_MONSTER)[0] > 0
    assert not any(at_stake(LAST_MONSTER | {"at": "E11"}))


def test_a_monster_is_worth_more_if_a_rival_is_about_to_slay_it():
    def setback(rival_at):
        scene = Scene(at="K10", dice="pink", ares=6, yellow=LAST_MONSTER | {"at": rival_at})
        tree, root, _ = JUDGE.turn_tree(scene.game.view(0))
        slain = tree.child(root, choice("ares", RED, BY_LABEL["K11"]))
        assert root.position.setback == 0
        return slain.position.setback

    assert setback("K10") > 0.1
    assert setback("E11") == 0
