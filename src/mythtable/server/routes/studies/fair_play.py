"""The coach is silent on a position that the asker now faces at a table without hints, and on all that follows it."""

import asyncio
from contextlib import suppress
from functools import partial

from mythtable.coach.study.moments import Moment
from mythtable.core.io.json_fields import Data
from mythtable.core.messages import tr
from mythtable.server.model import ownership
from mythtable.server.refusals import Forbidden, Missing, Unavailable
from mythtable.server.tables.live_table import LiveTable
from mythtable.server.tables.table_manager import TableManager

Faced = tuple[int, int, int, Data]  # the round, who decides, one of the asker's seats, and what that seat knows


async def check_no_game_waits(manager: TableManager, profile: str, moment: Moment) -> None:
    """Only what the asker's own seats know is compared, so a refusal tells no secret."""
    game, faced = moment.premise.rules.name, list[Faced]()
    for table_id in await asyncio.to_thread(manager.studies.store.games_without_hints, profile, game):
        with suppress(Missing, Unavailable):
            faced += await (await manager.room(table_id)).run(partial(_faced, profile))
    if not faced:
        return
    if await manager.studies.run(lambda: any(_is(one, now) for one in moment.line() for now in faced)):
        raise Forbidden(tr("You are playing this position at a table without hints, so the coach says nothing of it."))


def _faced(profile: str, live: LiveTable) -> list[Faced]:
    rules, state = live.game._rules, live.game._state
    seats = ownership.holding(live.table, profile).seats
    return [(state.round, state.to_move, seat, rules.knowledge(state, seat).to_dict()) for seat in seats]


def _is(moment: Moment, faced: Faced) -> bool:
    rules, state, (round_, to_move, seat, known) = moment.premise.rules, moment.state, faced
    if (state.round, state.to_move) != (round_, to_move) or seat >= len(rules.setup_of(state).seat_names):
        return False
    return rules.knowledge(state, seat).to_dict() == known
