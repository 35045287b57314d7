"""The eight ship tiles."""

import pytest

from tests.delphi.scene import EQUIPMENT, GODS, SEATS, WHEEL, Opening, Scene


def start(ship, players=2, **options):
    """Red has this ship, and nobody else has one that asks anything."""
    others = [other for other in ("swift", "thrifty", "roomy", "armoured") if other != ship]
    return Opening(players, **options).lay_out().embark(ship, *others[: players - 1])


def test_the_armoured_ship_starts_with_shield_two():
    s = start("armoured")
    assert (s.red.shield, s.yellow.shield) == (2, 0)


@pytest.mark.parametrize(("players", "row"), [(2, 3), (3, 2), (4, 1)])
def test_the_devout_ships_gods_start_on_the_player_count_row_and_the_injury_adds_no_step(players, row):
    s = start("devout", players)
    assert (s.red.gods, s.red.injuries) == (dict.fromkeys(GODS, row), "green")


@pytest.mark.parametrize(("players", "row"), [(2, 3), (3, 2), (4, 1)])
def test_the_devout_ships_gods_return_to_the_player_count_row(players, row):
    assert Scene(players, ship="devout", poseidon=6).play("poseidon B7").red.poseidon == row


def test_the_swift_ship_sails_five_spaces():
    s = Scene(at="H9", ship="swift", dice="blue", favor=1)
    assert (s.cost("sail blue F5"), s.cost("sail blue H3"), s.can("sail blue K5")) == (0, 1, False)


def test_ranges_add_up():
    s = Scene(at="H9", ship="swift", equipment="oars", companions="phoenix", dice="red", favor=1)
    assert (s.cost("sail red K3"), s.cost("sail red L2")) == (0, 1)  # nine spaces, and ten


def test_the_favored_ship_starts_with_one_more_favor():
    assert start("favored").red.favor == 4
    assert Opening().lay_out().embark("swift", "favored").yellow.favor == 5


def test_the_favored_ship_gains_one_more_and_pays_the_same():
    s = Scene(ship="favored", dice="red red").play("favor red")
    assert (s.red.favor, s.cost("advance red>pink")) == (3, 2)


def test_the_pardoned_ship_chooses_among_all_its_tiles():
    tiles = ["statue", "shrine phi", "shrine psi", "shrine omega"]
    tiles += ["offering blue", "offering yellow", "offering white", "monster red", "monster black", "monster white"]
    assert start("pardoned").moves() == {f"return {tile}" for tile in tiles}


def test_under_the_rulebook_the_pardoned_ship_names_no_island():
    s = start("pardoned", rules="rulebook")
    assert s.moves("return shrine") == {"return shrine"}
    s.play("return shrine")
    assert (s.red.shrine_tiles, s.red.shrine_islands) == (2, "red phi red psi red omega")


@pytest.mark.parametrize(
    ("tile", "change"),
    [
        ("statue", {"statue_tiles": 2}),
        ("shrine psi", {"shrine_tiles": 2, "shrine_islands": "red phi red omega"}),
        ("offering blue", {"offering_tiles": "yellow white"}),
        ("offering white", {"offering_tiles": "blue yellow"}),
        ("monster black", {"monster_tiles": "red white"}),
        ("monster white", {"monster_tiles": "red black"}),
    ],
)
def test_the_pardoned_ship_returns_one_tile_without_its_reward(tile, change):
    s = start("pardoned")
    red, yellow = vars(s.red), vars(s.yellow)
    s.play(f"return {tile}")
    assert (vars(s.red), vars(s.yellow), s.acting) == (red | change, yellow, "red")


@pytest.mark.parametrize("seat", [1, 2, 3])
def test_the_pardoned_ship_returns_a_shrine_tile_of_its_own_colour(seat):
    ships = ["swift", "thrifty", "roomy"]
    ships.insert(seat, "pardoned")
    s = Opening(4).lay_out().embark(*ships)
    assert s.who == SEATS[seat]
    s.play("return shrine sigma")
    assert [s.seat(other).shrine_islands.count("sigma") for other in (1, 2, 3)] == [n != seat for n in (1, 2, 3)]


def test_a_returned_tiles_colour_is_free_for_the_white_tile():
    s = Scene(at="K10", dice="red", monster_tiles="black white").play("fight red K11", "battle 9")
    assert s.red.monster_tiles == "black"


def test_the_thrifty_ship_pays_one_less_for_each_recolouring():
    s = Scene(ship="thrifty", dice="red red", favor=4)
    assert s.cost("advance red") == 0
    assert [s.cost(f"advance red>{colour}") for colour in WHEEL[1:]] == [0, 1, 2, 3, 4]
    assert s.play("advance red>black", "advance red>black").red.favor == 4


def test_the_thrifty_ship_pays_in_full_for_distance_and_the_extra_action():
    s = Scene(at="H9", ship="thrifty", dice="blue", favor=4, equipment="water-clock")
    assert (s.cost("sail blue H5"), s.cost("advance extra>red")) == (1, 3)


def test_the_outfitted_ship_starts_with_equipment_and_a_card():
    s = start("outfitted")
    assert s.moves() == {f"take {card}" for card in EQUIPMENT[:6]}
    assert s.game.view(0)._knowledge.question().startswith("Your ship tile gives you an equipment card.")
    s.play("take oars", "display hymn", "oracle pink")
    assert (s.red.equipment, s.red.cards, len(s.table.display), s.acting) == ("oars", "pink", 6, "red")
    assert s.red.monster_tiles == "red black white"


def test_the_outfitted_ship_resolves_a_one_time_card_before_the_first_turn():
    s = Opening().play(*(f"display {card}" for card in EQUIPMENT[-6:]), "monsters red black")
    s.embark("swift", "outfitted").play("take cornucopia", "display oars", "oracle red")
    s.play("step ares", "step ares", "oracle blue")
    assert (s.yellow.favor, s.yellow.cards, s.yellow.ares, s.acting) == (7, "red blue", 4, "red")


def test_the_roomy_ship_recolours_the_shorter_way_round():
    s = Scene(ship="roomy", dice="red", favor=5)
    assert [s.cost(f"advance red>{colour}") for colour in WHEEL[1:]] == [1, 2, 3, 2, 1]


def test_the_roomy_ship_holds_four():
    s = Scene(at="H3", ship="roomy", dice="blue green", statues_aboard="red pink", offerings_aboard="yellow")
    assert s.moves("load") == {"load blue G4", "load green H2"}
    assert not s.play("load blue G4").moves("load")
