"""The seven equipment cards that resolve when taken. Red wins each from the Cyclops."""

import pytest

from tests.delphi.scene import GODS, LETTERS, OFFERINGS, hexes, winning

WARM, COOL = ("red", "green", "yellow"), ("pink", "blue", "black")
CITIES = {"red": "I14", "green": "H2", "yellow": "N1", "pink": "N10", "blue": "C12", "black": "B5"}


def all_face_up_but(*clouds):
    tiles = [f"{owner} {letter}" for owner, letters in LETTERS.items() for letter in letters.split()]
    return dict(zip(sorted(hexes("cloud") - set(clouds)), tiles, strict=False))


@pytest.mark.parametrize("god", ["poseidon", "hermes", "artemis", "aphrodite"])
def test_the_hymn_lifts_one_of_four_gods_to_the_top_row(god):
    s = winning("hymn")
    assert s.moves() == {"exalt poseidon", "exalt hermes", "exalt artemis", "exalt aphrodite"}
    s.play(f"exalt {god}")
    assert s.red.gods == dict.fromkeys(GODS, 0) | {god: 6}
    assert s.can(f"trade {god}")


def test_the_hymn_passes_over_gods_already_on_top():
    assert winning("hymn", poseidon=6, hermes=6).targets("exalt") == {"artemis", "aphrodite"}
    s = winning("hymn", poseidon=6, hermes=6, artemis=6, aphrodite=6)
    assert (s.red.ares, s.red.apollo, s.acting) == (0, 0, "red")


def test_the_sea_chart_looks_at_two_islands_and_explores_one():
    s = winning("sea-chart", face_down={"C9": "green psi", "O5": "red phi"}).play("peek C9", "peek O5")
    assert s.game.view(0).to_dict()["islands"]["O5"]["tile"] == "red phi"
    assert s.moves() == {"uncover C9", "uncover O5"}
    s.play("uncover C9")
    assert (s.red.favor, s.red.looked, s.table.islands["O5"]["face_up"], s.acting) == (4, "O5", False, "red")
    assert s.game.view(1).to_dict()["islands"]["O5"]["tile"] is None


def test_the_sea_chart_may_pick_an_island_already_seen_and_build_there():
    s = winning("sea-chart", face_down={"O5": "red phi"}, looked="O5")
    s.play("peek O5", "peek C9", "island blue phi", "uncover O5", "step ares")
    assert (s.red.shrine_tiles, s.red.cards, s.acting) == (2, "", "red")


def test_the_sea_chart_works_with_two_face_down_islands_and_not_with_one():
    assert winning("sea-chart", face_up=all_face_up_but("C9", "O5")).acting is None
    s = winning("sea-chart", face_up=all_face_up_but("C9"))
    assert (s.table.islands["C9"]["face_up"], s.red.looked, s.acting) == (False, "", "red")


@pytest.mark.parametrize(("card", "colours"), [("warm-marble", WARM), ("cool-marble", COOL)])
def test_a_marble_loads_a_statue_of_its_colours_from_afar(card, colours):
    s = winning(card)
    assert s.moves() == {"pass", *(f"stow {colour} {CITIES[colour]}" for colour in colours)}
    s.play(f"stow {colours[0]} {CITIES[colours[0]]}")
    assert (s.red.statues_aboard, s.table.statues[colours[0]], s.acting) == (colours[0], 2, "red")


@pytest.mark.parametrize(("card", "colours"), [("warm-amphora", WARM), ("cool-amphora", COOL)])
def test_an_amphora_loads_an_offering_of_its_colours_from_any_island(card, colours):
    s = winning(card)
    loads = [(colour, island) for island, stock in OFFERINGS.items() for colour in colours if colour in stock]
    assert s.moves() == {"pass", *(f"stow {colour} {island}" for colour, island in loads)}
    colour, island = loads[-1]
    s.play(f"stow {colour} {island}")
    assert (s.red.offerings_aboard, colour in s.table.offerings[island], s.acting) == (colour, False, "red")


@pytest.mark.parametrize("card", ["warm-marble", "cool-marble", "warm-amphora", "cool-amphora"])
def test_a_one_time_load_may_be_declined_and_is_lost_with_a_full_hold(card):
    s = winning(card).play("pass")
    assert (s.red.statues_aboard, s.red.offerings_aboard, s.moves()) == ("", "", {"end"})
    assert winning(card, statues_aboard="red", offerings_aboard="yellow").moves() == {"end"}


def test_the_cornucopia_gives_three_favor_a_card_and_two_steps():
    s = winning("cornucopia").play("oracle pink", "step ares", "step hermes")
    assert (s.red.favor, s.red.cards, s.red.ares, s.red.hermes, s.acting) == (3, "pink", 3, 3, "red")
