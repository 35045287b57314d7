"""Leaving a game early: by resigning, or by all agreeing to abandon it. Each returns the changed table, or refuses."""

from collections.abc import Collection
from dataclasses import replace

from mythtable.core.messages import series, tr, trn
from mythtable.server.model import clocks
from mythtable.server.model.table import STAND_IN, Stage, Table, Viewer, now


def resign(table: Table, viewer: Viewer) -> Table:
    """A bot plays on for the seat, as long as a person has a rival to play against."""
    viewer.must_sit()
    table.must_be(Stage.PLAYING)
    number = table.player(viewer)
    changed = _without_votes(table)
    seat = replace(changed.seats[number], resigned=True, stand_in=None, order=None, learning=False)
    changed = changed.with_seat(number, seat)
    left = [other for other, sitter in enumerate(changed.seats) if not sitter.resigned]
    if len(left) > 1 and not all(changed.seats[other].is_bot for other in left):
        changed = changed.with_seat(number, replace(seat, stand_in=STAND_IN))
    else:
        gone = [sitter.title for sitter in changed.seats if sitter.resigned]
        result = trn("{who} has resigned.", "{who} have resigned.", len(gone), who=series(gone))
        changed = replace(_over(changed, result), winners=tuple(left) if len(left) == 1 else ())
    return clocks.follow(table, changed, now())


def vote(table: Table, viewer: Viewer, agree: bool, present: Collection[int]) -> Table:
    """One refusal clears every vote, so that none counts long after it was meant."""
    number = table.player(viewer)
    table.must_be(Stage.PLAYING)
    if not agree:
        return _without_votes(table)
    return end_if_agreed(table.with_seat(number, replace(table.seats[number], wants_to_end=True)), present)


def awaited(table: Table, present: Collection[int]) -> list[int]:
    """The seats whose agreement is missing.

    Somebody who has gone, and for whom a bot stands in, is not asked. But one player cannot seat that bot and then
    end the game alone, which would show them every secret. In a rated game all are asked, or it would void a loss.
    """
    voters = {table.holder(number) for number, seat in enumerate(table.seats) if seat.wants_to_end}
    return [
        number
        for number, seat in enumerate(table.seats)
        if not (seat.is_bot or seat.resigned or seat.wants_to_end)
        and (table.rated or number in present or not seat.stand_in or (seat.stand_in_imposed and len(voters) < 2))
    ]


def end_if_agreed(table: Table, present: Collection[int]) -> Table:
    if table.stage != Stage.PLAYING or not any(seat.wants_to_end for seat in table.seats) or awaited(table, present):
        return table
    ended = _over(table, tr("The players agreed to end the game unfinished."))
    return clocks.follow(table, replace(ended, abandoned=True), now())


def _without_votes(table: Table) -> Table:
    return replace(table, seats=tuple(replace(seat, wants_to_end=False) for seat in table.seats))


def _over(table: Table, result: str) -> Table:
    return replace(table, stage=Stage.OVER, to_move=None, result=result)
