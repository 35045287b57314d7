"""Ending a game early, by agreement. Each function returns the changed table, or refuses."""

from collections.abc import Collection
from dataclasses import replace

from mythtable.core.messages import tr
from mythtable.server.model.table import Stage, Table, Viewer


def vote(table: Table, viewer: Viewer, agree: bool, present: Collection[int]) -> Table:
    """One refusal clears every vote, so that none counts long after it was meant."""
    number = viewer.must_sit()
    table.must_be(Stage.PLAYING)
    if not agree:
        return replace(table, seats=tuple(replace(seat, wants_to_end=False) for seat in table.seats))
    return end_if_agreed(table.with_seat(number, replace(table.seats[number], wants_to_end=True)), present)


def end_if_agreed(table: Table, present: Collection[int]) -> Table:
    """Somebody who has gone, and for whom a bot stands in, is not asked."""
    votes = [
        seat.wants_to_end
        for number, seat in enumerate(table.seats)
        if not seat.is_bot and (seat.wants_to_end or number in present or not seat.stand_in)
    ]
    if table.stage != Stage.PLAYING or not votes or not all(votes):
        return table
    return replace(table, stage=Stage.OVER, to_move=None, result=tr("The players agreed to end the game unfinished."))
