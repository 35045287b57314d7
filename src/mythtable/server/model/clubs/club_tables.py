"""A club's tables. They have no host, and their seats are reached only through their members' profiles."""

import secrets
from collections.abc import Sequence
from dataclasses import replace

from mythtable.core.io.json_fields import Data
from mythtable.core.messages import tr
from mythtable.core.records.journal import Pieces
from mythtable.registry import rules_of
from mythtable.server import tokens
from mythtable.server.model import creation, options
from mythtable.server.model.clubs.club import Club, League, Member, Placing
from mythtable.server.model.creation import CreatedTable
from mythtable.server.model.table import FRIEND, Clock, Seat, Stage, Table, now
from mythtable.server.refusals import Conflict, Forbidden, Malformed

_PACE = 1.0  # of a stand-in


def empty(club: str, game: str, count: int, given: Data, clock: Clock | None, rated: bool, name: str | None) -> Table:
    if rated and clock is None:
        raise Malformed(tr("A rated game needs a clock, so that nobody can put off a loss for ever."))
    seats = (Seat(FRIEND),) * count
    table = Table(tokens.new_id(), rules_of(game).name, tokens.unknown_digest(), seats, {}, {}, _PACE, now(), now())
    table = options.settle(replace(table, club=club, rated=rated, clock=clock, name=name, auto_start=True), given)
    if rated:
        must_be_fair(table)
    return table


def sit(table: Table, club: Club, member: Member) -> Table:
    """The seat is drawn by lot, since going first can be worth something. Sitting down twice changes nothing."""
    if any(seat.profile == member.profile for seat in table.seats):
        return table
    club.must_allow(member, table.game, table.rated)
    free = [number for number, seat in enumerate(table.seats) if seat.open]
    if table.stage != Stage.WAITING or not free:
        raise Conflict(tr("That table has just filled up."))
    return replace(table.with_seat(secrets.choice(free), _seat_of(member)), moved=now())


def for_league(league: League, members: Sequence[Member], shares: Data) -> CreatedTable:
    """A game that has begun. The first seat goes first, so that the turn order rotates with the seats."""
    first = {option.name: 0 for option in rules_of(league.game).options if option.kind == "seat"}
    given = league.options | first | shares
    table = empty(league.club, league.game, len(members), given, Clock(**league.clock), True, league.name)
    table = replace(table, league=league.id, seats=tuple(map(_seat_of, members)))
    game = creation.deal(table)
    return CreatedTable(creation.started(table, game), Pieces.of(game), {"id": table.id})


def must_favour_no_seat(game: str, given: Data) -> None:
    """For the options that a rated table or a league is asked for with."""
    rules = rules_of(game)
    by_seat = {options.PLAYERS, *rules.seat_options, *(one.name for one in rules.options if one.kind == "seat")}
    if by_seat & given.keys():
        raise Malformed(tr("In rated games, the club deals out the seats and the decks, and says who goes first."))


def must_be_fair(table: Table) -> None:
    """What holds of a rated table until its game is over, whichever way somebody tries to change it."""
    if table.hints or table.chosen_seed or table.from_record or any(seat.is_bot for seat in table.seats):
        raise Forbidden(tr("A rated game has no built-in bots, hints, chosen seed or uploaded start."))
    if not all(isinstance(share, str) for name in table.rules.seat_options for share in table.options[name]):
        raise Forbidden(tr("A rated game is played with the built-in decks."))
    profiles = [seat.profile for seat in table.seats if seat.profile]
    if len(set(profiles)) < len(profiles):
        raise Conflict(tr("One profile cannot hold two seats of a rated game. Try again when that game is over."))


def placings(table: Table) -> tuple[Placing, ...]:
    """Seats that resigned, or that a bot finished, share the last place. The game ranks the rest, if it got so far."""
    by_game = table.places or [1] * len(table.seats)
    # If the others' resigning ended the game, no bot finished it for the one who is left.
    out = [seat.forfeited if table.places else seat.resigned for seat in table.seats]
    keys = [(last, 0 if last else place) for last, place in zip(out, by_game, strict=True)]
    return tuple(
        Placing(seat.member, 1 + sum(other < key for other in keys), key[0])
        for seat, key in zip(table.seats, keys, strict=True)
        if seat.member
    )


def _seat_of(member: Member) -> Seat:
    seat = Seat(FRIEND, member.name, token=tokens.unknown_digest(), profile=member.profile, member=member.id)
    return replace(seat, remote_bot=member.is_bot)
