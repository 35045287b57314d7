"""What the workshop's page needs while a deck is typed. These routes are internal."""

from typing import Annotated, Any, Literal

from fastapi import Path, Request, Response
from pydantic import Field

from mythtable.balance.plan import USUAL_GAMES, Plan
from mythtable.balance.report import balance_page
from mythtable.core.errors import BadDeck
from mythtable.core.io.json_fields import Data
from mythtable.core.messages import tr
from mythtable.registry import WORKSHOP
from mythtable.reports.page import POLICY
from mythtable.server import limits, tokens
from mythtable.server.http.route import access
from mythtable.server.model.jobs import Key, Kind
from mythtable.server.refusals import Missing
from mythtable.server.routes import answers
from mythtable.server.routes.bodies import Body, NewDeck
from mythtable.server.routes.context import client_of, manager_of, new_router, reply
from mythtable.server.routes.decks import FileName, in_turn, reply_in_turn
from mythtable.server.routes.people.asking import MaybeMe
from mythtable.server.routes.workshop import answers as workshop_answers
from mythtable.server.work import balance_job

_RUN = "/api/workshop/runs/{id}"

router = new_router("workshop (internal)")

RunId = Annotated[str, Path(alias="id", description="The run's id.")]


class Typing(Body):
    text: Annotated[str, Field(max_length=limits.CARD_TEXT, description="Up to the cursor.")]
    tags: Annotated[list[Annotated[str, Field(max_length=limits.CARD_TEXT)]], Field(max_length=limits.TAGS)]
    type: Annotated[str, Field(max_length=limits.CARD_TEXT, description="The card's, if it is known.")] = ""


class Cells(Body):
    faith: Annotated[list[str], Field(max_length=limits.CELLS)]
    copies: Annotated[list[str], Field(max_length=limits.CELLS)]


class Download(NewDeck):
    kind: Literal["csv", "xlsx", "a4", "letter"]
    backs: bool = True


class Run(NewDeck):
    other: dict[str, Any] | None = None
    games: Annotated[int, Field(ge=1, le=limits.BALANCE_GAMES)] = USUAL_GAMES
    seed: Annotated[int, Field(ge=0, lt=2**53)] | None = Field(None, description="Without it, a new one is drawn.")


@router.get("/api/workshop", response_model=workshop_answers.Workshop, openapi_extra=access("Anybody"))
def see_workshop() -> Response:
    """The decks to start from, and the card language by example."""
    return reply({"game": WORKSHOP.game, "option": WORKSHOP.option, **WORKSHOP.reference()})


@router.post(
    "/api/workshop/drafts",
    response_model=workshop_answers.Sheet,
    openapi_extra=access("Anybody", body=limits.SHEET, file=True),
)
async def read_draft(request: Request, name: FileName = "deck") -> Response:
    """The cards of a sheet as they were typed, with any mistakes, and which of its rows were skipped."""
    raw = await request.body()
    return await reply_in_turn(lambda: WORKSHOP.read_draft(name, raw))


@router.post(
    "/api/workshop/mistakes", response_model=list[answers.Mistake], openapi_extra=access("Anybody", body=limits.DECKS)
)
async def check_draft(body: NewDeck) -> Response:
    """What is wrong with a draft. A mistake's `row` counts the cards from 1."""

    def mistakes() -> list[Data]:
        try:
            WORKSHOP.open(body.deck)
        except BadDeck as refusal:
            return [mistake.to_dict() for mistake in refusal.mistakes]
        return []

    return await reply_in_turn(mistakes)


@router.post(
    "/api/workshop/numbers",
    response_model=dict[str, list[int | None]],
    openapi_extra=access("Anybody", body=limits.DECKS),
)
def read_numbers(body: Cells) -> Response:
    """For each column, the number in each of these cells as a deck would have it, or null."""
    columns = body.model_dump()
    return reply({column: [WORKSHOP.number(column, cell) for cell in cells] for column, cells in columns.items()})


@router.post(
    "/api/workshop/completions",
    response_model=list[workshop_answers.Completion],
    openapi_extra=access("Anybody", body=limits.DECKS),
)
def complete_text(body: Typing) -> Response:
    """The phrases that can come next in a card's text."""
    return reply(WORKSHOP.complete(body.text, body.tags, body.type))


@router.post(
    "/api/workshop/files", response_class=Response, openapi_extra=access("Anybody", cost="jobs", body=limits.DECKS)
)
async def make_file(request: Request, body: Download) -> Response:
    """A sheet, with any mistakes, or a PDF for a size of paper. The page names the file."""
    if body.kind in WORKSHOP.papers:
        file = await manager_of(request).pdf_jobs.pdf(body.deck, body.kind, body.backs, client_of(request))
    else:
        file = await in_turn(lambda: WORKSHOP.write(body.deck, f"deck.{body.kind}"))
    return Response(file, media_type="application/octet-stream")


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
    return reply(_job(request, run_id))


@router.delete(_RUN, response_model=answers.Id, openapi_extra=access("Anybody"))
def stop_run(request: Request, run_id: RunId) -> Response:
    """Stop a run, and forget it."""
    manager_of(request).jobs.stored.remove(Key(Kind.BALANCE, run_id))
    return reply({"id": run_id})


@router.get(_RUN + "/report", response_class=Response, openapi_extra=access("Anybody"))
def read_report(request: Request, run_id: RunId) -> Response:
    """The report on the games so far, as a page that needs no other file."""
    result = _job(request, run_id)["result"]
    if result is None:
        raise Missing(tr("This run has nothing to report yet."))
    policy = {"content-security-policy": f"{POLICY}; frame-ancestors 'none'"}
    return Response(balance_page(result, result["command"]), headers=policy, media_type="text/html")


def _job(request: Request, run_id: str) -> Data:
    job = manager_of(request).jobs.stored.see(Key(Kind.BALANCE, run_id))
    if job is None:
        raise Missing(tr("The server no longer has this run. Test the deck again."))
    return job
