"""The rotation is fair by construction: these count seats, and play almost nothing."""

from collections import Counter
from math import factorial

import pytest

from mythtable.tournaments.rotation import seating
from mythtable.tournaments.tournament import Tournament
from tests.tournaments.bots import write_deck


@pytest.mark.parametrize("count", [2, 3, 4, 5])
def test_each_lap_gives_each_bot_each_seat_and_the_laps_take_every_order(count):
    games = [seating(index, count) for index in range(factorial(count))]
    assert len(set(games)) == len(games)
    for start in range(0, len(games), count):
        assert len({pair for bots in games[start : start + count] for pair in enumerate(bots)}) == count * count


@pytest.mark.parametrize(
    ("count", "decks", "cycle"),
    [
        (3, None, 15),
        (5, None, 25),
        (3, "greek,norse,yoruba", 9),
        (4, "Greek,random,RANDOM,greek", 64),
        (3, "own.csv,random,random", 45),
    ],
)
def test_in_each_cycle_every_bot_has_every_deck_in_every_seat_equally(home, count, decks, cycle):
    write_deck(home / "own.csv")
    tournament = Tournament.plan("gods", ["random"] * count, 1, {"decks": decks})
    assert tournament.cycle == cycle
    for start in (0, 7 * cycle):
        met = Counter()
        for index in range(start, start + cycle):
            dealt = [
                one if isinstance(one, str) else one["name"]
                for one in tournament.rotations["decks"].values(index // count, 1)
            ]
            assert len(set(dealt)) == count - (count == 4)
            met.update(zip(dealt, enumerate(seating(index, count)), strict=True))
        for deck in {deck for deck, _ in met}:
            assert len({met[deck, (seat, bot)] for seat in range(count) for bot in range(count)}) == 1


def test_every_deck_meets_every_other_as_either_neighbour():
    rotation = Tournament.plan("gods", ["random"] * 3, 1, {}).rotations["decks"]
    assert len({tuple(rotation.values(lap, 1)) for lap in range(1000)}) == 5 * 4 * 3


def test_the_games_follow_the_rotation():
    tournament = Tournament.plan("gods", ["random"] * 3, 1, {"decks": ["greek", "norse", "yoruba"], "goal": 1})
    outcomes = map(tournament.play, range(1, 10))
    met = Counter((bot, seat, o.traits[seat]["decks"]) for o in outcomes for seat, bot in enumerate(o.bots))
    assert (len(met), set(met.values())) == (27, {1})


def test_decks_of_one_name_are_counted_apart_and_read_only_once(home):
    own = write_deck(home / "greek.csv", like="norse")
    tournament = Tournament.plan("gods", ["random"] * 3, 1, {"decks": [own, "greek", own], "goal": 1})
    (home / "greek.csv").unlink()
    assert sorted(traits["decks"] for traits in tournament.play(1).traits) == ["greek", "greek v2", "greek v2"]
