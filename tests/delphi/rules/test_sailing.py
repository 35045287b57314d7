"""Sailing. From Zeus the blue sea lies at: G10 1, I8 2, J11 3, H5 4, F5 C10 M7 M10 5, H3 6, K5 7, J2 8."""

import pytest

from tests.delphi.scene import Scene, hexes


@pytest.mark.parametrize(
    ("die", "landings"),
    [
        ("red", "G9 G8 J8 J10 E9"),
        ("black", "I9 I11 K9"),
        ("pink", "H10 F9 F11 K8 K10"),
        ("blue", "G10 I8 J11"),
        ("yellow", "H8 H7 I7 G12"),
        ("green", "I10 G11 H6 I12"),
    ],
)
def test_a_ship_sails_up_to_three_spaces_to_sea_of_the_dies_colour(die, landings):
    assert Scene(at="H9", dice=die).targets("sail") == set(landings.split())


def test_sailing_spends_the_die_and_moves_the_ship():
    s = Scene(at="H9", dice="red blue", favor=2).play("sail blue J11")
    assert (s.red.at, s.red.dice, s.red.favor) == ("J11", "red", 2)


def test_each_favor_buys_one_more_space():
    s = Scene(at="H9", dice="blue", favor=3)
    assert [s.cost(f"sail blue {to}") for to in ("I8", "J11", "H5", "F5", "H3")] == [0, 0, 1, 2, 3]
    assert not s.can("sail blue K5")


def test_recolouring_and_distance_are_paid_from_one_purse():
    assert Scene(at="H9", dice="pink", favor=2).cost("sail pink>blue H5") == 2
    assert not Scene(at="H9", dice="pink", favor=1).can("sail pink>blue H5")


def test_favor_gained_this_turn_lengthens_the_next_voyage():
    s = Scene(at="H9", dice="blue blue")
    assert not s.can("sail blue F5")
    assert s.play("favor blue").can("sail blue F5")


def test_a_voyage_ends_on_any_other_sea_space_and_nowhere_else():
    assert Scene(at="G10", dice="blue", favor=30).targets("sail") == hexes("sea") - {"G10"}


def test_each_landing_is_offered_once():
    s = Scene(at="G10", dice="blue", favor=30, companions="phoenix pan helena")
    assert len(s.moves("sail")) == len(s.targets("sail")) == 71


@pytest.mark.parametrize(
    ("start", "die", "end", "spaces"),
    [
        pytest.param("E8", "red", "G8", 4, id="islands"),
        pytest.param("G12", "green", "I12", 4, id="a gap between tiles"),
        pytest.param("I7", "red", "K6", 5, id="a hole in a ring"),
        pytest.param("H7", "pink", "H10", 4, id="Zeus"),
        pytest.param("C6", "yellow", "B7", 9, id="the edge of the board"),
    ],
)
def test_a_ship_goes_round(start, die, end, spaces):
    assert Scene(at=start, dice=die, favor=9).cost(f"sail {die} {end}") == spaces - 3


def test_ships_pass_each_other_and_share_spaces():
    s = Scene(3, at="H9", dice="red", yellow={"at": "F9"}, green={"at": "E9"}).play("sail red E9")
    assert (s.red.at, s.green.at) == ("E9", "E9")


def test_a_ship_may_sail_with_each_die():
    s = Scene(at="H9", dice="green blue yellow").play("sail green H6", "sail blue H3", "sail yellow K3")
    assert s.red.at == "K3"
