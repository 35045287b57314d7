"""Offerings and statues: loading, delivering, and taking only what you need."""

import pytest

from tests.delphi.scene import Scene

# H3 lies beside the green city H2 and the offerings at G4 (pink, blue); I3 beside H2 and the blue temple J3.
# I13 lies beside the red city I14; H10 beside the sites at H11 (black, blue, yellow).


def test_loading_needs_an_adjacent_item_of_the_dies_colour():
    assert Scene(at="H3", dice="red blue green").moves("load") == {"load blue G4", "load green H2"}
    assert not Scene(at="H5", dice="red blue green").moves("load")


def test_an_offering_goes_from_its_island_to_its_temple_for_three_favor():
    s = Scene(at="H3", dice="blue blue black").play("load blue G4")
    assert (s.red.offerings_aboard, s.table.offerings["G4"]) == ("blue", ["pink"])
    s.play("sail black I3", "offer blue J3")
    assert (s.red.offerings_aboard, s.red.offering_tiles, s.red.favor) == ("", "yellow white", 3)


def test_an_offering_without_a_tile_of_its_own_takes_the_white_tile():
    s = Scene(at="K6", dice="red", offerings_aboard="red").play("offer red L5")
    assert s.red.offering_tiles == "blue yellow"


@pytest.mark.parametrize(
    "given",
    [
        pytest.param({"at": "I3", "dice": "red", "offerings_aboard": "blue"}, id="wrong die"),
        pytest.param({"at": "I3", "dice": "blue yellow", "offerings_aboard": "yellow"}, id="wrong temple"),
        pytest.param({"at": "H3", "dice": "blue", "offerings_aboard": "blue"}, id="too far"),
        pytest.param({"at": "I3", "dice": "blue", "statues_aboard": "blue"}, id="a statue"),
    ],
)
def test_no_offering_is_made_with(given):
    assert not Scene(**given).moves("offer")


def test_a_temple_serves_every_player():
    s = Scene(at="I3", dice="blue", offerings_aboard="blue", yellow={"offerings_made": "blue", "offering_tiles": ""})
    assert s.can("offer blue J3")


def test_a_statue_goes_from_its_city_to_a_site_for_a_companion():
    s = Scene(at="H3", dice="green").play("load green H2")
    assert (s.red.statues_aboard, s.table.statues["green"]) == ("green", 2)
    s = Scene(at="I13", dice="green", statues_aboard="green").play("raise green J12")
    assert (s.red.statues_aboard, s.red.statue_tiles, s.table.free_sites["J12"]) == ("", 2, ["black", "blue"])
    assert s.moves() == {"recruit hektor", "recruit perseus", "recruit pegasus"}


@pytest.mark.parametrize(
    "given",
    [
        pytest.param({"at": "H10", "dice": "yellow", "statues_aboard": "blue"}, id="wrong die"),
        pytest.param({"at": "H10", "dice": "red", "statues_aboard": "red"}, id="no site of that colour"),
        pytest.param({"at": "I10", "dice": "blue", "statues_aboard": "blue"}, id="too far"),
        pytest.param({"at": "H10", "dice": "blue", "offerings_aboard": "blue"}, id="an offering"),
    ],
)
def test_no_statue_is_raised_with(given):
    assert not Scene(**given).moves("raise")


def test_one_island_takes_statues_of_different_colours():
    s = Scene(at="H10", dice="blue yellow", statues_aboard="blue yellow")
    s.play("raise blue H11", "recruit nereide", "raise yellow H11", "recruit gryphos")
    assert (s.red.statue_tiles, s.table.free_sites["H11"]) == (1, ["black"])


def test_a_city_runs_out_after_three_statues():
    carrier = {"statues_aboard": "red"}
    s = Scene(4, at="I13", dice="red", yellow={"at": "I13"}, green=carrier, blue=carrier)
    s.play("load red I14", "end", "roll red red red")
    assert (s.acting, s.table.statues["red"], s.moves("load")) == ("yellow", 0, set())


def test_statues_and_offerings_share_a_hold_of_two():
    s = Scene(at="H3", dice="pink blue green").play("load blue G4", "load green H2")
    assert not s.moves("load")


def test_a_statue_and_an_offering_may_have_the_same_colour():
    assert Scene(at="I13", dice="red", offerings_aboard="red").can("load red I14")


def test_a_full_hold_cannot_be_emptied_overboard():
    s = Scene(at="H3", dice="green", statues_aboard="red", offerings_aboard="yellow")
    assert {text.split()[0] for text in s.moves()} == {"sail", "advance", "draw", "favor", "look", "end"}


@pytest.mark.parametrize("given", [{"statues_aboard": "red"}, {"statues_raised": "red"}, {"statue_tiles": 0}])
def test_a_statue_is_loaded_only_for_an_open_tile_and_in_a_new_colour(given):
    assert not Scene(at="I13", dice="red", **given).moves("load")


@pytest.mark.parametrize(
    ("tiles", "aboard", "made", "loadable"),
    [
        ("blue yellow white", "", "", "pink blue"),
        ("blue yellow white", "blue", "", "pink"),
        ("blue yellow white", "yellow", "", "pink blue"),
        ("blue yellow white", "red", "", "blue"),
        ("yellow white", "", "blue", "pink"),
        ("blue yellow", "", "red", "blue"),
        ("white", "green", "blue yellow", ""),
        ("", "", "", ""),
    ],
)
def test_every_offering_aboard_has_an_open_tile_of_its_own(tiles, aboard, made, loadable):
    s = Scene(at="H4", dice="pink blue", offering_tiles=tiles, offerings_aboard=aboard, offerings_made=made)
    assert s.table.offerings["G4"] == ["pink", "blue"]
    assert s.moves("load") == {f"load {colour} G4" for colour in loadable.split()}
