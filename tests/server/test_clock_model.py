"""The clock's arithmetic, at given times."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from mythtable.server.model import clocks
from mythtable.server.model.table import Clock, Seat, Stage, Table
from mythtable.server.refusals import Conflict

ADA, BO, BOT = range(3)


def at(seconds):
    return datetime(2030, 1, 1, tzinfo=UTC) + timedelta(seconds=seconds)


def begun(start=100, add=10, cap=150):
    seats = Seat("human"), Seat("friend"), Seat("novice")
    table = Table("", "delphi", "", seats, {}, {}, 0, at(0), at(0), Stage.PLAYING, clock=Clock(start, add, cap))
    return clocks.start(replace(table, to_move=ADA), at(0))


def moved(table, to, seconds, timed=clocks.after_move):
    return timed(table, replace(table, to_move=to, version=table.version + 1), at(seconds))


def undone(table, to, seconds):
    return moved(table, to, seconds, clocks.after_undo)


def back(table, number, seconds):
    new = table.with_seat(number, replace(table.seats[number], stand_in=None))
    return clocks.come_back(table, new, number, at(seconds))


def left(table, seconds):
    return [clocks.time_left(table, number, at(seconds)) for number in range(3)]


def test_only_the_clock_of_the_person_who_decides_runs():
    table = begun()
    assert (left(table, 30), left(table, 500), table.deadline) == ([70, 100, None], [0, 100, None], at(100))
    table = moved(table, BOT, 30)
    assert (left(table, 500), table.deadline, table.warning) == ([70, 100, None], None, None)


def test_time_is_added_for_each_turn_and_not_for_each_move():
    table = moved(moved(begun(), ADA, 5), ADA, 20)
    assert left(table, 20) == [80, 100, None]
    table = moved(moved(table, BO, 30), BO, 31)
    assert left(table, 35) == [70, 105, None]
    assert left(moved(moved(table, BOT, 35), ADA, 99), 99) == [80, 105, None]


def test_time_grows_only_to_the_cap():
    table = begun()
    for turn in range(1, 21):
        table = moved(table, turn % 2, 0)
    assert left(table, 0) == [150, 150, None]


def test_undoing_gains_nobody_time():
    table = begun()
    for second in range(0, 50, 10):
        table = undone(moved(table, BO, second + 1), ADA, second + 10)
    assert left(table, 50) == [50, 110, None]
    assert left(moved(moved(table, BO, 50), ADA, 50), 50) == [60, 110, None]


def test_an_undo_that_its_maker_has_no_time_for_is_refused():
    with pytest.raises(Conflict, match="too late"):
        undone(moved(begun(), BO, 90), ADA, 101)


def test_a_warning_comes_once_and_before_the_deadline():
    table = begun()
    assert (clocks.meet(table, at(74)), table.time_is_short) == (table, False)
    warned = clocks.meet(table, at(75))
    assert (warned.time_is_short, warned.deadline, clocks.meet(warned, at(99))) == (True, at(100), warned)
    assert moved(warned, ADA, 80).time_is_short
    assert not moved(warned, BO, 80).time_is_short
    week = begun(*[7 * 86_400] * 3)
    assert week.deadline - week.warning == timedelta(hours=12)


def test_a_bot_stands_in_at_the_deadline_and_the_person_comes_back_with_some_time():
    table = clocks.meet(begun(), at(103))
    assert (table.seats[ADA].stand_in, table.seats[ADA].timeouts, table.deadline) == ("adept", 1, None)
    assert [seat.forfeited for seat in table.seats] == [True, False, False]
    table = moved(moved(moved(table, BO, 104), ADA, 105), BO, 106)
    assert left(table, 106) == [0, 119, None]
    table = back(table, ADA, 110)
    assert (left(table, 120), table.seats[ADA].forfeited) == ([50, 105, None], False)


def test_one_decision_cannot_hold_up_the_table_for_ever():
    table = back(clocks.meet(begun(), at(100)), ADA, 101)
    assert table.deadline == at(151)
    table = clocks.meet(table, at(151))
    with pytest.raises(Conflict, match="already come back"):
        back(table, ADA, 152)
    assert back(moved(table, ADA, 153), ADA, 154).deadline == at(204)


def test_a_stand_in_of_ones_own_choice_neither_costs_nor_gains_time():
    table = begun()
    table = clocks.follow(table, table.with_seat(ADA, replace(table.seats[ADA], stand_in="novice")), at(95))
    assert left(back(table, ADA, 500), 501) == [4, 100, None]


def test_the_clocks_stop_with_the_game():
    table = begun()
    ended = clocks.after_move(table, replace(table, stage=Stage.OVER, to_move=None), at(40))
    assert (left(ended, 900), ended.deadline) == ([60, 100, None], None)
