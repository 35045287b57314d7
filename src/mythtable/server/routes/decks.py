"""Users' own decks."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response

from mythtable.core.errors import BadDeck
from mythtable.registry import WORKSHOP
from mythtable.server import limits, showing
from mythtable.server.refusals import Malformed
from mythtable.server.routes.records import A_FILE
from mythtable.server.routes.visit import as_json, reply

SHEETS = "/api/sheets"

router = APIRouter(tags=["decks"])

FileName = Annotated[str, Query(max_length=limits.FILE_NAME, description="The file's name, which names the deck.")]
_reader = ThreadPoolExecutor(1)  # one sheet at a time, so that large ones cannot hold up the tables


@router.post(SHEETS, response_model=dict[str, Any], openapi_extra={"requestBody": A_FILE})
async def read_sheet(request: Request, name: FileName = "deck") -> Response:
    """The deck in an xlsx, CSV or TSV file, as a table's options take it. Nothing is kept."""
    raw = await request.body()
    try:
        return reply(await asyncio.wrap_future(_reader.submit(WORKSHOP.read, name, raw)))
    except BadDeck as refusal:
        mistakes = [mistake.to_dict() for mistake in refusal.mistakes]
        return as_json(showing.encode({"detail": str(refusal), "mistakes": mistakes}), Malformed.status)
