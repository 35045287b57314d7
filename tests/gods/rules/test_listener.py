"""A state's listener hears all that happens, as it happens, whether or not a log is kept."""

import pytest

import mythtable
from mythtable.core.luck import Luck

BOUNDS = ("turn-start", "turn-end")


def play(seed, listener, log=None):
    s, luck = mythtable.new_game("gods", players=3 + seed % 3, seed=seed).state.copy(), Luck.from_seed(seed)
    s.listener = listener
    while not s.over:
        s = s.copy()  # as a search does
        s.notes = log
        s.apply(s.draw_lot(luck) if s.is_chance else luck.pick(s.moves()))
    return s


def heard_in(seed):
    heard = []
    play(seed, lambda _, *happening: heard.append(happening))
    return heard


@pytest.mark.parametrize("seed", range(3))
def test_without_a_log_it_hears_what_the_log_would_hold(seed):
    log = []
    play(seed, None, log)
    assert log[-1][0] == "end"
    assert [note for note in heard_in(seed) if note[0] not in BOUNDS] == log


@pytest.mark.parametrize("seed", range(3))
def test_each_turn_starts_and_ends_once_and_before_its_faith_check(seed):
    turn, last = None, None
    for kind, seat, _ in heard_in(seed):
        if kind == "turn-start":
            assert turn is None
            turn = seat
        elif kind == "turn-end":
            assert turn == seat
            turn = None
        elif kind in ("pray", "place", "equip", "cast", "use", "hand-limit"):
            assert turn == seat
        elif kind == "stand":
            assert last == ("turn-end", seat)
        last = (kind, seat)


def test_it_is_given_the_state_as_the_happening_left_it():
    islands = []

    def listener(s, kind, _seat, facts):
        if kind == "roll":
            islands.append((s.island, facts[-1]))

    play(0, listener)
    assert len(islands) > 1
    assert all(found == told for found, told in islands)
