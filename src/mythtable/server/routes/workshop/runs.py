"""The workshop's long jobs: measuring a deck, and tuning it. These routes are internal."""

from typing import Annotated, Any

from fastapi import Path, Request, Response
from pydantic import Field

from mythtable.balance.plan import USUAL_GAMES, Plan
from mythtable.balance.report import balance_page
from mythtable.balance.tuning.order import Order
from mythtable.core.io.json_fields import Data
from mythtable.core.messages import tr
from mythtable.registry import WORKSHOP
from mythtable.reports.page import POLICY
from mythtable.server import limits, tokens
from mythtable.server.http.route import access
from mythtable.server.model.jobs import Key, Kind
from mythtable.server.refusals import Missing
from mythtable.server.routes import answers
from mythtable.server.routes.bodies import NewDeck
from mythtable.server.routes.context import client_of, manager_of, new_router, reply
from mythtable.server.routes.decks import reply_in_turn
from mythtable.server.routes.people.asking import MaybeMe
from mythtable.server.routes.workshop import answers as workshop_answers
from mythtable.server.work import balance_job, tune_job

_RUN = "/api/workshop/runs/{id}"
_TUNING = "/api/workshop/tunings/{id}"

router = new_router("workshop (internal)")

RunId = Annotated[str, Path(alias="id", description="The run's id.")]
Seed = Annotated[Annotated[int, Field(ge=0, lt=2**53)] | None, Field(description="Without it, a new one is drawn.")]


class Run(NewDeck):
    other: dict[str, Any] | None = None
    games: Annotated[int, Field(ge=1, le=limits.BALANCE_GAMES)] = USUAL_GAMES
    seed: Seed = None


class TuningRun(NewDeck):
    locked: Annotated[
        list[Annotated[str, Field(max_length=limits.CARD_TEXT)]],
        Field(default_factory=list, max_length=limits.CELLS, description="The names of cards to leave as they are."),
    ]
    seed: Seed = None


@router.post(
    "/api/workshop/runs", response_model=answers.Id, openapi_extra=access("Anybody", cost="jobs", body=limits.DECKS)
)
async def start_run(request: Request, body: Run, me: MaybeMe) -> Response:
    """Measure a deck's balance, as a long job."""

    def start() -> Data:
        other = None if body.other is None else WORKSHOP.open(body.other, kept=True)
        plan = Plan.make([WORKSHOP.open(body.deck)], other, games=body.games, seed=body.seed)
        run_id = tokens.new_id()  # even for a like run, so that nobody stops another's
        key, order = Key(Kind.BALANCE, run_id), balance_job.order_for(plan)
        manager_of(request).jobs.start(key, order, profile=me.profile if me else None, client=client_of(request))
        return {"id": run_id}

    return await reply_in_turn(start)


@router.get(_RUN, response_model=workshop_answers.Balancing, openapi_extra=access("Anybody"))
def see_run(request: Request, run_id: RunId) -> Response:
    """How a run stands, with its figures so far."""
    return reply(_job(request, Key(Kind.BALANCE, run_id)))


@router.delete(_RUN, response_model=answers.Id, openapi_extra=access("Anybody"))
def stop_run(request: Request, run_id: RunId) -> Response:
    """Stop a run, and forget it."""
    manager_of(request).jobs.stored.remove(Key(Kind.BALANCE, run_id))
    return reply({"id": run_id})


@router.get(_RUN + "/report", response_class=Response, openapi_extra=access("Anybody"))
def read_report(request: Request, run_id: RunId) -> Response:
    """The report on the games so far, as a page that needs no other file."""
    result = _job(request, Key(Kind.BALANCE, run_id))["result"]
    if result is None:
        raise Missing(tr("This run has nothing to report yet."))
    policy = {"content-security-policy": f"{POLICY}; frame-ancestors 'none'"}
    return Response(balance_page(result, result["command"]), headers=policy, media_type="text/html")


@router.post(
    "/api/workshop/tunings", response_model=answers.Id, openapi_extra=access("Anybody", cost="jobs", body=limits.DECKS)
)
async def start_tuning(request: Request, body: TuningRun, me: MaybeMe) -> Response:
    """Find the fewest changes that make a deck fair, as a long job. It changes no kept deck."""

    def start() -> Data:
        order = tune_job.order_for(Order.make(WORKSHOP.open(body.deck), body.locked, seed=body.seed))
        key = Key(Kind.TUNE, tokens.new_id())
        manager_of(request).jobs.start(key, order, profile=me.profile if me else None, client=client_of(request))
        return {"id": key.id}

    return await reply_in_turn(start)


@router.get(_TUNING, response_model=workshop_answers.Tuning, openapi_extra=access("Anybody"))
def see_tuning(request: Request, run_id: RunId) -> Response:
    """How a tuning run stands, and at its end the changes that it found."""
    return reply(_job(request, Key(Kind.TUNE, run_id)))


@router.delete(_TUNING, response_model=answers.Id, openapi_extra=access("Anybody"))
def stop_tuning(request: Request, run_id: RunId) -> Response:
    """Stop a tuning run, and forget it."""
    manager_of(request).jobs.stored.remove(Key(Kind.TUNE, run_id))
    return reply({"id": run_id})


def _job(request: Request, key: Key) -> Data:
    job = manager_of(request).jobs.stored.see(key)
    if job is None:
        raise Missing(tr("The server no longer has this run. Test the deck again."))
    return job
