"""Which profile holds which of a table's seats. Each function that changes the table returns it."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace

from mythtable.core.messages import tr
from mythtable.server import tokens
from mythtable.server.model.table import FRIEND, Seat, Stage, Table, Viewer
from mythtable.server.refusals import Forbidden


@dataclass(frozen=True, slots=True)
class Holding:
    """What one profile has at a table."""

    seats: tuple[int, ...]
    tokens: tuple[str, ...]  # digests: those of the seats, and then the host's if it has that


def holding(table: Table, profile: str) -> Holding:
    seats = {number: seat.token for number, seat in enumerate(table.seats) if seat.profile == profile and seat.token}
    return Holding(tuple(seats), (*seats.values(), *([table.host] if table.host_profile == profile else [])))


def holdings(table: Table) -> dict[str, Holding]:
    profiles = {table.host_profile, *(seat.profile for seat in table.seats)}
    return {profile: holding(table, profile) for profile in profiles if profile}


def tied(table: Table, profile: str, shown: Collection[str]) -> Table:
    """Whatever these tokens open becomes the profile's, even if it was another's: a token is the seat's last word."""
    seats = tuple(replace(seat, profile=profile) if seat.token in shown else seat for seat in table.seats)
    return replace(table, seats=seats, host_profile=profile if table.host in shown else table.host_profile)


def passed_on(table: Table, profile: str, heir: str) -> Table:
    return tied(table, heir, holding(table, profile).tokens)


def with_new_locks(table: Table, profile: str) -> Table:
    """No token or invitation that the profile was given works any more. Only its devices' cookies do."""
    table = _each_seat(table, profile, lambda seat: replace(seat, token=tokens.unknown_digest(), invitation=None))
    return replace(table, host=tokens.unknown_digest()) if table.host_profile == profile else table


def without(table: Table, profile: str) -> Table:
    """The profile's seats stay in the game, but are nameless and nobody's."""
    table = with_new_locks(table, profile)
    table = _each_seat(table, profile, lambda seat: replace(seat, profile=None, name=None, answers=None, deserted=True))
    return replace(table, host_profile=None) if table.host_profile == profile else table


def vacated(table: Table, profile: str) -> Table:
    """A waiting table, with the profile's seats open again."""
    return _each_seat(table, profile, lambda seat: Seat(FRIEND))


def has_others(table: Table, profile: str) -> bool:
    return any(seat.token and seat.profile != profile for seat in table.seats)


def may_delete(table: Table) -> bool:
    """Whether its host may. Once a game has begun it is the friends' too, and theirs to whom a seat was moved."""
    own = {table.host_profile, *(seat.profile for seat in table.seats)} - {None}
    return table.stage == Stage.WAITING or (len(own) < 2 and all(seat.player != FRIEND for seat in table.seats))


def must_be_deletable(table: Table, viewer: Viewer) -> None:
    viewer.must_host()
    if not may_delete(table):
        raise Forbidden(tr("Other people have played at this table, so you can leave it, but not delete it."))


def _each_seat(table: Table, profile: str, change: Callable[[Seat], Seat]) -> Table:
    return replace(table, seats=tuple(change(seat) if seat.profile == profile else seat for seat in table.seats))
