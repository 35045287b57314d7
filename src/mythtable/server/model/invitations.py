"""How a seat comes into somebody's hands. The host gets one that a friend holds only with approval.

Each function returns the changed table, or refuses.
"""

from collections.abc import Collection
from dataclasses import replace

from mythtable.core.io.json_fields import Data
from mythtable.core.messages import tr
from mythtable.server import tokens
from mythtable.server.model.table import FRIEND, HUMAN, Seat, Stage, Table, Viewer, now
from mythtable.server.refusals import Conflict, Forbidden, Malformed, Missing


def invite(table: Table, viewer: Viewer, number: int, present: Collection[int]) -> tuple[Table, str]:
    viewer.must_belong()
    seat = table.seat(number)
    if table.club:
        raise Forbidden(tr("A seat at this table stays with its profile. To play elsewhere, link that device to it."))
    invitation, digest = tokens.new_secret()
    if viewer.seat == number or (viewer.host and seat.open):
        seat = replace(seat, invitation=digest)
    elif not viewer.host or seat.player != FRIEND:
        raise Forbidden(tr("Only its holder can invite to a seat, or the host if it is a friend's."))
    elif not any(_may_approve(table, other, number) for other in range(len(table.seats))):
        raise Forbidden(tr("No other friend sits here to approve that, so only its holder can move this seat."))
    else:
        _must_be_absent(table, number, present)
        seat = replace(seat, second_invitation=digest, claim=None)
    _must_be_latest(table)
    return table.with_seat(number, seat), invitation


def seat_for(table: Table, invitation: str) -> int | None:
    """The seat that this invitation is for, unless it has been used or withdrawn."""
    wanted = tokens.digest(invitation)
    for number, seat in enumerate(table.seats):
        if wanted in (seat.invitation, seat.second_invitation):
            return number
    return None


def needs_approval(seat: Seat, invitation: str) -> bool:
    return seat.second_invitation == tokens.digest(invitation)


def join(table: Table, invitation: str, name: str | None, chosen: str | None, bot: bool) -> tuple[Table, Data]:
    """The table, and what the newcomer is handed. With a `code`, their token works only once that is approved."""
    if chosen and (holder := table.recognise(tokens.digest(chosen))) and holder.seat is not None:
        return table, {"seat": holder.seat, "token": chosen}  # the first answer was lost
    number = seat_for(table, invitation)
    if number is None:
        raise Missing(tr("This invitation has been used or withdrawn; ask for a new one."))
    seat, (token, digest) = table.seats[number], tokens.new_secret()
    if needs_approval(seat, invitation):  # never the chosen token, or a host could search for one with a friend's code
        if bot:
            raise Forbidden(tr("This invitation lets a person back into their seat, so a bot cannot use it."))
        claimed = replace(seat, second_invitation=None, claim=digest)
        return table.with_seat(number, claimed), {"seat": number, "token": token, "code": _code(digest)}
    if chosen:
        token, digest = chosen, tokens.digest(chosen)
    retaken = None if seat.retaken is None else seat.retaken + 1
    seat = replace(_held_by(seat, digest), name=name or seat.name, retaken=retaken, remote_bot=bot)
    table = table.with_seat(number, seat)
    return replace(table, moved=now()) if table.stage == Stage.WAITING else table, {"seat": number, "token": token}


def approve(table: Table, viewer: Viewer, number: int, code: str, present: Collection[int]) -> Table:
    """The code is on the newcomer's screen alone, so whoever asks the friend for it cannot let in anybody else."""
    viewer.must_belong()
    seat = table.seat(number)
    if not _may_approve(table, viewer.seat, number):
        raise Forbidden(
            tr("Only another friend at the table can approve that, and not the host, who made the invitation.")
        )
    if seat.claim is None:
        raise Conflict(tr("Nobody is asking for this seat."))
    _must_be_absent(table, number, present)
    if "".join(code.split()) != _code(seat.claim):
        raise Malformed(tr("That is not the code on the screen of whoever is asking for the seat."))
    return table.with_seat(number, replace(_held_by(seat, seat.claim), retaken=(seat.retaken or 0) + 1))


def decline(table: Table, viewer: Viewer, number: int) -> Table:
    viewer.must_belong()
    return table.with_seat(number, replace(table.seat(number), claim=None))


def withdrawn(seat: Seat) -> Seat:
    """The seat with no way into it but its token."""
    return replace(seat, invitation=None, second_invitation=None, claim=None)


def _held_by(seat: Seat, token: str) -> Seat:
    """Whoever held it before keeps no way back."""
    return replace(withdrawn(seat), token=token, profile=None, deserted=False, remote_bot=False)


def _may_approve(table: Table, approver: int | None, number: int) -> bool:
    if approver is None or approver == number:
        return False
    seat = table.seats[approver]
    return seat.player == FRIEND and not seat.open and table.holder(approver) != HUMAN


def _must_be_absent(table: Table, number: int, present: Collection[int]) -> None:
    if number in present:
        raise Forbidden(tr("That player is connected, and so has not lost the seat."))
    if table.clock and table.stage == Stage.PLAYING and not table.seats[number].stand_in:
        raise Forbidden(tr("That player still has time on the clock, so only they can move their seat."))


def _code(claim: str) -> str:
    return f"{int(claim, 16) % 10**6:06}"


def _must_be_latest(table: Table) -> None:
    if table.rematch:
        raise Conflict(tr("This table has a rematch: move the seat there."))
