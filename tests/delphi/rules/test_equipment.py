"""The 15 equipment cards with a lasting effect."""

import pytest

from tests.delphi.scene import END, GODS, WHEEL, Scene, hexes, winning

# Each action from two hexes away with sea between, and the card that allows it.
REACH = {
    "fight red K11": ("skiff", {"at": "K9", "dice": "red"}),
    "explore yellow L10": ("skiff", {"at": "K9", "dice": "yellow"}),
    "build yellow L10": ("skiff", {"at": "K9", "dice": "yellow", "face_up": {"L10": "red psi"}}),
    "ares red K11": ("skiff", {"at": "K9", "ares": 6}),
    "load green H2": ("crane", {"at": "H4", "dice": "green"}),
    "raise blue H11": ("crane", {"at": "I10", "dice": "blue", "statues_aboard": "blue"}),
    "hermes pink": ("crane", {"at": "H4", "hermes": 6}),
    "load red J9": ("gangway", {"at": "L9", "dice": "red"}),
    "offer blue J3": ("gangway", {"at": "H3", "dice": "blue", "offerings_aboard": "blue"}),
}
AMULETS = {"pink": "hermes", "green": "artemis", "blue": "poseidon"}


def test_oars_add_one_space_from_the_moment_they_are_taken():
    s = Scene(at="K10", dice="red blue")
    assert not s.can("sail blue G10")
    s.play("fight red K11", "battle 9", "take oars", "display hymn")
    assert (s.can("sail blue G10"), s.can("sail blue K5")) == (True, False)


@pytest.mark.parametrize(
    ("given", "moves"),
    [
        ({"at": "I3", "dice": "blue", "offerings_aboard": "blue"}, ["offer blue J3"]),
        ({"at": "H10", "dice": "blue", "statues_aboard": "blue"}, ["raise blue H11", "recruit nereide"]),
        ({"at": "K10", "dice": "red"}, ["fight red K11", "battle 9", "take oars", "display hymn"]),
    ],
)
def test_the_altar_adds_a_god_step_to_an_offering_a_statue_or_a_monster(given, moves):
    s = Scene(equipment="altar", **given).play(*moves, "step apollo")
    assert (s.red.apollo, s.acting) == (3, "red")


def test_the_altar_adds_nothing_to_a_shrine():
    s = Scene(at="K10", dice="yellow", equipment="altar", face_up={"L10": "red psi"})
    assert s.play("build yellow L10", "step ares").acting == "red"


def test_the_altar_adds_nothing_to_the_monster_that_won_it():
    s = winning("altar")
    assert (s.red.gods, s.acting) == (dict.fromkeys(GODS, 0), "red")


@pytest.mark.parametrize("move", REACH)
def test_skiff_crane_and_gangway_each_reach_for_their_own_actions(move):
    card, given = REACH[move]
    assert [held for held in ("", "skiff", "crane", "gangway") if Scene(equipment=held, **given).can(move)] == [card]


def test_reach_still_serves_adjacent_islands_and_stops_at_two_hexes():
    assert Scene(at="K10", dice="red", equipment="skiff").can("fight red K11")
    assert not Scene(at="K8", dice="red", equipment="skiff").can("fight red K11")


def test_reach_needs_sea_between():
    assert not Scene(at="H6", dice="yellow", equipment="gangway flat-keel").can("load yellow F7")  # a shallow
    assert not Scene(at="D7", dice="black", equipment="skiff").can("explore black C9")  # islands


@pytest.mark.parametrize(("colour", "god"), AMULETS.items())
def test_an_amulet_is_an_action_for_a_favor_a_card_and_a_step(colour, god):
    s = Scene(dice=f"{colour} {colour}", equipment=f"{colour}-amulet")
    s.play(f"amulet {colour}", "oracle red")
    assert (s.red.favor, s.red.cards, s.red.gods) == (1, "red", dict.fromkeys(GODS, 0) | {god: 3})
    assert s.can(f"amulet {colour}")


@pytest.mark.parametrize("colour", AMULETS)
def test_an_amulet_needs_its_own_colour(colour):
    assert Scene(dice="red", favor=5, equipment=f"{colour}-amulet").moves("amulet") == {f"amulet red>{colour}"}


def test_an_amulet_still_pays_with_its_god_on_the_top_row():
    s = Scene(dice="pink", equipment="pink-amulet", hermes=6).play("amulet pink", "oracle red")
    assert (s.red.favor, s.red.cards, s.red.hermes) == (1, "red", 6)


