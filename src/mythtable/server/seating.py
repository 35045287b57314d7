"""Who may change a seat, and how. Each function returns the changed table, or refuses."""

from collections.abc import Collection
from dataclasses import replace

from mythtable.core.reading import Data
from mythtable.core.words import quote, series
from mythtable.server import limits, options, tokens
from mythtable.server.refusals import Conflict, Forbidden, Malformed, Missing
from mythtable.server.table import FRIEND, HUMAN, Seat, Stage, Table, Viewer, now


def new_seat(player: str, name: str | None, levels: Collection[str]) -> tuple[Seat, Data]:
    """A seat, and what its maker is handed for it."""
    secret, digest = tokens.new_secret()
    if player == HUMAN:
        return Seat(player, name, token=digest), {"token": secret}
    if player == FRIEND:
        return Seat(player, name, invitation=digest), {"invitation": secret}
    if player not in levels:
        raise Malformed(f"A seat takes {series([HUMAN, FRIEND, *levels], 'or')}, not {quote(player)}.")
    return Seat(player, name), {}


def add(table: Table, viewer: Viewer, seat: Seat) -> Table:
    viewer.must_host("add a seat")
    _must_be_unsettled(table, "add a seat")
    return options.settle(replace(table, seats=(*table.seats, seat)), options.with_seat_added(table))


def remove(table: Table, viewer: Viewer, number: int) -> Table:
    viewer.must_host("remove a seat")
    table.seat(number)
    _must_be_unsettled(table, "remove a seat")
    seats = table.seats[:number] + table.seats[number + 1 :]
    return options.settle(replace(table, seats=seats), options.with_seat_removed(table, number))


def give(table: Table, viewer: Viewer, number: int, seat: Seat, levels: Collection[str]) -> Table:
    viewer.must_host("give a seat to somebody else")
    old = table.seat(number)
    if table.stage == Stage.PLAYING and old.is_bot and old.player not in levels:
        if not seat.is_bot:
            raise Conflict("Only another bot can take over from a bot that is no longer offered.")
        return table.with_seat(number, replace(old, player=seat.player))
    table.must_be("give a seat to somebody else", Stage.WAITING)
    return table.with_seat(number, seat)


def invite(table: Table, viewer: Viewer, number: int, present: Collection[int]) -> tuple[Table, str]:
    """A host who invites a friend again could take the seat and then pass it on, so all see a count of its joins."""
    viewer.must_belong("invite")
    seat = table.seat(number)
    if viewer.seat != number and not (viewer.host and seat.open):
        if not viewer.host or seat.player != FRIEND:
            raise Forbidden("Only its holder can invite to a seat, or the host if it is a friend's.")
        if number in present:
            raise Forbidden("That player is connected, and so has not lost the seat.")
        seat = replace(seat, retaken=seat.retaken or 0)
    if table.rematch:
        raise Conflict("This table has a rematch: move the seat there.")
    invitation, digest = tokens.new_secret()
    return table.with_seat(number, replace(seat, invitation=digest)), invitation


def join(table: Table, invitation: str, name: str | None) -> tuple[Table, int, str]:
    """The table, the seat and its new token. The invitation and any old token stop working."""
    wanted = tokens.digest(invitation)
    for number, seat in enumerate(table.seats):
        if seat.invitation == wanted:
            token, digest = tokens.new_secret()
            retaken = None if seat.retaken is None else seat.retaken + 1
            taken = replace(seat, token=digest, invitation=None, name=name or seat.name, retaken=retaken)
            return table.with_seat(number, taken), number, token
    raise Missing("This invitation has been used or withdrawn; ask for a new one.")


def rename(table: Table, viewer: Viewer, number: int, name: str | None) -> Table:
    _must_speak_for(table, viewer, number, "name")
    return table.with_seat(number, replace(table.seats[number], name=name))


def choose(table: Table, viewer: Viewer, number: int, share: Data) -> Table:
    """Set one seat's share of the options."""
    _must_speak_for(table, viewer, number, "choose for")
    _must_be_unsettled(table, "change the options")
    return options.settle(table, options.with_share(table, number, share))


def set_options(table: Table, viewer: Viewer, given: Data) -> Table:
    """Replace the options. The seats keep their shares unless those are given too."""
    _must_be_unsettled(table, "change the options")
    kept = {name: table.options[name] for name in table.rules.seat_options}
    changed = options.settle(table, kept | given)
    for name, before in kept.items():
        for number, value in enumerate(changed.options[name]):
            if value != before[number]:
                _must_speak_for(table, viewer, number, "choose for")
    return changed


def set_order(table: Table, viewer: Viewer, number: int, order: str | None) -> Table:
    if viewer.seat != number:
        raise Forbidden("Only its holder can give a seat a standing order.")
    orders = table.rules.orders
    if order is not None and order not in orders:
        known = series(orders) if orders else "none"
        raise Malformed(f"There is no standing order {quote(order)}: {table.rules.title} has {known}.")
    return table.with_seat(number, replace(table.seats[number], order=order))


def set_stand_in(
    table: Table, viewer: Viewer, number: int, level: str | None, levels: Collection[str], present: Collection[int]
) -> Table:
    """Let a bot play for a person. The seat stays theirs, so its secrets go to nobody else."""
    seat = table.seats[number]
    if viewer.seat != number:
        viewer.must_host("hand somebody else's seat to a bot")
    if level is not None and level not in levels:
        raise Malformed(f"A stand-in is {series(levels, 'or')}, not {quote(level)}.")
    if seat.is_bot:
        raise Conflict("A bot's seat needs no stand-in.")
    if level is not None:
        table.must_be("hand a seat to a bot", Stage.PLAYING)
        dawdling = table.to_move == number and (now() - table.moved).total_seconds() >= limits.PATIENCE_SECONDS
        if viewer.seat != number and seat.player == FRIEND and number in present and not dawdling:
            raise Forbidden("That player is connected, and has not yet kept the table waiting for two minutes.")
    changed = table.with_seat(number, replace(seat, stand_in=level))
    return replace(changed, moved=now()) if seat.stand_in and table.to_move == number else changed


def _must_speak_for(table: Table, viewer: Viewer, number: int, action: str) -> None:
    seat = table.seats[number]
    if viewer.seat != number and not (viewer.host and (seat.player != FRIEND or seat.open)):
        raise Forbidden(f"You cannot {action} somebody else's seat.")


def _must_be_unsettled(table: Table, action: str) -> None:
    table.must_be(action, Stage.WAITING)
    if table.from_record:
        raise Conflict(f"Cannot {action}: this table goes on from a record, which settles that.")
