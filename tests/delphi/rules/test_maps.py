"""The printed tiles, and both ways to assemble them. The geometry here owes nothing to the engine's."""

from collections import Counter
from functools import cache
from itertools import combinations, pairwise
from math import atan2, degrees, dist, sqrt
from statistics import mean

import pytest

import mythtable
from mythtable.delphi.rules.geography.tiles import TILES
from tests.delphi.scene import WHEEL

SEEDS = range(20)
both_maps = pytest.mark.parametrize("mode", ["compact", "open"])
PRINTED = [face for tiles in TILES.values() for tile in tiles for face in tile.values()]


@cache
def board(mode, seed):
    """Each hex's face, by axial coordinates. A temple's colour is dealt, not printed, so it is left out."""
    faces = {}
    for label, face in mythtable.new_game("delphi", seed=seed, map=mode).position()["setup"]["board"].items():
        row = ord(label[0]) - ord("A")
        faces[int(label[1:]) - row // 2, row] = "temple" if face.startswith("temple") else face
    return faces


def find(faces, kind):
    return {place for place, face in faces.items() if face.startswith(kind)}


def around(place):
    q, r = place
    return {(q + 1, r), (q - 1, r), (q, r + 1), (q, r - 1), (q + 1, r - 1), (q - 1, r + 1)}


def connected_to(start, places):
    reached = frontier = {start}
    while frontier:
        frontier = {near for place in frontier for near in around(place) if near in places} - reached
        reached = reached | frontier
    return reached


def centre(places):
    return mean(q + r / 2 for q, r in places), mean(r * sqrt(3) / 2 for _, r in places)


def placements(tile, faces, sides=(False, True)):
    """Each set of hexes on which this tile could be lying."""
    found = []
    for flipped in sides:
        shape = {((r, q) if flipped else (q, r)): face for (q, r), face in tile.items()}
        for _ in range(6):
            shape = {(-r, q + r): face for (q, r), face in shape.items()}
            (q0, r0), anchor = next(iter(shape.items()))
            for q1, r1 in find(faces, anchor):
                laid = {(q + q1 - q0, r + r1 - r0): face for (q, r), face in shape.items()}
                if laid.items() <= faces.items():
                    found.append(set(laid))
    return found


def test_there_are_twelve_board_tiles_and_six_cities():
    sizes = Counter(len(tile) for tiles in TILES.values() for tile in tiles)
    assert sizes == {7: 6, 9: 3, 11: 3, 3: 6}


def test_the_tiles_totals():
    sixes = dict.fromkeys(("monster", "offering", "temple", "sites", "city"), 6)
    kinds = Counter(face.split()[0] for face in PRINTED)
    assert kinds == {"sea": 72, "cloud": 12, "lair": 3, "shallow": 2, "zeus": 1, **sixes}


@pytest.mark.parametrize(("kind", "each"), [("sea", 12), ("cloud", 2), ("sites", 3), ("city", 1)])
def test_the_colours_are_printed_evenly(kind, each):
    colours = [colour for face in PRINTED if face.startswith(kind) for colour in face.split()[1:]]
    assert Counter(colours) == dict.fromkeys(WHEEL, each)


@both_maps
def test_a_map_is_made_of_the_eighteen_tiles(mode):
    sides = (False,) if mode == "compact" else (False, True)
    for seed in SEEDS[:6]:
        faces = board(mode, seed)
        assert (Counter(faces.values()) - Counter(PRINTED)).keys() <= {"shallow"}
        assert not Counter(PRINTED) - Counter(faces.values())
        assert all(placements(tile, faces, sides) for tiles in TILES.values() for tile in tiles)


def test_an_open_map_uses_both_sides_of_a_tile():
    assert {bool(placements(TILES["eleven"][0], board("open", seed), [False])) for seed in SEEDS} == {True, False}


@both_maps
def test_all_sea_is_connected_and_every_island_touches_it(mode):
    for seed in SEEDS:
        faces = board(mode, seed)
        sea = find(faces, "sea")
        assert connected_to(min(sea), sea) == sea
        assert all(around(place) & sea for place in faces.keys() - sea - find(faces, "shallow"))


@both_maps
def test_zeus_has_sea_of_every_colour_round_him(mode):
    for seed in SEEDS:
        faces = board(mode, seed)
        (zeus,) = find(faces, "zeus")
        assert {faces[place] for place in around(zeus)} == {f"sea {colour}" for colour in WHEEL}


@both_maps
def test_the_rings_lie_together_in_the_middle(mode):
    for seed in SEEDS:
        faces = board(mode, seed)
        rings = [placements(ring, faces)[0] for ring in TILES["ring"]]
        assert all(any(around(place) & one for place in other) for one, other in combinations(rings, 2))
        assert dist(centre(set().union(*rings)), centre(faces)) < 2


@both_maps
def test_every_enclosed_gap_is_a_shallow_and_nothing_outside_is(mode):
    for seed in SEEDS:
        faces = board(mode, seed)
        empty = {(q, r) for q in range(-15, 25) for r in range(-1, 25)} - (faces.keys() - find(faces, "shallow"))
        assert empty - connected_to((-15, -1), empty) == find(faces, "shallow")


@both_maps
def test_the_cities_are_spread_round_the_rim(mode):
    for seed in SEEDS:
        faces = board(mode, seed)
        x, y = centre(faces)
        cities = [centre([place]) for place in find(faces, "city")]
        bearings = sorted(degrees(atan2(city_y - y, city_x - x)) for city_x, city_y in cities)
        assert all(25 < b - a < 100 for a, b in pairwise([*bearings, bearings[0] + 360])), seed
        for tile in TILES["city"]:
            assert any(around(place) - faces.keys() for laid in placements(tile, faces) for place in laid), seed


def test_an_open_map_is_an_archipelago_not_a_snake():
    for seed in SEEDS:
        faces = board("open", seed)
        middle = centre(faces)
        assert max(dist(centre([place]), middle) for place in faces) < 10  # a full disc of this size has radius 6


def test_compact_maps_share_one_outline_and_open_maps_do_not():
    assert len({frozenset(board("compact", seed)) for seed in SEEDS}) == 1
    assert len({frozenset(board("compact", seed).items()) for seed in SEEDS}) == len(SEEDS)
    assert len({frozenset(board("open", seed)) for seed in SEEDS}) == len(SEEDS)
