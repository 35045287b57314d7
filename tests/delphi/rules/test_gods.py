"""The six gods."""

import pytest

from tests.delphi.scene import END, GODS, WHEEL, Scene, hexes

# F11 lies beside the lair E12 (red, black), and I13 beside the red city.
POWERS = {
    "aphrodite": ({"injuries": "red"}, ["aphrodite"]),
    "ares": ({"at": "F11"}, ["ares red E12", "take oars", "display hymn"]),
    "hermes": ({"at": "I13"}, ["hermes blue"]),
    "poseidon": ({}, ["poseidon B7"]),
    "apollo": ({}, ["apollo", "oracle red"]),
    "artemis": ({}, ["artemis C9", "island green psi"]),
}


@pytest.mark.parametrize("god", GODS)
def test_a_power_needs_no_die_and_sends_the_god_to_the_clouds(god):
    place, moves = POWERS[god]
    s = Scene(dice="red pink", **place, **{god: 6}).play(*moves)
    assert (s.red.gods[god], s.red.dice, s.acting) == (0, "red pink", "red")


@pytest.mark.parametrize("god", GODS)
def test_a_god_below_the_top_row_does_nothing(god):
    assert Scene(**POWERS[god][0], **{god: 5}).moves() == {"end"}


@pytest.mark.parametrize("god", GODS)
def test_any_god_may_give_a_card_instead(god):
    s = Scene(dice="red", injuries="red", **{god: 6}).play(f"trade {god}", "oracle blue")
    assert (s.red.cards, s.red.gods[god], s.red.injuries) == ("blue", 0, "red")
    assert s.moves("advance red") == {"advance red"}


def test_no_god_is_traded_for_a_card_that_is_not_there():
    assert not Scene(ares=6, yellow={"cards": " ".join(WHEEL * 5)}).moves("trade")


def test_a_god_may_be_used_in_the_turn_it_arrives_and_beside_others():
    s = Scene(dice="blue", poseidon=5, hermes=6).play("advance blue", "poseidon I13", "hermes pink")
    assert s.red.statues_aboard == "pink"


def test_an_unused_god_waits_on_the_top_row():
    s = Scene(poseidon=6, injuries="red", shield=1, yellow={"shield": 1}).play(*END)
    assert not s.moves("poseidon")
    assert s.play(*END, "titan 1").can("poseidon B7")


def test_poseidon_reaches_every_other_sea_space():
    s = Scene(at="K10", poseidon=6)
    assert s.targets("poseidon") == hexes("sea") - {"K10"}
    assert s.play("poseidon N5").red.at == "N5"


def test_artemis_explores_any_face_down_island_from_where_the_ship_is():
    s = Scene(artemis=6, face_up={"E7": "blue phi"}, face_down={"O5": "green psi"}, looked="O5")
    assert s.targets("artemis") == hexes("cloud") - {"E7"}
    s.play("artemis O5")
    assert (s.red.favor, s.red.at, s.table.islands["O5"]["face_up"]) == (4, "H9", True)


def test_artemis_builds_on_your_own_island():
    s = Scene(artemis=6).play("artemis O5", "island red omega", "step ares")
    assert (s.red.shrine_tiles, s.table.islands["O5"]["shrine"]) == (2, True)


def test_ares_defeats_an_adjacent_monster_without_a_roll():
    s = Scene(at="F11", ares=6)
    assert s.moves("ares") == {"ares red E12", "ares black E12"}
    s.play("ares black E12", "take oars")
    assert (s.red.monster_tiles, s.red.equipment, s.table.monsters["E12"]) == ("red white", "oars", ["red"])


def test_ares_needs_a_monster_that_is_near_and_completes_a_tile():
    assert not Scene(at="G11", ares=6).moves("ares")
    assert Scene(at="F11", ares=6, monster_tiles="black").moves("ares") == {"ares black E12"}


def test_apollo_draws_a_card_and_makes_dice_and_one_card_any_colour():
    s = Scene(dice="red red red", cards="green", apollo=6).play("apollo", "oracle blue")
    s.play("advance red>green", "sail red>pink K10", "load card:blue>black J9", "advance red>yellow")
    assert (s.red.favor, s.red.cards, s.red.offerings_aboard) == (0, "green", "black")
    assert s.moves() == {"end"}


def test_apollo_grants_no_second_card():
    s = Scene(cards="green", apollo=6).play("favor card:green", "apollo", "oracle blue")
    assert s.moves() == {"end"}


def test_apollo_does_not_pay_for_distance():
    s = Scene(dice="red", favor=2, apollo=6).play("apollo", "oracle blue")
    assert s.cost("sail red>blue F5") == 2


def test_apollo_lasts_one_turn():
    s = Scene(apollo=6, injuries="red", shield=1, yellow={"shield": 1}).play("apollo", "oracle blue", *END)
    assert s.moves("advance red") == {"advance red"}
    assert s.play(*END, "titan 1").moves("advance red") == {"advance red"}


def test_aphrodite_discards_every_injury():
    s = Scene(injuries="red red blue green", aphrodite=6).play("aphrodite")
    assert (s.red.injuries, s.yellow.injuries, sum(s.table.injury_discards.values())) == ("", "green", 4)


def test_aphrodite_is_not_offered_to_the_uninjured():
    assert Scene(aphrodite=6).moves() == {"trade aphrodite", "end"}


def test_hermes_loads_from_any_city_while_beside_one():
    s = Scene(at="I13", hermes=6)
    assert s.targets("hermes") == set(WHEEL)
    s.play("hermes yellow")
    assert (s.red.statues_aboard, s.table.statues["yellow"], s.table.statues["red"]) == ("yellow", 2, 3)


def test_hermes_needs_a_city_and_room():
    assert not Scene(at="I12", hermes=6).moves("hermes")
    assert not Scene(at="I13", hermes=6, offerings_aboard="blue yellow").moves("hermes")


def test_hermes_works_beside_an_empty_city_but_takes_nothing_from_it():
    carrier = {"statues_aboard": "red"}
    s = Scene(4, at="I13", hermes=6, yellow=carrier, green=carrier, blue=carrier)
    assert s.targets("hermes") == set(WHEEL) - {"red"}
