"""What the workshop's page needs while a deck is typed. These routes are internal."""

from typing import Annotated

from fastapi import Request, Response
from pydantic import Field

from mythtable.core.errors import BadDeck
from mythtable.core.io.json_fields import Data
from mythtable.registry import WORKSHOP
from mythtable.server import limits
from mythtable.server.http.route import access
from mythtable.server.routes import answers
from mythtable.server.routes.bodies import Body, NewDeck
from mythtable.server.routes.context import new_router, reply
from mythtable.server.routes.decks import FileName, in_turn, reply_in_turn
from mythtable.server.routes.uploads import with_pictures
from mythtable.server.routes.workshop import answers as workshop_answers

router = new_router("workshop (internal)")


class Typing(Body):
    text: Annotated[str, Field(max_length=limits.CARD_TEXT, description="Up to the cursor.")]
    tags: Annotated[list[Annotated[str, Field(max_length=limits.CARD_TEXT)]], Field(max_length=limits.TAGS)]
    type: Annotated[str, Field(max_length=limits.CARD_TEXT, description="The card's, if it is known.")] = ""


class Cells(Body):
    faith: Annotated[list[str], Field(max_length=limits.CELLS)]
    copies: Annotated[list[str], Field(max_length=limits.CELLS)]


class Pasted(Body):
    text: Annotated[str, Field(max_length=limits.DRAFT)]
    first: Annotated[str, Field(max_length=limits.NAME, description="The column into which it was pasted.")] = ""
    columns: Annotated[list[str], Field(max_length=limits.CELLS)] | None = None


class OneCard(NewDeck):
    place: Annotated[int, Field(ge=0, description="Among the deck's cards, from 0.")]


@router.get("/api/workshop", response_model=workshop_answers.Workshop, openapi_extra=access("Anybody"))
def see_workshop() -> Response:
    """The decks to start from, and the card language by example."""
    return reply({"game": WORKSHOP.game, "option": WORKSHOP.option, **WORKSHOP.reference()})


@router.post(
    "/api/workshop/drafts",
    response_model=workshop_answers.Sheet,
    openapi_extra=access("Anybody", body=limits.ZIP, file=True),
)
async def read_draft(request: Request, name: FileName = "deck") -> Response:
    """The cards of a sheet as they were typed, with any mistakes, and which of its rows were skipped."""
    raw = await request.body()
    sheet = await in_turn(lambda: WORKSHOP.read_draft(name, raw))
    if name.lower().endswith(".zip"):  # the page itself sends, or asks for, the pictures of any other sheet
        sheet["draft"], sheet["skipped"] = await with_pictures(request, sheet["draft"], sheet["skipped"])
    return await reply_in_turn(lambda: sheet)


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
    "/api/workshop/readings",
    response_model=list[workshop_answers.Line],
    openapi_extra=access("Anybody", body=limits.DECKS),
)
async def read_back(body: OneCard) -> Response:
    """What a card of a draft will do, as an outline in plain words. It is empty if the card has a mistake."""
    return await reply_in_turn(lambda: WORKSHOP.readings(body.deck, [body.place])[0])


@router.post(
    "/api/workshop/faces",
    response_model=list[workshop_answers.Face | None],
    openapi_extra=access("Anybody", body=limits.DECKS),
)
async def word_faces(body: NewDeck) -> Response:
    """Each card of a draft as its face reads in the caller's language, or null if it has a mistake."""
    return await reply_in_turn(lambda: WORKSHOP.faces(body.deck))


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
    "/api/workshop/cells",
    response_model=workshop_answers.PastedCells,
    openapi_extra=access("Anybody", body=limits.DECKS),
)
async def read_cells(body: Pasted) -> Response:
    """Cells that were copied from a spreadsheet. Without `columns`, it guesses which those are."""
    return await reply_in_turn(lambda: WORKSHOP.pasted(body.text, body.first, body.columns))
