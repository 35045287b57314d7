"""Looking at, playing on from and judging a moment of a study. None of it changes the study, so any reader may."""

from typing import Annotated, Any, Literal

from fastapi import Request, Response
from pydantic import Field

from mythtable.coach.study import figures, questions
from mythtable.coach.study.moments import Moment
from mythtable.coach.study.perspective import Eyes, view_for
from mythtable.coach.study.scene import looking, scene
from mythtable.core.bot import LEVELS, in_short
from mythtable.core.errors import IllegalMove
from mythtable.core.luck import Luck
from mythtable.core.messages import alternatives, tr
from mythtable.server import limits
from mythtable.server.http.route import access
from mythtable.server.model.studies import check_seat
from mythtable.server.refusals import Malformed
from mythtable.server.routes import answers as common
from mythtable.server.routes.bodies import Body, Count, Word
from mythtable.server.routes.context import manager_of, new_router, reply
from mythtable.server.routes.people.asking import MaybeMe
from mythtable.server.routes.studies import answers
from mythtable.server.routes.studies.fair_play import check_no_game_waits
from mythtable.server.routes.studies.keeping import Step, Steps, StudyId
from mythtable.server.storage.people.profiles import Device
from mythtable.server.tables import views

router = new_router("studies (internal)", "/api/studies/{id}")

_JUDGED = access("Anybody", cost="analyses")
_Share = Annotated[float, Field(ge=0, le=1)]


class StudyPoint(Body):
    steps: Steps = Field(description="From the study's start.")


class StudyLook(StudyPoint):
    eyes: Count | Literal["mover", "everything"] = "mover"


class NextStep(StudyPoint):
    step: Step | None = Field(description="Null leaves a roll or a draw to luck.")
    roll_on: bool = Field(description="Whether luck also decides all that follows, up to the next decision.")


class AnalysisOrder(StudyLook):
    effort: Annotated[float, Field(ge=0, le=limits.STUDY_EFFORT)] = Field(description="0 gives a first figure.")
    also: Annotated[list[Step], Field(max_length=limits.CANDIDATES)] = Field([], description="Moves to judge too.")


class BotOrder(StudyPoint):
    level: Word


class RolloutOrder(StudyLook):
    candidates: Annotated[
        list[Annotated[list[Step], Field(min_length=1, max_length=limits.PLAN)]],
        Field(min_length=1, max_length=limits.CANDIDATES),
    ] = Field(description="Each is a move, and then any that are meant to follow.")
    rounds: Annotated[int, Field(ge=0, le=10)] | None = Field(None, description="Null plays to the end.")
    trials: Annotated[list[list[_Share]], Field(max_length=limits.TRIALS)] = Field([], description="So far.")


@router.get("/legend", response_model=common.Legend, openapi_extra=access("Anybody"))
async def read_study_legend(request: Request, study_id: StudyId) -> Response:
    """The words that the page prints on the pieces."""
    return await manager_of(request).studies.at(study_id, (), lambda start: reply(views.legend(start.game())))


@router.get("/reference", response_model=common.Reference, openapi_extra=access("Anybody"))
async def read_study_reference(request: Request, study_id: StudyId) -> Response:
    """The rules and pieces under the study's options."""
    return await manager_of(request).studies.at(study_id, (), lambda start: reply(views.reference(start.game())))


@router.post("/scene", response_model=answers.StudyScene, openapi_extra=access("Anybody"))
async def see_study_scene(request: Request, study_id: StudyId, body: StudyLook) -> Response:
    """The board after these steps."""
    return await manager_of(request).studies.at(study_id, body.steps, lambda at: reply(scene(at, _eyes(at, body))))


@router.post("/position", response_model=dict[str, Any], openapi_extra=access("Anybody"))
async def see_study_position(request: Request, study_id: StudyId, body: StudyPoint) -> Response:
    """The position after these steps."""
    return await manager_of(request).studies.at(study_id, body.steps, lambda at: reply(at.game().position()))


@router.post("/steps", response_model=answers.TakenSteps, openapi_extra=access("Anybody"))
async def take_study_step(request: Request, study_id: StudyId, body: NextStep) -> Response:
    """Go on by a step. Whatever is rolled is rolled afresh, and tells nothing of any game's luck."""

    def job(moment: Moment) -> Response:
        return reply(questions.take(moment, body.step, body.roll_on, Luck.from_seed(None)))

    return await manager_of(request).studies.at(study_id, body.steps, job)


@router.post("/analysis", response_model=answers.Analysis, openapi_extra=_JUDGED)
async def analyse_study(request: Request, me: MaybeMe, study_id: StudyId, body: AnalysisOrder) -> Response:
    """Each seat's chance to win, and with any effort the best moves and those in `also`."""
    sent = await _packed(request, me, study_id, body, body.also)
    return reply(await manager_of(request).study_workers.analysis(sent, body.effort, body.also))


@router.post("/bot", response_model=answers.BotsMove, openapi_extra=_JUDGED)
async def ask_study_bot(request: Request, me: MaybeMe, study_id: StudyId, body: BotOrder) -> Response:
    """What a bot would play, from what the deciding seat knows."""
    if body.level not in LEVELS:
        raise Malformed(tr("A study's bot is {levels}.", levels=alternatives(in_short(LEVELS))))
    sent = await _packed(request, me, study_id, StudyLook(steps=body.steps), [])
    return reply({"step": await manager_of(request).study_workers.bots_move(sent, body.level)})


@router.post("/rollout", response_model=answers.Rollout, openapi_extra=_JUDGED)
async def roll_out(request: Request, me: MaybeMe, study_id: StudyId, body: RolloutOrder) -> Response:
    """Play about a second's more trials, in each of which every candidate has the same luck."""
    if any(len(trial) != len(body.candidates) for trial in body.trials):
        raise Malformed(tr("Each trial has one result for each candidate."))
    sent = await _packed(request, me, study_id, body, [first for first, *_ in body.candidates])
    left = range(len(body.trials), limits.TRIALS)
    trials = body.trials + await manager_of(request).study_workers.trials(sent, body.candidates, body.rounds, left)
    standings = figures.standings(trials, to_the_end=body.rounds is None)
    return reply({"trials": trials, "candidates": standings, "finished": len(trials) >= limits.TRIALS})


def _eyes(moment: Moment, body: StudyLook) -> Eyes:
    check_seat(body.eyes, len(moment.premise.rules.setup_of(moment.state).seat_names))
    return body.eyes


async def _packed(request: Request, me: Device | None, study_id: str, body: StudyLook, moves: list[str]) -> bytes:
    """The moment for a worker, if the coach may speak of it and of these moves."""

    def job(moment: Moment) -> tuple[Moment, bytes]:
        game, (eyes, seat) = moment.game(), looking(moment, _eyes(moment, body))
        if moves and not view_for(game, eyes, seat).moves:
            raise IllegalMove(tr("There is no move to judge here, from this point of view."))
        for move in moves:
            game._find(move)
        return moment, figures.packed(game, eyes, seat)

    moment, sent = await manager_of(request).studies.at(study_id, body.steps, job)
    if me:
        await check_no_game_waits(manager_of(request), me.profile, moment)
    return sent
