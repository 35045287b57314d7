"""Second tries at the errors that a review found."""

import asyncio
import pickle

from fastapi import Request, Response
from pydantic import Field

from mythtable.coach.analysis import better_move
from mythtable.core.io.json_fields import Data
from mythtable.core.messages import tr
from mythtable.server import limits
from mythtable.server.http.route import access
from mythtable.server.model.jobs import Key, Kind
from mythtable.server.refusals import Missing
from mythtable.server.routes.bodies import Body
from mythtable.server.routes.context import TABLE, AtTable, Caller, new_router, reply
from mythtable.server.routes.people.asking import MaybeMe
from mythtable.server.routes.practice import answers
from mythtable.server.routes.practice.exercises import TAG, exercise, practice_of, remember
from mythtable.server.routes.records import MomentNumber
from mythtable.server.tables.live_table import LiveTable

router = new_router(TAG, TABLE + "/mistakes")

_WHO = "Anybody, once the game is reviewed"


class SecondMove(Body):
    move: str = Field(max_length=limits.MOVE)
    helped: bool = False  # by a look at the better move, so that finding it counts for nothing


@router.get("", response_model=answers.Mended, openapi_extra=access("Anybody"))
async def see_mended(request: Request, caller: AtTable, me: MaybeMe) -> Response:
    """See for which of the game's errors the browser's profile has found a good move."""
    await caller.manager.room(caller.table_id)
    moments = await asyncio.to_thread(practice_of(request).mended, me.profile, caller.table_id) if me else []
    return reply({"moments": moments})


@router.get("/{moment}", response_model=answers.Exercise, openapi_extra=access(_WHO))
async def see_mistake(caller: AtTable, moment: MomentNumber) -> Response:
    """See the game as the player of an error did, with their legal moves."""

    def seen(live: LiveTable) -> Data:
        return exercise(live.game_at(moment), _error(caller, moment)[0]["seat"])

    return await caller.ask(lambda room, viewer: seen(room.live))


@router.post("/{moment}/tries", response_model=answers.SecondTry, openapi_extra=access(_WHO, cost="hints"))
async def try_again(request: Request, caller: AtTable, me: MaybeMe, moment: MomentNumber, body: SecondMove) -> Response:
    """Have another move judged as the review would have judged it. If it is no error, the profile remembers that."""

    def asked(live: LiveTable) -> tuple[str, bytes, Data, float]:
        game, (error, effort) = live.game_at(moment), _error(caller, moment)
        return game._find(body.move).text, pickle.dumps(game.view(error["seat"])), error, effort

    move, view, error, effort = await (await caller.manager.room(caller.table_id)).run(asked)
    if (better := better_move(error)) and better["move"]["text"] == move:
        good, advice = True, better
    else:
        played = error["played"]["move"]["text"] == move
        judged = error if played else await caller.manager.hints.judge(caller.table_id, moment, view, move, effort)
        good, advice = better_move(judged) is None, judged["played"]
    answer, note = reply({"good": good, "advice": advice}), practice_of(request).note_mended
    if good and not body.helped:
        return await remember(request, me, lambda profile: note(profile, caller.table_id, moment), answer)
    return answer


def _error(caller: Caller, moment: int) -> tuple[Data, float]:
    """The review's decision, and the effort with which it was judged."""
    job = caller.manager.jobs.stored.see(Key(Kind.REVIEW, caller.table_id))
    review = (job and job["result"]) or {"decisions": ()}
    for decision in review["decisions"]:
        if decision["moment"] == moment and better_move(decision):
            return decision, review["effort"]
    raise Missing(tr("No review of this game has found an error at that moment."))
