"""Setting up: the stock on the board, the Zeus tiles, the ship tiles and each player's start."""

from collections import Counter

import pytest

import mythtable
from tests.delphi.scene import EQUIPMENT, GODS, LETTERS, SEATS, WHEEL, Opening

SHIPS = ["armoured", "devout", "swift", "favored", "pardoned", "thrifty", "outfitted", "roomy"]
PLAIN = ["swift", "thrifty", "roomy", "armoured"]


def tiles(player):
    return player.statue_tiles, player.shrine_tiles, player.monster_tiles, player.offering_tiles


def test_the_default_options():
    defaults = {"players": 2, "rules": "summary", "map": "compact", "ships": "random", "tasks": 12, "max_rounds": None}
    assert mythtable.new_game("delphi", seed=1).options == defaults


@pytest.mark.parametrize(
    "option",
    [{"players": 1}, {"players": 5}, {"tasks": 7}, {"tasks": 13}, {"rules": "house"}, {"max_rounds": 0}],
    ids=str,
)
def test_options_outside_the_rules_are_refused(option):
    with pytest.raises(mythtable.BadOption, match=next(iter(option))):
        mythtable.new_game("delphi", seed=1, **option)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_offerings_and_monsters_are_spread_evenly_with_no_colour_twice_on_an_island(players):
    for seed in range(25):
        position = mythtable.new_game("delphi", players, seed).position()
        board, state = position["setup"]["board"], position["state"]
        sizes = {"offering": players, "lair": 2, "monster": players - 1}
        for stock in (state["offerings"], state["monsters"]):
            assert all(len(set(colours)) == sizes[board[at]] for at, colours in stock.items())
            assert Counter(colour for colours in stock.values() for colour in colours) == dict.fromkeys(WHEEL, players)


def test_temples_offerings_and_monsters_are_placed_at_random():
    positions = [mythtable.new_game("delphi", seed=seed).position() for seed in range(40)]
    temples = [[face for face in p["setup"]["board"].values() if face.startswith("temple")] for p in positions]
    assert all(sorted(found) == sorted(f"temple {colour}" for colour in WHEEL) for found in temples)
    assert len({found[0] for found in temples}) == 6
    for stock in ("offerings", "monsters"):
        assert {colour for p in positions for colour in next(iter(p["state"][stock].values()))} == set(WHEEL)


def test_the_decks_cities_and_clouds_start_full():
    table = Opening().table
    assert (table.oracle_deck, table.injury_deck) == (dict.fromkeys(WHEEL, 5), dict.fromkeys(WHEEL, 7))
    assert table.statues == dict.fromkeys(WHEEL, 3)
    assert Counter(colour for sites in table.free_sites.values() for colour in sites) == dict.fromkeys(WHEEL, 3)
    assert [island["face_up"] for island in table.islands.values()] == [False] * 12


def test_six_of_the_22_equipment_cards_go_on_display():
    s = Opening()
    assert s.odds() == {f"display {card}": 1 / 22 for card in EQUIPMENT}
    s.lay_out().embark("swift", "roomy")
    assert (s.table.display, len(s.table.equipment_deck)) == (EQUIPMENT[:6], 16)


@pytest.mark.parametrize(
    ("monsters", "offerings"),
    [
        ("yellow blue", "pink green"),
        ("yellow red", "blue green"),
        ("yellow black", "blue pink"),
        ("blue red", "yellow green"),
        ("blue black", "yellow pink"),
        ("red black", "yellow blue"),
    ],
)
def test_any_two_of_the_two_sided_tiles_show_a_monster_for_everyone(monsters, offerings):
    s = Opening(3).play(*(f"display {card}" for card in EQUIPMENT[:6]))
    assert len(s.moves()) == 6
    s.play(f"monsters {monsters}")
    for player in (s.red, s.yellow, s.green):
        assert set(player.monster_tiles.split()) == {*monsters.split(), "white"}
        assert set(player.offering_tiles.split()) == {*offerings.split(), "white"}


