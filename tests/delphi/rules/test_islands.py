"""Exploring, the letters and shrines. K10 lies beside the cloud L10, whose border is yellow."""

import pytest

from tests.delphi.scene import GODS, LETTERS, Scene

RIVAL_TILES = [f"{owner} {letter}" for owner in ("yellow", "green", "blue") for letter in LETTERS[owner].split()]


def explore(tile, **given):
    return Scene(at="K10", dice="yellow yellow", **given).play("explore yellow L10", f"island {tile}")


def test_exploring_needs_an_adjacent_cloud_with_the_dies_colour_on_its_border():
    assert Scene(at="K10", dice="red yellow").moves("explore") == {"explore yellow L10"}
    assert not Scene(at="K9", dice="yellow").moves("explore")


@pytest.mark.parametrize("players", [2, 3, 4])
def test_all_twelve_island_tiles_are_in_play(players):
    s = Scene(players, at="K10", dice="yellow").play("explore yellow L10")
    assert s.odds() == {f"island {tile}": 1 / 12 for tile in ["red phi", "red psi", "red omega", *RIVAL_TILES]}


def test_a_tile_lies_on_one_cloud_only():
    s = Scene(at="K10", dice="yellow", face_up={"C9": "red phi"}, face_down={"E7": "red psi", "F3": "red omega"})
    assert s.play("explore yellow L10").targets("island red") == set()
    assert len(s.moves()) == 9


def test_an_island_is_explored_once():
    s = explore("blue sigma").play("step ares", "step ares", "step ares")
    assert s.table.islands["L10"] == {"tile": "blue sigma", "face_up": True, "shrine": False}
    assert not s.moves("explore") | s.moves("build")


@pytest.mark.parametrize("owner", ["yellow", "green"])
def test_psi_gives_four_favor(owner):
    s = explore(f"{owner} psi")
    assert (s.red.favor, s.yellow.favor, s.acting) == (4, 0, "red")


@pytest.mark.parametrize("owner", ["green", "blue"])
def test_phi_gives_two_cards(owner):
    s = explore(f"{owner} phi").play("oracle red", "oracle blue")
    assert (s.red.cards, s.acting) == ("red blue", "red")


@pytest.mark.parametrize("owner", ["yellow", "green", "blue"])
def test_sigma_gives_three_god_steps_split_at_will(owner):
    s = explore(f"{owner} sigma").play("step ares", "step hermes", "step ares")
    assert (s.red.ares, s.red.hermes, s.acting) == (4, 3, "red")


def test_steps_cannot_be_declined_and_are_lost_when_every_god_is_on_top():
    assert explore("green sigma").moves() == {f"step {god}" for god in GODS}
    s = explore("green sigma", **dict.fromkeys(GODS, 6) | {"apollo": 5})
    assert (s.red.gods, s.acting) == (dict.fromkeys(GODS, 6), "red")


@pytest.mark.parametrize("owner", ["yellow", "blue"])
def test_omega_heals_one_colour_and_raises_the_shield(owner):
    s = explore(f"{owner} omega", injuries="red pink pink")
    assert s.moves() == {"cure red", "cure pink"}
    s.play("cure pink")
    assert (s.red.injuries, s.red.shield, s.acting) == ("red", 1, "red")


@pytest.mark.parametrize(("before", "after"), [(0, 1), (4, 5), (5, 5)])
def test_omega_raises_the_shield_without_injuries_too_and_up_to_five(before, after):
    s = explore("blue omega", shield=before)
    assert (s.red.shield, s.acting) == (after, "red")


@pytest.mark.parametrize("letter", ["phi", "psi", "omega"])
def test_your_own_island_gets_a_shrine_and_a_god_step_instead_of_its_letter(letter):
    s = explore(f"red {letter}").play("step apollo")
    assert (s.table.islands["L10"]["shrine"], s.red.shrine_tiles, s.red.apollo, s.acting) == (True, 2, 3, "red")
    assert (s.red.favor, s.red.cards, s.red.shield, s.red.dice) == (0, "", 0, "yellow")
    assert not s.moves("build")


@pytest.mark.parametrize("owner", ["yellow", "green", "blue"])
def test_each_seat_builds_on_the_islands_of_its_own_colour(owner):
    s = Scene(4, turn=owner, **{owner: {"at": "K10"}})
    s.play("explore yellow L10", f"island {owner} sigma", "step ares")
    assert (getattr(s, owner).shrine_tiles, s.acting) == (2, owner)


def test_building_goes_by_the_border_colour_and_earns_a_god_step():
    s = Scene(at="K10", dice="red yellow", face_up={"L10": "red psi"})
    assert s.moves("build") == {"build yellow L10"}
    s.play("build yellow L10", "step hermes")
    assert (s.red.shrine_islands, s.red.hermes, s.red.favor) == ("red phi red omega", 3, 0)


@pytest.mark.parametrize(
    "given",
    [
        pytest.param({"at": "K9", "face_up": {"L10": "red psi"}}, id="too far"),
        pytest.param({"at": "K10", "face_up": {"L10": "yellow psi"}}, id="a rival's"),
        pytest.param({"at": "K10", "face_down": {"L10": "red psi"}, "looked": "L10"}, id="face down"),
        pytest.param({"at": "K10", "face_up": {"L10": "red psi"}, "shrine_islands": "phi omega"}, id="no tile"),
    ],
)
def test_no_shrine_is_built_on_an_island_that_is(given):
    assert not Scene(dice="yellow", **given).moves("build")


def test_under_the_rulebook_any_own_islands_serve_until_the_tiles_run_out():
    own = {"K4": "red psi", "L4": "red omega"}
    s = Scene(rules="rulebook", at="K5", dice="pink blue", shrine_tiles=1, face_up=own)
    assert s.targets("build") == {"K4", "L4"}
    s.play("build pink L4", "step ares")
    assert (s.red.shrine_tiles, s.moves("build")) == (0, set())


def test_under_the_rulebook_one_island_still_takes_one_shrine():
    s = explore("red psi", rules="rulebook", shrine_tiles=2).play("step ares")
    assert (s.red.shrine_tiles, s.moves("build")) == (1, set())
