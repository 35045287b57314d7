"""How the players' clocks run. Each function is told the time, and returns the changed table or refuses.

Only the clock of the person who decides runs, and then the table's `deadline` says how much is left on it. A turn is
all that one seat decides before the game passes to another.
"""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Final

from mythtable.core.messages import tr
from mythtable.server.model.table import STAND_IN, Stage, Table
from mythtable.server.refusals import Conflict

_WARNING_SHARE: Final = 0.25  # of the time with which a turn began
_EARLIEST_WARNING: Final = timedelta(hours=12)


def running_for(table: Table) -> int | None:
    """The seat whose clock runs."""
    if table.clock is None or table.stage != Stage.PLAYING or table.bot_to_move:
        return None
    return table.to_move


def time_left(table: Table, number: int, at: datetime) -> float | None:
    """In seconds. A bot's seat has no clock."""
    seat = table.seats[number]
    if table.clock is None or seat.is_bot:
        return None
    reserve = table.clock.start if seat.reserve is None else seat.reserve
    if table.deadline is None or number != table.to_move:
        return reserve
    return min(reserve, max(0.0, (table.deadline - at).total_seconds()))


def start(table: Table, at: datetime) -> Table:
    if table.clock is None:
        return table
    seats = tuple(seat if seat.is_bot else seat.but(reserve=table.clock.start) for seat in table.seats)
    return _run(table.but(seats=seats), at)


def follow(old: Table, new: Table, at: datetime) -> Table:
    """After a change that is no move: one that seats a bot, or ends the game."""
    return new if running_for(old) == running_for(new) else _run(_stop(old, new, at), at)


def after_move(old: Table, new: Table, at: datetime, by_order: Sequence[int] = ()) -> Table:
    """The seats that then moved `by_order` gain what they would have by answering at once, so orders cost no time."""
    if new.clock is not None:
        for number in by_order:
            old = _pass_on(old, new.but(stage=Stage.PLAYING, to_move=number), at)
            new = old.but(stage=new.stage, to_move=new.to_move)
    return _pass_on(old, new, at)


def _pass_on(old: Table, new: Table, at: datetime) -> Table:
    """Whoever the game passes to gains time, unless they have not moved since they last did."""
    if new.clock is None or old.to_move is None or new.to_move == old.to_move:
        return new
    new = _stop(old, new, at)
    new = new.with_seat(old.to_move, new.seats[old.to_move].but(topped_up=False))
    if (number := running_for(new)) is not None and not (seat := new.seats[number]).topped_up:
        assert new.clock
        reserve = min(new.clock.cap, (seat.reserve or 0) + new.clock.add)
        new = new.with_seat(number, seat.but(reserve=reserve, topped_up=True))
    return _run(new, at)


def after_undo(old: Table, new: Table, at: datetime) -> Table:
    """The time since the move is its maker's, or they could think on a rival's clock."""
    if new.clock is None or new.to_move is None or new.to_move == old.to_move:
        return new
    seat, since = new.seats[new.to_move], 0.0
    if (rival := running_for(old)) is not None:
        since = (old.seats[rival].reserve or 0) - (time_left(old, rival, at) or 0)
    reserve = (seat.reserve or 0) - since
    if reserve <= 0:
        raise Conflict(tr("It is too late to take that back: the time since your move is more than you have left."))
    return _run(new.with_seat(new.to_move, seat.but(reserve=reserve)), at)


def meet(table: Table, at: datetime) -> Table:
    """The table once its warning or its deadline has come. At the deadline a bot stands in."""
    if table.deadline is not None and table.deadline <= at and table.to_move is not None:
        seat = table.seats[table.to_move]
        seat = seat.but(stand_in=STAND_IN, stand_in_imposed=False, timeouts=seat.timeouts + 1)
        return follow(table, table.with_seat(table.to_move, seat), at)
    return table.but(warning=None) if table.warning is not None and table.warning <= at else table


def come_back(old: Table, new: Table, number: int, at: datetime) -> Table:
    """After a person has taken their seat back. One whose time ran out is given some to go on with."""
    if new.clock is None:
        return new
    seat = new.seats[number]
    if new.to_move == number:
        if seat.came_back == new.version:  # or one decision could hold up the table for ever
            raise Conflict(tr("You have already come back once for this decision, so the bot makes it."))
        seat = seat.but(came_back=new.version)
    reserve = seat.reserve or min(new.clock.cap, max(new.clock.add, new.clock.start / 2))
    return follow(old, new.with_seat(number, seat.but(reserve=reserve)), at)


def _stop(old: Table, new: Table, at: datetime) -> Table:
    number = running_for(old)
    if number is None:
        return new
    return new.with_seat(number, new.seats[number].but(reserve=time_left(old, number, at)))


def _run(table: Table, at: datetime) -> Table:
    number = running_for(table)
    if number is None:
        return table.but(deadline=None, warning=None)
    left = timedelta(seconds=table.seats[number].reserve or 0)
    return table.but(deadline=at + left, warning=at + left - min(left * _WARNING_SHARE, _EARLIEST_WARNING))
