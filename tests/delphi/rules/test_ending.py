"""Coming home to Zeus at H9, the last round, tie-breaks and the round limit."""

import pytest

import mythtable
from tests.delphi.scene import END, WHEEL, Scene

NEARLY_HOME = {"at": "H8", "done": True, "dice": "red red red"}
HOME = ("sail red H9", *END)


@pytest.mark.parametrize("die", WHEEL)
def test_any_die_sails_onto_zeus_for_nothing(die):
    s = Scene(at="H8", done=True, dice=die, favor=5)
    assert {text for text in s.moves() if text.endswith(" H9")} == {f"sail {die} H9"}
    assert s.cost(f"sail {die} H9") == 0


@pytest.mark.parametrize(
    "task",
    [{"shrine_islands": "psi"}, {"statue_tiles": 1}, {"offering_tiles": "white"}, {"monster_tiles": "red"}],
)
def test_one_open_task_keeps_a_ship_from_zeus(task):
    s = Scene(**NEARLY_HOME, poseidon=6, **task)
    assert "H9" not in s.targets("sail") | s.targets("poseidon")


def test_the_last_task_opens_the_way_in_the_same_turn():
    s = Scene(at="H10", done=True, statue_tiles=1, statues_aboard="blue", dice="red blue")
    assert not s.can("sail red H9")
    assert s.play("raise blue H11", "recruit achilles").can("sail red H9")


def test_zeus_counts_as_one_space():
    assert Scene(at="K10", done=True, dice="red").can("sail red H9")
    assert Scene(at="L9", done=True, dice="red", favor=3).cost("sail red H9") == 1


def test_zeus_counts_as_no_space_with_the_flat_keel():
    assert Scene(at="L9", done=True, dice="red", equipment="flat-keel").can("sail red H9")


def test_a_finished_ship_still_cannot_pass_through_zeus():
    assert not Scene(at="H7", done=True, dice="pink").can("sail pink H10")


def test_a_card_a_creature_or_poseidon_brings_a_ship_home():
    assert Scene(at="H8", done=True, cards="blue").can("sail card:blue H9")
    assert Scene(at="H3", done=True, dice="green", favor=1, companions="phoenix").cost("sail green>red H9") == 1
    assert Scene(at="B7", done=True, poseidon=6).play("poseidon H9", *END, *END).game.winners == (0,)


def test_at_zeus_the_turn_goes_on_with_anything_but_moving():
    s = Scene(**NEARLY_HOME, poseidon=6, favor=3, equipment="water-clock").play("sail red H9")
    assert not s.moves("sail") | s.moves("poseidon")
    s.play("draw red", "oracle red", "trade poseidon", "oracle blue", "favor red")
    assert (s.red.cards, s.red.favor) == ("red blue", 5)


def test_the_last_roll_is_made_as_usual():
    s = Scene(**NEARLY_HOME, equipment="red-laurel", yellow={"hermes": 5}).play(*HOME, "step hermes")
    assert s.red.favor == 2
    assert s.can("trade hermes")


def test_no_titan_follows_the_last_round():
    s = Scene(**NEARLY_HOME).play(*HOME, *END)
    assert (s.who, s.moves(), s.game.winners, s.game.round) == ("nobody", set(), (0,), 1)


def test_a_recovery_can_be_the_last_turn():
    s = Scene(**NEARLY_HOME, yellow={"injuries": "red red red red"}).play(*HOME)
    assert (s.game.over, s.game.winners) == (True, (0,))


def test_finishing_the_tasks_is_not_enough():
    assert Scene(**NEARLY_HOME).play(*END, *END).can("titan 1")
    s = Scene(**NEARLY_HOME, yellow=NEARLY_HOME | {"cards": "red red", "favor": 9}).play(*HOME, *END)
    assert s.game.winners == (0,)


def test_a_ship_that_never_left_zeus_is_not_home():
    assert Scene(at="H9").play(*END, *END).can("titan 1")
    assert Scene(**NEARLY_HOME, yellow={"at": "H9", "cards": "red"}).play(*HOME, *END).game.winners == (0,)


@pytest.mark.parametrize(
    ("red", "yellow", "winners"),
    [
        ({"cards": "red", "favor": 9}, {"cards": "blue blue"}, (1,)),
        ({"cards": "red red"}, {"cards": "blue", "favor": 9}, (0,)),
        ({"cards": "red", "favor": 2}, {"cards": "blue", "favor": 3}, (1,)),
        ({"favor": 1}, {}, (0,)),
        ({"cards": "red", "favor": 2, "shield": 5}, {"cards": "blue", "favor": 2}, (0, 1)),
    ],
)
def test_ties_go_to_cards_then_favor_and_are_then_shared(red, yellow, winners):
    s = Scene(**NEARLY_HOME, **red, yellow=NEARLY_HOME | yellow).play(*HOME, *HOME)
    assert s.game.winners == winners


def test_two_of_three_at_zeus_may_share_the_win():
    s = Scene(4, **NEARLY_HOME, favor=1, green=NEARLY_HOME, blue=NEARLY_HOME | {"favor": 1})
    assert s.play(*HOME, *END, *HOME, *HOME).game.winners == (0, 3)
    assert s.game._rules.places(s.game._state) == [1, 4, 3, 1]


def test_the_round_limit_stops_the_game_without_a_winner():
    s = Scene(max_rounds=2, injuries="red", shield=1, yellow={"shield": 1}).play(*END, *END, "titan 1", *END)
    assert s.acting == "yellow"
    s.play(*END)
    assert (s.game.over, s.game.winners, s.game.round) == (True, (), 2)


def test_a_ship_home_in_the_last_allowed_round_wins():
    assert Scene(max_rounds=1, **NEARLY_HOME).play(*HOME, *END).game.winners == (0,)


def test_nothing_is_played_after_the_end():
    game = Scene(**NEARLY_HOME).play(*HOME, *END).game
    with pytest.raises(mythtable.IllegalMove, match="the game is over"):
        game.play("end")