@pytest.mark.parametrize("rules", ["summary", "rulebook"])
@pytest.mark.parametrize(
    ("tasks", "left"),
    [
        (12, (3, 3, "red black white", "blue yellow white")),
        (11, (2, 3, "red black white", "blue yellow white")),
        (10, (2, 2, "red black white", "blue yellow white")),
        (9, (2, 2, "black white", "blue yellow white")),
        (8, (2, 2, "black white", "blue white")),
    ],
)
def test_fewer_tasks_remove_a_statue_a_shrine_a_monster_and_an_offering_in_that_order(rules, tasks, left):
    shrines = ["remove shrine psi", "remove shrine sigma"] if rules == "summary" else []
    removals = [[], shrines, ["remove monster red"], ["remove offering yellow"]][: 12 - tasks]
    s = Opening(rules=rules, tasks=tasks).lay_out().play(*(text for removal in removals for text in removal))
    s.embark("swift", "roomy")
    assert (tiles(s.red), tiles(s.yellow), s.acting) == (left, left, "red")


def test_chance_picks_a_shrine_tile_for_each_player_and_coloured_tiles_for_all():
    s = Opening(4, tasks=8).lay_out()
    for seat, name in enumerate(SEATS):
        first, *rest = LETTERS[name].split()
        assert s.odds() == {f"remove shrine {letter}": 1 / 3 for letter in (first, *rest)}
        s.play(f"remove shrine {first}")
        assert s.seat(seat).shrine_islands == " ".join(f"{name} {letter}" for letter in rest)
    assert s.odds() == {"remove monster red": 1 / 2, "remove monster black": 1 / 2}
    assert s.play("remove monster red").odds() == {"remove offering blue": 1 / 2, "remove offering yellow": 1 / 2}


def test_under_the_rulebook_a_removed_shrine_tile_leaves_all_three_islands_open():
    s = Opening(rules="rulebook", tasks=10).lay_out()
    assert (s.red.shrine_tiles, s.red.shrine_islands) == (2, "red phi red psi red omega")


def test_the_pardoned_ship_returns_a_tile_on_top_of_those_removed():
    s = Opening(tasks=11).lay_out().embark("pardoned", "swift").play("return statue")
    assert (s.red.statue_tiles, s.yellow.statue_tiles) == (1, 2)


def test_ship_tiles_are_dealt_at_random_and_none_twice():
    s = Opening().lay_out()
    assert s.odds() == {f"ship {ship}": 1 / 8 for ship in SHIPS}
    assert s.play("ship armoured").odds() == {f"ship {ship}": 1 / 7 for ship in SHIPS[1:]}


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_draft_lays_out_one_tile_more_and_starts_with_the_last_player(players):
    offer = SHIPS[: players + 1]
    s = Opening(players, ships="draft").lay_out().play(*(f"ship {ship}" for ship in offer))
    for seat in reversed(range(players)):
        assert (s.who, s.moves()) == (SEATS[seat], {f"draft {ship}" for ship in offer})
        ship = offer.pop()
        assert s.play(f"draft {ship}").seat(seat).ship == ship
    assert (s.table.ships_offered, s.can("roll red red red")) == ([], True)


@pytest.mark.parametrize(("players", "row"), [(2, 3), (3, 2), (4, 1)])
def test_each_player_starts_at_zeus_with_favor_dice_an_injury_and_its_god_raised(players, row):
    s = Opening(players).lay_out().play(*(f"ship {ship}" for ship in PLAIN[:players]))
    for colour in WHEEL[:players]:
        s.play("roll red black pink", f"injury {colour}")  # these rolls give nobody a god step
    assert (s.game.round, s.acting) == (1, "red")
    for seat in range(players):
        player = s.seat(seat)
        assert (player.favor, player.dice, player.injuries, player.cards) == (
            3 + seat,
            "red black pink",
            WHEEL[seat],
            "",
        )
        assert player.gods == dict.fromkeys(GODS, 0) | {GODS[seat]: row}
        assert set(player.shrine_islands.split()) == {SEATS[seat], *LETTERS[SEATS[seat]].split()}
        assert s.game.position()["setup"]["board"][player.at] == "zeus"


def test_the_first_roll_pays_no_laurel():
    s = Opening().play(*(f"display {card}" for card in EQUIPMENT[9:15]), "monsters red black")
    s.embark("outfitted", "swift").play("take red-laurel", "display oars", "oracle red")
    assert (s.red.dice, s.red.favor) == ("red pink yellow", 3)
