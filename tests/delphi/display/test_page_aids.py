"""What the page is told, so that it need know no rule."""

import json

import pytest

import mythtable
from mythtable.core.game_type import Memo
from tests.delphi.scene import BOARD, END, Scene, hexes


def aids(scene, seat=0):
    return scene.game.view(seat)._knowledge.aids()


def reason(scene, thing):
    return next((one["why"] for one in aids(scene)["obstacles"] if thing in one["things"]), None)


def tile(scene, name, seat=0):
    return next(tile for tile in aids(scene, seat)["players"][0]["tiles"] if tile.get("name") == name)


def test_limits_follow_the_ship_and_its_equipment():
    s = Scene(ship="roomy", equipment="salve oars flat-keel bronze-hull", shield=3, rules="rulebook")
    red, yellow = aids(s)["players"]
    assert (red["hold"], red["range"], red["crosses_shallows"]) == (5, 4, True)
    assert red["injury_limit"] == {"alike": 4, "in_all": 8}
    assert yellow["injury_limit"] == {"alike": 3, "in_all": 6}
    assert red["uninjured_favor"] == 2
    assert red["fight"] == {"needed": 6, "percent": 40}


def test_each_source_has_its_prices():
    prices = aids(Scene(dice="red red", cards="green", ship="thrifty"))["prices"]
    assert list(prices) == ["red", "card:green"]
    assert list(prices["red"].values()) == [0, 0, 1, 2, 3, 4]


def test_a_fight_gets_easier_with_each_favor_paid():
    s = Scene(at="K10", dice="red", favor=2).play("fight red K11", "battle 3", "persist", "battle 3")
    assert aids(s, None)["fight"] == {"needed": 8, "percent": 20}


def test_a_task_shows_where_to_go_next():
    assert tile(Scene(), "offering blue")["hexes"] == ["F7", "G4"]
    s = Scene(offerings_aboard="blue pink")
    assert (tile(s, "offering blue")["state"], tile(s, "offering blue")["hexes"]) == ("aboard", ["J3"])
    assert (tile(s, "offering white")["colour"], tile(s, "offering white")["hexes"]) == ("pink", ["M5"])
    assert "K11" not in tile(s, "monster white")["hexes"]  # the Cyclops has a tile of its own


def test_only_the_looker_is_shown_where_a_shrine_goes():
    s = Scene(looked="K4", face_down={"K4": "red phi"})
    assert tile(s, "shrine phi")["hexes"] == ["K4"]
    assert set(tile(s, "shrine psi")["hexes"]) == hexes("cloud") - {"K4"}
    for other in (1, None):
        assert set(tile(s, "shrine phi", other)["hexes"]) == hexes("cloud")


@pytest.mark.parametrize(
    ("given", "thing", "why"),
    [
        ({"dice": "red"}, "hex:H9", "Your ship is there already."),
        ({"dice": "red", "at": "K10"}, "hex:H9", "Zeus waits until your tasks are done (12 to go)."),
        ({"dice": "red"}, "hex:H8", "Sailing 1 space to it costs 4 favor, and you have 0."),
        ({"dice": "red"}, "hex:K11", "Sail next to it to fight."),
        ({"dice": "green", "at": "K10"}, "hex:K11", "The green die as red costs 1 favor, and you have 0."),
        ({"dice": "red", "at": "I9", "statues_aboard": "red blue"}, "hex:J9", "Your hold is full."),
        ({"dice": "red", "injuries": "pink"}, "injury:pink", "The red die as pink costs 2 favor, and you have 0."),
        ({"aphrodite": 6}, "power:aphrodite", "You have no injuries."),
        ({"ares": 6}, "power:ares", "No monster that you need is next to your ship."),
        ({"equipment": "water-clock"}, "equipment:water-clock", "The extra action costs 3 favor and you have 0."),
        ({}, "action:favor", "You have no die or Oracle card left to use this turn."),
    ],
)
def test_what_cannot_be_used_says_why(given, thing, why):
    assert reason(Scene(**given), thing) == why


def test_a_question_says_why_an_answer_is_missing():
    s = Scene(dice="red", looked="K7", face_down={"K7": "red psi"}).play("look red K4")
    assert reason(s, "hex:K4") == "You have already picked this island."
    assert reason(s, "hex:K7") == "You have already seen this island."
    s = Scene(turn="yellow", hermes=3, apollo=6).play(*END)
    assert reason(s, "god:apollo") == "Apollo is already on the top row."
    assert reason(s, "god:ares").startswith("A free step is for a god of a rolled colour")


def test_every_hex_has_either_a_move_or_a_reason():
    s = Scene(at="K10", dice="red blue", favor=2)
    offered = {move.to_dict().get("hex") for move in s.game.moves() if move.kind != "look"}
    for label in BOARD.keys() - hexes("shallow"):
        assert (label in offered) != bool(reason(s, f"hex:{label}")), label


def test_a_ship_at_zeus_makes_the_round_the_last():
    s = Scene(at="H8", dice="red", done=True)
    assert not aids(s)["last_round"]
    assert aids(s.play("sail red H9"))["last_round"]
    assert aids(Scene(max_rounds=1))["last_round"]


@pytest.mark.parametrize(("order", "move"), [("highest", "step hermes"), ("lowest", "step apollo")])
def test_a_standing_order_takes_the_free_step_and_nothing_else(order, move):
    s = Scene(yellow={"aphrodite": 4, "hermes": 5, "apollo": 3, "injuries": ""}).play(*END)
    view = s.game.view(1)
    assert order in view._rules.orders
    assert view._knowledge.by_order(order, view.moves).text == move
    assert view._knowledge.by_order("another", view.moves) is None
    view = s.play(move).game.view(1)  # the uninjured player's step is a choice of their own
    assert view._knowledge.by_order(order, view.moves) is None


@pytest.mark.parametrize("options", [{"tasks": 8, "rules": "rulebook"}, {"ships": "draft", "map": "open"}])
def test_the_aids_hold_all_game_and_tell_no_secret(options):
    game, bot = mythtable.new_game("delphi", players=3, seed=5, **options), mythtable.new_bot("novice", seed=1)
    assert json.dumps(game.view(None)._knowledge.legend())
    memo = Memo()
    while not game.over:
        view = game.view(game.to_move)
        told = view._knowledge.aids(memo)
        assert told == view.sample(1).view(view.seat)._knowledge.aids()
        assert len(json.dumps(told)) < 16_000
        assert not any(" '" in one["why"] for one in told["obstacles"]), "a page has no use for hints on typing"
        for player in told["players"]:
            assert sum(tile["state"] != "done" for tile in player["tiles"]) == player["tasks_left"]
        game.play(bot.choose(view))