@pytest.mark.parametrize("colour", ["yellow", "red", "black"])
def test_a_laurel_pays_two_favor_once_for_a_roll_with_its_colour(colour):
    def paid_for(roll):
        return Scene(equipment=f"{colour}-laurel").play("end", f"roll {roll}").red.favor

    assert {die: paid_for(f"{die} {die} {die}") for die in WHEEL} == dict.fromkeys(WHEEL, 0) | {colour: 2}
    assert paid_for("red black yellow") == 2


def test_each_laurel_pays_for_itself():
    assert Scene(equipment="red-laurel yellow-laurel").play("end", "roll red pink yellow").red.favor == 4


def test_a_laurel_ignores_a_rivals_roll():
    s = Scene(yellow={"equipment": "red-laurel"}).play("end", "roll red red red")
    assert (s.red.favor, s.yellow.favor) == (0, 0)


@pytest.mark.parametrize("rules", ["summary", "rulebook"])
@pytest.mark.parametrize(
    ("injuries", "recovers"),
    [
        ("red red red", False),
        ("red red red red", True),
        ("red red red pink pink pink blue", False),
        ("red red pink pink blue blue green green", True),
    ],
)
def test_the_salve_puts_off_recovery_to_four_alike_or_eight_in_all(rules, injuries, recovers):
    s = Scene(rules=rules, yellow={"equipment": "salve", "injuries": injuries}).play(*END)
    assert (s.acting != "yellow") == recovers


def test_the_salves_text_fits_the_rule_set():
    summary, rulebook = (Scene(rules=name).game.view(0)._knowledge.glossary() for name in ("summary", "rulebook"))
    assert summary["salve"].endswith("only at 8 injuries, not 6, or at 4 alike.")
    assert rulebook["salve"].endswith("only at 8 injuries, not 6, or at 4 alike, not 3.")


def test_the_flat_keel_crosses_shallows_and_counts_none_of_them():
    # H6, over the shallow G7 to G8, G9, over Zeus to H10, and I11.
    s = Scene(at="H6", dice="pink black", favor=1, equipment="flat-keel")
    assert (s.cost("sail pink H10"), s.cost("sail black I11")) == (0, 1)


def test_the_flat_keel_crosses_two_shallows_in_a_row():
    assert Scene(at="J2", dice="yellow", equipment="flat-keel").can("sail yellow N4")


def test_the_flat_keel_crosses_no_island_and_stays_on_the_board():
    assert not Scene(at="E8", dice="red", equipment="flat-keel").can("sail red G8")
    assert not Scene(at="C6", dice="yellow", equipment="flat-keel").can("sail yellow B7")
    assert Scene(at="C6", dice="red", favor=30, equipment="flat-keel").targets("sail") == hexes("sea") - {"C6"}


@pytest.mark.parametrize(("before", "after"), [(0, 1), (5, 5)])
def test_the_bronze_hull_raises_the_shield(before, after):
    assert winning("bronze-hull", shield=before).red.shield == after


def test_the_bronze_hull_holds_one_more():
    s = Scene(at="H3", dice="blue green", equipment="bronze-hull", statues_aboard="red pink")
    assert not s.play("load blue G4").moves("load")


def test_the_bronze_hull_makes_the_roomy_ships_hold_five():
    cargo = {"statues_aboard": "red pink", "offerings_aboard": "red yellow"}
    s = Scene(at="H3", dice="blue green", ship="roomy", equipment="bronze-hull", **cargo)
    assert not s.play("load blue G4").moves("load")


def test_the_water_clock_sells_an_action_of_any_colour_for_three_favor():
    s = Scene(at="H9", dice="red", favor=4, equipment="water-clock")
    assert [s.cost(f"advance extra>{colour}") for colour in WHEEL] == [3] * 6
    assert (s.cost("draw extra"), s.cost("look extra C9"), s.cost("sail extra>blue H5")) == (3, 3, 4)
    assert s.play("sail extra>blue J11").red.dice == "red"


def test_the_favored_ship_is_not_offered_three_favor_for_three():
    assert Scene(favor=3, equipment="water-clock").can("favor extra")
    s = Scene(favor=3, equipment="water-clock", ship="favored")
    assert (s.can("draw extra"), s.can("favor extra")) == (True, False)
    assert "as much favor as it takes" in s.refusal("favor extra")


def test_the_water_clock_needs_three_favor():
    assert Scene(favor=2, equipment="water-clock").moves() == {"end"}


def test_the_water_clock_works_once_a_turn_and_beside_a_card():
    s = Scene(favor=9, cards="red", equipment="water-clock", injuries="red", shield=1, yellow={"shield": 1})
    s.play("advance extra>blue", "favor card:red")
    assert s.moves() == {"end"}
    assert s.play(*END, *END, "titan 1").can("advance extra>blue")
