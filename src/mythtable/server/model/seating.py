"""Who may change a seat, and how. Each function returns the changed table, or refuses."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from mythtable.core.bot import in_short
from mythtable.core.io.json_fields import Data
from mythtable.core.messages import alternatives, tr
from mythtable.core.words import quote
from mythtable.server import tokens
from mythtable.server.model import clocks, options
from mythtable.server.model.table import FRIEND, HUMAN, STAND_IN, Seat, Stage, Table, Viewer, now
from mythtable.server.refusals import Conflict, Forbidden, Malformed


def new_seat(player: str, name: str | None, levels: Collection[str]) -> tuple[Seat, Data]:
    """A seat, and what its maker is handed for it."""
    secret, digest = tokens.new_secret()
    if player == HUMAN:
        return Seat(player, name, token=digest), {"token": secret}
    if player == FRIEND:
        return Seat(player, name, invitation=digest), {"invitation": secret}
    if player not in levels:
        raise Malformed(
            tr(
                "A seat takes {choices}, not {player}.",
                choices=alternatives([HUMAN, FRIEND, *in_short(levels)]),
                player=quote(player),
            )
        )
    return Seat(player, name), {}


def add(table: Table, viewer: Viewer, seat: Seat) -> Table:
    viewer.must_host()
    _must_be_unsettled(table)
    return options.settle(replace(table, seats=(*table.seats, seat)), options.with_seat_added(table))


def remove(table: Table, viewer: Viewer, number: int) -> Table:
    viewer.must_host()
    table.seat(number)
    _must_be_unsettled(table)
    seats = table.seats[:number] + table.seats[number + 1 :]
    return options.settle(replace(table, seats=seats), options.with_seat_removed(table, number))


def give(table: Table, viewer: Viewer, number: int, seat: Seat, levels: Collection[str], host_present: bool) -> Table:
    viewer.must_belong()
    old = table.seat(number)
    unplayed = old.open or (old.is_bot and old.player not in levels)
    if unplayed and seat.is_bot:
        table.must_be_run_by(viewer, host_present)
    else:
        viewer.must_host()
    if table.stage == Stage.PLAYING and unplayed:
        if not seat.is_bot:
            raise Conflict(tr("Only another bot can take over from a bot that is no longer offered."))
        return table.with_seat(number, replace(old, player=seat.player))
    table.must_be(Stage.WAITING)
    return table.with_seat(number, seat)


def rename(table: Table, viewer: Viewer, number: int, name: str | None) -> Table:
    _must_speak_for(table, viewer, number)
    return table.with_seat(number, replace(table.seats[number], name=name))


def choose(table: Table, viewer: Viewer, number: int, share: Data) -> Table:
    """Set one seat's share of the options."""
    _must_speak_for(table, viewer, number)
    _must_be_unsettled(table)
    return options.settle(table, options.with_share(table, number, share))


def choose_anew(table: Table, viewer: Viewer, shares: Sequence[Data]) -> Table:
    """For a rematch: the table with these changes to each seat's share of the options."""
    if len(shares) > len(table.seats):
        raise Malformed(
            tr(
                "There are options for {given} seats, but the table has {seats}.",
                given=len(shares),
                seats=len(table.seats),
            )
        )
    for number, share in enumerate(shares):
        if share:
            _must_speak_for(table, viewer, number)
            table = options.settle(table, options.with_share(table, number, share))
    return table


def set_options(table: Table, viewer: Viewer, given: Data) -> Table:
    """Replace the options. The seats keep their shares unless those are given too."""
    _must_be_unsettled(table)
    kept = {name: table.options[name] for name in table.rules.seat_options}
    changed = options.settle(table, kept | given)
    for name, before in kept.items():
        for number, value in enumerate(changed.options[name]):
            if value != before[number]:
                _must_speak_for(table, viewer, number)
    return changed


def set_stand_in(
    table: Table, viewer: Viewer, number: int, level: str | None, levels: Collection[str], present: Collection[int]
) -> Table:
    """Let a bot play for a person. The seat stays theirs, so its secrets go to nobody else."""
    seat = table.seats[number]
    if level is not None and level not in levels:
        choices = alternatives(in_short(levels))
        raise Malformed(tr("A stand-in is {choices}, not {level}.", choices=choices, level=quote(level)))
    if seat.is_bot:
        raise Conflict(tr("A bot's seat needs no stand-in."))
    if level == seat.stand_in:
        return table
    table.must_be(Stage.PLAYING)
    own = viewer.seat == number or (viewer.host and seat.player == HUMAN)
    if seat.resigned:
        raise Conflict(tr("That player has resigned, so a bot plays the seat to the end."))
    if table.rated and level and not (seat.stand_in and level == STAND_IN):
        raise Forbidden(tr("In a rated game, a bot plays for somebody only when their time has run out."))
    if table.clock:
        # Anybody may replace a bot that has held up the table, as one that is no longer offered would.
        stuck = level and seat.stand_in and table.to_move == number and table.kept_waiting
        if viewer.seat != number and not stuck and not (own and seat.stand_in):
            raise Forbidden(tr("With a clock, only its holder chooses who plays a seat, until their time runs out."))
    elif level is not None and not own and number in present and not (table.to_move == number and table.kept_waiting):
        raise Forbidden(tr("That player is connected, and has not yet kept the table waiting for two minutes."))
    imposed = level is not None and not own and (seat.stand_in is None or seat.stand_in_imposed)
    changed = table.with_seat(number, replace(seat, stand_in=level, stand_in_imposed=imposed))
    if seat.stand_in and table.to_move == number:
        changed = replace(changed, moved=now())
    return clocks.follow(table, changed, now()) if level else clocks.come_back(table, changed, number, now())


def _must_speak_for(table: Table, viewer: Viewer, number: int) -> None:
    seat = table.seats[number]
    if viewer.seat != number and not (viewer.host and (seat.player != FRIEND or seat.open)):
        raise Forbidden(tr("You cannot do that for somebody else's seat."))


def _must_be_unsettled(table: Table) -> None:
    table.must_be(Stage.WAITING)
    if table.from_record:
        raise Conflict(tr("This table goes on from a record, which settles its seats and options."))
