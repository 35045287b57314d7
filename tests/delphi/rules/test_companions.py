"""The 18 companions."""

import pytest

from tests.delphi.scene import END, WHEEL, Scene, hexes

HEROES = dict(zip(WHEEL, ["odysseus", "theseus", "aias", "achilles", "bellerophon", "hektor"], strict=True))
DEMIGODS = dict(zip(WHEEL, ["penthesilea", "kirke", "helena", "herakles", "minos", "perseus"], strict=True))
CREATURES = dict(zip(WHEEL, ["phoenix", "cheiron", "pan", "nereide", "gryphos", "pegasus"], strict=True))
# For each colour, a sea space and the building site beside it.
SITES = dict.fromkeys(("red", "black", "pink"), ("F9", "F8")) | dict.fromkeys(("blue", "yellow"), ("H10", "H11"))
SITES["green"] = ("I13", "J12")


def raising(colour, dice="", **given):
    at, site = SITES[colour]
    return Scene(at=at, dice=f"{colour} {dice}", statues_aboard=colour, **given).play(f"raise {colour} {site}")


def after(colour):
    return WHEEL[(WHEEL.index(colour) + 1) % 6]


@pytest.mark.parametrize("colour", WHEEL)
def test_a_statue_earns_one_of_the_three_companions_of_its_colour(colour):
    assert raising(colour).moves() == {f"recruit {kind[colour]}" for kind in (HEROES, DEMIGODS, CREATURES)}


def test_a_companion_joins_one_player_only():
    assert raising("red", yellow={"companions": "phoenix"}).targets("recruit") == {"odysseus", "penthesilea"}
    s = raising("red", players=3, yellow={"companions": "phoenix"}, green={"companions": "penthesilea"})
    assert (s.red.companions, s.red.shield) == ("odysseus", 2)


@pytest.mark.parametrize(("colour", "hero"), HEROES.items())
def test_a_hero_raises_the_shield_and_discards_injuries_of_its_colour_now_and_later(colour, hero):
    other = after(colour)
    s = raising(colour, shield=1, injuries=f"{colour} {colour} {other}").play(f"recruit {hero}")
    assert (s.red.shield, s.red.injuries) == (3, other)
    s.play(*END, *END, "titan 6", f"injury {colour}", f"injury {other}", f"injury {colour}")
    assert (s.red.injuries, s.table.injury_discards[colour]) == (f"{other} {other}", 3)
    assert colour in s.yellow.injuries


def test_a_heros_shield_stops_at_five():
    assert raising("red", shield=4).play("recruit odysseus").red.shield == 5


def test_a_hero_discards_an_injury_from_a_fight():
    s = Scene(at="K10", dice="red", companions="aias").play("fight red K11", "battle 0", "injury pink")
    assert (s.red.injuries, s.acting) == ("", "red")


@pytest.mark.parametrize(("colour", "demigod"), DEMIGODS.items())
def test_a_demigod_draws_a_card_and_makes_its_colour_any_colour(colour, demigod):
    other = after(colour)
    s = raising(colour, dice=f"{colour} {other}").play(f"recruit {demigod}", f"oracle {colour}")
    assert s.red.cards == colour
    for source in (colour, f"card:{colour}"):
        assert s.targets("advance") >= {source, *(f"{source}>{to}" for to in WHEEL if to != colour)}
    assert s.moves(f"advance {other}") == {f"advance {other}"}


def test_a_die_recoloured_to_a_demigods_colour_is_any_colour_too():
    s = Scene(dice="red", favor=5, companions="helena")
    assert [s.cost(f"advance red>{colour}") for colour in WHEEL[1:]] == [1, 2, 2, 2, 2]


def test_a_demigod_opens_every_landing_but_adds_no_range():
    s = Scene(at="H9", dice="pink", companions="helena")
    assert len(s.targets("sail")) == 24
    assert s.can("sail pink>blue J11")


@pytest.mark.parametrize(("colour", "creature"), CREATURES.items())
def test_a_creature_sails_six_spaces_to_any_colour(colour, creature):
    s = raising(colour).play(f"recruit {creature}")
    assert (s.red.companions, s.red.shield, s.red.cards, s.acting) == (creature, 0, "", "red")
    s = Scene(at="H9", dice=f"{colour} {after(colour)}", companions=creature)
    seven_or_more = "E4 G3 I3 K5 C5 C6 B8 B7 J2 K3 L2 M2 N2 N3 N4 N5"
    assert s.targets(f"sail {colour}") == hexes("sea") - set(seven_or_more.split())
    assert s.targets(f"sail {after(colour)}") == Scene(at="H9", dice=after(colour)).targets("sail")


def test_a_creature_helps_only_with_sailing():
    assert Scene(dice="red", companions="phoenix").moves("advance") == {"advance red"}


def test_favor_lengthens_a_creatures_voyage():
    assert Scene(at="H9", dice="red", favor=2, companions="phoenix").cost("sail red J2") == 2


def test_a_die_recoloured_to_a_creatures_colour_gets_its_help():
    assert Scene(at="H9", dice="green", favor=1, companions="phoenix").cost("sail green>red H3") == 1


def test_only_the_cheaper_of_two_ways_is_offered():
    s = Scene(at="H9", dice="blue", favor=9, companions="pegasus")
    assert {text for text in s.moves("sail") if text.split()[-1] in ("H5", "H3", "H8", "G9")} == {
        "sail blue H5",  # 1 for the fourth space, against 2 for green
        "sail blue>green H3",  # 2 for green, against 3 for six spaces
        "sail blue>yellow H8",  # 1 for yellow, against 2 for green
        "sail blue>green G9",  # 2 for green, against 3 for red
    }


def test_apollo_may_name_a_creatures_colour():
    s = Scene(at="H9", dice="black", apollo=6, companions="phoenix").play("apollo", "oracle blue")
    assert s.cost("sail black>red H3") == 0


def test_a_demigod_may_name_a_creatures_colour():
    assert Scene(at="H9", dice="black", companions="phoenix kirke").cost("sail black>red H3") == 0


def test_the_extra_action_may_name_a_creatures_colour():
    assert Scene(at="H9", favor=3, equipment="water-clock", companions="pan").cost("sail extra>pink H3") == 3
